// Whether a file holds learners who are counted already. Names alone cannot tell, since two classes may both number
// their learners from 1, and answers alone cannot, since many learners answer alike.
import { type AnswerRow, type ClassAnswers, markAt, showsChoices } from './class-answers.js';
import type { ItemAnalysis } from './item-analysis.js';
import { pooledFigures } from './pool.js';

/** Of the learners whom both files name, the share whose answers must be the same throughout. */
const AGREEING = { always: 0.9, whereRowsVary: 0.5 };
/** Rows vary when two learners taken at random answer alike less often than this. */
const RARELY_ALIKE = 0.05;
const LEAST_IN_COMMON = 3;

export interface Overlap {
  /** Each row of the new file that the earlier has too, with its row there. */
  same: Map<AnswerRow, AnswerRow>;
  /** How many of those have other answers now. */
  changed: number;
  /** In another class: how many go by the name of one in the earlier file. */
  namesakes: number;
}

/** Whether the file says which options were chosen where the earlier has only scores. */
export function addsChoices(file: ClassAnswers, earlier: ClassAnswers): boolean {
  const [now, before] = [file, earlier].map((own) => own.items.some((_, place) => showsChoices(own, place)));
  return !!now && !before;
}

/** Each row's answers to the items that both files have, in a form that can be compared. */
function patterns(file: ClassAnswers, earlier: ClassAnswers): Map<AnswerRow, string> | undefined {
  const shared = file.items.flatMap((item, place) => {
    const versions = earlier.items.flatMap(({ id }, at) => (id === item.id ? at : []));
    const other = versions.find((at) => earlier.items[at]?.version === item.version) ?? versions[0];
    const before = earlier.items[other ?? -1];
    if (other === undefined || !before) return [];
    const byChoice = showsChoices(file, place) && showsChoices(earlier, other);
    const isComparable = byChoice
      ? item.options.every(({ id }) => before.options.some((option) => option.id === id))
      : before.version === item.version;
    return isComparable ? { places: [place, other], byChoice } : [];
  });
  // The same class may meet an item again on another test, and that is another sitting.
  if (shared.length * 2 < Math.min(file.items.length, earlier.items.length)) return undefined;
  const found = new Map<AnswerRow, string>();
  for (const [side, own] of [file, earlier].entries()) {
    for (const row of own.rows) {
      const signs = shared.map(({ places, byChoice }) => {
        const mark = markAt(own, row, places[side] ?? 0);
        return mark && (byChoice ? mark.choice : Number(mark.right));
      });
      found.set(row, signs.join());
    }
  }
  return found;
}

function grouped(rows: AnswerRow[], nameOf: (row: AnswerRow) => string): Map<string, AnswerRow[]> {
  const groups = new Map<string, AnswerRow[]>();
  for (const row of rows) {
    const group = groups.get(nameOf(row)) ?? [];
    group.push(row);
    groups.set(nameOf(row), group);
  }
  return groups;
}

function paired(
  rows: AnswerRow[],
  earlier: AnswerRow[],
  nameOf: (row: AnswerRow) => string,
): Map<AnswerRow, AnswerRow> {
  const free = grouped(earlier.toReversed(), nameOf);
  const pairs = new Map<AnswerRow, AnswerRow>();
  for (const row of rows) {
    const partner = free.get(nameOf(row))?.pop();
    if (partner) pairs.set(row, partner);
  }
  return pairs;
}

export function overlapOf(file: ClassAnswers, earlier: ClassAnswers): Overlap {
  const none = { same: new Map(), changed: 0, namesakes: 0 };
  const found = patterns(file, earlier);
  if (!found) return none;
  const pattern = (row: AnswerRow): string => found.get(row) ?? '';
  const [rows, before] = [file.rows, earlier.rows];
  const smaller = Math.min(rows.length, before.length);
  const alike = [...grouped([...rows, ...before], pattern).values()].reduce((sum, { length }) => sum + length ** 2, 0);
  const rowsVary = alike / (rows.length + before.length) ** 2 < RARELY_ALIKE;

  const agreeing = paired(
    rows.filter(({ who }) => who),
    before,
    (row) => `${row.who} ${pattern(row)}`,
  );
  const taken = new Set(agreeing.values());
  const differing = paired(
    rows.filter((row) => row.who && !agreeing.has(row)),
    before.filter((row) => !taken.has(row)),
    ({ who }) => who,
  );
  const named = agreeing.size + differing.size;
  const isSameClass =
    named >= Math.min(LEAST_IN_COMMON, smaller) &&
    agreeing.size >= named * (rowsVary ? AGREEING.whereRowsVary : AGREEING.always);
  if (isSameClass) return { same: new Map([...agreeing, ...differing]), changed: differing.size, namesakes: 0 };

  // Without names in common, the whole of the smaller file must be there, and not by chance.
  const byAnswers = paired(rows, before, pattern);
  const isInOrder = (at: (list: AnswerRow[], index: number) => AnswerRow | undefined): boolean =>
    Array.from({ length: smaller }).every(
      (_, index) => found.get(at(rows, index) as AnswerRow) === found.get(at(before, index) as AnswerRow),
    );
  const isUnnamed = [rows, before].some((list) => list.every(({ who }) => !who));
  const isWhole =
    byAnswers.size === smaller &&
    isUnnamed &&
    (rowsVary ||
      rows.length === before.length ||
      isInOrder((list, index) => list[index]) ||
      isInOrder((list, index) => list.at(-1 - index)));
  return isWhole ? { ...none, same: byAnswers } : { ...none, namesakes: named };
}

/**
 * Whether a file holds the class of which only these figures were kept: its first or last rows give the same counts,
 * as they do in the same file and in a later download of it.
 */
export function holdsClassOf(file: ClassAnswers, figures: ItemAnalysis[]): boolean {
  const shared = figures.flatMap((kept) => {
    const place = file.items.findIndex(({ id, version }) => id === kept.id && version === kept.version);
    return place < 0 ? [] : { kept, place };
  });
  const counts = ({ learners, difficulty, options }: ItemAnalysis): string =>
    [learners, Math.round(difficulty * learners), ...options.map(({ count }) => count)].join();
  const size = Math.max(0, ...shared.map(({ kept }) => kept.learners));
  return (
    size > 0 &&
    [file.rows, file.rows.slice(0, size), file.rows.slice(-size)].some((rows) =>
      shared.every(({ kept, place }) => {
        const found = pooledFigures([{ file: { ...file, rows }, place }]);
        return found && counts(found) === counts(kept);
      }),
    )
  );
}
