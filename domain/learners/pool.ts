// An item's figures over every class that answered it.
import { type AnswerRow, type ClassAnswers, markAt, showsChoices, wasShownAll } from './class-answers.js';
import { choosersOf, flagsOf } from './flags.js';
import { analyseItem, type ItemAnalysis, type ScoredMark } from './item-analysis.js';
import { kr20, mean } from './statistics.js';

/** Where an item stands in one file. */
export interface Column {
  file: ClassAnswers;
  place: number;
}

const totals = new WeakMap<AnswerRow, ScoredMark['total']>();

function totalOf(file: ClassAnswers, row: AnswerRow): ScoredMark['total'] {
  let total = totals.get(row);
  if (!total) {
    const marks = file.items.flatMap((_, place) => markAt(file, row, place) ?? []);
    total = { right: marks.filter(({ right }) => right).length, shown: marks.length };
    totals.set(row, total);
  }
  return total;
}

/** Each sitting once: by its first attempt, and else by the last of its files, which may correct the others. */
function onceEach<T extends { row: AnswerRow }>(entries: T[]): T[] {
  const kept = new Map<string, T>();
  for (const entry of entries) {
    const { sitting, attempt = 0 } = entry.row;
    if (attempt <= (kept.get(sitting)?.row.attempt ?? attempt)) kept.set(sitting, entry);
  }
  return [...kept.values()];
}

/** `columns` are of one item, oldest first. */
export function pooledFigures(columns: Column[]): ItemAnalysis | undefined {
  const shown = columns
    .map((column) => ({ ...column, hasChoices: showsChoices(column.file, column.place) }))
    // Scores add nothing to the same learners' choices.
    .sort((a, b) => Number(a.hasChoices) - Number(b.hasChoices))
    .flatMap(({ file, place, hasChoices }) =>
      file.rows.flatMap((row) => {
        const mark = markAt(file, row, place);
        if (!mark) return [];
        const { right, omitted, choice } = mark;
        return { row, right, omitted, choice, total: totalOf(file, row), showsChoices: hasChoices };
      }),
    );
  const last = columns.at(-1);
  const item = last?.file.items[last.place];
  return item && analyseItem(item, onceEach(shown));
}

const testOf = ({ items }: ClassAnswers): string =>
  JSON.stringify(items.map(({ id, version }) => [id, version]).sort());

/** KR-20 of the last file's test, over all who were shown the whole of that test. */
export function pooledReliability(files: ClassAnswers[]): number | null {
  const last = files.at(-1);
  if (!last) return null;
  const sat = onceEach(
    files
      .filter((file) => testOf(file) === testOf(last))
      .flatMap((file) => {
        const places = last.items.map(({ id, version }) =>
          file.items.findIndex((item) => item.id === id && item.version === version),
        );
        return file.rows.filter(wasShownAll).map((row) => ({ file, row, places }));
      }),
  );
  const difficulties = last.items.map((_, at) =>
    mean(sat.map(({ file, row, places }) => Number(markAt(file, row, places[at] ?? 0)?.right))),
  );
  return kr20(
    difficulties,
    sat.map(({ file, row }) => totalOf(file, row).right),
  );
}

function weighted(...values: [value: number | null | undefined, weight: number][]): number | null {
  const known = values.filter(([value]) => typeof value === 'number');
  const weight = known.reduce((sum, [, each]) => sum + each, 0);
  return weight === 0 ? null : known.reduce((sum, [value, each]) => sum + (value ?? 0) * each, 0) / weight;
}

/** For a class of which only the figures were kept. Counts add up exactly; correlations are averaged by learners. */
export function withFigures(a: ItemAnalysis, b: ItemAnalysis): ItemAnalysis {
  const [inA, inB] = [choosersOf(a.options), choosersOf(b.options)];
  const options = (inA > 0 ? a : b).options.map((option) => {
    const [ofA, ofB] = [a, b].map((side) => side.options.find(({ id }) => id === option.id));
    const count = (ofA?.count ?? 0) + (ofB?.count ?? 0);
    const discrimination = weighted([ofA?.discrimination, inA], [ofB?.discrimination, inB]);
    return { ...option, count, share: count / Math.max(1, inA + inB), discrimination };
  });
  const averaged = (name: 'difficulty' | 'discrimination' | 'pointBiserial'): number | null =>
    weighted([a[name], a.learners], [b[name], b.learners]);
  const figures = {
    learners: a.learners + b.learners,
    omitted: a.omitted + b.omitted,
    difficulty: averaged('difficulty') ?? 0,
    discrimination: averaged('discrimination'),
    pointBiserial: averaged('pointBiserial'),
    options,
  };
  return { id: a.id, version: a.version, ...figures, flags: flagsOf(figures) };
}
