// The measures that a solution can speak of. Each has one id however the spec spells it (∠ABC, ∠CBA, ∠1).

import { printTerm } from '../../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  type Call,
  call,
  callsIn,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  pointsIn,
  rewrite,
  type Term,
} from '../../../../expression/terms.js';
import { exactTerm } from '../../../../expression/tidy.js';
import { angleDegrees, distance, turnDegrees } from '../../../../picture/vector.js';
import { ARCS } from '../../language/vocabulary.js';
import { arcOf, measure } from '../../solver/inspect.js';
import { isClose } from '../terms.js';
import { type Circle, type Layout, raysFrom } from './layout.js';

export interface Quantity {
  id: string;
  name: string;
  kind: 'length' | 'angle' | 'area' | 'number';
  /** In the solved figure. It checks a step's result and is never a premise. */
  value: number;
  /** The measure in the figure language, where it has one. */
  term?: Term;
}

export interface Quantities {
  all: Map<string, Quantity>;
  /** The calls in the facts and the question, with the area of each part of a composite region. */
  mentioned: Call[];
  isMentioned(what: 'area' | 'perimeter', polygon: string[]): boolean;
  other(name: string, kind: Quantity['kind'], value: Term | number): Quantity;
  length(a: string, b: string): Quantity;
  angle(a: string, vertex: string, b: string): Quantity;
  /** Counter-clockwise from `from` to `to`. */
  arc(circle: Circle, from: string, to: string): Quantity;
  radius(circle: Circle): Quantity;
  area(polygon: string[]): Quantity;
  perimeter(polygon: string[]): Quantity;
  coordinate(point: string, axis: 'x' | 'y'): Quantity;
  slope(a: string, b: string): Quantity;
  /** `name` is `sind`, `cosd` or `tand`. */
  ratio(name: string, angle: Quantity): Quantity;
  /** The quantity that a measure of the figure language stands for. */
  of(term: Term): Quantity | undefined;
}

const RATIOS = ['sind', 'cosd', 'tand'];

export const polygonName = (points: string[]): string => `${points.length === 3 ? '△' : ''}${points.join('')}`;

/** A formula over quantities' ids as it is written. `hasDegrees` is false in an equation for a letter. */
export function inNames(term: Term, quantities: Map<string, Quantity>, hasDegrees = true): Term {
  const written = (part: Term): Term | undefined => {
    if (part.kind === 'name') {
      const name = quantities.get(part.name)?.name ?? part.name;
      return /^(sin|cos|tan) ∠\w+$/.test(name) ? call(`${name.slice(0, 3)}d`, nameTerm(name.slice(4))) : nameTerm(name);
    }
    if (part.kind === 'number') {
      const value = part.isGiven && !part.text.endsWith('°') ? part : exactTerm(part.value);
      return hasDegrees && part.text.endsWith('°') ? call('deg', value) : value;
    }
    // A length goes before a sine.
    const isBackwards = isCall(part, '*') && isCall(part.args[0], ...RATIOS);
    return isBackwards ? call('*', ...part.args.map((factor) => rewrite(factor, written)).reverse()) : undefined;
  };
  return rewrite(term, written);
}

