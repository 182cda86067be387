// Each transformation as students mistake it.
import { both, type Candidate, WEAKNESS } from '../../options/candidate.js';
import { type Point, scale } from '../../picture/vector.js';
import type { Solved } from '../../topic.js';
import { answerBy, type Grid, named, routeOf } from './solve.js';
import { cleaned, described, doSame, inverseOf, ORIGIN, type Transformation } from './transformation.js';

type Wrong = [rationale: string, ...instead: Transformation[]];

const mirror = (normal: Point, offset = 0): Transformation => ({ kind: 'reflect', normal, offset });
const shift = (by: Point): Transformation => ({ kind: 'translate', by: cleaned(by) });
const NORMALS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [1, 1],
];

function slipsOf(move: Transformation): Wrong[] {
  if (move.kind === 'translate') {
    const [x, y] = move.by;
    return [
      ['Moves in the opposite direction.', inverseOf(move)],
      ['Exchanges the moves across and up.', shift([y, x])],
      ['Moves the wrong way up or down.', shift([x, -y])],
      ['Moves the wrong way across.', shift([-x, y])],
      ['Moves only across.', shift([x, 0])],
      ['Moves only up or down.', shift([0, y])],
      ['Exchanges the moves across and up, and reverses them.', shift([-y, -x])],
      ['Makes the move twice.', shift([2 * x, 2 * y])],
    ];
  }
  if (move.kind === 'reflect') {
    const { normal, offset } = move;
    return [
      ...NORMALS.map((other): Wrong => [`Makes a ${described(mirror(other, offset))} instead.`, mirror(other, offset)]),
      ['Uses a mirror line through the origin.', mirror(normal)],
      ['Puts the mirror line on the wrong side of the origin.', mirror(normal, -offset + 0)],
      ['Makes a half turn in place of a reflection.', { kind: 'rotate', degrees: 180, center: ORIGIN }],
      ...[90, -90].map(
        (degrees): Wrong => [
          'Makes a quarter turn in place of a reflection.',
          { kind: 'rotate', degrees, center: ORIGIN },
        ],
      ),
    ];
  }
  const { center } = move;
  const centers: Wrong[] = [
    ['Uses the origin as the center.', { ...move, center: ORIGIN }],
    ['Gives the position measured from the center.', move, shift(scale(center, -1))],
    ['Exchanges the coordinates of the center.', { ...move, center: [center[1], center[0]] }],
  ];
  if (move.kind === 'rotate') {
    const isHalf = Math.abs(move.degrees) === 180;
    return [
      ['Turns the wrong way.', inverseOf(move)],
      ...centers,
      ['Turns through the wrong angle.', { ...move, degrees: isHalf ? 90 : 180 }],
      ...NORMALS.toReversed().map(
        (normal): Wrong => [
          'Reflects in place of turning.',
          mirror(normal, normal[0] * center[0] + normal[1] * center[1]),
        ],
      ),
    ];
  }
  const { factor } = move;
  return [
    ...centers,
    ['Inverts the scale factor.', inverseOf(move)],
    ['Gives the scale factor the wrong sign.', { ...move, factor: -factor }],
    ['Adds the scale factor to each coordinate.', shift([factor, factor])],
    ['Measures the new distance from the point, not from the center.', { ...move, factor: factor + 1 }],
    ['Uses the factor by which the area grows.', { ...move, factor: factor * factor }],
    ['Doubles the scale factor.', { ...move, factor: 2 * factor }],
  ];
}

export function mistakesOf({ model: grid }: Solved<Grid>): Candidate[] {
  const { single } = grid;
  if (single) {
    const usable = slipsOf(single).flatMap(([rationale, move, more]) =>
      move && !more && !doSame([move], []) && (move.kind !== 'enlarge' || move.factor) ? { rationale, move } : [],
    );
    // Two wordings of one transformation would both be right, or both be wrong together.
    return usable
      .filter(({ move }, index) =>
        [single, ...usable.slice(0, index).map((other) => other.move)].every((other) => !doSame([move], [other])),
      )
      .map(({ rationale, move }, index) => ({
        answer: named(move),
        rationale,
        weakness: WEAKNESS.misappliedStep + index / 10,
      }));
  }
  const route = routeOf(grid);
  const candidate = (moves: Transformation[], rationale: string, weakness: number): Candidate => {
    const answer = answerBy(grid, moves);
    const isUntidy = answer.type === 'point' && !answer.value.every((value) => Number.isInteger(2 * value));
    return { answer, rationale, weakness: weakness + (isUntidy ? 2 : 0) };
  };
  const slips = route.flatMap((move, index) =>
    slipsOf(move).map(([rationale, ...instead], rank) => ({
      moves: route.toSpliced(index, 1, ...instead),
      rationale,
      weakness: WEAKNESS.misappliedStep + rank / 8,
    })),
  );
  return [
    ...(grid.asks === 'original'
      ? [candidate(grid.moves, 'Applies the transformation in place of undoing it.', WEAKNESS.misappliedStep)]
      : []),
    ...(route.length > 1
      ? [
          candidate(route.toReversed(), 'Makes the transformations in the wrong order.', WEAKNESS.misappliedStep),
          candidate(route.slice(0, 1), 'Stops after the first transformation.', WEAKNESS.misappliedStep),
        ]
      : []),
    ...slips.map(({ moves, rationale, weakness }) => candidate(moves, rationale, weakness)),
    ...slips
      .slice(0, 3)
      .map(({ moves, rationale }) =>
        candidate(
          [...moves, mirror([-1, 1])],
          both(rationale, 'Writes the coordinates in the wrong order.'),
          WEAKNESS.compound,
        ),
      ),
    ...[1, -1]
      .flatMap(
        (step) =>
          [
            [step, 0],
            [0, step],
          ] satisfies Point[],
      )
      .map((by) => candidate([...route, shift(by)], 'Miscounts by one square.', WEAKNESS.estimate)),
  ];
}
