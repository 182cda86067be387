import { argument, isCall } from '../../../../expression/terms.js';
import type { Layout } from '../chain/layout.js';
import { polygonName, type Quantities, type Quantity } from '../chain/quantities.js';
import { drawingCost, isRight, type Rule, rule } from '../chain/rule.js';
import { rotations } from '../terms.js';

const RATIOS = [
  { name: 'sind', sides: 'o/h', word: 'sine' },
  { name: 'cosd', sides: 'a/h', word: 'cosine' },
  { name: 'tand', sides: 'o/a', word: 'tangent' },
];

export function* trigonometry(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const { length, angle } = quantities;
  for (const [c, a, b] of layout.triangles.flatMap(rotations)) {
    const name = polygonName([a, b, c].sort());
    const extra = drawingCost(layout, a, b, c, a);
    const corner = angle(a, c, b);
    for (const [near, far] of isRight(corner)
      ? ([
          [a, b],
          [b, a],
        ] as const)
      : []) {
      const bound = { t: angle(c, near, far), h: length(a, b), a: length(c, near), o: length(c, far) };
      for (const ratio of RATIOS) {
        const formula = `${ratio.name}(t) = ${ratio.sides}`;
        yield rule(`in right ${name}`, formula, bound, {
          needs: [corner.id],
          cost: 1.6 + extra,
          mistakes: ratioMistakes(ratio, `${ratio.name}(t)`),
        });
      }
    }
    yield rule(
      `by the law of cosines in ${name}`,
      'c^2 = a^2 + b^2 - 2*a*b*cosd(t)',
      { c: length(a, b), a: length(c, a), b: length(c, b), t: corner },
      {
        cost: 2.6 + extra,
        mistakes: {
          'c^2 = a^2 + b^2 + 2*a*b*cosd(t)': 'Adds the cosine term in the law of cosines instead of subtracting it.',
          'c^2 = a^2 + b^2 - a*b*cosd(t)': 'Leaves out the 2 in the law of cosines.',
          'c^2 = a^2 + b^2 - 2*a*b*sind(t)': 'Uses the sine in the law of cosines.',
          'c^2 = a^2 + b^2': `Uses the Pythagorean theorem, though ${corner.name} is not given as a right angle.`,
        },
      },
    );
    yield rule(
      `by the law of sines in ${name}`,
      'a/sind(s) = b/sind(t)',
      { a: length(c, b), s: angle(c, a, b), b: length(c, a), t: angle(c, b, a) },
      {
        cost: 2.5 + extra,
        mistakes: {
          'a/sind(t) = b/sind(s)': 'Pairs each side with the wrong angle in the law of sines.',
          'a/s = b/t': 'Makes the sides proportional to the angles instead of their sines.',
          'a/cosd(s) = b/cosd(t)': 'Uses cosines in the law of sines.',
        },
      },
    );
  }
}

/** Where the question asks for a ratio itself, as in "find tan A", it is read off a right triangle. */
export function* askedRatio(layout: Layout, quantities: Quantities, goal: Quantity): Iterable<Rule> {
  const { ask } = layout.solved.figure;
  const ratio = RATIOS.find(({ name }) => isCall(ask, name));
  const asked = ratio && quantities.of(argument(ask, 0));
  if (!ratio || !asked) return;
  const { length, angle } = quantities;
  for (const [c, a, b] of layout.triangles.flatMap(rotations)) {
    for (const [near, far] of [
      [a, b],
      [b, a],
    ] as const) {
      if (angle(c, near, far) !== asked || !isRight(angle(a, c, b))) continue;
      const bound = { g: goal, h: length(a, b), a: length(c, near), o: length(c, far) };
      const options = { needs: [angle(a, c, b).id], cost: 0.5, mistakes: ratioMistakes(ratio, 'g') };
      yield rule(`in right ${polygonName([a, b, c].sort())}`, `g = ${ratio.sides}`, bound, options);
    }
  }
}

function ratioMistakes({ name, sides, word }: (typeof RATIOS)[number], left: string): Record<string, string> {
  const others = RATIOS.filter((other) => other.name !== name);
  // A wrong function on the right sides keeps the same quantities in play; an asked ratio has to change its sides.
  const confusions = others.map((other) => [
    left === 'g' ? `g = ${other.sides}` : `${other.name}(t) = ${sides}`,
    `Uses the ${other.word} instead of the ${word}.`,
  ]);
  const inverted = [`${left} = ${[...sides].reverse().join('')}`, `Writes the ${word} ratio upside down.`];
  return Object.fromEntries([...confusions, inverted]);
}
