// Which rows of a file are new to a bank, which change an item, and which are there already.
import { RULE_IDS } from '../../domain/checks/index.js';
import { InputError } from '../../domain/input-error.js';
import { type Item, type ItemContent, keyText } from '../../domain/items/item.js';
import { isNearDuplicate } from '../../domain/items/near-duplicate.js';
import { contentHash } from '../store/files.js';
import type { NewVersion } from '../store/imports.js';
import type { Store } from '../store/store.js';
import { judgeChangedRow, type RowEdit } from './changed-row.js';
import { fingerprintOf, questionPart } from './fingerprint.js';
import type { BankFile } from './index.js';

/** Safe as a file's name, in a URL and in XML. */
const USABLE_ID = /^[A-Za-z0-9][\w.-]{0,63}$/;
/** Ids that no two files share by chance, as they do "q1". */
const UNIQUE_ID = /[0-9a-f]{12}$/;

export interface Outcome {
  place: string;
  id: string;
  /** `kept`: the row differs from its item, and may not displace it. */
  result: 'added' | 'updated' | 'unchanged' | 'kept';
  /** Why the row, or a part of it, was not taken. */
  reason?: string;
}

type Known = Pick<Item, 'id' | 'version' | 'stem' | 'figure'> & {
  key: string;
  source: string;
  prints: Set<string>;
};

async function knownItems(
  store: Store,
  bank: string,
): Promise<{ byId: Map<string, Known[]>; byQuestion: Map<string, string> }> {
  const items = new Map<string, Known>();
  for await (const item of store.banks.read(bank, await store.banks.entries(bank))) {
    const { id, version, stem, figure, provenance } = item;
    const prints = new Set([fingerprintOf(item)]);
    items.set(id, { id, version, stem, figure, key: keyText(item), source: provenance.source, prints });
  }
  const byId = new Map([...items].map(([id, known]) => [id, [known]]));
  // What was imported before counts too, so that the same file cannot undo a later edit.
  for (const { id, sourceId, fingerprint } of await store.imports.rows(bank)) {
    const known = items.get(id);
    known?.prints.add(fingerprint);
    if (known && sourceId && sourceId !== id) byId.set(sourceId, [...(byId.get(sourceId) ?? []), known]);
  }
  const questions = [...items.values()].flatMap(({ id, prints }) =>
    [...prints].map((print) => [questionPart(print), id] as const),
  );
  return { byId, byQuestion: new Map(questions) };
}

function isEarlierVersion(known: Known, sourceId: string, content: ItemContent, source: string): boolean {
  if (known.source === source || UNIQUE_ID.test(sourceId)) return true;
  return isNearDuplicate({ ...known, passage: '' }, { stem: content.stem, key: keyText(content), passage: '' });
}

export async function planImport(
  store: Store,
  bank: string,
  source: string,
  rows: BankFile['items'],
): Promise<{ versions: NewVersion[]; edits: RowEdit[]; outcomes: Outcome[] }> {
  const { byId, byQuestion } = await knownItems(store, bank);
  const taken = await store.imports.takenIds(rows.flatMap(({ sourceId }) => sourceId ?? []));
  const earlierRows = new Map<string, Outcome & { fingerprint: string }>();
  const versions: NewVersion[] = [];
  const edits: RowEdit[] = [];

  async function plan(row: BankFile['items'][number], fingerprint: string): Promise<Outcome> {
    const { place, sourceId, content, image } = row;
    const namesakes = (sourceId && byId.get(sourceId)) || [];
    const same = sourceId
      ? namesakes.find(({ prints }) => prints.has(fingerprint))?.id
      : byQuestion.get(questionPart(fingerprint));
    if (same) return { place, id: same, result: 'unchanged' };
    const earlier = namesakes.find((known) => isEarlierVersion(known, sourceId ?? '', content, source));
    // A downloaded CSV has no figures, which is no reason to drop them.
    if (earlier?.figure && !content.figure) {
      const warnings = content.warnings.filter(({ message }) => !message.startsWith('Its figure'));
      const whole = { ...content, figure: earlier.figure, warnings };
      return plan({ ...row, content: whole }, fingerprintOf(whole));
    }
    const judged = earlier && (await judgeChangedRow(store, earlier.id, row));
    if (judged) {
      const { edit, ...outcome } = judged;
      if (edit) edits.push(edit);
      return { place, id: earlier.id, ...outcome };
    }
    const isFree = sourceId && USABLE_ID.test(sourceId) && !taken.has(sourceId);
    const minted = `${content.kind}-${contentHash([bank, sourceId, fingerprint].join('\n')).slice(0, 12)}`;
    const id = earlier?.id ?? (isFree ? sourceId : minted);
    versions.push({
      id,
      version: (earlier?.version ?? 0) + 1,
      sourceId: sourceId ?? null,
      fingerprint,
      content,
      image,
      checks: content.options.length > 0 ? RULE_IDS : [],
    });
    byQuestion.set(questionPart(fingerprint), id);
    return { place, id, result: earlier ? 'updated' : 'added' };
  }

  async function outcomeOf(row: BankFile['items'][number]): Promise<Outcome> {
    const { place, sourceId } = row;
    const fingerprint = fingerprintOf(row.content);
    const twin = sourceId && earlierRows.get(sourceId);
    if (twin && twin.fingerprint === fingerprint) return { place, id: twin.id, result: 'unchanged' };
    if (twin)
      throw new InputError(
        `${source}, ${place}: the id "${sourceId}" is also at ${twin.place}. Give each question its own. Nothing was imported.`,
      );
    const outcome = await plan(row, fingerprint);
    if (sourceId) earlierRows.set(sourceId, { ...outcome, fingerprint });
    return outcome;
  }

  const outcomes: Outcome[] = [];
  for (const row of rows) outcomes.push(await outcomeOf(row));
  return { versions, edits, outcomes };
}
