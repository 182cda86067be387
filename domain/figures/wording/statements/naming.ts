// What a stem calls the objects and measures of a figure.
import { displayTerm } from '../../answers/notation.js';
import { printTerm } from '../../language/print-term.js';
import { argument, isCall, isPointName, nameOf, pointsIn } from '../../language/terms.js';
import type { Figure, Term } from '../../types.js';
import { argsOf, callsIn, pointsOf } from '../terms.js';
import { sayCurve, sayCurveMeasure } from './curve-phrases.js';

export interface Naming {
  figure: Figure;
  /** The hidden points that the wording has had to name so far. */
  exposed: Set<string>;
  /** The names of a term's points, run together. */
  points(term: Term | undefined): string;
  isHidden(point: string): boolean;
}

export function hiddenPoints(figure: Figure): string[] {
  return figure.objects.flatMap((object) => (isCall(object, 'hidden') ? pointsIn(object) : []));
}

export function namingOf(figure: Figure, { nameHidden = false } = {}): Naming {
  const hidden = new Set(nameHidden ? [] : hiddenPoints(figure));
  const exposed = new Set<string>();
  return {
    figure,
    exposed,
    isHidden: (point) => hidden.has(point),
    points: (term) => {
      for (const point of pointsOf(term)) if (hidden.has(point)) exposed.add(point);
      return pointsOf(term).join('');
    },
  };
}

const POLYGON_WORDS =
  'triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon'.split(' ');

export const polygonWord = (sides: number): string => POLYGON_WORDS[sides - 3] ?? `${sides}-gon`;

export const withArticle = (noun: string): string => `${/^([aeio]|8|1[18]-)/.test(noun) ? 'an' : 'a'} ${noun}`;

/** The kind that a `shape` fact gives this polygon. */
export function kindOf(figure: Figure, polygon: Term): string | undefined {
  const same = (other: Term) => pointsOf(other).sort().join() === pointsOf(polygon).sort().join();
  const kinds = figure.facts.flatMap((fact) =>
    isCall(fact, 'shape') && same(fact) ? [nameOf(argument(fact, 0))] : [],
  );
  return kinds.find((kind) => kind !== 'convex');
}

export function shapeNoun(kind: string | undefined, sides: number): string {
  if (kind === undefined) return polygonWord(sides);
  if (kind === 'regular' && sides < 5) return sides === 3 ? 'equilateral triangle' : 'square';
  return ['regular', 'equilateral', 'convex'].includes(kind) ? `${kind} ${polygonWord(sides)}` : kind;
}

/** A line without its kind, as in `AB ∥ CD`. */
export function sayLine(term: Term, naming: Naming): string {
  return isCall(term, 'segment') ? naming.points(term) : sayObject(term, naming);
}

export function sayObject(term: Term, naming: Naming): string {
  if (term.kind !== 'call')
    return isPointName(nameOf(term)) ? naming.points(term) : sayCurve(nameOf(term), naming.figure);
  const [first, ...rest] = term.args;
  const inner = first ?? term;
  switch (term.name) {
    case 'polygon':
      return term.args.length === 3
        ? `△${naming.points(term)}`
        : `${shapeNoun(kindOf(naming.figure, term), term.args.length)} ${naming.points(term)}`;
    case 'circle':
      return sayCircle(term, naming);
    case 'arc':
    case 'majorArc':
      return `${term.name === 'arc' ? '' : 'major '}arc ${rest.map(naming.points).join('')}`;
    case 'sector': {
      const [center, from, ...others] = argsOf(inner).map(naming.points);
      if (others.length > 1) return `the sector with ${sayObject(inner, naming)}`;
      return `${isCall(inner, 'majorArc') ? 'major ' : ''}sector ${from}${center}${others.join('')}`;
    }
    case 'shaded':
      return 'the shaded region';
    case '+':
      return `${term.args.map((part) => sayObject(part, naming)).join(' together with ')}`;
    case '-':
      return `${sayObject(inner, naming)} with ${sayObject(argument(term, 1), naming)} removed`;
    case 'point':
      return naming.points(term);
    case 'angle':
      return sayAngle(term, naming);
    default:
      return `${term.name} ${naming.points(term)}`;
  }
}

