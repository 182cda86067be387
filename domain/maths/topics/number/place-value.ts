// Rounding, numbers in words, and what a digit is worth.
import type Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { withUnit } from '../../answers/format.js';
import { roundingWords } from '../../expression/rounding.js';
import type { Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import { listed } from '../../text/prose.js';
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
import { chain, magnitudeOf, numeral, placesOf, show, tenTo, termOf, times } from './notation.js';
import { inWords, placeName } from './number-words.js';

const { commonSlip, compound } = WEAKNESS;
const NOTHING = numeral(0);

function rounding(given: Term, power: number, how: string, manner: Manner): Exercise {
  const value = exactValue(given);
  const step = tenTo(power);
  const to = (place: number, number = value): Fraction => roundedValue(number, -place);
  const [key, cut] = [to(power), value.abs().div(step).floor().mul(step).mul(value.s)];
  const next = value.abs().div(step).mul(10).floor().mod(10).valueOf();
  const away = cut.add(step.mul(value.s));
  confirm(key.equals(next >= 5 ? away : cut));
  const way = (value.lt(0) ? ['toward zero,', 'away from zero,'] : ['down', 'up'])[Number(next >= 5)];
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
        rule: `That is ${next >= 5 ? '5 or more' : 'under 5'}, so round ${way} to ${show(keyTerm(key, manner))}`,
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

export const digitValue: Kind = ([given = NOTHING, wanted = NOTHING]) => {
  const digit = wholeValue(wanted, 1, 9);
  const [whole = '', decimals = ''] = given.kind === 'number' ? given.text.split('.') : [];
  const [before = '', ...rest] = (whole + decimals).split(String(digit));
  const power = whole.length - 1 - before.length;
  if (rest.length !== 1 || !placeName(power))
    throw new InputError(
      `Give a number that has the digit ${digit} exactly once, from the trillions to the millionths.`,
    );
  confirm(exactValue(given).div(tenTo(power)).floor().mod(10).equals(digit));
  const at = (place: number): Fraction => tenTo(place).mul(digit);
  const moved = [1, -1, 2, -2, 3, -3].map(
    (by): Wrong<Fraction> => [
      `Counts ${by > 0 ? 'too many' : 'too few'} places.`,
      at(power + by),
      Math.abs(by) + Number(!decimals && power + by < 0) * 2,
    ],
  );
  return {
    ...keyOf(at(power), { form: 'decimal' }),
    stem: `What is the value of the ${digit} in ${show(given)}?`,
    steps: () => [
      chain(
        `It is in the ${power === 0 ? 'one' : placeName(power)}s place`,
        times(digit, termOf(tenTo(power))),
        termOf(at(power)),
      ),
    ],
    mistakes: () =>
      candidates(
        [['Gives the digit itself.', at(0)], ['Gives the place, without the digit.', tenTo(power), 2], ...moved],
        (wrong) => keyIfAny(wrong, { form: 'decimal' }),
      ),
  };
};
