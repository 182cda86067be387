// Rounding, numbers in words, and the order of numbers.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { withUnit } from '../../answers/format.js';
import { roundingWords } from '../../expression/rounding.js';
import { call, isCall, nameTerm, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import {
  candidates,
  confirm,
  type Exercise,
  exactValue,
  type Kind,
  textKey,
  type Wrong,
  wholeValue,
} from './exercise.js';
import { keyIfAny, keyOf, keyTerm, type Manner, roundedValue, wrongValues } from './forms.js';
import {
  chain,
  isFraction,
  listed,
  magnitudeOf,
  numeral,
  placesOf,
  recurringText,
  show,
  tenTo,
  termOf,
  unsigned,
  written,
} from './notation.js';
import { inWords, placeName } from './number-words.js';
import { commonDenominator, denominatorOf, overDenominator } from './working.js';

const { commonSlip, compound } = WEAKNESS;
const MOST_ORDERED = 8;
const NOTHING = numeral(0);

function rounding(given: Term, power: number, how: string, manner: Manner): Exercise {
  const value = exactValue(given);
  const step = tenTo(power);
  const to = (place: number, number = value): Fraction => roundedValue(number, -place);
  const [key, cut] = [to(power), value.abs().div(step).floor().mul(step).mul(value.s)];
  const next = value.abs().div(step).mul(10).floor().mod(10).valueOf();
  const away = cut.add(step.mul(value.s));
  confirm(key.equals(next >= 5 ? away : cut));
  const wrongs: Wrong<Fraction>[] = [
    [next >= 5 ? 'Cuts the digits off without rounding.' : 'Rounds up after a digit under 5.', next >= 5 ? cut : away],
    ['Rounds one place too far left.', to(power + 1)],
    ['Rounds one place too far right.', to(power - 1)],
    ['Leaves out the zeros that hold the places.', power > 0 && key.div(step), 2],
    ['Rounds two places too far right.', to(power - 2), 2],
    ['Rounds two places too far left.', to(power + 2), commonSlip],
    ['Changes the digit, and keeps those after it.', value.add(step.mul(value.s)), commonSlip],
    ['Lowers the digit when rounding down.', cut.sub(step.mul(value.s)), commonSlip],
    ['Raises the digit in the place to the left.', cut.add(step.mul(10n * value.s)), compound],
    ['Raises the digit by two.', away.add(step.mul(value.s)), WEAKNESS.noMethod],
  ];
  return {
    ...keyOf(key, manner),
    stem: `Round ${withUnit(show(given), manner.unit)} ${how}.`,
    steps: () => [
      {
        rule: `It lies between ${listed([cut, away].sort((a, b) => a.compare(b)).map((end) => show(termOf(end))))}, and the digit that decides is ${next}`,
      },
      {
        rule: `That is ${next >= 5 ? '5 or more, so round up' : 'under 5, so round down'}`,
        claim: written(call('≈', given, keyTerm(key, manner))),
      },
    ],
    mistakes: () =>
      candidates(wrongs, (wrong) =>
        placesOf(wrong) === undefined ? undefined : keyIfAny(wrong, { form: 'decimal', unit: manner.unit }),
      ),
  };
}

export const roundTo: Kind = ([given = NOTHING, place = NOTHING], { unit }) => {
  const power = magnitudeOf(exactValue(place));
  const name = placeName(power);
  if (!name || !exactValue(place).equals(tenTo(power)))
    throw new InputError('Round to a power of ten, such as 100 or 0.01.');
  return rounding(given, power, `to the nearest ${name}`, { form: 'decimal', unit, places: Math.max(0, -power) });
};

export function roundToFigures(given: Term, significant: number, unit: string | undefined): Exercise {
  const places = { significant };
  return rounding(given, magnitudeOf(exactValue(given)) + 1 - significant, roundingWords(places), {
    form: 'decimal',
    unit,
    places,
  });
}

/** The same digits in the wrong places. */
function misplaced(value: Fraction): Wrong<Fraction>[] {
  const digits = termOf(value.abs());
  const text = digits.kind === 'number' ? digits.text : '';
  const respelt = (next: string): Fraction | false =>
    /^\d+(?:\.\d+)?$/.test(next) && exactValue(numeral(next)).mul(value.s);
  const swaps = [...text]
    .slice(1)
    .map((digit, index) => text.slice(0, index) + digit + text[index] + text.slice(index + 2));
  return [
    ['Leaves out a zero that holds a place.', respelt(text.replace(/(?<=.)0/, ''))],
    [
      'Puts in a zero too many.',
      respelt(text.includes('.') ? text.replace('.', '.0') : text.replace(/(?<=\d)\d{1,3}$/, '0$&')),
    ],
    ['Puts every digit one place too high.', value.mul(10), 2],
    ['Puts every digit one place too low.', value.d === 1n ? value.div(10).floor() : value.div(10), 2],
    ...swaps.map(
      (swap): Wrong<Fraction> => [
        'Puts two digits in each other’s places.',
        !/^0\d|^\./.test(swap) && respelt(swap),
        swap.includes('0') ? 1.5 : commonSlip,
      ],
    ),
    ['Puts every digit two places too high.', value.mul(100), compound],
    ['Puts every digit three places too high.', value.mul(1000), compound],
  ];
}

export function named(given: Term, isInWords: boolean): Exercise {
  const value = exactValue(given);
  const [words, digits] = [inWords(value), show(termOf(value))];
  if (!words) throw new InputError('Numbers are put in words from the trillions down to the millionths.');
  return {
    ...(isInWords ? textKey(words) : keyOf(value, { form: 'decimal' })),
    stem: isInWords ? `Write ${digits} in words.` : `Write in digits: ${words}.`,
    steps: () => [
      {
        rule:
          value.d === 1n
            ? 'Take the digits in groups of three, where a zero holds each empty place'
            : `The last digit is in the ${placeName(-(placesOf(value) ?? 0))}s place`,
      },
    ],
    mistakes: () =>
      isInWords
        ? candidates(misplaced(value), (wrong) => (inWords(wrong) ? textKey(inWords(wrong) ?? '') : undefined))
        : wrongValues(value, misplaced(value), { form: 'decimal' }, false),
  };
}

/** Each number in a form in which all can be compared. */
function alike(terms: Term[]) {
  const areFractions = terms.every(
    (term) => isFraction(unsigned(term)) || isCall(unsigned(term), 'mixed') || exactValue(term).d === 1n,
  );
  const bottom = commonDenominator(terms);
  return terms.flatMap((term) => {
    const value = exactValue(term);
    const decimal =
      placesOf(value) !== undefined ? termOf(value) : value.d < 14n ? nameTerm(recurringText(value)) : undefined;
    const same = areFractions && bottom > 1n ? overDenominator(term, bottom) : decimal;
    if (!same) return { rule: 'As a decimal', claim: written(call('≈', term, termOf(roundedValue(value, 6)))) };
    return show(same) === show(term)
      ? []
      : chain(areFractions && bottom > 1n ? `Over ${bottom}` : 'As a decimal', term, same);
  });
}

export const compare: Kind = ([a = NOTHING, b = NOTHING]) => {
  const signs = ['<', '=', '>'];
  const order = exactValue(a).compare(exactValue(b));
  const where = ['to the left of', 'at the same point as', 'to the right of'][order + 1];
  return {
    ...textKey(signs[order + 1] ?? ''),
    stem: `Fill in the blank with <, > or =: ${show(a)} ___ ${show(b)}.`,
    steps: () => [
      ...alike([a, b]),
      { rule: `On a number line the first is ${where} the second, so ${show(a)} ${signs[order + 1]} ${show(b)}` },
    ],
    mistakes: () =>
      candidates(
        signs.map(
          (sign): Wrong<string> => [
            sign === '=' ? 'Takes two different values to be equal.' : 'Judges by the digits, not by the values.',
            sign,
          ],
        ),
        textKey,
      ),
  };
};

function ordered(terms: Term[], direction: 1 | -1): Exercise {
  if (terms.length < 3 || terms.length > MOST_ORDERED)
    throw new InputError(`Give from 3 to ${MOST_ORDERED} numbers to put in order.`);
  if (new Set(terms.map((term) => exactValue(term).toFraction())).size < terms.length)
    throw new InputError('Two of the numbers are equal, so they have no one order.');
  const by = (size: (term: Term) => Fraction): Term[] => terms.toSorted((a, b) => direction * size(a).compare(size(b)));
  const right = by(exactValue);
  const keyFor = (list: Term[]) => textKey(list.map(show).join(', '));
  const trade = (first: number, second: number): Term[] =>
    right.map((term, index) => right[index === first ? second : index === second ? first : index] ?? term);
  return {
    ...keyFor(right),
    stem: `Order from ${direction > 0 ? 'least to greatest' : 'greatest to least'}: ${terms.map(show).join(', ')}.`,
    steps: () => [
      ...alike(terms),
      { rule: `Read them off a number line from ${direction > 0 ? 'left to right' : 'right to left'}` },
    ],
    mistakes: () =>
      candidates<Term[]>(
        [
          ['Puts them in the opposite order.', right.toReversed()],
          ['Ignores the minus signs.', by((term) => exactValue(term).abs())],
          [
            'Compares the digits as whole numbers.',
            by((term) => new Fraction(BigInt(show(term).replace(/\/.*|\D/g, '')))),
          ],
          ...right
            .slice(1)
            .map(
              (term, index): Wrong<Term[]> => [
                `Misjudges ${show(right[index] ?? term)} against ${show(term)}.`,
                trade(index, index + 1),
                2,
              ],
            ),
          ['Misplaces the first number.', [...right.slice(1), ...right.slice(0, 1)], compound],
          ['Misplaces the last number.', [...right.slice(-1), ...right.slice(0, -1)], compound],
        ],
        keyFor,
      ),
  };
}

export const ascending: Kind = (terms) => ordered(terms, 1);
export const descending: Kind = (terms) => ordered(terms, -1);

export const withDenominator: Kind = ([wanted = NOTHING, ...terms]) => {
  const bottom = BigInt(wholeValue(wanted, 2, 1e9));
  const stranger = terms.find((term) => !isFraction(unsigned(term)) || bottom % denominatorOf(term) !== 0n);
  if (stranger || terms.length === 0 || terms.length > MOST_ORDERED)
    throw new InputError(`Give fractions whose denominators are factors of ${bottom}.`);
  const keyWith = (top: (own: bigint, below: bigint) => bigint) => {
    const tops = terms.map((term) => top(exactValue(term).mul(denominatorOf(term)).n, denominatorOf(term)));
    return textKey(terms.map((term, index) => `${isCall(term, 'neg') ? '−' : ''}${tops[index]}/${bottom}`).join(', '));
  };
  return {
    ...keyWith((top, below) => (top * bottom) / below),
    stem: `Write ${listed(terms.map(show))} with a denominator of ${bottom}.`,
    steps: () =>
      terms.map((term) =>
        chain(
          `Multiply the numerator and the denominator by ${bottom / denominatorOf(term)}`,
          term,
          overDenominator(term, bottom),
        ),
      ),
    mistakes: () =>
      candidates<(top: bigint, below: bigint) => bigint>(
        [
          ['Changes only the denominator.', (top) => top],
          ['Adds the same amount to the numerator and the denominator.', (top, below) => top + bottom - below],
          ['Adds the multiplier to the numerator.', (top, below) => top + bottom / below],
          ['Gives the multiplier as the numerator.', (_, below) => bottom / below, 2],
          ['Multiplies the numerator by the old denominator.', (top, below) => top * below, 2],
          ['Uses a multiplier that is one too large.', (top, below) => top * (bottom / below + 1n), commonSlip],
          ['Multiplies the numerator by the new denominator.', (top) => top * bottom, compound],
        ],
        keyWith,
      ),
  };
};
