import { isCall, pointsIn } from '../../../../expression/terms.js';
import { centroid, distance } from '../../../../picture/vector.js';
import { isBetween, type Layout } from '../chain/layout.js';
import { polygonName, type Quantities } from '../chain/quantities.js';
import { claim, equalClaim, type Rule, rule } from '../chain/rule.js';
import { pairs, rotations } from '../terms.js';
import { cevianFeet } from './proportions.js';

/** The centroid, whether it is stated or is where two medians cross. */
export function* centers(layout: Layout, { length }: Quantities): Iterable<Rule> {
  const stated = layout.solved.figure.facts.filter((fact) => isCall(fact, 'centroid')).map((fact) => pointsIn(fact));
  for (const triangle of layout.triangles) {
    const middle = centroid(triangle.map(layout.at));
    const center = layout.solved.figure.points.find((point) => distance(layout.at(point), middle) < 1e-6);
    if (!center) continue;
    const medians = rotations(triangle).flatMap(([a, b, c]) =>
      cevianFeet(layout, a, b, c)
        .filter((foot) => isBetween(layout, a, center, foot))
        .map((foot) => ({ a, foot, halves: { p: length(b, foot), q: length(foot, c) } })),
    );
    const reason = `${center} is the centroid of ${polygonName(triangle)}`;
    if (stated.some(([point, ...vertices]) => point === center && vertices.sort().join() === triangle.join())) {
      yield claim('', reason, [], 0);
    }
    for (const two of pairs(medians)) {
      const names = two.map(({ a, foot }) => a + foot).join(' and ');
      yield claim(
        `${names} are medians, so ${reason}`,
        reason,
        two.map(({ halves }) => equalClaim(halves.p, halves.q)),
      );
    }
    for (const { a, foot, halves } of medians) {
      const bound = { l: length(a, center), s: length(center, foot), w: length(a, foot) };
      const needs = [reason];
      const [half, swap] = [
        'Puts the centroid halfway along the median.',
        'Mixes up the longer and shorter parts of the median.',
      ];
      yield rule(reason, 'p = q', halves, { needs });
      yield rule(reason, 'l = 2*s', bound, { needs, mistakes: { 'l = s': half, 's = 2*l': swap } });
      yield rule(reason, 'w = 3*s', bound, { needs, mistakes: { 'w = 2*s': half, 's = 2*w/3': swap } });
      yield rule(reason, 'l = 2*w/3', bound, { needs, mistakes: { 'w = 2*l': half, 'w = 3*l': swap } });
    }
  }
}
