// Tries an item model on many seeds, and says by field what is wrong with it.
import { InputError } from '../../input-error.js';
import { seededRandom } from '../../random.js';
import { sameAnswer } from '../answers/same.js';
import { printTerm } from '../expression/print-term.js';
import { asStem } from '../item/stems.js';
import { estimateRationale } from '../options/candidate.js';
import { fingerprintOf } from '../solving.js';
import { falseEquations } from '../steps/false-equations.js';
import { type Declined, drawValues, solvedWith, specOf, withPicture, wordsOf } from './fill.js';
import type { Filled } from './filled.js';
import { holesBeyondStem, unstatedLiterals, unusedGivens } from './givens.js';
import { isVouchedFor, itemOf, readFromStem, solutionOf } from './item.js';
import type { ItemModel } from './item-model.js';

export interface ModelFault {
  field: string;
  message: string;
  /** Its items could be wrong, so none is made. Other faults only make them poorer. */
  isBlocking: boolean;
  /** A stem that shows it. */
  example?: string | undefined;
}

export interface ModelReport {
  faults: ModelFault[];
  draws: number;
  /** Sound problems that differ in more than their names. */
  distinct: number;
  /** Of the distractors that were made. */
  estimates: number;
}

/** `draws` are worded, and solved unless `solved` allows fewer. The first `whole` of them are made into items, with options, solution and figure. */
export interface Effort {
  draws: number;
  solved?: number;
  whole: number;
}

const OPTION_COUNT = 4;
const LEAST_DISTINCT = 25;
const MOST_ESTIMATES = 0.05;
const MOST_DECLINED = 0.6;
const MISPRINT =
  /NaN|undefined|Infinity|\d\.\d{7}|[+−] [−-]\d|(?<![\d.,/])[01][a-z](?![a-z])|(?<![\d.,/]|\d )1 (?:hour|minute|day|week|month|year|mile|meter|unit|point|cup|pound)s\b/;

export const isEstimate = (feedback: string): boolean => [true, false].map(estimateRationale).includes(feedback);

type Found = [field: string, message: string, isBlocking?: boolean];

function givenFaults(filled: Filled): Found[] {
  const { model, values } = filled;
  const beyond = holesBeyondStem(model, values).map((hole) => `{${printTerm(hole)}}`);
  const unstated = [...(model.figure === 'only' ? [] : beyond), ...unstatedLiterals(filled)];
  const needsFigure = model.figure === 'yes' && !asStem(wordsOf(model, values), filled.worked, false);
  return [
    ...unstated.map(
      (given): Found => [
        'spec',
        `it uses ${given}, which the stem does not state. State it, set figure to only, or list it under known.`,
        true,
      ],
    ),
    ...unusedGivens(filled).map(
      (given): Found => [
        'stem',
        `it gives ${given}, which the spec does not use. Use it, or list it under unused.`,
        true,
      ],
    ),
    ...(needsFigure
      ? [
          [
            'stem',
            'it cannot go without its figure. Say "as shown" or "In the figure, …", or set figure to only.',
          ] satisfies Found,
        ]
      : []),
  ];
}

function solutionFaults(filled: Filled): Found[] {
  const { model, worked, stem } = filled;
  const solution = solutionOf(filled);
  const isOwn = model.steps.length > 0;
  const untrue = falseEquations(solution, isOwn ? {} : worked.topic.known?.(worked.solved), { isStrict: true });
  const faults = untrue.map((equation) => `${equation} is not true as printed. Write ≈ before a rounded value.`);
  if (isOwn) faults.push(...worked.solutionFaults(solution.replace(/\n.*$/, ''), worked.text, stem));
  return faults.map((fault) => ['steps', fault, true]);
}

function itemFaults(filled: Filled, keyRank: number): { found: Found[]; feedback: string[] } {
  const { worked } = filled;
  const { options, key, explanation } = itemOf(filled, { optionCount: OPTION_COUNT, keyRank, seed: 0 }).content;
  const wrong = options.filter(({ id }) => id !== key);
  const misprint = MISPRINT.exec(
    [explanation, ...options.flatMap(({ text, feedback }) => [text, feedback])].join('\n'),
  )?.[0];
  const found: Found[] = [
    ...solutionFaults(filled),
    ...wrong
      .filter(({ text }) => worked.isKey(text))
      .map(({ text }): Found => ['mistakes', `the distractor ${text} is right.`, true]),
    ...(misprint ? [['steps', `the solution or an option has "${misprint}".`] satisfies Found] : []),
  ];
  return { found, feedback: wrong.map(({ feedback }) => feedback) };
}

function readingFaults(filled: Filled): Found[] {
  const read = readFromStem(filled);
  if (read && !sameAnswer(read.answer, filled.worked.answer) && !filled.worked.isKey(read.text))
    return [
      [
        'stem',
        `code reads it as a question whose answer is ${read.text}, but the spec gives ${filled.worked.text}.`,
        true,
      ],
    ];
  return isVouchedFor(filled)
    ? []
    : [
        [
          'key',
          'it is missing and code cannot read the stem, so its items are unverified. Give the answer as a formula of the slots.',
        ],
      ];
}

