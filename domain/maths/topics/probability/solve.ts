// From a spec to its key.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { formatAnswer } from '../../answers/format.js';
import { toNumber } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import { decimalTerm, fractionTerm, sumOf } from '../../expression/rational.js';
import { fractionText, placesAsked, type Rounding } from '../../expression/rounding.js';
import { argument, type Call, call, isCall, numberTerm, subterms, type Term } from '../../expression/terms.js';
import { checkWords } from '../../parse-spec.js';
import type { Step } from '../../steps/step.js';
import { labelOf } from '../../text/prose.js';
import type { Outcome, Parsed, Unsolved } from '../../topic.js';
import { type Mistake, over, stepTo, type Write } from './finding.js';
import { chanceOf, checkSize, enumerated } from './outcomes.js';
import { findInSets } from './set-finding.js';
import { type Sets, setsIn } from './sets.js';
import { trialMistakes } from './trial-mistakes.js';
import { favoured, tally, trialSteps, unknownSteps } from './trial-steps.js';
import {
  impossibility,
  isCounted,
  sizeOf,
  stagesOf,
  TRIAL_WORDS,
  type Trial,
  trialsIn,
  wholeNumber,
} from './trials.js';
import { WORDS } from './words.js';

export type Form = 'fraction' | 'decimal' | 'percent' | 'count';

/** Steps and mistakes cost more than the key, and are made only when they are wanted. */
interface Working {
  value: Fraction;
  steps(): Step[];
  mistakes(): Mistake[];
}

export interface Model extends Working {
  trials: Trial[];
  sets?: Sets;
  /** Without any `asDecimal` or `asFraction`. */
  ask: Term;
  form: Form;
  write: Write;
  rounding: Rounding;
  diagram?: string;
  nouns?: string;
}

export function answerFor(value: Fraction, form: Form): Answer {
  const shown = form === 'percent' ? value.mul(100) : value;
  const exact = form === 'fraction' ? shown.toFraction() : fractionText(shown);
  return {
    type: 'number',
    value: toNumber(shown),
    ...(shown.d !== 1n && { exact }),
    ...(form === 'percent' && { unit: '%' }),
  };
}

function findInTrials(trials: Trial[], ask: Term, write: Write): Working | Unsolved {
  const fault = trials.map(impossibility).find(Boolean);
  if (fault) return { outcome: 'contradictory', reason: fault };
  checkSize(trials);
  const unknown = trials.find((trial) => ask.kind === 'name' && trial.unknown?.letter === ask.name)?.unknown;
  if (unknown) {
    const [known, count] = [sumOf(unknown.known), new Fraction(unknown.known.length).add(unknown.rate)];
    const mistakes = (): Mistake[] => [
      ['Does not divide at the last step.', unknown.value.mul(unknown.rate)],
      ['Gives the total of the known probabilities.', known],
      ['Takes the results to be equally likely.', over(new Fraction(1), count)],
      ...unknown.known.map(
        (each): Mistake => ['Leaves a known probability out.', unknown.value.add(each.div(unknown.rate))],
      ),
    ];
    return { value: unknown.value, steps: () => unknownSteps(trials, write), mistakes };
  }
  if (!isCall(ask, 'P', 'members') || ask.args.length === 0)
    throw new InputError(`Cannot find "${printTerm(ask)}". Ask for P, members or expected, of an event.`);
  const [event, given] = [argument(ask, 0), ask.args[1]];
  const condition = given ? chanceOf(trials, given) : new Fraction(1);
  if (condition.n === 0n) return { outcome: 'contradictory', reason: 'The condition never holds.' };
  const value = chanceOf(trials, given ? call('and', event, given) : event).div(condition);
  if (!(Math.abs(enumerated(trials, event, given) - toNumber(value)) < 1e-10))
    throw new InputError('Two ways of working it out disagree.');
  const mistakes = (): Mistake[] => trialMistakes(trials, event, given, value);
  if (ask.name === 'P')
    return {
      value,
      steps: () => [...unknownSteps(trials, write), ...trialSteps(trials, event, given, write)],
      mistakes,
    };
  const [trial, another] = stagesOf(trials);
  if (!trial || another || !isCounted(trial)) throw new InputError('Members can be counted only in one table or bag.');
  const results = favoured(trial, event);
  return {
    value: value.mul(sizeOf(trial)),
    steps: () => [
      tally(`Count those that fit (${results.map(({ name }) => name).join('; ') || 'none'})`, 'number', results),
    ],
    mistakes: () =>
      mistakes().flatMap(([rationale, wrong]): Mistake[] =>
        wrong?.mul(sizeOf(trial)).d === 1n
          ? [
              [
                rationale
                  .replace('probability that it does not happen', 'rest')
                  .replace('probability', 'count')
                  .replace('probabilities', 'counts'),
                wrong.mul(sizeOf(trial)),
              ],
            ]
          : [],
      ),
  };
}

