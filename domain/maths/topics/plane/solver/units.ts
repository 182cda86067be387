// The unit of the key, from what the ask measures.

import { constantValue } from '../../../expression/arithmetic.js';
import { argument, argumentsOf, isCall, nameOf, type Term } from '../../../expression/terms.js';
import type { Figure } from '../types.js';
import { survey } from './circles.js';

interface Dimension {
  length: number;
  angle: number;
}

const LENGTHS = ['length', 'arcLength', 'radius', 'diameter', 'circumference', 'perimeter', 'distance'];
const PURE: Dimension = { length: 0, angle: 0 };

function combine(first: Dimension, second: Dimension, power: number): Dimension {
  return { length: first.length + power * second.length, angle: first.angle + power * second.angle };
}

function dimensionOf(term: Term): Dimension {
  if (isCall(term, ...LENGTHS)) return { length: 1, angle: 0 };
  if (isCall(term, 'area')) return { length: 2, angle: 0 };
  if (isCall(term, 'angle', 'measure')) return { length: 0, angle: 1 };
  const parts = argumentsOf(term).map(dimensionOf);
  const [first = PURE, second = PURE] = parts;
  if (isCall(term, '+', '-', 'neg', 'abs', 'min', 'max'))
    return parts.find((part) => part.length || part.angle) ?? PURE;
  if (isCall(term, '*', '/')) return combine(first, second, term.name === '*' ? 1 : -1);
  if (isCall(term, 'sqrt')) return combine(PURE, first, 0.5);
  return isCall(term, '^') ? combine(PURE, first, constantValue(argument(term, 1)) ?? 0) : PURE;
}

/** A letter that stands alone for a length is that length. In `x°` the sign is not part of x, so angles give none. */
function letterDimension(figure: Figure, letter: string): Dimension {
  const sides = survey(figure)
    .basicFacts.filter((fact) => isCall(fact, '='))
    .map(argumentsOf);
  const measured = sides
    .filter((pair) => pair.some((side) => side.kind === 'name' && nameOf(side) === letter))
    .flatMap((pair) => pair.map(dimensionOf));
  return measured.find((dimension) => dimension.length > 0) ?? PURE;
}

export function unitOf(figure: Figure): string | undefined {
  const { ask, spec } = figure;
  const { length, angle } = ask.kind === 'name' ? letterDimension(figure, ask.name) : dimensionOf(ask);
  if (angle !== 0) return angle === 1 && length === 0 ? '°' : undefined;
  const power = ['', '²', '³'][length - 1];
  return spec.unit && power !== undefined ? spec.unit + power : undefined;
}
