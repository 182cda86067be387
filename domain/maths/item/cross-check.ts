// Compares two statements of the same words that were made apart. Agreeing on the key may be luck, so each number of
// the words is then changed in both, and they must still agree.
import { sameAnswer } from '../answers/same.js';
import { printTerm } from '../expression/print-term.js';
import { placesAsked } from '../expression/rounding.js';
import { pointsIn } from '../expression/terms.js';
import { measure, solveSpec } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import { plainNotation } from '../text/plain-notation.js';
import { pointNames, tokenize } from '../text/tokens.js';
import type { Worked } from '../worked.js';
import {
  countsBehindOrdinals,
  lastPlace,
  numbersInDigits,
  numbersInLetters,
  numeralsOf,
  withNumerals,
} from './numerals.js';

type Form = (value: number) => number;

/** How a spec may write a number of the words: as a share or a multiplier, or in another unit. */
const CONVERSIONS: Form[] = [
  (value) => 1 + value / 100,
  (value) => 1 - value / 100,
  ...[100, 1000, 10, 60, 12].flatMap((factor): Form[] => [(value) => value / factor, (value) => value * factor]),
];
const MOST_SMALL = 12;
const isSmall = (value: number): boolean => Number.isInteger(value) && value <= MOST_SMALL;
/** A formula may hold these of itself, as a perimeter holds 2. */
const mayBeConstant = (value: number): boolean => isSmall(value) || [60, 90, 100, 180, 360, 1000].includes(value);

/** Where a spec has a number of the words, and in what form. */
interface Use {
  places: number[];
  form: Form;
  /** How many of the places must be the words' own. */
  least: number;
}

function useOf(spec: FigureSpec, given: number, all: number[]): Use {
  const numerals = numeralsOf(spec);
  const placesOf = (wanted: number): number[] =>
    numerals.filter(({ value }) => Math.abs(value - wanted) <= 1e-12 * wanted).map(({ index }) => index);
  const isConversion = (form: Form): boolean =>
    ![1, 10, 12, 60, 100, 1000, ...all].includes(form(given)) && placesOf(form(given)).length > 0;
  const form = (placesOf(given).length === 0 && CONVERSIONS.find(isConversion)) || ((value: number) => value);
  return { places: placesOf(form(given)), form, least: all.filter((value) => value === given).length };
}

/** The spec solved with the new number everywhere; and then, where some places may be a formula's own, in fewer. */
function* resampled(
  { spec }: Worked,
  { places, form, least }: Use,
  given: number,
  fresh: number,
): Generator<Worked | undefined> {
  const some = places.length > 1 && places.length <= 6 && mayBeConstant(given) ? places : [];
  const fewer = some.flatMap((place) => [
    [place],
    ...(some.length > 2 ? [some.filter((other) => other !== place)] : []),
  ]);
  for (const chosen of [places, ...fewer.filter(({ length }) => length >= least)])
    yield measure(withNumerals(spec, ({ index }) => (chosen.includes(index) ? form(fresh) : undefined)));
}

/** Undefined when no other value of the number leaves both with a key. */
function agreeOn(given: number, first: Worked, second: Worked, [mine, theirs]: [Use, Use]): boolean | undefined {
  const step = lastPlace(given);
  for (const fresh of [given + step, 2 * given, given - step, 3 * given].filter((value) => value > 0)) {
    const [ones, others] = [resampled(first, mine, given, fresh), resampled(second, theirs, given, fresh)];
    const [one, other]: (Worked | undefined)[] = [ones.next().value, others.next().value];
    if (one && other && sameAnswer(one.answer, other.answer)) return true;
    const moved = (all: (Worked | undefined)[]): Worked[] =>
      all.flatMap((worked) => (worked && !sameAnswer(worked.answer, first.answer) ? worked : []));
    const theirKeys = moved([other, ...others]);
    if (moved([one, ...ones]).some((a) => theirKeys.some((b) => sameAnswer(a.answer, b.answer)))) return true;
    if (one && other) return false;
  }
  return undefined;
}

/** Legs of 6 and 8 give one key either way round, but the figure is drawn from the first reading, and must fit the words. */
export function misplaced(words: string, first: Worked, second: Worked): string | undefined {
  if (first.topic !== second.topic) return undefined;
  const named = tokenize(plainNotation(words)).flatMap(({ kind, text }) => (kind === 'points' ? pointNames(text) : []));
  const shared = second.solved.parsed.facts.filter((fact) => {
    const points = new Set(pointsIn(fact));
    return points.size > 1 && [...points].every((point) => named.includes(point));
  });
  if (shared.length === 0) return undefined;
  const { objects, facts, ask } = first.solved.parsed;
  const own = [...objects, ...facts, ask].flatMap(pointsIn);
  const constraints = [...first.spec.constraints, ...shared.map((fact) => ({ fact: printTerm(fact) }))];
  const fits =
    shared.flatMap(pointsIn).every((point) => own.includes(point)) &&
    solveSpec({ ...first.spec, constraints }, 0).outcome !== 'contradictory';
  return fits ? undefined : 'Two readings of the problem put its givens on different parts of the figure.';
}

/** The key is shown as the first reading has it, so the right value in the wrong unit or rounding is a wrong key. */
function shownApart(words: string, first: Worked, second: Worked): boolean {
  const [mine, theirs] = [first, second].map(({ spec }) => JSON.stringify(placesAsked(spec)));
  const asksToRound = /\b(?:round|nearest|decimal|significant|d\.? ?p|s\.? ?f)\b/i.test(words);
  const digits = ({ text }: Worked): string => `${text.match(/[\d.]+|π/g)}`;
  return asksToRound && theirs !== undefined && mine !== theirs && digits(first) !== digits(second);
}

/**
 * Why two readings of the words are not one problem. It holds neither reading, so that a reader who is told of it
 * still works apart. `leftOut` are the numbers that the second reader found idle, or to be only a count of things.
 */
export function disagreement(words: string, first: Worked, second: Worked, leftOut: number[]): string | undefined {
  if (!sameAnswer(first.answer, second.answer)) return 'Two readings of the problem give different answers.';
  if (shownApart(words, first, second)) return 'Two readings of the problem round the answer differently.';
  const inDigits = numbersInDigits(words);
  const all = [...inDigits, ...numbersInLetters(words)];
  const verdicts: (boolean | undefined)[] = [];
  for (const given of new Set(all.filter((value) => value > 0))) {
    const uses: [Use, Use] = [useOf(first.spec, given, all), useOf(second.spec, given, all)];
    const users = uses.filter(({ places }) => places.length > 0).length;
    const mayBeIdle = leftOut.includes(given) || !inDigits.includes(given);
    if (users === 0 && !mayBeIdle) return `The problem gives ${given}, which neither reading uses as it is written.`;
    // "3 consecutive numbers" may be three terms in one reading, and a factor in the other.
    if (users === 0 || (mayBeIdle && isSmall(given) && (users === 1 || leftOut.includes(given)))) continue;
    if (users === 2 && countsBehindOrdinals(words).includes(given)) continue;
    verdicts.push(agreeOn(given, first, second, uses));
    if (verdicts.at(-1) === false)
      return `Two readings of the problem agree by luck: with another number in place of ${given}, they differ.`;
  }
  const [mine, theirs] = [first, second].map((worked) => worked.stem(false));
  return verdicts.length > 0 && !verdicts.includes(true) && mine !== theirs
    ? 'Two readings of the problem differ, and could not be compared with other numbers.'
    : misplaced(words, first, second);
}
