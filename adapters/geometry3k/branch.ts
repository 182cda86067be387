// Where the facts allow several figures, the picture says which one is meant, by order alone.
import type { Branch } from '../../domain/maths/topics/plane/solver/analyse.js';
import { angle, offset } from '../../domain/maths/topics/plane/solver/coordinates.js';
import type { Layout } from '../../domain/maths/topics/plane/solver/model.js';
import { drawnSide } from './layout-facts.js';
import { drawnAngle, lineThrough, type Picture } from './picture.js';

/** 1 where a placement agrees with the picture, -1 where it has the opposite, and 0 on the boundary. */
type Claim = (variables: Float64Array) => number;

const CLEARLY_NOT_RIGHT_DEGREES = 6;

const signOf = (value: number): number => (Math.abs(value) < 1e-6 ? 0 : Math.sign(value));

/** Which side of each line a point is on, which corners are obtuse, and what is said to lie between what. */
function claimsOf(picture: Picture, layout: Layout): Claim[] {
  const points = [...layout.points].map(([name, slot]) => ({ name, slot }));
  const pairs = points.flatMap((one, index) => points.slice(index + 1).map((other) => [one, other] as const));
  return pairs.flatMap(([a, b]) => {
    const others = points.filter((point) => point !== a && point !== b);
    const betweens = others
      .filter(({ name }) =>
        picture.betweens.some(
          ([from, middle, to]) => middle === name && [from, to].includes(a.name) && [from, to].includes(b.name),
        ),
      )
      .map(
        ({ slot }): Claim =>
          (variables) =>
            signOf(angle(variables, a.slot, slot, b.slot) - 90),
      );
    const corners = others.flatMap(({ name, slot }): Claim[] => {
      const excess = drawnAngle(picture, a.name, name, b.name) - 90;
      const isDrawn = lineThrough(picture, name, a.name) && lineThrough(picture, name, b.name);
      if (!isDrawn || !(Math.abs(excess) > CLEARLY_NOT_RIGHT_DEGREES)) return [];
      return [(variables) => signOf(excess * (angle(variables, a.slot, slot, b.slot) - 90))];
    });
    const sided = others
      .map((point) => ({ ...point, side: drawnSide(picture, point.name, a.name, b.name) }))
      .filter(({ side }) => side !== 0);
    const sides = sided.flatMap((p, index) =>
      sided.slice(index + 1).map(
        (q): Claim =>
          (variables) =>
            p.side *
            q.side *
            signOf(offset(variables, p.slot, a.slot, b.slot)) *
            signOf(offset(variables, q.slot, a.slot, b.slot)),
      ),
    );
    return [...betweens, ...corners, ...sides];
  });
}

/** The branch that the picture favours over every other. A claim counts only where it is settled on both branches. */
export function drawnBranch(picture: Picture, layout: Layout, branches: Branch[]): Branch | undefined {
  const claims = claimsOf(picture, layout);
  const verdicts = branches.map((branch) =>
    claims.map((claim) => {
      const total = branch.reduce((sum, { variables }) => sum + claim(variables), 0);
      return Math.abs(total) === branch.length ? Math.sign(total) : 0;
    }),
  );
  const beats = (one: number[], other: number[]): boolean => {
    const count = (sign: number): number =>
      one.filter((verdict, index) => verdict === sign && other[index] === -sign).length;
    return count(1) > 2 * count(-1);
  };
  return branches[verdicts.findIndex((one) => verdicts.every((other) => other === one || beats(one, other)))];
}
