// Ratios in their simplest form, and every share of a total.

import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { placesAsked } from '../../expression/rounding.js';
import { isCall } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import { listed } from '../../text/prose.js';
import { candidates, confirm, exactValue, type Key, type Kind, textKey, valueIfAny, type Wrong } from './exercise.js';
import { keyIfAny, keyOf, type Manner, roundingOfMoney, roundingSentence } from './forms.js';
import { expanded, measured, sayerOf } from './measures/index.js';
import { checkParts, shareSlips, sumOf } from './measures/proportion.js';
import { chain, divided, numeral, placesOf, show, termOf, times } from './notation.js';

const { commonSlip, compound } = WEAKNESS;

const commonMeasure = (values: Fraction[]): Fraction => values.reduce((common, value) => common.gcd(value));
const simplest = (values: Fraction[]): Fraction[] => values.map((value) => value.div(commonMeasure(values)));
const ratioText = (values: Fraction[]): string => values.map((value) => show(termOf(value))).join(' : ');

function ratioKey(values: Fraction[]): Key | undefined {
  const parts = values.every((value) => value.gt(0)) ? simplest(values) : [];
  if (parts.length === 0 || parts.some((part) => part.gt(1e9))) return undefined;
  return { answer: { type: 'ratio', value: parts.map((part) => part.valueOf()) }, text: ratioText(parts) };
}

export const simplestRatio: Kind = (args, { unit }) => {
  const values = checkParts(args.map(expanded));
  const [parts, key] = [simplest(values), ratioKey(values)];
  const given = args.map(sayerOf(args, unit)).join(' : ');
  if (!key) throw new InputError('A part of the simplest ratio is over 1,000,000,000; use smaller numbers.');
  const [first = new Fraction(1), second = first] = parts;
  confirm(
    parts.every((part, index) => part.d === 1n && part.mul(values[0] ?? 0).equals(first.mul(values[index] ?? 0))),
  );
  const { n: factor, d: scale } = commonMeasure(values);
  const whole = values.map((value) => value.mul(scale));
  const unconverted = args.map((term) => exactValue(isCall(term, 'convert') ? (term.args[0] ?? term) : expanded(term)));
  const total = parts.reduce((sum, part) => sum.add(part));
  const nudged = parts.flatMap((part, index) => [1, -1, 2, 3].map((by) => parts.with(index, part.add(by))));
  return {
    ...key,
    stem: `Write the ratio ${args.every((term) => isCall(term, 'convert') || !measured(term)) ? given : ratioText(values)} in its simplest form.`,
    steps: () => [
      ...args.flatMap((term, index) => {
        const measure = measured(term);
        return measure ? chain(measure.rule, measure.working[0], termOf(values[index] ?? first)) : [];
      }),
      ...(scale > 1n ? [{ rule: `Multiply every part by ${scale} to make whole numbers: ${ratioText(whole)}` }] : []),
      {
        rule:
          factor > 1n
            ? `Divide every part by their greatest common factor, ${factor}: ${key.text}`
            : `The parts have no common factor, so the ratio is ${key.text}`,
      },
    ],
    mistakes: () =>
      candidates<Fraction[]>(
        [
          ['Ignores the units.', unconverted],
          ['Writes the parts in the opposite order.', parts.toReversed()],
          ['Compares the first part with the total.', parts.length === 2 && [first, total], 1.5],
          ['Subtracts the common factor from every part.', factor > 1n && whole.map((part) => part.sub(factor)), 1.5],
          ['Divides only the first part.', whole.with(0, first), 2],
          ['Divides only the second part.', whole.with(1, second), commonSlip],
          [
            'Ignores the denominators or the decimal points.',
            values.map((value) =>
              placesOf(value) && args.some((term) => show(term).includes('.'))
                ? value.mul(10 ** (placesOf(value) ?? 0))
                : new Fraction(value.n),
            ),
            1.5,
          ],
          ['Compares the second part with the total.', parts.length === 2 && [second, total], commonSlip],
          ...nudged.map((wrong): Wrong<Fraction[]> => ['Makes a slip in one of the divisions.', wrong, compound]),
        ],
        ratioKey,
      ),
  };
};

