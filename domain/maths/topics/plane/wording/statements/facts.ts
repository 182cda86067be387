import type { Term } from '../../../../expression/terms.js';
import { argument, isCall, nameOf, RELATIONS } from '../../../../expression/terms.js';
import { expandFact } from '../../language/expand.js';
import { argsOf, listed, pointsOf } from '../terms.js';
import { sayCurveFact } from './curve-phrases.js';
import { type Naming, shapeNoun, withArticle } from './naming.js';
import { dimensionOf, sayAmount, sayExpression, sayLine, sayObject, voiceOf } from './phrases.js';

const ORDER_WORDS: Record<string, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is greater than',
  '>=': 'is at least',
};
const ORDER_SIGNS: Record<string, string> = { '=': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

/** A fact as a clause, with no capital and no full stop. */
export function sayFact(fact: Term, naming: Naming): string {
  const ofCurve = sayCurveFact(fact, voiceOf(naming));
  if (ofCurve) return ofCurve;
  const part = (index: number) => argument(fact, index);
  const object = (index: number) => sayObject(part(index), naming);
  const line = (index: number) => sayLine(part(index), naming);
  const name = nameOf(fact);
  switch (name) {
    case 'on':
      return `${object(0)} lies on ${object(1)}`;
    case 'between':
      return `${object(0)} lies on segment ${object(1)}${object(2)}`;
    case 'sameSide':
    case 'oppositeSides':
      return `${object(0)} and ${object(1)} are on ${name === 'sameSide' ? 'the same side' : 'opposite sides'} of line ${naming.points(part(2))}`;
    case 'inside':
    case 'outside':
      return `${object(0)} is ${name} ${object(1)}`;
    case 'parallel':
    case 'perpendicular':
      return `${naming.points(part(0))} ${name === 'parallel' ? '∥' : '⊥'} ${naming.points(part(1))}`;
    case 'tangent':
      return `${line(0)} is tangent to ${object(1)}${argsOf(fact).length > 2 ? ` at ${object(2)}` : ''}`;
    case 'shape': {
      const [kind, sides] = [nameOf(part(0)), argsOf(part(1)).length];
      if (sides === 3 && kind !== 'convex') return `${object(1)} is equilateral`;
      return `${naming.points(part(1))} is ${withArticle(shapeNoun(kind, sides))}`;
    }
    case 'similar':
    case 'congruent':
      return `${object(0)} ${name === 'similar' ? '∼' : '≅'} ${object(1)}`;
    case 'at':
      return `${object(0)} is the point ${sayPair(part(1), part(2), naming)}`;
    case 'midpoint':
      return `${object(0)} is the midpoint of ${line(1)}`;
    case 'bisects':
      return `${line(0)} bisects ${object(1)}`;
    case 'intersection':
      return `${line(1)} meets ${line(2)} at ${object(0)}`;
    case 'median':
    case 'altitude':
      return `${line(0)} is ${withArticle(name)} of ${object(1)}`;
    case 'isDiameter':
      return `${line(0)} is a diameter of ${object(1)}`;
    case 'centroid':
    case 'incenter':
    case 'circumcenter':
    case 'orthocenter':
      return `${object(0)} is the ${name} of ${object(1)}`;
    case 'inscribed':
      return `${object(0)} is inscribed in ${object(1)}`;
    default:
      return sayRelation(fact, naming);
  }
}

export const sayPair = (x: Term, y: Term, naming: Naming): string =>
  `(${sayExpression(x, naming)}, ${sayExpression(y, naming)})`;

export const isRelation = (fact: Term): boolean => isCall(fact, 'equal', 'approx', ...RELATIONS);

function sayRelation(fact: Term, naming: Naming): string {
  const basic = expandFact(fact);
  if (basic.length > 1) return listed(basic.map((link) => sayRelation(link, naming)));
  const [relation = fact] = basic;
  const [left, right] = [argument(relation, 0), argument(relation, 1)];
  const dimension = dimensionOf(left) ?? dimensionOf(right);
  const isReversed = nameOf(relation) === '=' && pointsOf(left).length === 0 && pointsOf(right).length > 0;
  const [subject = '', value = ''] = (isReversed ? [right, left] : [left, right]).map((side) =>
    sayAmount(side, dimension, naming),
  );
  const inWords = [subject, value].some((side) => side.startsWith('the '));
  if (isCall(relation, 'approx')) return `${subject} ${inWords ? 'is about' : '≈'} ${value}`;
  return `${subject} ${(inWords ? ORDER_WORDS : ORDER_SIGNS)[nameOf(relation)]} ${value}`;
}
