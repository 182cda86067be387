// The right angles, equalities and parallels that a problem states. What follows from them is the student's work.

import type { Term } from '../../../../expression/terms.js';
import {
  argument,
  argumentsOf,
  call,
  cyclic,
  isCall,
  nameOf,
  pointsIn,
  sidesOf,
  subterms,
} from '../../../../expression/terms.js';
import { crosses, type Edge, meetingFractions } from '../../../../picture/geometry.js';
import type { Corner } from '../../../../picture/marks.js';
import { angleDegrees, distance, distanceToSegment, lerp } from '../../../../picture/vector.js';
import { expandFact } from '../../language/expand.js';
import { LINES } from '../../language/vocabulary.js';
import type { SolvedFigure } from '../../types.js';
import { statedValues } from './givens.js';
import { heightEdge } from './outlines.js';
import { armsAt, endsOf, isOnLine, nameOfThing, sameCorner, sameSubject, subjectOf, toleranceOf } from './places.js';
import type { Given, Line, Marks, Named } from './types.js';

/** Shorthands whose expansion is their definition, and so is given too. */
const DEFINITIONS = ['=', 'equal', 'midpoint', 'median', 'bisects', 'altitude'];

export const isRightAngle = ({ subject, value, role }: Given): boolean =>
  subject.kind === 'angle' && role === 'measure' && value.kind === 'number' && value.value === 90;

export function marksOf(solved: SolvedFigure, lines: Line[], givens: Given[]): Marks {
  const tolerance = toleranceOf(solved);
  const facts = [
    ...solved.figure.facts.flatMap((fact) => (isCall(fact, ...DEFINITIONS) ? expandFact(fact) : [fact])),
    ...shapeFacts(solved),
  ];
  const pairs = <Shape>(relation: string, shapeOf: (term: Term) => Shape | undefined): Named<Shape>[][] =>
    facts.flatMap((fact) => {
      const named = (isCall(fact, relation) ? fact.args : []).flatMap((term) => {
        const shape = shapeOf(term);
        return shape ? [{ name: nameOfThing(term), shape }] : [];
      });
      return named.length === 2 ? [named] : [];
    });
  const edgeOf = (names: string[]) => (term: Term) => (isCall(term, ...names) ? endsOf(solved, term) : undefined);
  const cornerOf = (term: Term): Corner | undefined => {
    const subject = subjectOf(solved, term);
    return subject?.kind === 'angle' ? subject.corner : undefined;
  };
  const sameEnds = (a: Edge, b: Edge): boolean =>
    sameSubject({ kind: 'length', ends: a }, { kind: 'length', ends: b }, tolerance);
  const sameLine = (a: Edge, b: Edge): boolean => a.every((end) => isOnLine(end, b, 2 * tolerance));
  // A tick on one part of a divided segment would speak of that part.
  const isWhole = (edge: Edge): boolean =>
    !lines.some(({ ends }) => crosses(edge, ends)) &&
    !Object.values(solved.points).some(
      (at) => distanceToSegment(at, ...edge) <= tolerance && edge.every((end) => distance(at, end) > 2 * tolerance),
    );
  return {
    rightAngles: rightAngles(solved, lines, givens, pairs('perpendicular', edgeOf(LINES))),
    equalLengths: families(pairs('=', edgeOf(['length'])), sameEnds)
      .map((family) => family.filter(({ shape }) => isWhole(shape)))
      .filter((family) => family.length > 1),
    equalAngles: families(pairs('=', cornerOf), (a, b) => sameCorner(a, b, tolerance)),
    parallels: families(pairs('parallel', edgeOf(LINES)), sameLine),
  };
}

