// The last check on a key: every digit that it shows must be one that the arithmetic vouches for.

import { InputError } from '../../input-error.js';
import { evaluatePrecisely, subtract } from '../expression/operations.js';
import { parseTerm } from '../expression/parse-term.js';
import {
  exactly,
  type Precise,
  parseFraction,
  preciseOf,
  preciseSign,
  sizeOf,
  toNumber,
} from '../expression/precise.js';
import {
  fractionText,
  placesAsked,
  placesFor,
  type Rounding,
  roundedFraction,
  roundedText,
} from '../expression/rounding.js';
import { subterms } from '../expression/terms.js';
import type { Answer } from './answer.js';
import { exactForm } from './exact-form.js';

/** A number, with what is known of its error. */
export interface Measured {
  value: number;
  precise: Precise;
  /** How far from it an exact form may lie, where that is more than its error. */
  slack?: number;
}

/** An answer as it is found. Numbers that come with no error are from floating-point analysis. */
export type Found = Answer & Partial<Omit<Measured, 'value'>> & { coordinates?: Measured[] };

export const withoutErrors = ({ precise: _, slack: __, coordinates: ___, ...answer }: Found): Answer => answer;

/** Of its size, the slack of a number that floating-point analysis gave. */
const ANALYSIS_SLACK = 5e-13;
const MOST_CHARACTERS = 60;
/** In units of the last place. A smaller error matters only at a tie, which is then taken to be one. */
const NEGLIGIBLE = 1e-4;

/** The key without its working. Throws InputError when it would show a digit that may be wrong. */
export function withSafeDigits(found: Found, rounding: Rounding): Answer {
  const [answer, { precise, slack, coordinates }] = [withoutErrors(found), found];
  if (answer.type === 'number' && precise) {
    const isPlain = isShownTruly({ value: answer.value, precise, slack }, rounding);
    return isPlain ? answer : { ...answer, exact: exactText(answer.value, precise) };
  }
  if (answer.type === 'equation') {
    for (const term of subterms(parseTerm(answer.value)))
      if (term.kind === 'number' && !canBeShown(term.value)) unsafe(term.value);
  }
  const analysed = (value: number): Measured => ({
    value,
    precise: preciseOf(value),
    slack: ANALYSIS_SLACK * Math.abs(value),
  });
  for (const number of coordinates ?? plainNumbersIn(answer).map(analysed)) {
    if (!isShownTruly(number, rounding)) unsafe(number.value);
  }
  return answer;
}

/** Whether floating point has digits enough for it, to two places. */
export const canBeShown = (value: number): boolean => Math.abs(value) < 1e12 || Number.isSafeInteger(value);

/** Of any answer but an equation. */
export function plainNumbersIn(answer: Answer): number[] {
  if (answer.type === 'intervals')
    return answer.value.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  return answer.type === 'number' || answer.type === 'point' ? [answer.value].flat() : [];
}

function isShownTruly({ value, precise: truth, slack = 0 }: Measured, rounding: Rounding): boolean {
  const decimals = placesAsked(rounding);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  const form = decimals === undefined ? exactForm(value) : undefined;
  if (form !== undefined) {
    const shown = evaluatePrecisely(parseTerm(form));
    const isSharp = truth.error <= (value === 0 ? 1e-8 : 0.004 * Math.min(1, Math.abs(value)));
    const gap = shown && subtract({ ...truth, error: Math.max(truth.error, slack) }, shown);
    return isSharp && gap !== undefined && preciseSign(gap) === 0;
  }
  const text = roundedText(value, decimals);
  const places = placesFor(value, decimals ?? text.split('.')[1]?.length ?? 0);
  if (decimals === undefined && !/[1-9]\d\d/.test(text.replace('.', ''))) return false;
  if (truth.error === 0) return text === roundedFraction(truth.value, places);
  const unit = 10 ** -places;
  const gap = sizeOf(subtract(exactly(truth.value), exactly(parseFraction(text))));
  return gap <= unit / 2 + (truth.error <= NEGLIGIBLE * unit ? Math.max(truth.error, slack) : -truth.error);
}

function exactText(value: number, truth: Precise): string {
  const text = truth.error === 0 && toNumber(truth.value) === value ? fractionText(truth.value) : unsafe(value);
  if (text.length <= MOST_CHARACTERS) return text;
  throw new InputError(`The key takes more than ${MOST_CHARACTERS} digits to write out. Use less extreme numbers.`);
}

function unsafe(value: number): never {
  throw new InputError(
    `A number in the key is about ${value.toPrecision(6)}, but the digits that it would be shown with cannot be computed with certainty. Use less extreme numbers.`,
  );
}
