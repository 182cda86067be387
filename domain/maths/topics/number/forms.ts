// A value as a key: in the form, the unit and the rounding that were asked for.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { withUnit } from '../../answers/format.js';
import { isCurrency } from '../../answers/units.js';
import { parseFraction, plainFraction, toNumber } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import { fractionText, type Places, placesFor, roundedFraction, roundingWords } from '../../expression/rounding.js';
import { argument, call, type Term } from '../../expression/terms.js';
import { type Candidate, estimateRationale, WEAKNESS } from '../../options/candidate.js';
import { candidates, type Key, type Wrong } from './exercise.js';
import {
  magnitudeOf,
  numeral,
  placesOf,
  raised,
  recurringText,
  type Style,
  show,
  tenTo,
  termOf,
  times,
} from './notation.js';

export interface Manner {
  form: Style | 'scientific';
  /** The form is the question, so that an equal value in another form is no answer. */
  isAsked?: boolean;
  unit?: string | undefined;
  places?: Places | undefined;
}

const MOST_CHARACTERS = 60;
const LONGEST_PERIOD = 6;

const signed = (digits: string): Term =>
  digits.startsWith('-') ? call('neg', numeral(digits.slice(1))) : numeral(digits);

function scientificTerm(exact: Fraction, places: Places | undefined): Term {
  const digitsAt = (power: number): Term => {
    const mantissa = exact.div(tenTo(power));
    return places === undefined ? termOf(mantissa) : signed(roundedFraction(mantissa, places));
  };
  const first = magnitudeOf(exact);
  const power = /^−?10/.test(show(digitsAt(first))) && places !== undefined ? first + 1 : first;
  return times(digitsAt(power), raised(10, power));
}

/** Money goes to the cent, but for a price of a few places more, as a unit price may have. */
export function placesShown(value: Fraction, { unit, places }: Manner): Places | undefined {
  if (places !== undefined || !isCurrency(unit?.[0]) || value.d === 1n) return places;
  const own = placesOf(value) ?? Infinity;
  return own <= 4 && value.abs().lt(1) ? Math.max(2, own) : 2;
}

/** Undefined where showing it to the cent loses nothing. */
export function roundingOfMoney(value: Fraction, manner: Manner): Places | undefined {
  const places = placesShown(value, manner);
  return places === undefined || roundedValue(value, places).equals(value) ? undefined : places;
}

export function cutOff(value: Fraction, places: Places): Fraction {
  const step = tenTo(-placesFor(toNumber(value), places));
  return value.abs().div(step).floor().mul(step).mul(value.s);
}

/** The number alone. */
export function keyTerm(value: Fraction, manner: Manner): Term {
  const { form, unit } = manner;
  const places = placesShown(value, manner);
  if (form === 'scientific') return scientificTerm(value, places);
  if (places !== undefined) return signed(roundedFraction(value, places));
  return termOf(value, form === 'decimal' && unit && placesOf(value) === undefined ? 'mixed' : form);
}

/** Undefined where it cannot be written so. */
export function keyIfAny(value: Fraction, manner: Manner): Key | undefined {
  const { form, isAsked, unit } = manner;
  const isEndless = placesShown(value, manner) === undefined && placesOf(value) === undefined;
  if (String(value.n).length + String(value.d).length > 600 || (form === 'scientific' && (isEndless || value.n === 0n)))
    return undefined;
  const repeats = form === 'decimal' && isAsked && isEndless;
  if (repeats && (value.d > 1e6 || /\((\d+)\)/.exec(value.toString())?.[1]?.[LONGEST_PERIOD])) return undefined;
  const term = keyTerm(value, manner);
  const shown = repeats ? recurringText(value) : show(term);
  if (shown.length > MOST_CHARACTERS) return undefined;
  if (form === 'scientific')
    return { answer: { type: 'expression', value: printTerm(term) }, text: unit ? `${shown} ${unit}` : shown };
  const number = toNumber(value);
  const isHeld = plainFraction(number)?.equals(value) || placesShown(value, manner) !== undefined;
  return {
    answer: {
      type: 'number',
      value: number,
      ...(unit && { unit }),
      ...(!isHeld && { exact: fractionText(value) }),
      ...(isAsked && form !== 'decimal' && { form }),
    },
    text: withUnit(shown, unit),
  };
}

export function keyOf(value: Fraction, manner: Manner): Key {
  const key = keyIfAny(value, manner);
  if (key) return key;
  throw new InputError(
    `The key cannot be written in that form in ${MOST_CHARACTERS} characters. Say how to round it, or use smaller numbers.`,
  );
}

export const roundingSentence = (places: Places | undefined): string =>
  places === undefined ? '' : ` Round your answer ${roundingWords(places)}.`;

/** A wrong value that looks unlike the key tempts nobody, and estimates make up the count. */
export function wrongValues(
  value: Fraction,
  wrongs: Wrong<Fraction>[],
  manner: Manner,
  mayBeNegative: boolean,
): Candidate[] {
  const term = keyTerm(value, manner);
  const places = placesOf(value);
  const isDecimal = manner.form === 'decimal' && placesShown(value, manner) === undefined;
  const oddness = (wrong: Fraction): number => {
    const own = placesOf(wrong);
    const isUntidy = isDecimal && places === undefined && own !== undefined;
    const isFar = value.n !== 0n && wrong.n !== 0n && Math.abs(Math.log10(Math.abs(toNumber(wrong.div(value))))) > 1.3;
    const isLong = show(keyTerm(wrong, manner)).length > show(term).length + 4;
    return (
      (isUntidy ? 1 : 0) +
      (isDecimal && places === 0 && own !== 0 && !(manner.unit && (own ?? 3) <= 2) ? 1.2 : 0) +
      (isLong ? 3 : 0) +
      (isFar && manner.form !== 'scientific' && !manner.isAsked ? 1.5 : 0)
    );
  };
  const shown = manner.form === 'scientific' ? show(argument(term, 0)) : show(term);
  const last =
    /\.\d+$/.exec(shown)?.[0].length ?? 1 - (/(?<=[1-9])0*$/.exec(shown.replaceAll(',', ''))?.[0].length ?? 0);
  const scale = manner.form === 'scientific' ? magnitudeOf(value) : 0;
  const step = shown.includes('/') ? new Fraction(1n, value.d) : tenTo(scale + 1 - last);
  const stride = step.mul(Math.max(1, Math.round(Math.min(1e6, Math.abs(toNumber(value.div(step))) / 12))));
  const estimates = [1, -1, 2, -2, 3, -3, 4, -4, 5, 6].map(
    (count): Wrong<Fraction> => [estimateRationale(count < 0), value.add(stride.mul(count)), WEAKNESS.estimate],
  );
  const possible = [...wrongs, ...estimates].flatMap(
    ([rationale, exact, weakness = WEAKNESS.misappliedStep]): Wrong<Fraction>[] => {
      if (!exact || !(mayBeNegative || value.s < 0n || exact.gt(0))) return [];
      // A student would round what does not end.
      const isEndless = isDecimal && places !== undefined && placesOf(exact) === undefined;
      const wrong = isEndless ? roundedValue(exact, Math.max(places, exact.abs().lt(10) ? 2 : 1)) : exact;
      return keyIfAny(wrong, manner) ? [[rationale, wrong, weakness + oddness(wrong) + Number(isEndless)]] : [];
    },
  );
  return candidates(possible, (wrong) => keyIfAny(wrong, manner));
}

export const roundedValue = (value: Fraction, places: Places): Fraction =>
  parseFraction(roundedFraction(value, places));