export const unitRatio: Kind = (args, { unit }) => {
  const [a = new Fraction(1), b = a] = checkParts(args.map(expanded));
  const keyFor = (n: Fraction): Key => ({
    answer: { type: 'ratio', value: [1, n.valueOf()] },
    text: `1 : ${show(termOf(n))}`,
  });
  const quotient = b.div(a);
  return {
    ...keyFor(quotient),
    stem: `Write the ratio ${args.map(sayerOf(args, unit)).join(' : ')} in the form 1 : n.`,
    steps: () => [
      chain(`Divide both parts of ${ratioText([a, b])} by the first`, divided(termOf(b), termOf(a)), termOf(quotient)),
    ],
    mistakes: () =>
      candidates<Fraction>(
        [
          ['Divides the first part by the second.', quotient.inverse()],
          ['Subtracts the same amount from both parts.', b.sub(a).add(1)],
          ['Compares the first part with the total.', quotient.add(1)],
          ['Divides only the first part.', b, 2],
          ['Compares the first part with the difference.', quotient.sub(1), 2],
          ['Multiplies the second part by the first.', b.mul(a), commonSlip],
          ['Misplaces the decimal point.', quotient.mul(10), compound],
          ['Misplaces the decimal point.', quotient.div(10), compound],
        ],
        (wrong) => (wrong.gt(0) ? keyFor(wrong) : undefined),
      ),
  };
};

export const shares: Kind = ([total = numeral(0), ...parts], spec) => {
  checkParts(parts);
  const manner: Manner = { form: 'decimal', unit: spec.unit, places: placesAsked(spec) };
  const count = termOf(exactValue(sumOf(parts)));
  const each = termOf(exactValue(divided(total, count)));
  const values = parts.map((part) => exactValue(times(each, part)));
  confirm(values.reduce((sum, value) => sum.add(value)).equals(exactValue(total)));
  const texts = values.map((value) => keyOf(value, manner).text);
  const keyFor = (wrong: (Fraction | undefined)[]): Key | undefined => {
    const shown = wrong.map((value) =>
      value?.gt(0) && (placesOf(value) ?? 9) <= 2 ? keyIfAny(value, manner)?.text : undefined,
    );
    return shown.every((text) => text !== undefined) ? textKey(listed(shown)) : undefined;
  };
  const rounding = manner.places ?? values.map((value) => roundingOfMoney(value, manner)).find(Boolean);
  const slips = parts.map((part) => shareSlips(total, part, parts));
  const moved = (by: number): Fraction[] =>
    values.map((value, index) => value.add(exactValue(each).mul(by * ([1, -1][index] ?? 0))).floor(2));
  return {
    ...textKey(listed(texts)),
    rounding,
    stem: `Share ${sayerOf([], spec.unit)(total)} in the ratio ${parts.map(show).join(' : ')}.${roundingSentence(rounding)}`,
    steps: () => [
      chain('Count the parts', sumOf(parts), count),
      chain('Find one part', divided(total, count), each),
      ...parts.map((part, index) =>
        chain(`Take ${show(part)} of them`, times(each, part), termOf(values[index] ?? exactValue(each))),
      ),
    ],
    mistakes: () =>
      candidates<(Fraction | undefined)[]>(
        [
          // The same shares in another order would be right to many a reader, so they are not offered.
          ...(slips[0] ?? []).map(
            ([rationale, , weakness], index): Wrong<(Fraction | undefined)[]> => [
              rationale,
              slips.map((own) => valueIfAny(own[index]?.[1] || total)),
              weakness,
            ],
          ),
          ...[1, -1, 0.5, -0.5, 2, -2].map(
            (by): Wrong<Fraction[]> => [
              'Gives shares that make the total, but in another ratio.',
              moved(by),
              commonSlip + Math.abs(Math.abs(by) - 1),
            ],
          ),
        ],
        (wrong) => (`${wrong.map(String).sort()}` === `${values.map(String).sort()}` ? undefined : keyFor(wrong)),
      ),
  };
};
