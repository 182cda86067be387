// How a key is rounded, which its stem has to say.

import { exactForm } from '../../../answers/exact-form.js';
import { exactOf, formatAnswer, formatNumber } from '../../../answers/format.js';
import { type Places, placesAsked, roundingWords } from '../../../expression/rounding.js';
import type { SolvedFigure } from '../types.js';
import { numbersIn } from '../variants/likeness.js';
import { dimensionOf } from './statements/phrases.js';

/** The decimal places that the key is given to: none where it is exact, and several where its numbers differ in that. */
function placesOfKey(solved: SolvedFigure): Places[] {
  const decimals = placesAsked(solved.figure.spec);
  if (decimals !== undefined) return [decimals];
  const { key } = solved;
  if (!key || exactOf(key)) return [];
  const rounded = numbersIn(key)
    .filter((value) => exactForm(value) === undefined)
    .map((value) => formatNumber(Math.abs(value)))
    // An equation may show such a number as it was written: ln(2).
    .filter((text) => formatAnswer(key).includes(text));
  return [...new Set(rounded.map((text) => text.split('.')[1]?.length ?? 0))].sort((a, b) => a - b);
}

export function roundingNote(solved: SolvedFigure): string[] {
  const [decimals, other] = placesOfKey(solved);
  if (decimals === undefined) return [];
  if (other !== undefined) return [`Round to at least ${decimals} decimal places.`];
  return [`Round ${roundingWords(decimals, dimensionOf(solved.figure.ask) === 'angle' ? 'degree' : undefined)}.`];
}
