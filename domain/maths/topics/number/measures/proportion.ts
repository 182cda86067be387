// Shares, proportion, whole amounts and units.

import type Fraction from 'fraction.js';
import { InputError } from '../../../../input-error.js';
import { withUnit } from '../../../answers/format.js';
import { argument, call, isCall, type Term } from '../../../expression/terms.js';
import { ordinal } from '../../../text/prose.js';
import { exactValue, type Wrong, wholeValue } from '../exercise.js';
import { divided, minus, over, placesOf, plus, show, termOf, times } from '../notation.js';
import { factorBetween, symbolOf } from '../unit-sizes.js';

import { type Measure, type Measured, worked } from './measure.js';

export const sumOf = (terms: Term[]): Term => terms.reduce((sum, term) => plus(sum, term));

function toWhole(amount: Term, isUp: boolean): Measured {
  const value = exactValue(amount);
  const [right, wrong] = isUp ? [value.ceil(), value.floor()] : [value.floor(), value.ceil()];
  const way = isUp ? 'up' : 'down';
  return {
    stem: `Round ${show(amount)} ${way} to a whole number`,
    rule: `Only a whole number will do, so round ${show(termOf(value, value.d > 10n || placesOf(value) === undefined ? 'mixed' : 'decimal'))} ${way}`,
    working: [termOf(right)],
    wrongs: [
      ['Rounds the wrong way for the situation.', termOf(wrong)],
      ['Does not round at all.', amount],
      [
        'Gives the remainder.',
        isCall(amount, 'div', '/') && minus(argument(amount, 0), times(argument(amount, 1), termOf(value.floor()))),
        2,
      ],
    ],
  };
}

/** The ways in which one share of a total goes wrong. */
export const shareSlips = (total: Term, part: Term, parts: Term[]): Wrong[] => [
  ['Divides the total by the number of shares, not of parts.', times(divided(total, parts.length), part), 2],
  ['Divides the total by the number in the ratio.', divided(total, part)],
  ['Shares the total equally.', divided(total, parts.length)],
  ['Takes one number of the ratio for all the parts.', times(divided(total, call('max', ...parts)), part)],
  ['Counts one part too many.', times(divided(total, plus(sumOf(parts), 1)), part), 2.5],
  ['Counts one part too few.', times(divided(total, minus(sumOf(parts), 1)), part), 2.5],
  ['Multiplies the total by the number in the ratio.', times(total, part), 3],
];

export function checkParts(parts: Term[]): Fraction[] {
  const values = parts.map(exactValue);
  if (parts.length >= 2 && parts.length <= 6 && values.every((value) => value.gt(0))) return values;
  throw new InputError('A ratio has from 2 to 6 parts, each above zero.');
}

export const PROPORTION: Record<string, Measure> = {
  share: {
    usage: 'share(TOTAL, K, A, B…)',
    teach: 'the Kth share in the ratio A : B',
    of: ([total, place, ...parts], say) => {
      checkParts(parts);
      const index = wholeValue(place, 1, parts.length);
      const part = parts[index - 1] ?? total;
      const each = divided(total, sumOf(parts));
      return {
        stem: `${say(total)} is shared in the ratio ${parts.map(show).join(' : ')}. Find the ${ordinal(index)} share`,
        rule: `Find one of the ${show(worked(sumOf(parts)))} parts, and take ${show(part)} of them`,
        working: [times(each, part), times(worked(each), part)],
        wrongs: [
          ...parts.map((other): Wrong => ['Gives another of the shares.', times(each, other)]),
          ['Finds only one part.', each],
          ...shareSlips(total, part, parts),
        ],
      };
    },
  },
  inProportion: {
    usage: 'inProportion(A, B, C)',
    teach: 'A gives B, so C gives this',
    of: ([first, gives, second], say) => ({
      stem: `Two quantities are in direct proportion. When the first is ${show(first)}, the second is ${say(gives)}. Find the second when the first is ${show(second)}`,
      rule: `Find the amount for 1, and multiply by ${show(second)}`,
      working: [times(divided(gives, first), second), times(worked(divided(gives, first)), second)],
      wrongs: [
        ['Adds the same amount to both quantities.', plus(gives, minus(second, first))],
        ['Scales in the wrong direction.', divided(times(gives, first), second)],
        ['Stops at the amount for 1.', divided(gives, first)],
        ['Takes the given amount to be the amount for 1.', times(gives, second)],
        ['Turns the rate upside down.', times(divided(first, gives), second), 2],
        ['Finds only the change in the amount.', times(divided(gives, first), call('abs', minus(second, first))), 2],
        ['Adds the new amount to the given one.', times(divided(gives, first), plus(second, first)), 2.5],
      ],
    }),
  },
  roundUp: { usage: 'roundUp(E)', teach: '', of: ([amount]) => toWhole(amount, true) },
  roundDown: { usage: 'roundDown(E)', teach: '', of: ([amount]) => toWhole(amount, false) },
  convert: {
    usage: 'convert(3, "km", "m")',
    teach: '',
    of: ([amount, first, second]) => {
      const [from, to] = [symbolOf(show(first)), symbolOf(show(second))];
      const factor = factorBetween(from, to);
      const [large, small, count] = factor.gte(1) ? [from, to, termOf(factor)] : [to, from, termOf(factor.inverse())];
      const [right, wrong] = factor.gte(1) ? [times, divided] : [divided, times];
      const one = (unit: string): string => withUnit('1', unit.replace(/(?<=[a-z]{2})s$/, ''));
      return {
        stem: `Convert ${withUnit(show(amount), from)} to ${to}`,
        rule: `${one(large)} is ${withUnit(show(count), small)}`,
        working: [right(amount, count)],
        unit: to,
        wrongs: [
          ['Converts in the wrong direction.', wrong(amount, count)],
          [
            'Uses the factor for lengths.',
            /^.+([²³]) .+\1$/.test(`${from} ${to}`) &&
              right(amount, termOf(factorBetween(large.slice(0, -1), small.slice(0, -1)))),
            0,
          ],
          ...[10, 100, 1000].map(
            (other): Wrong => [`Takes ${one(large)} to be ${withUnit(String(other), small)}.`, right(amount, other)],
          ),
          ['Puts the decimal point one place too far right.', times(right(amount, count), 10), 2.5],
          ['Puts the decimal point one place too far left.', over(right(amount, count), 10), 2.5],
        ],
      };
    },
  },
};