function expectation(chance: Working, times: number, write: Write): Working {
  const value = chance.value.mul(times);
  return {
    value,
    steps: () => [
      ...chance.steps(),
      stepTo(
        'Multiply by the number of trials',
        'expected number',
        decimalTerm(value),
        call('*', write(chance.value), numberTerm(times)),
      ),
    ],
    mistakes: () => [
      ...chance
        .mistakes()
        .map(([rationale, wrong]): Mistake => [rationale, wrong?.lt(1) ? wrong.mul(times) : undefined]),
      ['Expected it half of the time.', new Fraction(times, 2)],
    ],
  };
}

export function solve(parsed: Parsed): Outcome<Model> {
  const { spec } = parsed;
  const stated = [...parsed.objects, ...parsed.facts].filter((term) => !isCall(term, 'unknown'));
  checkWords({ ...parsed, objects: [], facts: stated }, WORDS);
  const labelIn = (name: string): string | undefined => stated.find((term) => isCall(term, name))?.args.map(labelOf)[0];
  const facts = stated.filter((term) => !isCall(term, 'diagram', 'called'));
  const trials = trialsIn(facts);
  const odd = trials.length > 0 && facts.find((fact) => !isCall(fact, ...TRIAL_WORDS));
  if (odd)
    throw new InputError(
      `"${printTerm(odd)}" cannot be combined with trials. State either trials, or facts about named events.`,
    );
  const sets = trials.length > 0 ? undefined : setsIn(facts);

  const wrapper = isCall(parsed.ask, 'asDecimal', 'asFraction') ? parsed.ask.name : undefined;
  const ask = wrapper ? argument(parsed.ask, 0) : parsed.ask;
  const chances = facts.flatMap(subterms).filter((term) => isCall(term, 'chances', '='));
  const hasDecimals = chances.flatMap(subterms).some((term) => term.kind === 'number' && !Number.isInteger(term.value));
  const write = hasDecimals ? decimalTerm : fractionTerm;
  const isDecimal = wrapper === 'asDecimal' || (!wrapper && hasDecimals) || placesAsked(spec) !== undefined;
  const form: Form = isCall(ask, 'expected', 'members')
    ? 'count'
    : spec.unit === '%'
      ? 'percent'
      : isDecimal
        ? 'decimal'
        : 'fraction';

  const inner: Term = isCall(ask, 'expected') ? call('P', argument(ask, 0)) : ask;
  const inSets = (named: Sets, asked: Call): Working | Unsolved => {
    const found = findInSets(named, asked, write);
    return 'outcome' in found
      ? found
      : { value: found.value, steps: () => found.steps, mistakes: () => found.mistakes };
  };
  const found = sets && isCall(inner, 'P', 'members') ? inSets(sets, inner) : findInTrials(trials, inner, write);
  if ('outcome' in found) return found;
  const working = isCall(ask, 'expected') ? expectation(found, wholeNumber(argument(ask, 1), 1, 1e9), write) : found;

  const isEndless = fractionText(working.value).includes('/') && placesAsked(spec) === undefined;
  const isLong =
    /\.\d{7}/.test(fractionText(working.value)) && working.value.gt(0.001) && placesAsked(spec) === undefined;
  const isRounded = form !== 'fraction' && (isLong || (isEndless && (form !== 'decimal' || wrapper)));
  const rounding = isRounded ? { decimals: form === 'decimal' ? 4 : 1 } : spec;
  const answer = answerFor(working.value, form);
  const model = {
    ...working,
    trials,
    sets,
    ask,
    form,
    write,
    rounding,
    diagram: labelIn('diagram'),
    nouns: labelIn('called'),
  };
  return { outcome: 'determined', model, answer, text: formatAnswer(answer, rounding) };
}

/** With the change into the form that is asked. */
export function stepsOf({ steps, value, form, write, rounding }: Model): Step[] {
  const places = placesAsked(rounding);
  const [worked, decimal] = [form === 'count' ? decimalTerm(value) : write(value), decimalTerm(value)];
  if (form === 'percent')
    return [
      ...steps(),
      {
        ...stepTo('Multiply by 100', 'percentage', decimalTerm(value.mul(100)), call('*', worked, numberTerm(100))),
        places,
      },
    ];
  const wanted = form === 'fraction' ? fractionTerm(value) : decimal;
  if (places === undefined && printTerm(wanted) === printTerm(worked)) return steps();
  return [
    ...steps(),
    {
      ...stepTo(
        `As a ${form === 'fraction' ? form : 'decimal'}`,
        form === 'count' ? 'expected number' : 'probability',
        wanted,
        worked,
      ),
      places,
    },
  ];
}
