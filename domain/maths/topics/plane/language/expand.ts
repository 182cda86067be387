import { InputError } from '../../../../input-error.js';
import { printTerm } from '../../../expression/print-term.js';
import type { Term } from '../../../expression/terms.js';
import {
  argument,
  argumentsOf,
  call,
  cyclic,
  isCall,
  nameOf,
  numberTerm,
  RELATIONS,
  sidesOf,
} from '../../../expression/terms.js';

type Shorthand = (first: Term, second: Term, fact: Term) => Term[];

const equal = (left: Term, right: Term): Term => call('=', left, right);
const on = (point: Term, object: Term): Term => call('on', point, object);

const SHORTHANDS = new Map<string, Shorthand>(
  Object.entries({
    equal: (left, right) => [equal(left, right)],
    between: (point, from, fact) => [on(point, call('segment', from, argument(fact, 2)))],
    midpoint,
    bisects,
    intersection: (point, object, fact) => [on(point, object), on(point, argument(fact, 2))],
    median: (segment, triangle) => {
      const { foot, side } = cevian(segment, triangle);
      return midpoint(foot, call('segment', ...side));
    },
    altitude: (segment, triangle) => {
      const { foot, side } = cevian(segment, triangle);
      const square = call('perpendicular', segment, call('segment', ...side));
      return side.some((end) => nameOf(end) === nameOf(foot)) ? [square] : [on(foot, call('line', ...side)), square];
    },
    isDiameter: (segment, circle) => [
      ...argumentsOf(segment).map((end) => on(end, circle)),
      on(argument(circle, 0), segment),
    ],
    centroid: (point, triangle) => [
      ...allEqual(sidesOf(argumentsOf(triangle)).map((side) => call('area', call('polygon', point, ...side)))),
      call('inside', point, triangle),
    ],
    incenter: (point, triangle) => [
      ...corners(triangle).map(([a, b, c]) => equal(call('angle', a, b, point), call('angle', point, b, c))),
      call('inside', point, triangle),
    ],
    circumcenter: (point, triangle) => allEqual(argumentsOf(triangle).map((vertex) => call('length', point, vertex))),
    orthocenter: (point, triangle) =>
      corners(triangle)
        .filter(([, vertex]) => nameOf(vertex) !== nameOf(point))
        .map(([a, b, c]) => call('perpendicular', call('line', b, point), call('line', a, c))),
    inscribed: (inner, outer) =>
      isCall(outer, 'circle')
        ? argumentsOf(inner).map((vertex) => on(vertex, outer))
        : [
            ...sidesOf(argumentsOf(outer)).map((side) => call('tangent', call('segment', ...side), inner)),
            call('inside', argument(inner, 0), outer),
          ],
  } satisfies Record<string, Shorthand>),
);

/**
 * A checked fact as basic facts: relations (`=`, `<` and the rest, chains split), `approx`, `on`, `sameSide`,
 * `oppositeSides`, `inside`, `outside`, `parallel`, `perpendicular`, `tangent`, `shape`, `similar`, `congruent`, `at`
 * and the facts about curves.
 */
export function expandFact(fact: Term): Term[] {
  if (fact.kind !== 'call') return [fact];
  if (RELATIONS.includes(fact.name)) return splitChain(fact);
  return SHORTHANDS.get(fact.name)?.(argument(fact, 0), argument(fact, 1), fact) ?? [fact];
}

/** `a < b < c` is `a < b` and `b < c`. */
function splitChain(relation: Term): Term[] {
  if (!isCall(relation, ...RELATIONS)) return [];
  const end = (term: Term, side: number): Term => (isCall(term, ...RELATIONS) ? end(argument(term, side), side) : term);
  const [left, right] = [argument(relation, 0), argument(relation, 1)];
  return [...splitChain(left), call(relation.name, end(left, 1), end(right, 0)), ...splitChain(right)];
}

function allEqual(values: Term[]): Term[] {
  return values.slice(1).map((value, index) => equal(cyclic(values, index), value));
}

function corners(polygon: Term): [Term, Term, Term][] {
  return argumentsOf(polygon).map((vertex, index, all) => [cyclic(all, index - 1), vertex, cyclic(all, index + 1)]);
}

function midpoint(point: Term, segment: Term): Term[] {
  const halves = equal(call('length', argument(segment, 0), point), call('length', point, argument(segment, 1)));
  return [on(point, segment), halves];
}

function bisects(line: Term, angle: Term): Term[] {
  const [from, vertex, to] = [argument(angle, 0), argument(angle, 1), argument(angle, 2)];
  const others = argumentsOf(line).filter((end) => nameOf(end) !== nameOf(vertex));
  const through = cyclic(others, -1);
  const half = call('angle', from, vertex, through);
  return [
    equal(half, call('angle', through, vertex, to)),
    call('oppositeSides', from, to, line),
    others.length === 1 ? call('<=', half, numberTerm(90)) : on(vertex, line),
  ];
}

/** The far end of a segment that starts at a triangle's vertex, and the side opposite that vertex. */
function cevian(segment: Term, triangle: Term): { foot: Term; side: Term[] } {
  const vertices = argumentsOf(triangle);
  const start = argumentsOf(segment).findIndex((end) => vertices.some((vertex) => nameOf(vertex) === nameOf(end)));
  if (start < 0) throw new InputError(`${printTerm(segment)} must start at a vertex of ${printTerm(triangle)}.`);
  const side = vertices.filter((vertex) => nameOf(vertex) !== nameOf(argument(segment, start)));
  return { foot: argument(segment, 1 - start), side };
}
