// Inequalities in one letter. The set comes from the working, and is confirmed by testing the original between its
// critical values.
import type { Interval } from '../../../answers/answer.js';
import { interval, only, union } from '../../../answers/intervals.js';
import {
  argument,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  replaced,
  type Term,
} from '../../../expression/terms.js';
import { Board, shown } from '../board.js';
import { holds, numberAt, seededPoints, unconfirmed } from '../evaluate.js';
import { attempt, sumOf } from '../exact/ratio.js';
import { simplest } from '../exact/write.js';
import { dividesByLetter } from '../expressions/spread.js';
import { allOf, anyOf, equation, has, lettersIn, links, mentions, minus, mirrored, sides } from '../shapes.js';
import { isLinearIn, isolated, partsOf, withNumbersWorked, withoutFractions } from './linear.js';
import { inOrder, isBars, isRoot, possibleRoots, STAND_IN, specialValues, withStandIns } from './roots.js';

export interface Region {
  intervals: Interval[];
  /** Exact terms for the ends, and perhaps for other numbers. */
  ends: Term[];
}

export const relationsIn = (fact: Term): Term[] =>
  isCall(fact, 'either', 'both') ? fact.args.flatMap(relationsIn) : links(fact);

function criticalValues(fact: Term, letter: string, board = new Board()): Term[] {
  return inOrder(
    relationsIn(fact).flatMap((relation) => {
      const roots = possibleRoots(board, equation(...sides(relation)), letter);
      return [...(roots === 'any' ? [] : roots), ...specialValues(relation, letter, true)];
    }),
  );
}

/** As plain a number as lies strictly between. */
function between(from: number, to: number): number {
  if (from < 0 && to > 0) return 0;
  const near = to <= 0 ? Math.ceil(to) - 1 : Math.floor(from) + 1;
  if (near > from && near < to) return near;
  return Number(((from + to) / 2).toFixed(Math.min(100, Math.ceil(-Math.log10(to - from)) + 1)));
}

function stretches(ends: Term[]): { from: number; to: number; sample: Term }[] {
  const values = ends.map((end) => numberAt(end));
  return [-Infinity, ...values].map((from, index) => {
    const to = values[index] ?? Infinity;
    return { from, to, sample: numberTerm(between(from, to)) };
  });
}

export function regionOf(fact: Term, letter: string, ends = criticalValues(fact, letter)): Region {
  const passes = (value: Term): boolean => holds(fact, { [letter]: value });
  const open = stretches(ends).flatMap(({ from, to, sample }) => (passes(sample) ? interval(from, to) : []));
  return { intervals: union([...open, ...ends.filter(passes).map((end) => only(numberAt(end)))]), ends };
}

export const endTerm = ({ ends }: Region, value: number): Term =>
  ends.find((term) => numberAt(term) === value) ?? numberTerm(value);

export function regionClaim(region: Region, letter: string): Term {
  const name = nameTerm(letter);
  const claims = region.intervals.map(({ from, to, fromClosed, toClosed }) => {
    if (to === null)
      return from === null ? equation(name, name) : call(fromClosed ? '>=' : '>', name, endTerm(region, from));
    if (from === to) return equation(name, endTerm(region, to));
    const lower = from === null ? name : call(fromClosed ? '<=' : '<', endTerm(region, from), name);
    return call(toClosed ? '<=' : '<', lower, endTerm(region, to));
  });
  return claims.length > 0 ? anyOf(claims) : call('!=', name, name);
}

function isLinear(relation: Term, letter: string): boolean {
  if (dividesByLetter(relation) || has(relation, (part) => isRoot(part) && mentions(part, letter))) return false;
  return attempt(() => partsOf(relation).every((part) => isLinearIn(sumOf(part), letter))) ?? false;
}

