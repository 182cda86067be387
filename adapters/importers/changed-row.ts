// What becomes of a row that names an item of the bank and reads differently, as when an export comes back.
import type { Changes } from '../../domain/items/decision.js';
import { applyChanges } from '../../domain/items/edit.js';
import { type Item, type ItemContent, keyText } from '../../domain/items/item.js';
import type { Store } from '../store/store.js';
import { comparable, fingerprintOf } from './fingerprint.js';
import type { ReadItem } from './item-content.js';

export interface RowEdit {
  item: Item;
  changes: Changes;
}

interface Judgement {
  result: 'updated' | 'unchanged' | 'kept';
  reason?: string;
  edit?: RowEdit;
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
  const options = row.options.map(({ text, feedback }, index) => {
    const old = byText[index] ?? claim(item.options[index]);
    // An LMS export leaves out feedback that repeats the explanation.
    const wasLeftOut = !feedback && old?.feedback === item.explanation && row.explanation === item.explanation;
    return { id: old?.id ?? `new ${index}`, text, feedback: wasLeftOut ? old.feedback : feedback };
  });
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

/** Undefined when the row is to take the item's place, as an imported version. */
export async function judgeChangedRow(store: Store, id: string, row: ReadItem): Promise<Judgement | undefined> {
  const [item] = await store.catalogue.read([id]);
  if (!item) return undefined;
  const isOurs = !item.provenance.imported;
  // The passage and the spec come from the source, and a night updates a passage without a new version.
  const beside = ({ passage, spec }: ItemContent): ItemContent =>
    isOurs ? { ...row.content, passage, spec } : row.content;
  const hasOtherPassage = isOurs && row.content.passage && comparable(row.content.passage) !== comparable(item.passage);
  const reason = hasOtherPassage ? `${id} keeps the passage of its source, which differs from the file's.` : undefined;

  const versions = await store.catalogue.versions(item);
  const same = versions.findLast((version) => fingerprintOf(version) === fingerprintOf(beside(version)));
  if (same?.version === item.version) return { result: 'unchanged', reason };
  if (same)
    return { result: 'unchanged', reason: `The file has version ${same.version} of ${id}, and the bank a later one.` };
  if (item.status === 'retired') return { result: 'kept', reason: `${id} is retired, and stays as it was.` };
  if (item.status === 'approved')
    return { result: 'kept', reason: `${id} is approved, and stays as it was. Reject it first to change it.` };

  const exported = (row.sourceId === id && row.sourceVersion) || item.version;
  for (const { version, origin } of versions) {
    // The same spreadsheet may be changed and imported many times.
    if (version <= exported || origin === 'imported' || (await store.decisions.find(editId(id, version)))) continue;
    const stale = `The file has version ${exported} of ${id}, which has changed since and stays as it is.`;
    return { result: 'kept', reason: `${stale} Export it again.` };
  }
  const changes = isOurs ? changesTo(item, beside(item)) : undefined;
  return changes && { result: 'updated', reason, edit: { item, changes } };
}