function sayCircle(term: Term, naming: Naming): string {
  const [center = '', through] = pointsOf(term);
  const { objects, facts, ask } = naming.figure;
  const circles = [...objects, ...facts, ask].flatMap(callsIn).filter(({ name }) => name === 'circle');
  const rims = new Set(
    circles.filter((other) => pointsOf(other)[0] === center).flatMap((other) => pointsOf(other).slice(1)),
  );
  if (through && rims.size > 1)
    return `the circle with center ${naming.points(argument(term, 0))} through ${naming.points(argument(term, 1))}`;
  const isAlone = circles.every((other) => pointsOf(other)[0] === center);
  return isAlone && naming.isHidden(center) ? 'the circle' : `circle ${naming.points(argument(term, 0))}`;
}

function sayAngle(term: Term, naming: Naming): string {
  const spellings = [pointsOf(term).join(), pointsOf(term).reverse().join()];
  const label = naming.figure.objects.find(
    (object) => isCall(object, 'label') && spellings.includes(pointsOf(argument(object, 0)).join()),
  );
  return `∠${label ? nameOf(argument(label, 1)) : naming.points(term)}`;
}

export function dimensionOf(term: Term): 'length' | 'area' | 'angle' | undefined {
  if (isCall(term, 'angle', 'measure')) return 'angle';
  if (isCall(term, 'area')) return 'area';
  if (isCall(term, 'length', 'arcLength', 'radius', 'diameter', 'circumference', 'perimeter', 'distance'))
    return 'length';
  if (!isCall(term, '+', '-', '*', '/')) return undefined;
  const [a, b] = term.args.map(dimensionOf);
  if (term.name === '/') return b ? undefined : a;
  return term.name === '*' && a && b ? undefined : (a ?? b);
}

const MEASURE_WORDS: Record<string, string> = {
  measure: 'measure',
  arcLength: 'length',
  radius: 'radius',
  diameter: 'diameter',
  circumference: 'circumference',
  area: 'area',
  perimeter: 'perimeter',
};

function sayMeasure(term: Term, naming: Naming): string | undefined {
  if (term.kind !== 'call') return undefined;
  const [first = term, second] = term.args;
  const ofCurve = sayCurveMeasure(term, naming);
  if (ofCurve) return ofCurve;
  if (term.name === 'length') return naming.points(term);
  if (term.name === 'angle') return sayAngle(term, naming);
  if (/^(sin|cos|tan)d$/.test(term.name) && isCall(first, 'angle'))
    return `${term.name.slice(0, 3)} ${sayAngle(first, naming)}`;
  if (term.name === 'distance' && second)
    return `the distance from ${naming.points(first)} to line ${naming.points(second)}`;
  if (term.name === 'slope') return `the slope of ${naming.points(term)}`;
  if (isCall(term, 'xOf', 'yOf'))
    return `the ${term.name.charAt(0)}-coordinate of ${sayCurveMeasure(first, naming) ?? naming.points(first)}`;
  const word = MEASURE_WORDS[term.name];
  const isShaded = naming.figure.objects.some(
    (object) => isCall(object, 'shaded') && printTerm(argument(object, 0)) === printTerm(first),
  );
  return word && `the ${word} of ${isShaded ? 'the shaded region' : sayObject(first, naming)}`;
}

/** An expression with its measures in words or symbols. */
export function sayExpression(term: Term, naming: Naming): string {
  return displayTerm(term, (part) => {
    const text = sayMeasure(part, naming);
    return text?.startsWith('the ') && part !== term ? `(${text.slice(4)})` : text;
  });
}

/** A value with the unit that a measure of this dimension has. */
export function sayAmount(value: Term, dimension: ReturnType<typeof dimensionOf>, naming: Naming): string {
  const text = sayExpression(value, naming);
  const { unit } = naming.figure.spec;
  if (!dimension || pointsOf(value).length > 0) return text;
  if (dimension === 'angle') return /^([\d.]+|[a-z])$/.test(text) ? `${text}°` : `(${text})°`;
  return unit ? `${text.includes(' ') ? `(${text})` : text} ${unit}${dimension === 'area' ? '²' : ''}` : text;
}