export function createQuantities(layout: Layout): Quantities {
  const { solved, at } = layout;
  const all = new Map<string, Quantity>();
  const intern = (id: string, kind: Quantity['kind'], name: () => string, source: () => Term | number): Quantity => {
    const known = all.get(id);
    if (known) return known;
    const term = source();
    const quantity = {
      id,
      kind,
      name: name(),
      ...(typeof term === 'number' ? { value: term } : { term, value: valueIn(layout, term) }),
    };
    all.set(id, quantity);
    return quantity;
  };
  const over = (name: string, ...points: string[]) => call(name, ...points.map(nameTerm));
  const ofPolygon = (name: 'area' | 'perimeter', points: string[]) =>
    intern(
      `${name} ${points.toSorted()}`,
      name === 'area' ? 'area' : 'length',
      () => `${name} of ${polygonName(points)}`,
      () => call(name, over('polygon', ...points)),
    );
  const towards = (vertex: string, point: string) => {
    const line = layout.lineThrough(vertex, point);
    return line?.[line.indexOf(vertex) + Math.sign(line.indexOf(point) - line.indexOf(vertex))] ?? point;
  };
  const sweep = ({ center }: Circle, from: string, to: string) =>
    (turnDegrees(at(from), at(center), at(to)) + 360) % 360;
  const circleName = (circle: Circle) => {
    const siblings = layout.circles.filter(({ center }) => center === circle.center);
    if (siblings.length === 1) return layout.circles.length === 1 ? 'the circle' : `circle ${circle.center}`;
    return `the circle through ${circle.points[0]}`;
  };

  const { objects, facts, ask } = solved.figure;
  const stated = [...facts, ask].flatMap(callsIn);
  const parts = stated
    .filter((term) => isCall(term, 'area') && isCall(term.args[0], '+', '-', 'shaded'))
    .flatMap((term) => outlinesOf(argument(term, 0)).map((outline) => call('area', outline)));
  const mentioned = [...stated, ...parts];

  const quantities: Quantities = {
    all,
    mentioned,
    isMentioned: (what, polygon) =>
      mentioned.some((term) => term.name === what && pointsIn(term).sort().join() === polygon.toSorted().join()),
    other: (name, kind, value) =>
      intern(
        `#${name}`,
        kind,
        () => name,
        () => value,
      ),
    length: (a, b) =>
      intern(
        `length ${[a, b].sort()}`,
        'length',
        () => a + b,
        () => over('length', a, b),
      ),
    angle: (a, vertex, b) =>
      intern(
        `angle ${vertex} ${[towards(vertex, a), towards(vertex, b)].sort()}`,
        'angle',
        () => (raysFrom(layout, vertex).length === 2 ? `∠${vertex}` : `∠${a}${vertex}${b}`),
        () => over('angle', a, vertex, b),
      ),
    arc: (circle, from, to) =>
      intern(
        `arc ${layout.circles.indexOf(circle)} ${from} ${to}`,
        'angle',
        () => {
          const degrees = sweep(circle, from, to);
          const inner = circle.points.find((point) => point !== from && sweep(circle, from, point) < degrees);
          if (degrees < 179.999) return `arc ${[from, to].sort().join('')}`;
          return inner ? `arc ${from}${inner}${to}` : `${degrees > 180.001 ? 'major ' : ''}arc ${from}${to}`;
        },
        () => sweep(circle, from, to),
      ),
    radius: (circle) =>
      intern(
        `radius ${layout.circles.indexOf(circle)}`,
        'length',
        () => (layout.circles.length === 1 && !('r' in solved.unknowns) ? 'r' : `radius of ${circleName(circle)}`),
        () => circle.radius,
      ),
    area: (points) => ofPolygon('area', points),
    perimeter: (points) => ofPolygon('perimeter', points),
    coordinate: (point, axis) =>
      intern(
        `${axis} of ${point}`,
        'number',
        () => `${axis}-coordinate of ${point}`,
        () => at(point)[axis === 'x' ? 0 : 1],
      ),
    slope: (a, b) =>
      intern(
        `slope ${layout.lineThrough(a, b) ?? [a, b].sort()}`,
        'number',
        () => `slope of ${a}${b}`,
        () => (at(b)[1] - at(a)[1]) / (at(b)[0] - at(a)[0]),
      ),
    ratio: (name, { id, term, value, name: angle }) =>
      intern(
        `${name} ${id}`,
        'number',
        () => `${name.slice(0, 3)} ${angle}`,
        () => call(name, term ?? numberTerm(value)),
      ),
    of: (term) => {
      if (term.kind === 'name') {
        const value = solved.unknowns[term.name];
        return value === undefined ? undefined : quantities.other(term.name, 'number', value);
      }
      const [a = '', b = '', c = ''] = pointsIn(term);
      const [inner] = argumentsOf(term);
      if (isCall(term, ...RATIOS) && isCall(inner, 'angle'))
        return quantities.ratio(term.name, quantities.angle(a, b, c));
      if (isCall(term, 'length')) return quantities.length(a, b);
      if (isCall(term, 'angle')) return quantities.angle(a, b, c);
      if (isCall(term, 'xOf', 'yOf') && a) return quantities.coordinate(a, term.name === 'xOf' ? 'x' : 'y');
      if (isCall(term, 'slope') && b) return quantities.slope(a, b);
      if (isCall(term, 'area', 'perimeter') && isCall(inner, 'polygon')) {
        return ofPolygon(term.name === 'area' ? 'area' : 'perimeter', pointsIn(inner));
      }
      if (isCall(term, 'distance')) return quantities.other(`distance from ${a} to ${b}${c}`, 'length', term);
      if (!isCall(term, 'measure', 'radius', 'diameter', 'circumference', 'arcLength', 'area', 'perimeter'))
        return undefined;
      if (isCall(inner, '+', '-', 'shaded')) {
        const name = 'area of the region';
        return intern(
          printTerm(term),
          'area',
          () => name,
          () => term,
        );
      }
      const circle = a ? circleUnder(layout, inner) : undefined;
      if (!circle) return undefined;
      if (term.name === 'radius') return quantities.radius(circle);
      const arc = arcUnder(inner);
      const degrees = arc && quantities.arc(circle, ...arcEnds(layout, arc));
      if (term.name === 'measure') return degrees;
      const what = term.name === 'perimeter' && !arc ? 'circumference' : term.name.replace('arcLength', 'length');
      const whose = !degrees
        ? circleName(circle)
        : isCall(inner, 'sector')
          ? degrees.name
              .replace(/arc ([A-Z]\d*'*)(?=[A-Z]\d*'*$)/, `sector $1${circle.center}`)
              .replace('arc', 'the sector on arc')
          : degrees.name;
      const name = whose === 'the circle' && what !== 'area' ? what : `${what} of ${whose}`;
      return intern(
        `#${what} of ${whose}`,
        what === 'area' ? 'area' : 'length',
        () => name,
        () => term,
      );
    },
  };

  // The problem's own spelling of a measure wins.
  for (const term of stated.toReversed()) {
    const quantity = isCall(term, 'length', 'angle') ? quantities.of(term) : undefined;
    if (quantity) quantity.name = `${term.name === 'angle' ? '∠' : ''}${pointsIn(term).join('')}`;
  }
  for (const object of objects) {
    const [angle, label] = isCall(object, 'label') ? object.args : [];
    const quantity = angle && quantities.of(angle);
    if (quantity?.kind === 'angle' && label) quantity.name = `∠${printTerm(label)}`;
  }
  return quantities;
}

