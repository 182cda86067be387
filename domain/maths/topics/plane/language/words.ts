// Every word of plane geometry. In a usage a single capital is a point, and a last … repeats the argument before it.
import { InputError } from '../../../../input-error.js';
import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  cyclic,
  isCall,
  nameOf,
  numberTerm,
  sidesOf,
  type Term,
} from '../../../expression/terms.js';
import type { Word } from '../../../topic.js';
import { SHAPE_KINDS } from './vocabulary.js';

export interface PlaneWord extends Word {
  name: string;
  /** Of each argument. */
  kinds: string[];
  /**
   * How a stem says it, where that takes no thought. For the first argument `$0` is the thing ("segment AB"), `~0` is
   * shorter for a segment ("AB"), and `#0` is its points alone.
   */
  wording?: string;
  /** The basic facts that a shorthand stands for. */
  expand?(first: Term, second: Term, fact: Term): Term[];
}

const wordAs =
  (role: Word['role']) =>
  (usage: string, teach = '', wording?: string, expand?: PlaneWord['expand']): PlaneWord => {
    const [name = '', ...kinds] = usage.match(/[^(), ]+/g) ?? [];
    return { usage, role, teach, name, kinds, wording, expand };
  };
const [object, measure, fact, ask] = [wordAs('object'), wordAs('measure'), wordAs('fact'), wordAs('ask')];

const equal = (left: Term, right: Term): Term => call('=', left, right);
const on = (point: Term, object: Term): Term => call('on', point, object);

