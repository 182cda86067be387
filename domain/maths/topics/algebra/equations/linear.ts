// The same thing done to both sides, until the letter is alone. It serves equations, inequalities, chains and formulas.
import { argument, call, isCall, nameOf, nameTerm, replaced, subterms, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import { type Board, shown } from '../board.js';
import type { Values } from '../evaluate.js';
import { attempt, sumOf } from '../exact/ratio.js';
import {
  add,
  coefficientOf,
  constant,
  degreeIn,
  isConstant,
  isSame,
  multiply,
  opposite,
  powerOf,
  rationalOf,
  type Sum,
  signOf,
  subtract,
  variable,
} from '../exact/sum.js';
import { factoredTerm, fractionTerm, simplest, sumTerm, termsInOrder } from '../exact/write.js';
import {
  cleared,
  dividesByLetter,
  factorsOf,
  fractionParts,
  hasBrackets,
  leastCommonMultiple,
  plainParts,
  spread,
} from '../expressions/spread.js';
import { decline } from '../limits.js';
import {
  has,
  isNumber,
  isPercentage,
  isRelation,
  isSum,
  lettersIn,
  links,
  mentions,
  mirrored,
  over,
  plus,
  rewritten,
  sides,
  summands,
  times,
} from '../shapes.js';

export const partsOf = (relation: Term): Term[] =>
  links(relation).flatMap((link, index) => (index === 0 ? sides(link) : argument(link, 1)));

export const occurrences = (term: Term, letter: string): number =>
  subterms(term).filter((part) => nameOf(part) === letter).length;
export const isLinearIn = (sum: Sum, letter: string): boolean =>
  sum.every((part) => [0, 1].includes(powerOf(part, letter).valueOf()));

const signsOf = (relation: Term): string[] => links(relation).map(nameOf);
const chain = (parts: Term[], signs: string[]): Term =>
  parts.reduce((all, part, i) => call(signs[i - 1] ?? '=', all, part));
const everySide = (parts: unknown[]): string => (parts.length > 2 ? 'all three parts' : 'both sides');

/** Multiplied through by the least common denominator, where a teacher would. `standsFor` is how stand-ins are shown. */
export function withoutFractions(board: Board, relation: Term, letter: string, standsFor: Values = {}): Term {
  const parts = partsOf(relation);
  const isRepeated = board.style.formula || occurrences(relation, letter) > 1;
  const isInTheWay = (term: Term): boolean =>
    dividesByLetter(term) ||
    (fractionParts(term).below.length > 0 && (isRepeated || (has(term, isSum) && mentions(term, letter))));
  if (!parts.flatMap(summands).some(isInTheWay)) return relation;
  const fractions = parts.map((part) => summands(part).map(plainParts));
  const multiple = leastCommonMultiple(fractions.flat().map(({ below }) => factorsOf(below)));
  const by = replaced(factoredTerm(multiple), standsFor);
  const skipsWhole = board.errs('Multiplies only the fractions by the common denominator.');
  const multiplied = fractions.map((side) =>
    plus(
      side.map((part) =>
        skipsWhole && part.below.length === 0 ? times(part.above) : cleared(part, multiple, board.style),
      ),
    ),
  );
  const next = chain(multiplied, signsOf(relation));
  board.write(isNumber(by, 1) ? 'Simplify' : `Multiply ${everySide(parts)} by ${shown(by)}`, replaced(next, standsFor));
  return next;
}

/** Each side multiplied out, with like terms combined. */
export function tidied(board: Board, relation: Term, standsFor: Values = {}): Sum[] {
  const parts = partsOf(relation);
  const write = (rule: string, all: Sum[]): void =>
    board.write(
      rule,
      replaced(
        chain(
          all.map((side) => termsInOrder(side, board.style)),
          signsOf(relation),
        ),
        standsFor,
      ),
    );
  const [spreads, sums] = [parts.map(spread), parts.map(sumOf)];
  if (parts.some(hasBrackets)) write('Multiply out', spreads);
  if (spreads.some((side, i) => side.length > (sums[i]?.length ?? 0))) write('Combine like terms', sums);

  return sums;
}

/** With the arithmetic on numbers alone done, as in p(1 − 20/100) = 3·18. */
export function withNumbersWorked(board: Board, relation: Term): Term {
  const isUnworked = (part: Term): boolean => isCall(part, '+', '-', '*', '^') || isPercentage(part);
  const next = rewritten(relation, (part) =>
    lettersIn(part).length === 0 && !isRelation(part) && has(part, isUnworked)
      ? attempt(() => simplest(part, board.style))
      : undefined,
  );
  board.write('Work out the numbers', next);
  return next;
}

interface Isolating {
  standsFor?: Values;
  /** Leave what multiplies the letter, where dividing by it would only make fractions of other letters. */
  keepsFactor?: boolean;
}

/** Where the letter drops out, the result is a relation without it. */
export function isolated(
  board: Board,
  relation: Term,
  letter: string,
  { standsFor = {}, keepsFactor }: Isolating = {},
): Term {
  let [parts, signs] = [tidied(board, relation, standsFor), signsOf(relation)];
  if (!isLinearIn(parts.flat(), letter))
    decline(`${shown(replaced(relation, standsFor))} cannot be rearranged in the usual way.`);
  const term = (sum: Sum): Term => sumTerm(sum, board.style);
  const say = (sum: Sum): string => shown(replaced(term(sum), standsFor));
  const write = (rule: string, terms = parts.map(term)): Term => {
    board.write(rule, replaced(chain(terms, signs), standsFor));
    return chain(terms, signs);
  };
  const at = parts.length - 2;
  const remove = (amount: Sum, from: number, fault: string): void => {
    const [first] = amount;
    if (!first) return;
    const elsewhere = board.errs(fault)
      ? opposite(amount)
      : parts.every((part) => part.length > 0) &&
          board.errs('Takes a term away from one side only.', WEAKNESS.stoppedEarly + 0.3)
        ? []
        : amount;
    parts = parts.map((part, i) => subtract(part, i === from ? amount : elsewhere));
    write(
      `${first.coefficient.s < 0n ? `Add ${say(opposite(amount))} to` : `Subtract ${say(amount)} from`} ${everySide(parts)}`,
    );
  };
  const letterTerms = (index: number): Sum => (parts[index] ?? []).filter((part) => degreeIn([part], letter) > 0);

  if (at === 0 && letterTerms(0).length === 0 && letterTerms(1).length > 0) {
    parts = parts.toReversed();
    if (signs[0] === '=' || !board.errs('Swaps the sides and leaves the inequality sign as it was.'))
      signs = signs.map(mirrored);
    write('Swap the sides');
  }
  if (at === 0) remove(letterTerms(1), 1, 'Keeps the sign of the unknown’s term when it changes sides.');
  const factor = coefficientOf(parts[at] ?? [], letter, 1);
  if (factor.length === 0) return chain(parts.map(term), signs);
  remove(subtract(parts[at] ?? [], letterTerms(at)), at, 'Keeps the sign of a term when it changes sides.');

  const number = rationalOf(factor);
  const dividesWell =
    number && (isConstant(parts[1] ?? []) || parts.flat().every(({ coefficient }) => coefficient.div(number).d === 1n));
  if (isSame(factor, constant(1)) || (keepsFactor && !dividesWell)) return chain(parts.map(term), signs);
  if (factor.length > 1)
    write(
      `Factor out ${say(variable(letter))}`,
      parts.map((part, i) => (i === at ? times([nameTerm(letter), term(factor)]) : term(part))),
    );

  const isFraction = number && number.d > 1n && !(board.style.decimals && 10n ** 12n % number.d === 0n);
  const isNegative = /[<>]/.test(signs.join()) && signOf(factor) < 0;
  if (isNegative && !board.errs('Keeps the direction of the inequality when dividing by a negative number.'))
    signs = signs.map(mirrored);
  const rule = isFraction
    ? `Multiply ${everySide(parts)} by ${shown(fractionTerm(number.inverse()))}`
    : `Divide ${everySide(parts)} by ${say(factor)}`;
  return write(
    `${rule}${isNegative ? ', which reverses the inequality' : ''}`,
    parts.map((part, i) =>
      i === at ? nameTerm(letter) : simplest(quotient(board, part, factor), { ...board.style, oneFraction: true }),
    ),
  );
}

function quotient(board: Board, side: Sum, factor: Sum): Term {
  const [top, bottom] = [sumTerm(side), sumTerm(factor)];
  if (board.errs('Multiplies by the coefficient that was to be undone.', WEAKNESS.stoppedEarly))
    return sumTerm(multiply(side, factor));
  if (board.errs('Treats the coefficient as a term to be taken away.', WEAKNESS.commonSlip - 0.4))
    return sumTerm(add(side, opposite(factor)));
  if (board.errs('Stops while the unknown still has a coefficient.', WEAKNESS.stoppedEarly + 0.2)) return top;
  if (side.length > 0 && board.errs('Divides the wrong way round.', WEAKNESS.stoppedEarly)) return over(bottom, top);
  if (side.length > 1 && board.errs('Divides only the first term.'))
    return plus([over(sumTerm(side.slice(0, 1)), bottom), sumTerm(side.slice(1))]);
  return over(top, bottom);
}
