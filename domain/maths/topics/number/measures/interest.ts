// Simple and compound interest.
import { InputError } from '../../../../input-error.js';
import { argument, call, isCall, type Term } from '../../../expression/terms.js';
import { wholeValue } from '../exercise.js';
import { divided, minus, over, plus, raised, show, times } from '../notation.js';

import { type Measure, type Measured, multiplier, rate } from './measure.js';

export const COMPOUNDED: Record<number, string> = { 1: 'annually', 2: 'semiannually', 4: 'quarterly', 12: 'monthly' };

const counted = (count: Term, noun: string): string => `${show(count)} ${noun}${show(count) === '1' ? '' : 's'}`;
const years = (time: Term): string =>
  isCall(time, 'div') && show(argument(time, 1)) === '12' ? counted(argument(time, 0), 'month') : counted(time, 'year');

function compounded(
  [principal, percentage, time, often]: [Term, Term, Term, ...Term[]],
  say: (amount: Term) => string,
  isInterest: boolean,
): Measured {
  const count = often ? wholeValue(often, 1, 12) : 1;
  if (!COMPOUNDED[count]) throw new InputError('Interest may be compounded 1, 2, 4 or 12 times a year.');
  const periods = wholeValue(times(time, count), 1, 400);
  const growth = plus(1, count === 1 ? rate(percentage) : over(rate(percentage), count));
  const after = (turns: number | Term, by = growth): Term => times(principal, raised(by, turns));
  const asked = (total: Term): Term => (isInterest ? minus(total, principal) : total);
  const terms = `${say(principal)} at ${show(percentage)}% per year for ${years(time)}, compounded ${COMPOUNDED[count]}`;
  return {
    stem: `Find the ${isInterest ? 'compound interest on' : 'final value of'} ${terms}`,
    rule: `Apply the rate once for each of the ${periods} periods${isInterest ? ', and take off the principal' : ''}`,
    working: [asked(after(periods)), asked(after(periods, count === 1 ? multiplier(percentage) : growth))],
    wrongs: [
      ['Uses simple interest.', asked(times(principal, plus(1, times(rate(percentage), time))))],
      isInterest
        ? ['Gives the whole amount.', after(periods)]
        : ['Gives only the change.', call('abs', minus(after(periods), principal))],
      ['Compounds only once a year.', asked(after(time, multiplier(percentage)))],
      ['Counts one period too many.', asked(after(periods + 1)), 2],
      ['Counts one period too few.', asked(after(periods - 1)), 2],
      ['Applies the yearly rate in every period.', asked(after(periods, multiplier(percentage))), 2],
      ['Applies the rate only once.', asked(after(1)), 2.5],
      ['Multiplies by the number of periods, where it is a power.', asked(times(after(1), periods)), 2.5],
    ],
  };
}

export const INTEREST: Record<string, Measure> = {
  interest: {
    usage: 'interest(PRINCIPAL, 5, YEARS)',
    teach: 'simple, at 5%',
    of: ([principal, percentage, time], say) => {
      const earned = times(times(principal, rate(percentage)), time);
      return {
        stem: `Find the simple interest on ${say(principal)} at ${show(percentage)}% per year for ${years(time)}`,
        rule: 'Multiply the principal by the rate and the time',
        working: [earned],
        wrongs: [
          ['Gives the principal and the interest together.', plus(principal, earned)],
          ['Finds the interest for one year.', times(principal, rate(percentage))],
          ['Uses compound interest.', minus(times(principal, raised(multiplier(percentage), time)), principal)],
          ['Divides the rate by 10 to make a decimal.', times(earned, 10), 2],
          ['Divides the rate by 1000 to make a decimal.', over(earned, 10), 2],
          ['Divides by the time.', divided(times(principal, rate(percentage)), time), 2.5],
        ],
      };
    },
  },
  compound: {
    usage: 'compound(PRINCIPAL, 5, YEARS, TIMES_A_YEAR)',
    teach: 'the final value',
    of: (args, say) => compounded(args, say, false),
  },
  compoundInterest: {
    usage: 'compoundInterest(PRINCIPAL, 5, YEARS, TIMES_A_YEAR)',
    teach: '',
    of: (args, say) => compounded(args, say, true),
  },
};
