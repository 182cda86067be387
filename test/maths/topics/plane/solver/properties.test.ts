import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTerm } from '../../../../../domain/maths/expression/parse-term.js';
import {
  add,
  angleDegrees,
  cross,
  distance,
  lerp,
  type Point,
  polar,
  subtract,
} from '../../../../../domain/maths/picture/vector.js';
import { holds } from '../../../../../domain/maths/topics/plane/solver/inspect.js';
import { seededRandom } from '../../../../../domain/random.js';
import { solve } from '../with-curves.js';
import { spec } from './specs.js';

interface Construction {
  /** Each of these is needed: the last point is built on the one before it, and so on back. */
  measures: string[];
  sides: string[];
  ask: string;
  value: number;
}

/** A strip of triangles, each on a side of the last, stated by two sides, two angles, or a side and an angle. */
function construct(seed: number, count: number): Construction {
  const random = seededRandom(seed);
  const size = 10 ** (4 * random() - 2);
  const points: Point[] = [[0, 0], polar(size, 360 * random())];
  const length = (a: number, b: number): string => `length(P${a}, P${b}) = ${distance(points[a]!, points[b]!)}`;
  const angle = (a: number, b: number, c: number): string =>
    `angle(P${a}, P${b}, P${c}) = ${angleDegrees(points[a]!, points[b]!, points[c]!)}`;
  const side = (point: number, a: number, b: number): number =>
    Math.sign(cross(subtract(points[b]!, points[a]!), subtract(points[point]!, points[a]!)));
  const [measures, sides] = [[length(0, 1)], [] as string[]];
  for (let next = 2; next < count; next++) {
    const [a, b] = [next - 2, next - 1];
    const [x, y] = subtract(points[b]!, points[a]!);
    const height = (0.4 + random()) * (random() < 0.5 ? 1 : -1);
    points.push(add(lerp(points[a]!, points[b]!, 1.4 * random() - 0.2), [-y * height, x * height]));
    const ways = [
      [length(a, next), length(b, next)],
      [angle(next, a, b), angle(next, b, a)],
      [angle(next, b, a), length(b, next)],
    ];
    measures.push(...ways[Math.floor(3 * random())]!);
    if (next > 2)
      sides.push(
        `${side(next, a, b) === side(a - 1, a, b) ? 'sameSide' : 'oppositeSides'}(P${next}, P${a - 1}, line(P${a}, P${b}))`,
      );
  }
  const value = size + distance(points[0]!, points[count - 1]!) + distance(points[1]!, points[count - 1]!);
  return { measures, sides, ask: `length(P0, P1) + length(P0, P${count - 1}) + length(P1, P${count - 1})`, value };
}

const constructions = (least: number): fc.Arbitrary<Construction> =>
  fc.tuple(fc.nat(), fc.integer({ min: least, max: 6 })).map(([seed, count]) => construct(seed, count));
const RUNS = { seed: 1, numRuns: 20 };

it('recovers a value measured in a random figure, in a placement where every fact holds', () => {
  const property = fc.property(constructions(3), fc.nat(), ({ measures, sides, ask, value }, seed) => {
    const solution = solve(spec('', [...measures, ...sides].join(';'), ask), { seed });
    if (solution.outcome !== 'determined') throw new Error(solution.reason);
    expect(Number(solution.answer.value) / value).toBeCloseTo(1, 8);
    expect([...measures, ...sides].filter((fact) => !holds(solution.solved, parseTerm(fact)))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

it('is never determined once a needed measure is dropped', () => {
  const property = fc.property(constructions(3), fc.nat(), ({ measures, sides, ask }, choice) => {
    const facts = [...measures.toSpliced(choice % measures.length, 1), ...sides];
    expect(solve(spec('', facts.join(';'), ask)).outcome).toBe('underdetermined');
  });
  fc.assert(property, RUNS);
});

it('is ambiguous, with the true value among the answers, once a side is not stated', () => {
  const property = fc.property(constructions(4), fc.nat(), ({ measures, sides, ask, value }, choice) => {
    const solution = solve(spec('', [...measures, ...sides.toSpliced(choice % sides.length, 1)].join(';'), ask));
    if (solution.outcome !== 'ambiguous') throw new Error(solution.outcome);
    expect(solution.answers.some((answer) => Math.abs(Number(answer.value) / value - 1) < 1e-6)).toBe(true);
  });
  fc.assert(property, RUNS);
});