export const WORDS: PlaneWord[] = [
  object('point(A)'),
  object('segment(A, B)'),
  object('ray(A, B)'),
  object('line(A, B)'),
  object('polygon(A, B, C, …)', 'vertices in order'),
  object('circle(O)'),
  object('circle(O, A)', 'the one through A, where O has several'),
  object('arc(O, A, B)', 'minor, about O'),
  object('arc(O, A, M, B)', 'from A through M to B'),
  object('majorArc(O, A, B)'),
  object('sector(ARC)'),
  object('shaded(REGION)'),
  object('unknown(LETTER, …)', 'declares letters whose values the facts fix'),
  object('hidden(P, …)', 'points that the problem does not name, unless they are places in a story'),
  object('label(ANGLE, LABEL)', 'label(angle(A, B, C), 1) is "angle 1"'),
  object('axes()'),

  measure('length(A, B)', '', '#0#1'),
  measure('angle(A, B, C)', 'at B, from 0 to 180 degrees'),
  measure('measure(ARC)', 'in degrees', 'the measure of $0'),
  measure('arcLength(ARC)', '', 'the length of $0'),
  measure('radius(CIRCLE)', '', 'the radius of $0'),
  measure('diameter(CIRCLE)', '', 'the diameter of $0'),
  measure('circumference(CIRCLE)', '', 'the circumference of $0'),
  measure('area(REGION)', '', 'the area of $0'),
  measure('perimeter(OUTLINE)', '', 'the perimeter of $0'),
  measure('distance(P, LINE)', '', 'the distance from #0 to line #1'),
  measure('xOf(A)', '', 'the x-coordinate of #0'),
  measure('yOf(A)', '', 'the y-coordinate of #0'),
  measure('slope(A, B)', '', 'the slope of #0#1'),

  fact('equal(EXPR, EXPR)', 'the same as =', undefined, (left, right) => [equal(left, right)]),
  fact('approx(EXPR, NUMBER)', 'a given that was rounded to the digits shown'),
  fact('on(P, OBJECT)', 'on a segment, it is between the ends', '$0 lies on $1'),
  fact('between(P, A, B)', 'P is on segment AB', '$0 lies on segment $1$2', (point, from, whole) => [
    on(point, call('segment', from, argument(whole, 2))),
  ]),
  fact('sameSide(P, Q, LINE)', '', '$0 and $1 are on the same side of line #2'),
  fact('oppositeSides(P, Q, LINE)', '', '$0 and $1 are on opposite sides of line #2'),
  fact('inside(P, OUTLINE)', '', '$0 is inside $1'),
  fact('outside(P, OUTLINE)', '', '$0 is outside $1'),
  fact('parallel(LINE, LINE)', '', '#0 ∥ #1'),
  fact('perpendicular(LINE, LINE)', '', '#0 ⊥ #1'),
  fact('tangent(LINE, CIRCLE)', '', '~0 is tangent to $1'),
  fact('tangent(LINE, CIRCLE, P)', 'at P', '~0 is tangent to $1 at $2'),
  fact('tangent(CIRCLE, CIRCLE)', '', '$0 is tangent to $1'),
  fact('tangent(CIRCLE, CIRCLE, P)', '', '$0 is tangent to $1 at $2'),
  fact('shape(KIND, POLYGON)', `KIND is one of ${SHAPE_KINDS.join(', ')}`),
  fact('similar(POLYGON, POLYGON)', 'vertices match in order', '$0 ∼ $1'),
  fact('congruent(POLYGON, POLYGON)', '', '$0 ≅ $1'),
  fact('at(A, EXPR, EXPR)', 'coordinates', '$0 is the point ($1, $2)'),
  fact('midpoint(M, SEGMENT)', '', '$0 is the midpoint of ~1', midpoint),
  fact('bisects(LINE, ANGLE)', 'the line starts at the vertex', '~0 bisects $1', bisects),
  fact('intersection(P, OBJECT, OBJECT)', 'P is on both', '~1 meets ~2 at $0', (point, one, whole) => [
    on(point, one),
    on(point, argument(whole, 2)),
  ]),
  fact('median(SEGMENT, TRIANGLE)', 'the segment starts at a vertex', '~0 is a median of $1', (segment, triangle) => {
    const { foot, side } = cevian(segment, triangle);
    return midpoint(foot, call('segment', ...side));
  }),
  fact('altitude(SEGMENT, TRIANGLE)', '', '~0 is an altitude of $1', (segment, triangle) => {
    const { foot, side } = cevian(segment, triangle);
    const square = call('perpendicular', segment, call('segment', ...side));
    return side.some((end) => nameOf(end) === nameOf(foot)) ? [square] : [on(foot, call('line', ...side)), square];
  }),
  fact('isDiameter(SEGMENT, CIRCLE)', '', '~0 is a diameter of $1', (segment, circle) => [
    ...argumentsOf(segment).map((end) => on(end, circle)),
    on(argument(circle, 0), segment),
  ]),
  fact('centroid(G, TRIANGLE)', '', '$0 is the centroid of $1', (point, triangle) => [
    ...allEqual(sidesOf(argumentsOf(triangle)).map((side) => call('area', call('polygon', point, ...side)))),
    call('inside', point, triangle),
  ]),
  fact('incenter(I, TRIANGLE)', '', '$0 is the incenter of $1', (point, triangle) => [
    ...corners(triangle).map(([a, b, c]) => equal(call('angle', a, b, point), call('angle', point, b, c))),
    call('inside', point, triangle),
  ]),
  fact('circumcenter(O, TRIANGLE)', '', '$0 is the circumcenter of $1', (point, triangle) =>
    allEqual(argumentsOf(triangle).map((vertex) => call('length', point, vertex))),
  ),
  fact('orthocenter(H, TRIANGLE)', '', '$0 is the orthocenter of $1', (point, triangle) =>
    corners(triangle)
      .filter(([, vertex]) => nameOf(vertex) !== nameOf(point))
      .map(([a, b, c]) => call('perpendicular', call('line', b, point), call('line', a, c))),
  ),
  fact('inscribed(POLYGON, CIRCLE)', 'the first inside the second', '$0 is inscribed in $1', inscribed),
  fact('inscribed(CIRCLE, POLYGON)', '', '$0 is inscribed in $1', inscribed),

  ask('point(A)', 'its coordinates'),
  ask('is(FACT)', 'yes or no'),
];

/** An extension's object, which a formula defines and a lower-case letter names. */
export const isDefinition = (term: Term): boolean => !WORDS.some(({ name }) => isCall(term, name));

export const hasDefinitions = ({ objects }: { objects: Term[] }): boolean => objects.some(isDefinition);

function inscribed(inner: Term, outer: Term): Term[] {
  if (isCall(outer, 'circle')) return argumentsOf(inner).map((vertex) => on(vertex, outer));
  return [
    ...sidesOf(argumentsOf(outer)).map((side) => call('tangent', call('segment', ...side), inner)),
    call('inside', argument(inner, 0), outer),
  ];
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
