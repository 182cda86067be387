import { argumentsOf, isCall, pointsIn } from '../../../../expression/terms.js';
import { cross, subtract, unit } from '../../../../picture/vector.js';
import { isBetween, type Layout, neighbours, sine } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { claim, drawingCost, equalClaim, parallelClaim, parallelLines, type Rule, rule } from '../chain/rule.js';
import { pairs } from '../terms.js';
import { equalityMistakes, supplementMistakes } from './angles.js';

/** Parallel lines: stated, proved from angles, and what follows from them. */
export function* parallels(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const { fact } of layout.facts) {
    const [[a = '', b = ''] = [], [c = '', d = ''] = []] = argumentsOf(fact).map(pointsIn);
    if (isCall(fact, 'parallel')) yield claim('', parallelClaim(layout, a, b, c, d), [], 0);
  }
  const families = pairs(layout.lines).filter(([first, second]) => looksParallel(layout, first, second));
  for (const [first, second] of families) {
    for (const p of first) {
      for (const q of second.filter((point) => layout.lineThrough(p, point))) {
        yield* transversal(layout, quantities, { first, second, p, q });
      }
    }
  }
  for (const [first, second] of families) {
    for (const third of layout.lines.filter(
      (line) => looksParallel(layout, first, line) && looksParallel(layout, second, line),
    )) {
      const reason = `${lineName(first)} and ${lineName(second)} are both parallel to ${lineName(third)}, so they are parallel`;
      yield claim(reason, parallelLines(first, second), [parallelLines(first, third), parallelLines(second, third)]);
    }
  }
}

const lineName = (line: string[]): string => `${line[0]}${line.at(-1)}`;

/** In this placement. It only picks the claims worth trying to prove. */
export function looksParallel({ at }: Layout, first: string[], second: string[]): boolean {
  const direction = (line: string[]) => unit(subtract(at(line.at(-1) ?? ''), at(line[0] ?? '')));
  return !first.some((point) => second.includes(point)) && Math.abs(cross(direction(first), direction(second))) < 1e-6;
}

interface Crossing {
  first: string[];
  second: string[];
  /** Where the transversal meets each line. */
  p: string;
  q: string;
}

function* transversal(layout: Layout, { angle }: Quantities, { first, second, p, q }: Crossing): Iterable<Rule> {
  const across = layout.lineThrough(p, q) ?? [];
  const corners = (line: string[], vertex: string, other: string) =>
    neighbours(line, vertex).flatMap((along) =>
      neighbours(across, vertex).map((end) => ({
        angle: angle(along, vertex, end),
        side: Math.sign(sine(layout.at(p), layout.at(q), layout.at(along))),
        isInterior: !isBetween(layout, end, vertex, other),
      })),
    );
  const parallel = parallelLines(first, second);
  const statement = `${lineName(first)} ∥ ${lineName(second)}`;
  const cost = 1 + drawingCost(layout, p, q);
  for (const near of corners(first, p, q)) {
    for (const far of corners(second, q, p)) {
      const [a, b] = [near.angle, far.angle];
      const [sameSide, alike] = [near.side === far.side, near.isInterior === far.isInterior];
      const place = near.isInterior ? 'interior' : 'exterior';
      if (sameSide && alike) {
        const reason = `${statement} and same-side ${place} angles are supplementary`;
        yield rule(reason, 'a + b = 180', { a, b }, { needs: [parallel], cost, mistakes: supplementMistakes(a, b) });
        yield claim(
          `${a.name} + ${b.name} = 180° and they are same-side ${place} angles, so ${statement}`,
          parallel,
          [a.id, b.id],
          cost,
        );
      } else if (sameSide || alike) {
        const kind = sameSide ? 'corresponding' : `alternate ${place}`;
        const reason = `${statement} and ${kind} angles are equal`;
        yield rule(reason, 'a = b', { a, b }, { needs: [parallel], cost, mistakes: equalityMistakes(a, b) });
        yield claim(
          `the ${kind} angles ${a.name} and ${b.name} are equal, so ${statement}`,
          parallel,
          [equalClaim(a, b)],
          cost,
        );
      }
    }
  }
}
