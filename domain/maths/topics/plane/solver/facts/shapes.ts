// Named shapes, similarity, and the centres that have a linear form.

import { argument, argumentsOf, call, cyclic, isCall, nameOf, type Term } from '../../../../expression/terms.js';
import type { Value } from '../../../../solver/rows.js';
import {
  along,
  cosine,
  crossOf,
  dotOf,
  enclosedArea,
  imbalance,
  length,
  rise,
  run,
  type Sides,
  type Slot,
  sine,
  totalLength,
} from '../coordinates.js';
import { endsOf, sidesOfPolygon } from '../measures.js';
import { type GeometryScope, positive, type Requirement, zero } from '../model.js';

type Shape = (sides: Sides) => Requirement[];

const corners = (sides: Sides): [Slot, Slot, Slot, Slot] => [...cyclic(sides, 0), ...cyclic(sides, 2)];
const turning = (variables: Float64Array, sides: Sides): number => (enclosedArea(variables, sides) < 0 ? -1 : 1);

/** An either-or: the start decides which of the two is made zero. */
function nearerZero(first: Value, second: Value): Value {
  return (variables) => {
    const [one, other] = [first(variables), second(variables)];
    return Math.abs(one) < Math.abs(other) ? one : other;
  };
}

/** The vectors add up to nothing. */
function balanced(vectors: Sides): Requirement[] {
  return [run, rise].map((component) =>
    zero((variables) => {
      let sum = 0;
      for (const vector of vectors) sum += component(variables, vector[0], vector[1]);
      return (2 * sum) / totalLength(variables, vectors);
    }),
  );
}

function sameLength([a, b]: [Slot, Slot], [c, d]: [Slot, Slot]): Requirement {
  return zero((variables) => 2 * imbalance(length(variables, a, b), length(variables, c, d)), [a, b, c, d]);
}

const parallelogram: Shape = (sides) => balanced([cyclic(sides, 0), cyclic(sides, 2)]);

const rectangle: Shape = (sides) => {
  const [a, b, c] = corners(sides);
  return [...parallelogram(sides), zero((variables) => cosine(variables, a, b, b, c))];
};

const convex: Shape = (sides) =>
  sides.map(([a, b], index) => {
    const [, c] = cyclic(sides, index + 1);
    return positive((variables) => turning(variables, sides) * sine(variables, a, b, b, c));
  });

/** Exactly one pair of parallel sides, as school books have it; the spec's other facts say which. */
const trapezoid: Shape = (sides) => {
  const [a, b, c, d] = corners(sides);
  const first: Value = (variables) => sine(variables, a, b, c, d);
  const second: Value = (variables) => sine(variables, b, c, d, a);
  const legs = positive((variables) => Math.max(Math.abs(first(variables)), Math.abs(second(variables))));
  return [zero(nearerZero(first, second)), legs, ...convex(sides)];
};

const kite: Shape = (sides) => {
  const [a, b, c, d] = corners(sides);
  const bisected = nearerZero(
    (variables) => along(variables, a, b, d) - 0.5,
    (variables) => along(variables, b, a, c) - 0.5,
  );
  return [zero((variables) => cosine(variables, a, c, b, d)), zero(bisected), ...convex(sides)];
};

/** Each side is the one before it, turned by the exterior angle. */
const regular: Shape = (sides) => {
  const [cos, sin] = [Math.cos((2 * Math.PI) / sides.length), Math.sin((2 * Math.PI) / sides.length)];
  const [first, second] = cyclic(sides, 0);
  const [, third] = cyclic(sides, Math.floor(sides.length / 2));
  const sense = (variables: Float64Array): number => (crossOf(variables, first, second, first, third) < 0 ? -1 : 1);
  return sides.slice(0, -2).flatMap(([a, b], index) => {
    const [, c] = cyclic(sides, index + 1);
    const size: Value = (variables) => (length(variables, a, b) + length(variables, b, c)) / 2;
    const x: Value = (variables) => cos * run(variables, a, b) - sense(variables) * sin * rise(variables, a, b);
    const y: Value = (variables) => cos * rise(variables, a, b) + sense(variables) * sin * run(variables, a, b);
    return [
      zero((variables) => (run(variables, b, c) - x(variables)) / size(variables), [a, b, c]),
      zero((variables) => (rise(variables, b, c) - y(variables)) / size(variables), [a, b, c]),
    ];
  });
};

const SHAPES: Record<string, Shape> = {
  parallelogram,
  rectangle,
  rhombus: (sides) => [...parallelogram(sides), sameLength(cyclic(sides, 0), cyclic(sides, 1))],
  square: regular,
  trapezoid,
  kite,
  equilateral: (sides) => sides.slice(1).map((side) => sameLength(cyclic(sides, 0), side)),
  regular,
  convex,
};

export function shape(fact: Term, scope: GeometryScope): Requirement[] {
  return SHAPES[nameOf(argument(fact, 0))]?.(sidesOfPolygon(argument(fact, 1), scope)) ?? [];
}

/** Every vertex stands in the same place relative to the first side, allowing for a mirror image. */
export function similar(fact: Term, scope: GeometryScope): Requirement[] {
  const [one, other] = [sidesOfPolygon(argument(fact, 0), scope), sidesOfPolygon(argument(fact, 1), scope)];
  const [[a, b], [p, q]] = [cyclic(one, 0), cyclic(other, 0)];
  const rows = one.slice(2).flatMap(([vertex], index) => {
    const [match] = cyclic(other, index + 2);
    const across: Value = (variables) =>
      (turning(variables, one) * crossOf(variables, a, b, a, vertex)) / dotOf(variables, a, b, a, b) -
      (turning(variables, other) * crossOf(variables, p, q, p, match)) / dotOf(variables, p, q, p, q);
    const lengthwise: Value = (variables) => along(variables, vertex, a, b) - along(variables, match, p, q);
    return [across, lengthwise].map((value) => zero(value, [a, b, vertex, p, q, match]));
  });
  return isCall(fact, 'congruent') ? [...rows, sameLength([a, b], [p, q])] : rows;
}

/** A midpoint or centroid is the mean of its object's points. */
export function mean(fact: Term, scope: GeometryScope): Requirement[] {
  const centre = scope.slot(argument(fact, 0));
  return balanced(argumentsOf(argument(fact, 1)).map((vertex) => [centre, scope.slot(vertex)]));
}

/** Stated without the altitudes' directions, because in a right triangle the orthocentre is a vertex. */
export function orthocenter(fact: Term, scope: GeometryScope): Requirement[] {
  const centre = scope.slot(argument(fact, 0));
  return argumentsOf(argument(fact, 1))
    .slice(0, 2)
    .map((vertex, index) => {
      const others = argumentsOf(argument(fact, 1)).filter((_, place) => place !== index);
      const [apex, [from, to]] = [scope.slot(vertex), endsOf(call('line', ...others), scope)];
      return zero((variables) => along(variables, centre, from, to) - along(variables, apex, from, to));
    });
}
