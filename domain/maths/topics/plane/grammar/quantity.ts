// Relating quantities. "5 cm" cannot be an angle, nor "5°" a length.

import { decline } from '../../../text/phrases.js';
import type { Dimension, Quantity } from './dimension.js';
import { type Scene, state } from './scene.js';

export function isPlainNumber({ text }: Quantity): boolean {
  return !/[A-Za-z]/.test(text.replace(/sqrt|pi/g, ''));
}

export function sharedDimension(...quantities: Quantity[]): Dimension | undefined {
  const [dimension, another] = new Set(quantities.flatMap((quantity) => quantity.dimension ?? []));
  if (another) decline(`it compares ${dimension} with ${another}`);
  if (dimension === 'angle' && quantities.some(({ text }) => /\bpi\b/.test(text))) decline('an angle is in radians');
  return dimension;
}

export function combine(left: Quantity, operator: string, right: Quantity): Quantity {
  return { text: `(${left.text} ${operator} ${right.text})`, dimension: resultDimension(left, operator, right) };
}

function resultDimension(left: Quantity, operator: string, right: Quantity): Dimension | undefined {
  if (operator === '+' || operator === '-') return sharedDimension(left, right);
  if (operator === '^') return left.dimension === 'length' && right.text === '2' ? 'area' : undefined;
  if (!right.dimension || right.dimension === 'ratio') return left.dimension;
  if (operator === '/') return left.dimension === right.dimension ? 'ratio' : undefined;
  if (!left.dimension || left.dimension === 'ratio') return right.dimension;
  return left.dimension === 'length' && right.dimension === 'length' ? 'area' : undefined;
}

export function total(quantities: Quantity[]): Quantity {
  return quantities.reduce((sum, next) => combine(sum, '+', next));
}

/** States that all are equal. In `AB = AC = 5` each is given the value, as a reader would mark it. */
export function equate(scene: Scene, ...quantities: Quantity[]): void {
  sharedDimension(...quantities);
  const last = quantities.at(-1);
  if (!last || quantities.every(isPlainNumber)) decline('it relates numbers only');
  const isArcProblem = scene.vocabulary.has('sector') || scene.vocabulary.has('arc');
  const mayBeRadians = isArcProblem && !last.dimension && Number(last.text) < 2 * Math.PI;
  if (mayBeRadians && sharedDimension(...quantities) === 'angle') decline(`${last.text} may be in radians`);
  const hasMeasure = quantities.some(({ text }) => /[A-Z]/.test(text));
  for (const quantity of quantities) {
    if (hasMeasure) for (const letter of quantity.text.match(/\b[a-z]\b/g) ?? []) scene.notes.add(`measures ${letter}`);
    if (quantity === last) continue;
    if (quantity.text === last.text) decline('both sides are the same thing');
    state(scene, isPlainNumber(quantity) ? `${last.text} = ${quantity.text}` : `${quantity.text} = ${last.text}`);
  }
}

export function stateRatio(scene: Scene, quantities: Quantity[], shares: Quantity[]): void {
  if (quantities.length !== shares.length) decline('the two sides of a ratio have different numbers of terms');
  quantities.forEach((quantity, index) => {
    const [next, share, nextShare] = [quantities[index + 1], shares[index], shares[index + 1]];
    if (next && share && nextShare) equate(scene, combine(quantity, '/', next), combine(share, '/', nextShare));
  });
}