/** The same condition, with the letter alone wherever it appears. */
function worked(board: Board, fact: Term, letter: string): Term {
  if (isCall(fact, 'either', 'both')) {
    const solved = fact.args.map((part) => {
      if (partsOf(part).every((side) => side.kind === 'name' || lettersIn(side).length === 0)) return part;
      board.write(`Take ${shown(part)}`);
      return worked(board, part, letter);
    });
    if (solved.length > 1)
      board.write(`Keep the numbers that satisfy ${fact.name === 'both' ? 'every' : 'at least one'} inequality`);
    return (fact.name === 'both') !== board.errs('Confuses “and” with “or”.') ? allOf(solved) : anyOf(solved);
  }
  board.startFrom(fact);
  const parts = partsOf(fact);
  const isChain = parts.length > 2;
  if (
    isChain &&
    (parts.length > 3 || !isLinear(fact, letter) || parts.some((part, index) => index !== 1 && mentions(part, letter)))
  )
    return worked(board, allOf(links(fact)), letter);
  if (isLinear(fact, letter)) {
    const result = isolated(board, withoutFractions(board, withNumbersWorked(board, fact), letter), letter);
    if (!mentions(result, letter))
      board.write(`The unknown drops out, and what is left is ${holds(result) ? 'always true' : 'false'}`);
    return result;
  }
  const bars = withStandIns(fact, isBars);
  if (bars && lettersIn(bars.plain).length === 1 && isLinear(bars.plain, STAND_IN)) {
    const alone = isolated(board, bars.plain, STAND_IN, bars);
    const [inside, size, sign] = [argument(bars.first, 0), argument(alone, 1), nameOf(alone)];
    if (mentions(alone, STAND_IN) && numberAt(size) > 0 && /^[<>]/.test(sign)) {
      const negative = simplest(minus(size), board.style);
      let split = sign.startsWith('<')
        ? call(sign, call(sign, negative, inside), size)
        : anyOf([call(mirrored(sign), inside, negative), call(sign, inside, size)]);
      if (board.errs('Drops the bars and takes only the positive case.')) split = call(sign, inside, size);
      board.write('Write it without the bars', split);
      return worked(board, split, letter);
    }
    board.write('An absolute value is never negative');
    return replaced(alone, bars.standsFor);
  }
  board.startFrom(fact);
  board.write('Find where the two sides are equal', equation(...sides(fact)));
  // Wrong ends would be tested in the right inequality, which leads to no student's answer.
  const ends = criticalValues(fact, letter, board.isFaulty ? new Board() : board);
  const special = inOrder(specialValues(fact, letter, true));
  const part = !has(fact, isRoot) ? 'denominator' : dividesByLetter(fact) ? 'denominator or radicand' : 'radicand';
  if (special.length > 0) board.write(`A ${part} is 0 at ${special.map(shown).join(' and ')}`);
  const tests = stretches(ends).map(
    ({ sample }) => `${holds(fact, { [letter]: sample }) ? 'holds' : 'fails'} at ${shown(sample)}`,
  );
  board.write(`Test a number in each interval. The inequality ${new Intl.ListFormat('en').format(tests)}`);
  const included = ends.filter((end) => holds(fact, { [letter]: end }));
  if (included.length > 0) board.write(`At the boundaries, it holds at ${included.map(shown).join(' and ')}`);
  return regionClaim(regionOf(fact, letter, ends), letter);
}

export function solvedInequality(board: Board, fact: Term, letter: string): Region {
  const region = regionOf(worked(board, fact, letter), letter);
  if (board.isFaulty) return region;
  const claim = regionClaim(region, letter);
  const samples = [
    ...[region.ends, criticalValues(fact, letter)].flatMap((ends) => [
      ...ends,
      ...stretches(ends).map(({ sample }) => sample),
    ]),
    ...seededPoints([letter], 3).flatMap((point) => Object.values(point).flatMap((value) => [value, minus(value)])),
  ];
  if (samples.some((value) => holds(fact, { [letter]: value }) !== holds(claim, { [letter]: value })))
    unconfirmed(shown(claim));
  return region;
}
