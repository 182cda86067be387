// The words for objects, measures and amounts.

import { displayTerm } from '../../../../expression/display-term.js';
import { printTerm } from '../../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  callsIn,
  cyclic,
  isCall,
  isPointName,
  nameOf,
  pointsIn,
  rewrite,
  type Term,
} from '../../../../expression/terms.js';
import { listed } from '../../../../text/prose.js';
import { WORDS } from '../../language/words.js';
import type { Naming } from '../../types.js';
import { apothemOwner, kindOf, shapeNoun } from './naming.js';

/** A line without its kind, as in `AB ∥ CD`. */
function sayLine(term: Term, naming: Naming): string {
  return isCall(term, 'segment') ? naming.points(term) : sayObject(term, naming);
}

export function sayObject(term: Term, naming: Naming): string {
  if (term.kind !== 'call')
    return isPointName(nameOf(term))
      ? naming.points(term)
      : (naming.figure.extension.wording?.say(term, 'object', naming) ?? nameOf(term));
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
      return `${arcNoun(term, naming)} ${rest.map(naming.points).join('')}`;
    case 'sector': {
      const [center, from, ...others] = argumentsOf(inner).map(naming.points);
      if (others.length > 1) return `the sector with ${sayObject(inner, naming)}`;
      return `${isCall(inner, 'majorArc') ? 'major ' : ''}sector ${from}${center}${others.join('')}`;
    }
    case 'shaded':
      return naming.withFigure ? 'the shaded region' : sayObject(inner, naming);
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

/** Two ends alone do not say which way round an arc goes, unless it is half of the circle. */
function arcNoun(arc: Term, { figure }: Naming): string {
  if (isCall(arc, 'majorArc')) return 'major arc';
  const spelling = (term: Term) => pointsIn(term).sort().join();
  const isHalf = figure.facts.some(
    (fact) => isCall(fact, 'isDiameter', 'between', 'midpoint') && spelling(fact) === spelling(arc),
  );
  return isHalf || argumentsOf(arc).length > 3 ? 'arc' : 'minor arc';
}

function sayCircle(term: Term, naming: Naming): string {
  const [center = '', through] = pointsIn(term);
  const { objects, facts, ask } = naming.figure;
  const circles = [...objects, ...facts, ask].flatMap(callsIn).filter(({ name }) => name === 'circle');
  const rims = new Set(
    circles.filter((other) => pointsIn(other)[0] === center).flatMap((other) => pointsIn(other).slice(1)),
  );
  if (through && rims.size > 1)
    return `the circle with center ${naming.points(argument(term, 0))} through ${naming.points(argument(term, 1))}`;
  const isAlone = circles.every((other) => pointsIn(other)[0] === center);
  return isAlone && naming.isHidden(center) ? 'the circle' : `circle ${naming.points(argument(term, 0))}`;
}

function sayAngle(term: Term, naming: Naming): string {
  const spellings = [pointsIn(term).join(), pointsIn(term).reverse().join()];
  const label = naming.figure.objects.find(
    (object) => isCall(object, 'label') && spellings.includes(pointsIn(argument(object, 0)).join()),
  );
  return `∠${label && naming.withFigure ? nameOf(argument(label, 1)) : naming.points(term)}`;
}

export function dimensionOf(term: Term): 'length' | 'area' | 'angle' | undefined {
  if (isCall(term, 'angle', 'measure')) return 'angle';
  if (isCall(term, 'area')) return 'area';
  if (isCall(term, 'length', 'arcLength', 'radius', 'diameter', 'circumference', 'perimeter', 'distance'))
    return 'length';
  if (isCall(term, 'max', 'min', 'abs')) return term.args.map(dimensionOf).find(Boolean);
  if (!isCall(term, '+', '-', '*', '/')) return undefined;
  const [a, b] = term.args.map(dimensionOf);
  if (term.name === '/') return b ? undefined : a;
  return term.name === '*' && a && b ? undefined : (a ?? b);
}

/** By its word's own wording, if that has one. */
export function sayWord(term: Term, naming: Naming): string | undefined {
  const word = WORDS.find(({ name, kinds }) => isCall(term, name) && kinds.length === term.args.length);
  const shaded = naming.figure.objects.flatMap((object) =>
    isCall(object, 'shaded') ? object.args.map(printTerm) : [],
  );
  return word?.wording?.replace(/([$~#])(\d)/g, (_, manner: string, index: string) => {
    const part = argument(term, Number(index));
    if (word.kinds[Number(index)] === 'EXPR') return sayExpression(part, naming);
    if (manner === '#') return naming.points(part);
    if (naming.withFigure && word.role === 'measure' && shaded.includes(printTerm(part))) return 'the shaded region';
    return manner === '~' ? sayLine(part, naming) : sayObject(part, naming);
  });
}

function sayMeasure(term: Term, naming: Naming): string | undefined {
  if (term.kind !== 'call') return undefined;
  const [first = term, second] = term.args;
  const extended = naming.figure.extension.wording?.say(term, 'measure', naming);
  if (extended) return extended;
  const rest =
    term.name === '-' && isCall(second, 'angle') ? { 90: 'complement', 180: 'supplement' }[nameOf(first)] : undefined;
  if (rest && second) return `the ${rest} of ${sayAngle(second, naming)}`;
  if (isCall(term, 'max', 'min') && pointsIn(term).length > 0) {
    const extreme = `${term.name === 'max' ? 'larg' : 'small'}${term.args.length > 2 ? 'est' : 'er'}`;
    return `the ${extreme} of ${listed(term.args.map((part) => sayExpression(part, naming)))}`;
  }
  const summed = naming.figure.objects.find(
    (object) => isCall(object, 'polygon') && isSumOfCorners(term, pointsIn(object)),
  );
  if (summed) return `the sum of the interior angles of ${sayObject(summed, naming)}`;
  const regular = apothemOwner(naming.figure, term);
  if (regular) return `the apothem of ${sayObject(regular, naming)}`;
  if (term.name === 'angle') return sayAngle(term, naming);
  if (/^(sin|cos|tan)d$/.test(term.name) && isCall(first, 'angle'))
    return `${term.name.slice(0, 3)} ${sayAngle(first, naming)}`;
  return sayWord(term, naming);
}

/** What is added to an angle or taken from one, such as the 30 of ∠ABC + 30. */
function degreeAmountsIn(term: Term): Term[] {
  return callsIn(term)
    .filter((part) => isCall(part, '+', '-') && dimensionOf(part) === 'angle')
    .flatMap(({ args }) => args.filter((side) => pointsIn(side).length === 0));
}

/** The term with a degree sign on each such number, for the working of a solution. */
export function withDegreeSigns(term: Term): Term {
  const shares = callsIn(term).flatMap((part) =>
    isCall(part, 'sind', 'cosd', 'tand') && isCall(part.args[0], '/') ? argument(part.args[0], 0) : [],
  );
  const amounts = [...degreeAmountsIn(term), ...shares];
  return rewrite(term, (part) =>
    part.kind === 'number' && amounts.includes(part) ? { ...part, text: `${part.text}°` } : undefined,
  );
}

/** An expression with its measures in words or symbols. */
export function sayExpression(term: Term, naming: Naming): string {
  const inDegrees = degreeAmountsIn(term);
  return displayTerm(term, (part) => {
    if (inDegrees.includes(part)) return sayAmount(part, 'angle', naming);
    const text = sayMeasure(part, naming);
    return text?.startsWith('the ') && part !== term ? `(${text.slice(4)})` : text;
  });
}

/** A value with the unit that a measure of this dimension has. */
export function sayAmount(value: Term, dimension: ReturnType<typeof dimensionOf>, naming: Naming): string {
  const text = sayExpression(value, naming);
  const { unit } = naming.figure.spec;
  if (!dimension || pointsIn(value).length > 0) return text;
  if (dimension === 'angle') return /^([\d.]+|[a-z])$/.test(text) ? `${text}°` : `(${text})°`;
  return unit ? `${text.includes(' ') ? `(${text})` : text} ${unit}${dimension === 'area' ? '²' : ''}` : text;
}

export function isSumOfCorners(term: Term, polygon: string[]): boolean {
  const addends = (part: Term): Term[] => (isCall(part, '+') ? part.args.flatMap(addends) : [part]);
  const spelling = ([a = '', vertex = '', b = '']: string[]) => `${vertex} ${[a, b].sort()}`;
  const corners = polygon.map((vertex, index) =>
    spelling([cyclic(polygon, index - 1), vertex, cyclic(polygon, index + 1)]),
  );
  const written = addends(term).map((part) => (isCall(part, 'angle') ? spelling(pointsIn(part)) : ''));
  return written.sort().join() === corners.sort().join();
}
