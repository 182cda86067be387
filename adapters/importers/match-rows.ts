// Which item of the bank each row certainly is, and which it only resembles.
import { versionMark } from '../../domain/items/version-mark.js';
import type { Store } from '../store/store.js';
import { questionPart } from './fingerprint.js';
import { inTurns } from './in-turns.js';
import type { ReadItem } from './item-content.js';
import { Index, isOwnId, isUniqueId, type Known, type KnownItems } from './known-items.js';
import { bare, isSameQuestion, likeness, type Outline, questionName } from './likeness.js';

/** Keeps the search for look-alikes linear where thousands of questions share a stem or their options. */
const MOST_COMPARED = 30;

export interface Match extends ReadItem {
  place: string;
  fingerprint: string;
  outline: Outline;
  /** The item that it is. */
  same?: Known;
  /** An item that it may be a correction of, and that no other row is. */
  similar?: Known;
  /** Whether that is likely enough to warn of on both items. */
  isTwin?: boolean;
}

async function isExportOf(store: Store, known: Known, row: Match): Promise<boolean> {
  const { sourceId = '', mark, sourceVersion, outline } = row;
  if (isOwnId(sourceId)) return true;
  if (mark) {
    const versions = await store.catalogue.versions(known);
    if (versions.some((version) => version.version >= known.since && versionMark(version) === mark)) return true;
  }
  if (isUniqueId(sourceId)) return known.outlines.some((past) => likeness(past, outline));
  // Another installation's export has versions too, and may use the same short ids.
  const exported = !mark && sourceId === known.id && known.outlines[(sourceVersion ?? 0) - known.since];
  return !!exported && likeness(exported, outline) === 'close';
}

async function namesakeOf(store: Store, bank: KnownItems, row: Match): Promise<Known | undefined> {
  const namesakes = bank.byId.get(row.sourceId);
  const exact =
    namesakes.find(({ fingerprint }) => fingerprint === row.fingerprint) ??
    namesakes.find(({ rowPrints }) => rowPrints.has(row.fingerprint));
  if (exact) return exact;
  // A corrected key with the same question is certain, unless the bank has that very question and key besides.
  const keyed = bank.byKeyedQuestion.get(questionPart(row.fingerprint));
  const asked =
    namesakes.find((known) => keyed.includes(known)) ??
    namesakes.find(({ outlines }) => outlines.some((past) => isSameQuestion(past, row.outline)));
  if (asked) return asked;
  for (const known of namesakes) if (await isExportOf(store, known, row)) return known;
  return undefined;
}

/** Equal for questions that share their stem and an option, or all their options. */
function handles({ stem, options }: Outline): string[] {
  const words = bare(stem);
  if (options.length === 0) return [words];
  return [...options.map((option) => `${words}\n${bare(option)}`), `\n${options.map(bare).sort().join('\n')}`];
}

async function findSimilar(bank: KnownItems, source: string, rows: Match[]): Promise<void> {
  const fresh = rows.filter(({ same }) => !same);
  if (fresh.length === 0) return;
  const claimed = new Set(rows.map(({ same }) => same));
  const open = bank.all.filter((known) => !claimed.has(known) && known.status !== 'retired');
  const byHandle = new Index<Known>();
  for await (const known of inTurns(open)) for (const handle of handles(known.outline)) byHandle.add(handle, known);
  // When most of a file is in the bank, it is a corrected copy, and what it no longer has is what was corrected.
  const files = new Set(fresh.length <= rows.length / 2 ? rows.map(({ same }) => same?.source) : []);
  const leftBehind = new Set(open.filter((known) => files.has(known.source)));
  const someLeftBehind = [...leftBehind].slice(0, 10 * MOST_COMPARED);

  const pairsOf = (row: Match) => {
    const isComingBack = bank.displaced.has(row.fingerprint);
    const namesakes = bank.byId.get(row.sourceId).slice(-MOST_COMPARED);
    const sharing = handles(row.outline).flatMap((handle) => byHandle.get(handle).slice(-MOST_COMPARED));
    const others = fresh.length <= 10 * MOST_COMPARED ? someLeftBehind : [];
    return [...new Set([...namesakes, ...sharing, ...others])].flatMap((known) => {
      const alike = claimed.has(known) || known.status === 'retired' ? undefined : likeness(known.outline, row.outline);
      const isNamesake = namesakes.includes(known) && !isComingBack;
      const isTwin = alike === 'close' || (!isComingBack && leftBehind.has(known) && !!alike);
      if (!isTwin && !(isNamesake && (alike || known.source === source))) return [];
      return { row, known, isTwin, rank: 4 * Number(alike === 'close') + 2 * Number(isTwin) + Number(isNamesake) };
    });
  };
  const pairs: ReturnType<typeof pairsOf> = [];
  for await (const row of inTurns(fresh)) pairs.push(...pairsOf(row));
  for (const { row, known, isTwin } of pairs.sort((first, second) => second.rank - first.rank)) {
    if (row.similar || claimed.has(known) || known.status === 'retired') continue;
    Object.assign(row, { similar: known, isTwin });
    claimed.add(known);
  }
}

/** Sets `same` or `similar` on the rows that have one. A name, an id such as "q1" and like words prove nothing. */
export async function matchRows(store: Store, bank: KnownItems, source: string, rows: Match[]): Promise<void> {
  const claimed = new Set<Known>();
  const claim = (row: Match, known: Known | undefined): void => {
    if (!known || claimed.has(known)) return;
    row.same = known;
    claimed.add(known);
  };
  for await (const row of inTurns(rows)) claim(row, await namesakeOf(store, bank, row));
  for (const row of rows.filter(({ same }) => !same)) {
    const keyed = bank.byKeyedQuestion.get(questionPart(row.fingerprint)).filter((known) => !claimed.has(known));
    const current = keyed.filter(({ fingerprint }) => questionPart(fingerprint) === questionPart(row.fingerprint));
    claim(row, current.find(({ fingerprint }) => fingerprint === row.fingerprint) ?? current[0] ?? keyed[0]);
  }
  await findSimilar(bank, source, rows);
}

/** Items in use that ask what this row asks, with another key, and that no row of the file is. */
export function rivalsOf(bank: KnownItems, { outline }: Match, matched: Set<Known | undefined>): Known[] {
  return bank.byQuestion
    .get(questionName(outline))
    .slice(-MOST_COMPARED)
    .filter(
      (known) => !matched.has(known) && known.outline.key !== outline.key && isSameQuestion(known.outline, outline),
    );
}
