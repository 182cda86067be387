// The words for percentages, proportion and interest. Each stands for a formula, and knows how students get it wrong.
import type Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { withUnit } from '../../answers/format.js';
import { argument, call, isCall, type Term } from '../../expression/terms.js';
import { Contradiction, exactValue, type Wrong, wholeValue } from './exercise.js';
import {
  divided,
  minus,
  negative,
  ordinal,
  over,
  placesOf,
  plus,
  raised,
  show,
  termOf,
  times,
  unsigned,
} from './notation.js';
import { factorBetween, symbolOf } from './unit-sizes.js';

/** A measure of particular numbers. */
interface Measured {
  stem: string;
  rule: string;
  /** Equal terms, in the order in which they are written on the board. */
  working: [Term, ...Term[]];
  wrongs: Wrong[];
  /** Where it is not the spec's. */
  unit?: string;
}

interface Measure {
  usage: string;
  teach: string;
  /** `say` shows an amount with its unit. */
  of(args: [Term, Term, Term, ...Term[]], say: (amount: Term) => string): Measured;
}

export const COMPOUNDED: Record<number, string> = { 1: 'annually', 2: 'semiannually', 4: 'quarterly', 12: 'monthly' };

const worked = (term: Term): Term => termOf(exactValue(term));
const rate = (percentage: Term): Term => worked(over(percentage, 100));
const multiplier = (percentage: Term): Term => worked(plus(1, rate(percentage)));
const isFall = (percentage: Term): boolean => exactValue(percentage).lt(0);
const size = (term: Term): string => show(unsigned(term));
const counted = (count: Term, noun: string): string => `${show(count)} ${noun}${show(count) === '1' ? '' : 's'}`;
const years = (time: Term): string =>
  isCall(time, 'div') && show(argument(time, 1)) === '12' ? counted(argument(time, 0), 'month') : counted(time, 'year');
export const sumOf = (terms: Term[]): Term => terms.reduce((sum, term) => plus(sum, term));

function needs(holds: boolean, reason: string): void {
  if (!holds) throw new Contradiction(reason);
}

function change(old: Term, now: Term, say: (amount: Term) => string, isDrop: boolean): Measured {
  const gap = isDrop ? minus(old, now) : minus(now, old);
  needs(exactValue(old).gt(0), 'A percentage change needs an original amount above zero.');
  needs(!isDrop || exactValue(gap).gte(0), `From ${show(old)} to ${show(now)} is not a decrease.`);
  const name = isDrop ? 'decrease' : exactValue(gap).gt(0) ? 'increase' : 'change';
  return {
    stem: `Find the percent ${name} from ${say(old)} to ${say(now)}`,
    rule: `Write the ${name} as a percentage of the original amount`,
    working: [times(over(gap, old), 100), times(over(worked(gap), old), 100)],
    unit: '%',
    wrongs: [
      ['Compares the change with the new amount.', times(over(gap, now), 100)],
      ['Gives the new amount as a percentage of the original.', times(over(now, old), 100)],
      ['Takes the size of the change for a percentage.', gap],
      ['Puts a percent sign on the decimal.', over(gap, old), 2],
      ['Gives the original amount as a percentage of the new one.', times(over(old, now), 100), 2],
      ['Compares the change with the two amounts together.', times(over(gap, plus(old, now)), 100), 2.5],
    ],
  };
}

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

