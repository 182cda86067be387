// What students get for an event of some trials, found by making their mistake and working on from it.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { sumOf } from '../../expression/rational.js';
import { argument, call, isCall, numberTerm, type Term } from '../../expression/terms.js';
import { isTest, testsAt } from './events.js';
import { type Mistake, over } from './finding.js';
import { chanceAlong, chanceOf, pathsIn, treeOf } from './outcomes.js';
import { favoured, inAnyOrder } from './trial-steps.js';
import { isCounted, sizeOf, stagesOf, type Trial } from './trials.js';

const ONE = new Fraction(1);
/** Past this, nobody works by listing them. */
const MOST_LISTED_OUTCOMES = 216;

/** A changed event may have no meaning, and then gives no mistake. */
function attempt(work: () => Fraction | undefined): Fraction | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const renamed = (term: Term, names: Record<string, string>): Term =>
  term.kind === 'call' ? call(names[term.name] ?? term.name, ...term.args.map((part) => renamed(part, names))) : term;

const MISREADINGS: [string, Record<string, string>][] = [
  ['Mistakes whether the boundary value counts.', { '>': '>=', '>=': '>', '<': '<=', '<=': '<' }],
  ['Counts only the boundary value.', { '>=': '=', '<=': '=' }],
  ['Mixes up “and” with “or”.', { and: 'or', or: 'and' }],
  ['Mixes up factors and multiples.', { multipleOf: 'factorOf', factorOf: 'multipleOf' }],
];

function ofOneTrial(trial: Trial, event: Term): Mistake[] {
  const wanted = favoured(trial, event);
  const [top, bottom] = [sizeOf({ results: wanted }), sizeOf(trial)];
  const parts = isCall(event, 'and', 'or') ? event.args.map((part) => chanceOf([trial], part)) : [];
  const hasOne = trial.results.some(({ value }) => value === 1) && JSON.stringify(event).includes('prime');
  const counted: Mistake[] = [
    ['Compares the favourable outcomes with the unfavourable ones.', over(top, bottom.sub(top))],
    ['Counts just one favourable outcome.', over(ONE, bottom)],
    ['Divides 1 by the number of favourable outcomes.', top.gt(1) ? over(ONE, top) : undefined],
    [hasOne ? 'Counts 1 as a prime number.' : 'Counts one favourable outcome too many.', over(top.add(1), bottom)],
    ['Misses one favourable outcome.', over(top.sub(1), bottom)],
    [
      'Uses the number in the question as the count of outcomes.',
      event.kind === 'number' ? over(new Fraction(event.value), bottom) : undefined,
    ],
    ['Leaves one outcome out of the total.', over(top, bottom.sub(1))],
    ['Adds the favourable outcomes to the total again.', over(top, bottom.add(top))],
  ];
  return [
    ['Adds the two probabilities, with no regard to their overlap.', parts.length > 0 ? sumOf(parts) : undefined],
    [
      'Multiplies the probabilities.',
      parts.length > 0 ? parts.reduce((product, part) => product.mul(part)) : undefined,
    ],
    ['Takes every kind of result to be equally likely.', new Fraction(wanted.length, trial.results.length)],
    ...parts.map((part): Mistake => ['Uses only one part of the event.', part]),
    ...(isCounted(trial) ? counted : []),
    ...trial.results.slice(0, 6).flatMap(({ name, weight }): Mistake[] =>
      trial.results.length > 6 || weight.equals(1)
        ? []
        : [
            [`Gives the probability of ${name}.`, weight.div(bottom)],
            [`Gives the probability of anything but ${name}.`, ONE.sub(weight.div(bottom))],
          ],
    ),
  ];
}

