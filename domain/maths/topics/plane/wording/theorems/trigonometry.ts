import { argument, isCall } from '../../../../expression/terms.js';
import type { Layout } from '../chain/layout.js';
import { polygonName, type Quantities } from '../chain/quantities.js';
import { drawingCost, isRight, type Rule, rule } from '../chain/rule.js';
import { rotations } from '../terms.js';

const RATIOS = [
  { name: 'sind', sides: 'o/h', word: 'sine' },
  { name: 'cosd', sides: 'a/h', word: 'cosine' },
  { name: 'tand', sides: 'o/a', word: 'tangent' },
];

export function* trigonometry(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const { length, angle } = quantities;
  yield* namedRatios(layout, quantities);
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
    const sines = { a: length(c, b), s: angle(c, a, b), b: length(c, a), t: angle(c, b, a) };
    for (const [obtuse, formula] of [
      [sines.s, 'a/sind(180 - s) = b/sind(t)'],
      [sines.t, 'a/sind(s) = b/sind(180 - t)'],
    ] as const) {
      const reason = `by the law of sines in ${name}, where ${obtuse.name} is obtuse`;
      if (obtuse.value > 90.001) yield rule(reason, formula, sines, { cost: 3.2 + extra });
    }
    yield rule(`by the law of sines in ${name}`, 'a/sind(s) = b/sind(t)', sines, {
      cost: 2.5 + extra,
      mistakes: {
        'a/sind(t) = b/sind(s)': 'Pairs each side with the wrong angle in the law of sines.',
        'a/s = b/t': 'Makes the sides proportional to the angles instead of their sines.',
        'a/cosd(s) = b/cosd(t)': 'Uses cosines in the law of sines.',
      },
    });
  }
}

/** A ratio that is given or asked, as in "find tan A", is worked with as it is, without finding its angle. */
function* namedRatios(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const { length, angle, ratio } = quantities;
  const named = quantities.mentioned.flatMap((term) => {
    const t = isCall(term, 'sind', 'cosd', 'tand') && isCall(term.args[0], 'angle') && quantities.of(argument(term, 0));
    return t ? [{ t, name: term.name }] : [];
  });
  for (const { t, name } of named) yield rule('', `g = ${name}(t)`, { g: ratio(name, t), t }, { cost: 2.5 });
  for (const [c, a, b] of layout.triangles.flatMap(rotations)) {
    for (const [near, far] of [
      [a, b],
      [b, a],
    ] as const) {
      const [t, other, corner] = [angle(c, near, far), angle(c, far, near), angle(a, c, b)];
      if (!isRight(corner) || !named.some((each) => each.t === t)) continue;
      const needs = [corner.id];
      for (const each of RATIOS) {
        const bound = { g: ratio(each.name, t), h: length(a, b), a: length(c, near), o: length(c, far) };
        const options = { needs, cost: 0.5, mistakes: ratioMistakes(each, 'g') };
        yield rule(`in right ${polygonName([a, b, c].sort())}`, `g = ${each.sides}`, bound, options);
      }
      const own = { s: ratio('sind', t), c: ratio('cosd', t), g: ratio('tand', t) };
      const all = { ...own, p: ratio('sind', other), q: ratio('cosd', other), r: ratio('tand', other) };
      const reason = `${t.name} and ${other.name} are complementary`;
      const sameAngle = 'Finds the ratio for the other acute angle.';
      for (const [x, y] of ['qs', 'pc']) {
        const mistakes = { [`${x}^2 + ${y}^2 = 1`]: sameAngle, [`${x}*${y} = 1`]: 'Writes the ratio upside down.' };
        yield rule(reason, `${x} = ${y}`, all, { needs, cost: 0.6, mistakes });
      }
      yield rule(reason, 'r*g = 1', all, { needs, cost: 0.8, mistakes: { 'r = g': sameAngle } });
      const unsquared = { 's + c = 1': 'Leaves out the squares in the Pythagorean identity.' };
      yield rule('by the Pythagorean identity', 's^2 + c^2 = 1', own, { needs, cost: 1.8, mistakes: unsquared });
      yield rule('by the Pythagorean identity', '1 + g^2 = 1/c^2', own, { needs, cost: 2 });
      yield rule('the tangent is the sine over the cosine', 'g = s/c', own, {
        needs,
        mistakes: { 'g = c/s': 'Writes the tangent ratio upside down.' },
      });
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
