// From classes' marks to items' parameters. An item that a learner was not shown is missing by design.

import { disjointSets } from '../disjoint-sets.js';
import { groupBy } from '../group-by.js';
import { type ClassAnswers, markAt } from '../learners/class-answers.js';
import { LEAST_LEARNERS } from '../learners/flags.js';
import type { Booklet } from './abilities.js';
import { estimates } from './estimates.js';
import { type Calibrated, type Estimate, LEAST_FOR_SLOPE, LEAST_ITEMS } from './models.js';

export interface MarkedClass extends ClassAnswers {
  /** Item versions' places. Versions that ask the same question have one place. */
  places: Map<string, number>;
}

/** Whether each item that a learner was shown was answered rightly. */
type Sitting = Map<string, boolean>;

/** An item that almost everyone gets right, or wrong, says nothing of its slope. */
const LEAST_OF_EACH = 5;

/** Each learner once, as in the other figures: by their first attempt, and else by the last of their files. */
function sittingsOf(classes: MarkedClass[], questionOf: (name: string) => string): Sitting[] {
  const rows = classes.flatMap((file) => {
    const columns = [...file.places].map(([name, place]) => ({ question: questionOf(name), place }));
    return file.rows.map((row) => ({ file, row, columns }));
  });
  rows.sort((a, b) => (b.row.attempt ?? 0) - (a.row.attempt ?? 0));
  return [...groupBy(rows, ({ row }) => row.sitting).values()].map((own) => {
    const sitting: Sitting = new Map();
    for (const { file, row, columns } of own) {
      for (const { question, place } of columns) {
        const mark = markAt(file, row, place);
        if (mark) sitting.set(question, mark.right);
      }
    }
    return sitting;
  });
}

function onOneScale(sittings: Sitting[]): [question: string, Calibrated][] {
  const tallies = new Map<string, { index: number; shown: number; right: number }>();
  const booklets = new Map<string, Booklet>();
  for (const sitting of sittings) {
    const [items, rights] = [[] as number[], [] as number[]];
    sitting.forEach((isRight, question) => {
      const tally = tallies.get(question) ?? { index: tallies.size, shown: 0, right: 0 };
      if (tally.shown++ === 0) tallies.set(question, tally);
      tally.right += Number(isRight);
      items.push(tally.index);
      if (isRight) rights.push(tally.index);
    });
    const name = items.sort((a, b) => a - b).join();
    if (!booklets.get(name)?.rights.push(rights)) booklets.set(name, { items, rights: [rights] });
  }
  const known = [...tallies].filter(([, { shown }]) => shown >= LEAST_LEARNERS);
  if (known.length === 0 || !sittings.some(({ size }) => size >= LEAST_ITEMS)) return [];
  const hasOwnSlope = [...tallies.values()].map(
    ({ shown, right }) => shown >= LEAST_FOR_SLOPE && Math.min(right, shown - right) >= LEAST_OF_EACH,
  );
  const rasch = estimates([...booklets.values()], Array(tallies.size).fill(false));
  const best = hasOwnSlope.includes(true) ? estimates([...booklets.values()], hasOwnSlope) : rasch;
  const [scale = ''] = [...tallies.keys()].sort();
  return known.map(([question, { index }]) => [
    question,
    { parameters: best[index] as Estimate, rasch: rasch[index] as Estimate, scale },
  ]);
}

/** `classes` are oldest first. Gives the item versions that have learners enough. */
export function calibrate(classes: MarkedClass[]): Map<string, Calibrated> {
  const [questions, scales] = [disjointSets(), disjointSets()];
  for (const { places } of classes)
    for (const same of groupBy(places.keys(), (name) => places.get(name)).values()) questions.join(same);
  const sittings = sittingsOf(classes, questions.root).filter(({ size }) => size > 0);
  for (const sitting of sittings) scales.join([...sitting.keys()]);
  const linked = groupBy(sittings, (sitting) => scales.root(sitting.keys().next().value as string));
  const byQuestion = new Map([...linked.values()].flatMap(onOneScale));
  const found = new Map<string, Calibrated>();
  for (const name of classes.flatMap(({ places }) => [...places.keys()])) {
    const calibrated = byQuestion.get(questions.root(name));
    if (calibrated) found.set(name, calibrated);
  }
  return found;
}