function mostCommon(declined: Declined[]): Declined | undefined {
  const share = ({ field }: Declined): number => declined.filter((other) => other.field === field).length;
  return declined.toSorted((a, b) => share(b) - share(a))[0];
}

function tryModel(
  model: ItemModel,
  effort: Effort,
  report: (found: Found, example?: string) => void,
): Omit<ModelReport, 'faults'> {
  const tried = new Set<string>();
  const problems = new Set<string>();
  const declined: Declined[] = [];
  const feedback: string[] = [];
  let made = 0;
  for (let seed = 0; seed < effort.draws; seed++) {
    const values = drawValues(model, seededRandom('check', seed));
    if ('reason' in values) {
      report([values.field, values.reason, problems.size === 0]);
      break;
    }
    const words = wordsOf(model, values);
    const misprint = MISPRINT.exec(words)?.[0];
    if (misprint)
      report(
        ['stem', `it has "${misprint}". Write a formula as {= a*x + b}, a plural as {hour|hours}, and round as {x:2}.`],
        words,
      );
    const spec = JSON.stringify(specOf(model, values));
    if (tried.has(spec)) continue;
    tried.add(spec);
    if (tried.size > (effort.solved ?? effort.draws)) {
      // A fingerprint is costly, and matters only while there may be too few problems.
      problems.add((problems.size < LEAST_DISTINCT && fingerprintOf(JSON.parse(spec))?.givens) || spec);
      continue;
    }
    const solved = solvedWith(model, values);
    const isWhole = made < effort.whole;
    const filled = 'reason' in solved || !isWhole ? solved : withPicture(solved);
    if ('reason' in filled) {
      if (filled.isWrong) report([filled.field, filled.reason, true], filled.stem);
      declined.push(filled);
      continue;
    }
    problems.add(filled.problem.givens);
    if (!isWhole) continue;
    const item = itemFaults(filled, made % OPTION_COUNT);
    feedback.push(...item.feedback);
    for (const found of [...givenFaults(filled), ...item.found, ...(made < 3 ? readingFaults(filled) : [])])
      report(found, filled.stem);
    made++;
  }
  const attempts = Math.min(tried.size, effort.solved ?? effort.draws);
  const common = declined.length > MOST_DECLINED * attempts ? mostCommon(declined) : undefined;
  if (common)
    report(
      [
        common.field,
        `${declined.length} of ${attempts} draws were passed over, most as here: ${common.reason}`,
        problems.size === 0,
      ],
      common.stem,
    );
  else if (tried.size > 0 && problems.size < Math.min(LEAST_DISTINCT, effort.draws / 4))
    report(['slots', `${effort.draws} draws gave only ${problems.size} different problems. Widen the ranges.`]);
  const estimates = feedback.filter(isEstimate).length / Math.max(1, feedback.length);
  const [low = 0, high = 0] = [/too low/, /too high/].map(
    (way) => feedback.filter((one) => isEstimate(one) && way.test(one)).length,
  );
  const side = low > 2 * high ? 'below' : high > 2 * low ? 'above' : 'above and below';
  if (estimates > MOST_ESTIMATES)
    report([
      'mistakes',
      `${Math.round(100 * estimates)}% of the distractors are estimates. Add mistakes in the key's form: it needs three on each side, and is short ${side} it.`,
    ]);
  return { draws: effort.draws, distinct: problems.size, estimates };
}

export function checkModel(model: ItemModel, effort: Effort = { draws: 200, whole: 24 }): ModelReport {
  const faults = new Map<string, ModelFault>();
  const report = ([field, message, isBlocking = false]: Found, example?: string): void => {
    // One of each kind, whatever its numbers.
    const kind =
      field === 'key' || field === 'steps' ? field + isBlocking : field + message.replace(/−?\d[\d.,/]*/g, '');
    if (!faults.has(kind)) faults.set(kind, { field, message, isBlocking, example });
  };
  try {
    const counts = tryModel(model, effort, report);
    return { ...counts, faults: [...faults.values()] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [, field = 'mistakes', message = error.message] = /^([a-z]+(?:\..*?)?): (.*)$/s.exec(error.message) ?? [];
    return { draws: 0, distinct: 0, estimates: 0, faults: [...faults.values(), { field, message, isBlocking: true }] };
  }
}

/** For a user's model, before a run: throws unless a short check finds its items sound. */
export function requireSound(model: ItemModel, fileName: string): void {
  const blocking = checkModel(model, { draws: 40, whole: 6 }).faults.filter(({ isBlocking }) => isBlocking);
  if (blocking.length > 0)
    throw new InputError(`${fileName}: ${blocking.map(({ field, message }) => `${field}: ${message}`).join(' ')}`);
}
