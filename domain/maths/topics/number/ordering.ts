// Which of several numbers is greater, and the common denominators that show it.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { call, isCall, nameTerm, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import { listed } from '../../text/prose.js';
import { candidates, type Exercise, exactValue, type Kind, textKey, type Wrong, wholeValue } from './exercise.js';
import { roundedValue } from './forms.js';
import { chain, isFraction, numeral, placesOf, recurringText, show, termOf, unsigned, written } from './notation.js';
import { commonDenominator, denominatorOf, overDenominator } from './working.js';

const { commonSlip, compound } = WEAKNESS;
const MOST_ORDERED = 8;
const NOTHING = numeral(0);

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
    choices: signs.length,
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

function extreme(terms: Term[], direction: 1 | -1): Exercise {
  if (terms.length < 2 || terms.length > MOST_ORDERED)
    throw new InputError(`Give from 2 to ${MOST_ORDERED} numbers to choose from.`);
  const [best = NOTHING, next = NOTHING] = terms.toSorted((a, b) => direction * exactValue(b).compare(exactValue(a)));
  if (exactValue(best).equals(exactValue(next))) throw new InputError(`${show(best)} and ${show(next)} are equal.`);
  const word = direction > 0 ? ['greater', 'greatest'] : ['smaller', 'smallest'];
  return {
    ...textKey(show(best)),
    stem: `Which is ${word[Number(terms.length > 2)]}: ${listed(terms.map(show), 'or')}?`,
    steps: () => [
      ...alike(terms),
      { rule: `${show(best)} lies furthest to the ${direction > 0 ? 'right' : 'left'} on a number line` },
    ],
    mistakes: () =>
      candidates(
        terms.map((term): Wrong<string> => ['Judges by the digits, not by the values.', show(term)]),
        textKey,
      ),
    choices: terms.length,
  };
}

export const greatest: Kind = (terms) => extreme(terms, 1);
export const least: Kind = (terms) => extreme(terms, -1);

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
