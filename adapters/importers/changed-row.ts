// What becomes of a row that is an item of the bank and reads differently, as when an export comes back.
import type { Changes } from '../../domain/items/decision.js';
import { applyChanges } from '../../domain/items/edit.js';
import { type Item, type ItemContent, keyText } from '../../domain/items/item.js';
import { staleParts } from '../../domain/items/stale.js';
import { versionMark } from '../../domain/items/version-mark.js';
import type { Store } from '../store/store.js';
import { comparable, fingerprintOf } from './fingerprint.js';
import { isUniqueId, type Known } from './known-items.js';
import type { Match } from './match-rows.js';
import { type Difference, differences, partsOf } from './parts.js';
import { undoneVersion } from './undone-version.js';

export interface Judgement {
  result: 'updated' | 'unchanged' | 'kept';
  reason?: string;
  differences?: Difference[];
  /** How an item that Itemwright made is updated. */
  edit?: { item: Item; changes: Changes };
  /** How any other is: by this, as an imported version. */
  content?: ItemContent;
}

/** The id of the decision by which an import made this version. */
export function editId(itemId: string, version: number): string {
  return `import/${itemId}@${version}`;
}

/** Most formats drop the options' ids, so an option is known by its text, or else by its place. */
function changedOptions(item: Item, row: ItemContent): Pick<Changes, 'options' | 'key'> {
  const unclaimed = new Set(item.options);
  const claim = (option?: Item['options'][number]) => (option && unclaimed.delete(option) ? option : undefined);
  const byText = row.options.map(({ text }) =>
    claim([...unclaimed].find((option) => comparable(option.text) === comparable(text))),
  );
  const options = row.options.map(({ text, feedback }, index) => ({
    id: (byText[index] ?? claim(item.options[index]))?.id ?? `new ${index}`,
    text,
    feedback,
  }));
  return { options, key: options[row.options.findIndex(({ id }) => id === row.key)]?.id };
}

/** Undefined when no edit gives the row, as for one with another figure or another kind of answer. */
function changesTo(item: Item, row: ItemContent): Changes | undefined {
  const changes: Changes = {
    ...(comparable(row.stem) !== comparable(item.stem) && { stem: row.stem }),
    ...(comparable(row.explanation) !== comparable(item.explanation) && { explanation: row.explanation }),
    ...(row.figure?.alt !== item.figure?.alt && { alt: row.figure?.alt }),
    ...(row.options.length > 0 ? changedOptions(item, row) : { key: keyText(row) }),
  };
  const edited = applyChanges(item, changes);
  return !('field' in edited) && fingerprintOf(edited) === fingerprintOf(row) ? changes : undefined;
}

/**
 * The row, with what it is silent about taken from the item: many formats have no place for feedback, and a downloaded
 * CSV has no figures. The passage and spec of an item that Itemwright made come from its source, never from a file.
 */
function completed({ content, lostFigureAlt }: Match, item: ItemContent, isOurs: boolean): ItemContent {
  const explanation = content.explanation || item.explanation;
  const options = content.options.map((option) => {
    const old = item.options.find(({ text }) => comparable(text) === comparable(option.text))?.feedback;
    // An LMS export leaves out feedback that repeats the explanation.
    return { ...option, feedback: option.feedback || (old && old === item.explanation ? explanation : old) || '' };
  });
  const keepsFigure = !content.figure && item.figure;
  const passage = (!isOurs && content.passage) || item.passage;
  const evidence = content.evidence.length > 0 ? content.evidence : item.evidence;
  return {
    ...content,
    ...(content.type === 'imported' && { kind: item.kind, type: item.type }),
    ...(isOurs && { spec: item.spec }),
    // A file brings only the PNG.
    ...(content.figure &&
      content.figure.file === item.figure?.file && { figure: { ...item.figure, alt: content.figure.alt } }),
    ...(keepsFigure && {
      figure: { ...keepsFigure, alt: lostFigureAlt ?? keepsFigure.alt },
      warnings: content.warnings.filter(({ message }) => !message.startsWith('Its figure')),
    }),
    explanation,
    options,
    passage,
    evidence: evidence.filter(({ quote }) => passage?.includes(quote)),
  };
}

/** `insisted` is a person's choice that the row is to replace the item, whatever its status and history. */
export async function judgeChangedRow(
  store: Store,
  known: Known,
  row: Match,
  source: string,
  insisted: boolean,
): Promise<Judgement> {
  const { id } = known;
  const [item] = await store.catalogue.read([id]);
  if (!item) throw new Error(`${id} is not in the store.`);
  const isOurs = !item.provenance.imported;
  const versions = (await store.catalogue.versions(item)).filter(({ version }) => version >= known.since);
  const beside = (version: ItemContent): ItemContent =>
    row.same || row.isTwin ? completed(row, version, isOurs) : row.content;
  const exported =
    versions.find((version) => versionMark(version) === row.mark)?.version ??
    (row.sourceId === id ? row.sourceVersion : undefined);
  const { passage } = row.content;
  const hasOtherPassage = isOurs && row.same && passage && comparable(passage) !== comparable(item.passage);
  const note = hasOtherPassage ? `${id} keeps the passage of its source, which differs from the file's.` : undefined;

  const content = beside(item);
  if (fingerprintOf(content) === fingerprintOf(item)) return { result: 'unchanged', reason: note };
  const found = differences(partsOf(item), partsOf(content));
  const earlier =
    versions.findLast((version) => fingerprintOf(version) === fingerprintOf(beside(version)))?.version ??
    known.rowPrints.get(row.fingerprint);
  // A row that went out at a later version has been changed back on purpose.
  if (earlier && !insisted && earlier >= (exported ?? 0)) {
    const reason = `The file has version ${earlier} of ${id}, and the bank a later one.`;
    return { result: 'unchanged', reason, differences: found };
  }
  if (item.status === 'retired')
    return { result: 'kept', reason: `${id} is retired, and stays as it was.`, differences: found };

  if (!insisted) {
    // One spreadsheet may be corrected and imported many times. A second copy of an export is someone else's work.
    const isExport = exported !== undefined || isUniqueId(row.sourceId ?? '');
    const undone = await undoneVersion(versions, content, exported, async (version) => {
      const file = known.importedFrom.get(version) ?? (await store.decisions.find(editId(id, version)))?.decided_by;
      return isExport ? file === source : !!file;
    });
    const kept = (reason: string): Judgement => ({ result: 'kept', reason, differences: found });
    if (undone)
      return kept(`${id} was changed in version ${undone}, which the file would undo, so it stays. Export it again.`);
    if (item.status === 'approved') return kept(`${id} is approved, and stays as it was.`);
  }

  const updated = { result: 'updated', reason: note, differences: found } as const;
  const changes = isOurs ? changesTo(item, completed(row, item, isOurs)) : undefined;
  if (changes) return { ...updated, edit: { item, changes } };
  return { ...updated, content: { ...content, stale: staleParts(content, versions, { unsolved: true }) } };
}