/** What makes a lone shape its kind, unless the question is about just that. */
function shapeFacts({ figure: { facts, ask, points } }: SolvedFigure): Term[] {
  const [fact, another] = facts.filter((term) => isCall(term, 'shape') && nameOf(argument(term, 0)) !== 'convex');
  if (
    !fact ||
    another ||
    isCall(ask, 'is') ||
    facts.some(
      (term) =>
        isCall(term, 'at', 'on', 'inscribed', 'midpoint', 'intersection') && points.length > pointsIn(fact).length + 1,
    )
  )
    return [];
  const [kind, sides] = [nameOf(argument(fact, 0)), sidesOf(argumentsOf(argument(fact, 1)))];
  const withNext = (relation: string, word: string, step: number): Term[] =>
    sides.map((side, index) => call(relation, call(word, ...side), call(word, ...cyclic(sides, index + step))));
  return [
    ...(['equilateral', 'rhombus', 'square', 'regular'].includes(kind) &&
    sides.length <= 6 &&
    points.length === sides.length
      ? withNext('=', 'length', 1)
      : []),
    ...(['rectangle', 'square'].includes(kind) ? withNext('perpendicular', 'segment', 1) : []),
    ...(kind === 'parallelogram' ? withNext('parallel', 'segment', 2).slice(0, 2) : []),
  ];
}

function families<Shape>(pairs: Named<Shape>[][], same: (a: Shape, b: Shape) => boolean): Named<Shape>[][] {
  let result: Named<Shape>[][] = [];
  for (const pair of pairs) {
    const related = result.filter((family) => family.some((a) => pair.some((b) => same(a.shape, b.shape))));
    const members = [...related.flat(), ...pair];
    const distinct = members.filter((a, index) => members.findIndex((b) => same(a.shape, b.shape)) === index);
    result = [...result.filter((family) => !related.includes(family)), distinct];
  }
  return result.filter((family) => family.length > 1);
}

/** One square wherever two lines are said to be perpendicular, in the least busy of their corners. */
function rightAngles(solved: SolvedFigure, lines: Line[], givens: Given[], pairs: Named<Edge>[][]): Named<Corner>[] {
  const tolerance = toleranceOf(solved);
  const asked = subjectOf(solved, solved.figure.ask);
  const squares = givens.flatMap((given) =>
    isRightAngle(given) && given.subject.kind === 'angle' ? [{ name: given.name, shape: given.subject.corner }] : [],
  );
  const heights = [...statedValues(solved).map(({ measure }) => measure), ...subterms(solved.figure.ask)]
    .filter((term) => isCall(term, 'distance') && isCall(argumentsOf(term)[1], ...LINES))
    .map((term) => [
      { name: `the height from ${nameOfThing(argument(term, 0))}`, shape: heightEdge(solved, term) },
      { name: nameOfThing(argument(term, 1)), shape: endsOf(solved, argument(term, 1)) },
    ]);
  for (const [first, second] of [...pairs, ...heights]) {
    const meeting = first && second && meetingFractions(first.shape, second.shape);
    if (!meeting) continue;
    const vertex = lerp(...first.shape, meeting[0]);
    const arms = armsAt(vertex, lines, 2 * tolerance);
    const along = (edge: Edge) => arms.filter((arm) => !meetingFractions([vertex, arm], edge));
    const corners = along(first.shape).flatMap((a) => along(second.shape).map((b): Corner => [a, vertex, b]));
    if (corners.some((corner) => squares.some(({ shape }) => sameCorner(shape, corner, 2 * tolerance)))) continue;
    const clutter = (corner: Corner): number => {
      const [a, , b] = corner;
      const inner = arms.filter((arm) => [a, b].every((side) => angleDegrees(side, vertex, arm) < 89));
      const labels = givens.filter(({ subject }) => sameSubject({ kind: 'angle', corner }, subject, 2 * tolerance));
      const nearness = [a, b].filter((arm) => ![...first.shape, ...second.shape].some((at) => distance(at, arm) === 0));
      return inner.length + labels.length + nearness.length / 10;
    };
    const [shape] = corners
      .filter((corner) => !sameSubject({ kind: 'angle', corner }, asked, 2 * tolerance))
      .sort((a, b) => clutter(a) - clutter(b));
    if (shape) squares.push({ name: `${first.name} ⊥ ${second.name}`, shape });
  }
  return squares;
}
