// How a key is rounded, which its stem has to say.

import type { Answer } from '../../../answers/answer.js';
import { exactForm } from '../../../answers/exact-form.js';
import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { type Places, placesAsked, roundingWords } from '../../../expression/rounding.js';
import { argument, isCall, nameOf } from '../../../expression/terms.js';
import { questionIn } from '../../graphs/ask.js';
import { curveDefinitions } from '../../graphs/definitions.js';
import { otherAnswers } from '../../graphs/steps/fitted.js';
import type { SolvedFigure } from '../types.js';
import { numbersIn } from '../variants/likeness.js';
import { dimensionOf } from './statements/phrases.js';
import { measureIfNumeric } from './terms.js';

function keyOf(solved: SolvedFigure): Answer | undefined {
  const { ask } = solved.figure;
  const value = measureIfNumeric(solved, ask);
  if (value !== undefined) return { type: 'number', value };
  const point = isCall(ask, 'point') ? solved.points[nameOf(argument(ask, 0))] : undefined;
  if (point) return { type: 'point', value: point };
  return questionIn(ask, curveDefinitions(solved.figure)) && otherAnswers(solved, ask)[0];
}

/** The decimal places that the key is given to: none where it is exact, and several where its numbers differ in that. */
export function placesOfKey(solved: SolvedFigure): Places[] {
  const decimals = placesAsked(solved.figure.spec);
  if (decimals !== undefined) return [decimals];
  const key = solved.hasLongKey ? undefined : keyOf(solved);
  if (!key) return [];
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