function ofSeveralTrials(trials: Trial[], event: Term): Mistake[] {
  const all = treeOf(trials, [event]);
  const wanted = pathsIn(all, event, trials);
  const [key, stages] = [chanceAlong(wanted), stagesOf(trials)];
  const factors = wanted[0]?.branches.map(({ top, bottom }) => top.div(bottom)) ?? [];
  const canRemove = (trial: Trial): boolean =>
    ['bag', 'deck', 'letters', 'numbered'].includes(trial.term.name) && sizeOf(trial).gte(trial.times);
  const removes = trials.some(({ isReplaced }) => !isReplaced);
  const toggled = trials.map((trial) => ({ ...trial, isReplaced: removes || !canRemove(trial) }));
  const shrunk = trials.reduce(
    (product, trial) => (trial.isReplaced ? product : product.mul(sizeOf(trial)).div(sizeOf(trial).sub(1))),
    ONE,
  );
  const test = isCall(event, 'every', 'howMany') ? argument(event, 0) : undefined;
  const singles = test
    ? stages.map((trial) => attempt(() => chanceOf([{ ...trial, times: 1 }], test)) ?? new Fraction(0))
    : testsAt(event, 0)
      ? factors
      : [];
  const withCount = (relation: string, count: Term): Fraction | undefined =>
    test &&
    attempt(() => chanceOf(trials, call('howMany', test, call(relation, { kind: 'name', name: 'value' }, count))));
  const totals = isCall(event, 'sumIs')
    ? new Set(all.map(({ branches }) => branches.reduce((sum, { result }) => sum + (result.value ?? 0), 0)))
    : undefined;
  const outcomes = all[0]?.branches.reduce((product, { bottom }) => product.mul(bottom), ONE);
  const step = outcomes?.gt(1) && outcomes.lte(MOST_LISTED_OUTCOMES) ? over(ONE, outcomes) : undefined;
  return [
    [removes ? 'Works as if each were put back.' : 'Works as if none were put back.', chanceOf(toggled, event)],
    ['Counts only one order of the results.', chanceAlong(inAnyOrder(wanted).flatMap((group) => group.slice(0, 1)))],
    ['Does not reduce the total after a draw.', removes ? chanceOf(trials, event, true) : undefined],
    [
      'Reduces the total, but not the number of that kind.',
      removes && stages.length === 2 ? chanceOf(toggled, event).mul(shrunk) : undefined,
    ],
    ['Adds the probabilities of the separate trials.', wanted.length === 1 || test ? sumOf(singles) : undefined],
    [
      'Takes every total to be equally likely.',
      totals &&
        new Fraction(
          new Set(wanted.map(({ branches }) => branches.reduce((sum, { result }) => sum + (result.value ?? 0), 0)))
            .size,
          totals.size,
        ),
    ],
    [
      'Takes every number of successes to be equally likely.',
      test && over(new Fraction(inAnyOrder(wanted).length), new Fraction(inAnyOrder(all).length)),
    ],
    ['Uses only the first trial.', singles[0]],
    [
      'Allows more than the number asked for.',
      isCall(event, 'howMany') && event.args[1]?.kind === 'number' ? withCount('>=', event.args[1]) : undefined,
    ],
    ['Finds the probability that it happens every time.', test && withCount('=', numberTerm(stages.length))],
    ['Finds the probability that it happens exactly once.', withCount('=', numberTerm(1))],
    ['Finds the probability that it never happens.', withCount('=', numberTerm(0))],
    ['Counts just one of the favourable outcomes.', wanted[0]?.chance],
    ['Uses only the last trial.', singles.at(-1)],
    ['Counts one thing of each kind.', wanted.length === 1 ? outcomes && over(ONE, outcomes) : undefined],
    [
      'Uses the last trial’s probability for every trial.',
      wanted.length === 1 ? (factors.at(-1)?.pow(stages.length) ?? undefined) : undefined,
    ],
    ['Shares the probability between the trials.', key.div(stages.length)],
    ['Takes the different outcomes to be equally likely.', new Fraction(wanted.length, all.length)],
    ['Counts each outcome twice, for another order.', key.mul(2)],
    [
      'Adds the numbers of results to get the total.',
      outcomes && step && over(key.mul(outcomes), sumOf(stages.map(sizeOf))),
    ],
    ['Misses one favourable outcome.', step && key.sub(step)],
    ['Counts one favourable outcome too many.', step && key.add(step)],
  ];
}

export function trialMistakes(trials: Trial[], event: Term, given: Term | undefined, key: Fraction): Mistake[] {
  const chance = (term: Term): Fraction | undefined => attempt(() => chanceOf(trials, term));
  const opposite: Mistake = ['Finds the probability that it does not happen.', ONE.sub(key)];
  if (given) {
    const both = chance(call('and', event, given));
    return [
      ['Ignores the condition.', chance(event)],
      ['Finds the probability that both happen.', both],
      ['Swaps the event and the condition.', over(both, chance(event))],
      opposite,
      ['Gives the probability of the condition.', chance(given)],
      ['Divides the probability of the whole event by that of the condition.', over(chance(event), chance(given))],
      [
        'Uses the opposite condition.',
        over(chance(call('and', event, call('not', given))), chance(call('not', given))),
      ],
      ['Compares the favourable outcomes with the unfavourable ones.', over(key, ONE.sub(key))],
    ];
  }
  const [only, another] = stagesOf(trials);
  const others = only && !another && isTest(event) ? ofOneTrial(only, event) : ofSeveralTrials(trials, event);
  const misread = MISREADINGS.map(([rationale, names]): Mistake => [rationale, chance(renamed(event, names))]);
  return [...misread, ...others.slice(0, 3), opposite, ...others.slice(3)];
}
