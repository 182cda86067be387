// Percentages of an amount, and changes by one.
import { call, type Term } from '../../../expression/terms.js';
import { exactValue } from '../exercise.js';
import { divided, minus, negative, over, plus, show, times, unsigned } from '../notation.js';

import { isFall, type Measure, type Measured, multiplier, needs, rate, size, worked } from './measure.js';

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

export const PERCENTAGES: Record<string, Measure> = {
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
};