export const MEASURES: Record<string, Measure> = {
  percentOf: {
    usage: 'percentOf(15, AMOUNT)',
    teach: '',
    of: ([percentage, amount], say) => ({
      stem: `Find ${show(percentage)}% of ${say(amount)}`,
      rule: `Write ${show(percentage)}% as ${show(rate(percentage))}, and multiply`,
      working: [times(rate(percentage), amount)],
      wrongs: [
        ['Finds what is left after the percentage is taken off.', minus(amount, times(rate(percentage), amount))],
        ['Divides the percentage by 10 to make a decimal.', times(over(percentage, 10), amount)],
        ['Divides the amount by the percentage.', divided(amount, percentage)],
        ['Adds the percentage to the amount.', times(multiplier(percentage), amount)],
        ['Divides the percentage by 1000 to make a decimal.', times(over(percentage, 1000), amount), 2],
        ['Takes the amount for the part, and looks for the whole.', divided(amount, rate(percentage)), 2],
        ['Subtracts the percentage as a plain number.', minus(amount, percentage), 2.5],
      ],
    }),
  },
  whatPercent: {
    usage: 'whatPercent(PART, WHOLE)',
    teach: '',
    of: ([part, whole], say) => ({
      stem: `What percent of ${say(whole)} is ${say(part)}?`,
      rule: 'Divide the part by the whole, and multiply by 100',
      working: [times(over(part, whole), 100)],
      unit: '%',
      wrongs: [
        ['Divides the whole by the part.', times(over(whole, part), 100)],
        ['Gives the difference as a percentage.', times(over(call('abs', minus(whole, part)), whole), 100)],
        ['Puts a percent sign on the decimal.', over(part, whole)],
        ['Subtracts one number from the other.', call('abs', minus(whole, part)), 2],
        ['Finds a percentage of one number, with the other as the rate.', over(times(part, whole), 100), 2],
        ['Moves the decimal point only one place.', times(over(part, whole), 10), 2.5],
        ['Moves the decimal point three places.', times(over(part, whole), 1000), 2.5],
      ],
    }),
  },
  wholeOf: {
    usage: 'wholeOf(PART, 15)',
    teach: 'PART is 15% of it',
    of: ([part, percentage], say) => ({
      stem: `${say(part)} is ${show(percentage)}% of what number?`,
      rule: `Write ${show(percentage)}% as ${show(rate(percentage))}, and divide the part by it`,
      working: [divided(part, rate(percentage))],
      wrongs: [
        ['Finds the percentage of the part.', times(part, rate(percentage))],
        ['Adds the percentage to the part.', times(part, multiplier(percentage))],
        ['Divides by the percentage as a plain number.', divided(part, percentage), 2],
        ['Finds only the rest of the whole.', minus(divided(part, rate(percentage)), part), 2],
        ['Multiplies by the percentage as a plain number.', times(part, percentage), 2],
        ['Divides the percentage by 1000 to make a decimal.', divided(part, over(percentage, 1000)), 2.5],
        ['Divides by the percentage that is left.', divided(part, minus(1, rate(percentage))), 2.5],
      ],
    }),
  },
  changeBy: {
    usage: 'changeBy(AMOUNT, -15)',
    teach: 'after 15% off',
    of: ([amount, percentage], say) => {
      needs(exactValue(percentage).gte(-100), 'An amount cannot fall by more than 100%.');
      const by = (share: Term): Term => times(amount, plus(1, share));
      return {
        stem: `${isFall(percentage) ? 'Decrease' : 'Increase'} ${say(amount)} by ${size(percentage)}%`,
        rule: `${isFall(percentage) ? 'A decrease' : 'An increase'} of ${size(percentage)}% makes it ${show(worked(plus(100, percentage)))}% of what it was`,
        working: [times(amount, multiplier(percentage))],
        wrongs: [
          ['Gives only the change.', times(amount, rate(unsigned(percentage)))],
          ['Changes the amount in the wrong direction.', by(negative(rate(percentage)))],
          ['Treats the percentage as a plain number.', plus(amount, percentage)],
          ['Divides the percentage by 1000 to make a decimal.', by(over(percentage, 1000)), 2],
          ['Divides the percentage by 10 to make a decimal.', by(over(percentage, 10)), 2.5],
          ['Applies the change twice.', by(times(2, rate(percentage))), 3],
          ['Leaves the amount as it was.', amount, 3],
        ],
      };
    },
  },
  beforeChange: {
    usage: 'beforeChange(AMOUNT, 15)',
    teach: 'before a 15% rise',
    of: ([amount, percentage], say) => {
      needs(exactValue(percentage).gt(-100), 'No original amount can be found after a fall of 100% or more.');
      const original = divided(amount, multiplier(percentage));
      return {
        stem: `After ${isFall(percentage) ? 'a decrease' : 'an increase'} of ${size(percentage)}%, an amount is ${say(amount)}. Find the original amount`,
        rule: `The new amount is ${show(worked(plus(100, percentage)))}% of the original, so divide`,
        working: [original],
        wrongs: [
          ['Takes the percentage of the new amount.', times(amount, minus(1, rate(percentage)))],
          ['Applies the change a second time.', times(amount, multiplier(percentage))],
          ['Treats the percentage as a plain number.', minus(amount, percentage)],
          ['Gives only the change.', call('abs', minus(amount, original)), 2],
          ['Takes the new amount to be the change.', divided(amount, rate(unsigned(percentage))), 2],
          ['Undoes a change in the wrong direction.', divided(amount, minus(1, rate(percentage))), 2],
        ],
      };
    },
  },
  percentChange: {
    usage: 'percentChange(OLD, NEW)',
    teach: 'signed',
    of: ([old, now], say) => change(old, now, say, false),
  },
  percentDrop: { usage: 'percentDrop(OLD, NEW)', teach: '', of: ([old, now], say) => change(old, now, say, true) },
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

export const isMeasure = (term: Term): boolean => term.kind === 'call' && Object.hasOwn(MEASURES, term.name);

/** An amount that is converted is shown as it was given, and those beside it in the unit that it is converted to. */
export function sayerOf(amounts: Term[], unit: string | undefined): (amount: Term) => string {
  const converted = amounts.find((amount) => isCall(amount, 'convert'));
  const common = converted ? symbolOf(show(argument(converted, 2))) : unit;
  const money = (amount: Term, symbol?: string): string =>
    withUnit(/^[$£€]$/.test(symbol ?? '') ? show(amount).replace(/^[^.]*\.\d$/, '$&0') : show(amount), symbol);
  return (amount) =>
    isCall(amount, 'convert') ? money(argument(amount, 0), symbolOf(show(argument(amount, 1)))) : money(amount, common);
}

/** Undefined for any other term. */
export function measured(term: Term, unit?: string): Measured | undefined {
  if (term.kind !== 'call' || !isMeasure(term)) return undefined;
  const args = term.args.map(expanded);
  const say = sayerOf(/^(?:interest|compound)/.test(term.name) ? [] : term.args, unit === '%' ? undefined : unit);
  const [a = term, b = term, c = term, ...rest] = args;
  return MEASURES[term.name]?.of([a, b, c, ...rest], (amount) => say(term.args[args.indexOf(amount)] ?? amount));
}

/** With each measure's formula in its place. */
export function expanded(term: Term): Term {
  if (term.kind !== 'call') return term;
  return measured(term)?.working[0] ?? call(term.name, ...term.args.map(expanded));
}
