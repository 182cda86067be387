// Dice, coins, cards and bags: what each can give, and how likely that is.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { rationalOf, sumOf } from '../../expression/rational.js';
import {
  argument,
  type Call,
  call,
  isCall,
  numberTerm,
  replaced,
  subterms,
  type Term,
} from '../../expression/terms.js';
import { isLabel, labelOf } from '../../text/prose.js';

const MOST_TRIALS = 12;
const MOST_RESULTS = 1000;
const MOST_THINGS = 1_000_000;
export const TRIAL_WORDS = [
  'die',
  'coin',
  'deck',
  'spinner',
  'numbered',
  'letters',
  'bag',
  'chances',
  'cell',
  'repeat',
  'withoutReplacing',
];
export const RANKS = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'];
export const SUITS = ['heart', 'diamond', 'club', 'spade'];

export interface Result {
  name: string;
  /** As `keyOf` gives them. None for whatever a list of chances leaves unnamed. */
  labels: string[];
  value?: number;
  /** How many things give it; or, among chances, its probability. */
  weight: Fraction;
}

export interface Trial {
  /** A table's cells are the arguments of one `table`. */
  term: Call;
  results: Result[];
  times: number;
  isReplaced: boolean;
  /** The unknown among chances. */
  unknown?: { letter: string; value: Fraction; known: Fraction[]; rate: Fraction };
}

/** "Kings" is "king". */
export const keyOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/(?<=...)s$/, '')
    .replace(/^(?:face|picture|court)(?: card)?$/, 'face');

export function wholeNumber(term: Term, least: number, most: number): number {
  const value = rationalOf(term);
  if (value.d !== 1n || value.lt(least) || value.gt(most))
    throw new InputError(`${printTerm(term)} must be a whole number from ${least} to ${most}.`);
  return value.valueOf();
}

const named = (name: string, weight: Fraction | number = 1, ...labels: string[]): Result => ({
  name,
  labels: [name, ...labels].map(keyOf),
  weight: new Fraction(weight),
});
const valued = (value: number, weight: Fraction | number = 1): Result => ({ ...named(String(value), weight), value });
const resultFor = (term: Term, weight?: Fraction | number): Result =>
  isLabel(term) ? named(labelOf(term), weight) : valued(rationalOf(term).valueOf(), weight);

function merged(results: Result[]): Result[] {
  const byName = new Map<string, Result>();
  for (const result of results)
    byName.set(result.name, { ...result, weight: result.weight.add(byName.get(result.name)?.weight ?? 0) });
  return [...byName.values()];
}

export function pairsIn(term: Call): [Term, Term][] {
  if (term.args.length % 2 === 1) throw new InputError(`In ${term.name}, follow each label with its number.`);
  return term.args.flatMap((part, index) => (index % 2 === 0 ? [[part, argument(term, index + 1)]] : []));
}

function chances(term: Call): Pick<Trial, 'results' | 'unknown'> {
  const pairs = pairsIn(term);
  const names = pairs.flatMap(([, chance]) =>
    subterms(chance).flatMap((part) => (part.kind === 'name' ? part.name : [])),
  );
  const [letter = ''] = names;
  const at = (value: Fraction | number): Fraction[] => {
    const { s, n, d } = new Fraction(value);
    return pairs.map(([, chance]) =>
      rationalOf(replaced(chance, { [letter]: call('/', numberTerm(Number(s * n)), numberTerm(Number(d))) })),
    );
  };
  const known = at(0);
  const rate = sumOf(at(1)).sub(sumOf(known));
  const value = rate.n === 0n ? new Fraction(0) : sumOf(known).neg().add(1).div(rate);
  const weights = at(value);
  const rest = sumOf(weights).neg().add(1);
  if (letter && (rest.n !== 0n || rate.n === 0n))
    throw new InputError(`The probabilities must be linear in ${letter}.`);
  const results = pairs.map(([label], index) => resultFor(label, weights[index]));
  return {
    results:
      rest.n === 0n
        ? results
        : [...results, { name: results.length === 1 ? `not ${results[0]?.name}` : 'other', labels: [], weight: rest }],
    unknown: letter ? { letter, value, known: known.filter(({ n }) => n !== 0n), rate } : undefined,
  };
}

