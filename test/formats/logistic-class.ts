// Learners who answer by known two-parameter curves, for tests and for bench/calibration.ts.
import type { MarkedClass } from '../../domain/calibration/calibrate.js';
import { seededRandom } from '../../domain/random.js';

type Curve = { a: number; b: number };

export function madeUpCurves(count: number, seed: number): Curve[] {
  const random = seededRandom('curves', seed);
  return Array.from({ length: count }, () => ({ a: 0.7 + 1.3 * random(), b: 3.6 * random() - 1.8 }));
}

/** A row of 1 and 0 for each learner. Their abilities are normal about `ability`. */
export function scoresOf(curves: Curve[], learners: number, seed: number, ability = 0): string[] {
  const random = seededRandom('learners', seed);
  return Array.from({ length: learners }, () => {
    const own = ability + Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return curves.map(({ a, b }) => Number(random() < 1 / (1 + Math.exp(-a * (own - b))))).join('');
  });
}

/** Its items are named by their numbers, from `first`. */
export function markedClass(name: string, scores: string[], first = 0): MarkedClass {
  const items = [...scores[0]!].map((_, at) => ({ id: `${first + at}`, version: 1, key: '', options: [] }));
  return {
    items,
    rows: scores.map((answers, at) => ({ who: '', sitting: `${name}.${at}`, answers })),
    places: new Map(items.map(({ id }, place) => [id, place])),
  };
}