function outlinesOf(region: Term): Term[] {
  return isCall(region, '+', '-', 'shaded') ? region.args.flatMap(outlinesOf) : [region];
}

export function arcUnder(region: Term | undefined): Term | undefined {
  return region && callsIn(region).find((part) => isCall(part, ...ARCS));
}

/** The circle that a circle, arc or sector term lies on. */
export function circleUnder(layout: Layout, region: Term | undefined): Circle | undefined {
  if (isCall(region, 'circle')) return layout.circleNamed(region);
  const arc = arcUnder(region);
  return arc && layout.circleNamed(arc);
}

/** An arc's ends in counter-clockwise order. */
export function arcEnds(layout: Layout, arc: Term): [string, string] {
  const { center, startDegrees } = arcOf(layout.solved, arc);
  const [, first = '', ...rest] = pointsIn(arc);
  const last = rest.at(-1) ?? '';
  const [x, y] = layout.at(first);
  const offset = Math.atan2(y - center[1], x - center[0]) - (startDegrees * Math.PI) / 180;
  return isClose(Math.cos(offset), 1) ? [first, last] : [last, first];
}

/** Lengths and angles are asked for by the thousand, so they skip compiling the term. */
function valueIn({ solved, at }: Layout, term: Term): number {
  const [a = '', b = '', c = ''] = argumentsOf(term).map(nameOf);
  if (isCall(term, 'length')) return distance(at(a), at(b));
  return isCall(term, 'angle') ? angleDegrees(at(a), at(b), at(c)) : measure(solved, term);
}
