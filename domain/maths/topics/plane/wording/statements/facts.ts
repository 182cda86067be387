import { argument, argumentsOf, isCall, nameOf, pointsIn, RELATIONS, type Term } from '../../../../expression/terms.js';
import { listed, withArticle } from '../../../../text/prose.js';
import { expandFact } from '../../language/expand.js';
import type { Naming } from '../../types.js';
import { shapeNoun } from './naming.js';
import { dimensionOf, sayAmount, sayExpression, sayObject, sayWord } from './phrases.js';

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
  const said = naming.figure.extension.wording?.say(fact, 'fact', naming) ?? sayWord(fact, naming);
  if (said) return said;
  if (!isCall(fact, 'shape')) return sayRelation(fact, naming);
  const [kind, polygon] = [nameOf(argument(fact, 0)), argument(fact, 1)];
  const sides = argumentsOf(polygon).length;
  if (sides === 3 && kind !== 'convex') return `${sayObject(polygon, naming)} is equilateral`;
  return `${naming.points(polygon)} is ${withArticle(shapeNoun(kind, sides))}`;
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
  const isReversed = nameOf(relation) === '=' && pointsIn(left).length === 0 && pointsIn(right).length > 0;
  const [subject = '', value = ''] = (isReversed ? [right, left] : [left, right]).map((side) =>
    sayAmount(side, dimension, naming),
  );
  const inWords = [subject, value].some((side) => side.startsWith('the '));
  if (isCall(relation, 'approx')) return `${subject} ${inWords ? 'is about' : '≈'} ${value}`;
  return `${subject} ${(inWords ? ORDER_WORDS : ORDER_SIGNS)[nameOf(relation)]} ${value}`;
}