function resultsOf(term: Call): Result[] {
  const run = (from: number, count: number): Result[] =>
    Array.from({ length: count }, (_, index) => valued(from + index));
  switch (term.name) {
    case 'die':
      return run(1, wholeNumber(argument(term, 0), 2, 100));
    case 'numbered': {
      const from = wholeNumber(argument(term, 0), -MOST_THINGS, MOST_THINGS);
      return run(from, wholeNumber(argument(term, 1), from + 1, from + MOST_RESULTS - 1) - from + 1);
    }
    case 'coin':
      return [named('heads'), named('tails')];
    case 'deck':
      return SUITS.flatMap((suit, index) =>
        RANKS.map((rank, place) =>
          named(`${rank} of ${suit}s`, 1, rank, suit, index < 2 ? 'red' : 'black', ...(place > 9 ? ['face'] : [])),
        ),
      );
    case 'spinner':
      return merged(term.args.map((sector) => resultFor(sector)));
    case 'letters': {
      const word = labelOf(argument(term, 0)).toUpperCase();
      if (!/^[A-Z]{2,}$/.test(word)) throw new InputError('A word has only the letters A to Z.');
      return merged([...word].map((letter) => named(letter, 1, 'AEIOU'.includes(letter) ? 'vowel' : 'consonant')));
    }
    case 'bag':
      return pairsIn(term).map(([label, count]) => resultFor(label, wholeNumber(count, 0, MOST_THINGS)));
    case 'table':
      return term.args.map((cell) => {
        const [row, column] = [labelOf(argument(cell, 0)), labelOf(argument(cell, 1))];
        return named(`${row} and ${column}`, wholeNumber(argument(cell, 2), 0, MOST_THINGS), row, column);
      });
    default:
      throw new InputError(`"${printTerm(term)}" is not one trial.`);
  }
}

export const headsOf = (table: Call, place: 0 | 1): string[] => [
  ...new Set(table.args.map((cell) => labelOf(argument(cell, place)))),
];

function trialFrom(stated: Call): Trial {
  const isRepeated = stated.name === 'repeat' || stated.name === 'withoutReplacing';
  const term = isRepeated ? argument(stated, 0) : stated;
  if (term.kind !== 'call') throw new InputError(`"${printTerm(term)}" is not a trial.`);
  const times = isRepeated ? wholeNumber(argument(stated, 1), 1, MOST_TRIALS) : 1;
  const isReplaced = stated.name !== 'withoutReplacing';
  if (!isReplaced && !['bag', 'deck', 'numbered', 'letters'].includes(term.name))
    throw new InputError(`Nothing is taken out of "${printTerm(term)}".`);
  const trial = {
    term,
    times,
    isReplaced,
    ...(term.name === 'chances' ? chances(term) : { results: resultsOf(term) }),
  };
  if (new Set(trial.results.map(({ name }) => keyOf(name))).size < trial.results.length)
    throw new InputError(`A result is listed twice in ${term.name}.`);
  if (term.name === 'table') {
    const [rows, columns] = [headsOf(term, 0), headsOf(term, 1)];
    if (
      rows.length * columns.length !== term.args.length ||
      rows.some((row) => columns.includes(row)) ||
      [...rows, ...columns].some((head) => /^totals?$/i.test(head))
    )
      throw new InputError(
        'Give every cell of the table and no totals, with different names for its rows and columns.',
      );
  }
  return trial;
}

export function trialsIn(stated: Term[]): Trial[] {
  const terms = stated.filter((term) => isCall(term, ...TRIAL_WORDS));
  const cells = terms.filter(({ name }) => name === 'cell');
  if (cells.length > 0 && cells.length < terms.length)
    throw new InputError('A table cannot be combined with another trial.');
  const trials = (cells.length > 0 ? [call('table', ...cells)] : terms).map(trialFrom);
  if (stagesOf(trials).length > MOST_TRIALS) throw new InputError(`The limit is ${MOST_TRIALS} trials.`);
  return trials;
}

/** Each trial as often as it is made. */
export const stagesOf = (trials: Trial[]): Trial[] => trials.flatMap((trial) => Array<Trial>(trial.times).fill(trial));
export const sizeOf = ({ results }: Pick<Trial, 'results'>): Fraction => sumOf(results.map(({ weight }) => weight));
export const isCounted = ({ term }: Trial): boolean => term.name !== 'chances';

/** Why no trial could be like this. */
export function impossibility(trial: Trial): string | undefined {
  if (trial.results.some(({ weight }) => weight.lt(0)))
    return 'Probabilities cannot be negative, nor add up to more than 1.';
  return sizeOf(trial).lt(trial.isReplaced ? 1 : trial.times) ? 'More are taken than there are to take.' : undefined;
}
