// What can be asked of an expression.
import { argument, argumentsOf, call, isCall, numberTerm, subterms, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import { type Board, type Key, shown, type Task } from '../board.js';
import { inOrder, specialValues } from '../equations/roots.js';
import { compare, confirmEqual, holds, numberAt, seededPoints, unconfirmed } from '../evaluate.js';
import { coefficientsOf, type Factored, factored } from '../exact/factor.js';
import { beyond, exponentOf, NoValue, sumOf } from '../exact/ratio.js';
import {
  add,
  commonFactor,
  constant,
  degreeIn,
  denominatorOf,
  exactQuotient,
  isPolynomial,
  lettersOfSum,
  longDivision,
  multiply,
  type Sum,
  totalDegree,
  variable,
} from '../exact/sum.js';
import { factoredTerm, fractionTerm, inFactors, monomialTerm, type Style, simplest, sumTerm } from '../exact/write.js';
import { numberKey, rootsKey, termKey, wordKey } from '../keys.js';
import { decline } from '../limits.js';
import {
  equation,
  has,
  isRadical,
  lettersIn,
  minus,
  over,
  plus,
  raisedTo,
  rewritten,
  sides,
  times,
} from '../shapes.js';
import { inPrimeFactors } from './factoring.js';
import { simplified } from './simplify.js';
import { fractionParts, leastCommonMultiple } from './spread.js';

type Ask = (task: Task, board: Board) => Key;

function confirmed(given: Term, key: Term, task: Task, board: Board): Key {
  if (!board.isFaulty) confirmEqual(given, key);
  return termKey(key, task);
}

export const evenIndices = (term: Term): number[] =>
  subterms(term).flatMap((part) => {
    const index = lettersIn(part).length > 0 ? Number(exponentOf(part)?.d ?? 1) : 1;
    return index % 2 === 0 ? index : [];
  });

/** Books take the letters under a square root to be positive, but write ∜(x⁴) as |x| unless they say otherwise. */
export const needsBars = ({ ask, facts }: Task): boolean =>
  facts.length === 0 && has(ask, isRadical) && evenIndices(ask).some((index) => index > 2);

function withBars(given: Term, key: Term): Term {
  const [point = {}] = seededPoints(lettersIn(given), 1);
  const differs = (term: Term, letter: string): boolean => {
    const flipped = { ...point, [letter]: minus(point[letter] ?? numberTerm(1)) };
    return !Number.isNaN(numberAt(given, flipped)) && compare(given, term, flipped) !== 0;
  };
  return lettersIn(given).reduce((term, letter) => {
    if (!differs(term, letter)) return term;
    const isPower = (part: Term): boolean =>
      shown(part) === letter || (isCall(part, '^') && shown(argument(part, 0)) === letter);
    const barred = rewritten(term, (part) => (isRadical(part) ? part : isPower(part) ? call('abs', part) : undefined));
    return differs(barred, letter) ? decline(`The result depends on the sign of ${letter}.`) : barred;
  }, key);
}

const simplifying =
  (change: Style): Ask =>
  (task, board) => {
    const given = argument(task.ask, 0);
    if (evenIndices(given).length > 0 && !needsBars(task)) board.write('Take each letter to be positive');
    try {
      const plain = simplified(board, given, { ...board.style, ...change });
      const key = needsBars(task) ? withBars(given, plain) : plain;
      if (shown(key) !== shown(plain))
        board.write('An even root is never negative, so an odd power that comes out of it needs bars');
      return confirmed(given, key, task, board);
    } catch (error) {
      if (!(error instanceof NoValue)) throw error;
      if (!Number.isNaN(numberAt(given, seededPoints(lettersIn(given), 1)[0]))) unconfirmed(error.key);
      board.write(error.message.slice(0, -1).replace('is undefined', 'has no meaning'));
      return wordKey(error.key);
    }
  };

const factoring =
  (isCommonOnly: boolean): Ask =>
  (task, board) => {
    const key = inPrimeFactors(board, argument(task.ask, 0), isCommonOnly);
    return key ? confirmed(argument(task.ask, 0), key, task, board) : wordKey('Prime');
  };

function polynomialOf(term: Term): Sum {
  const sum = sumOf(term);
  return isPolynomial(sum) && sum.length > 0 ? sum : decline(`${shown(term)} must be a polynomial other than 0.`);
}

const divide: Ask = (task, board) => {
  const [top, bottom] = sides(task.ask);
  const [dividend, divisor] = [polynomialOf(top), polynomialOf(bottom)];
  const style = { ...board.style, oneFraction: undefined };
  const term = (sum: Sum): Term => sumTerm(sum, style);
  if (divisor.length === 1) {
    const write = board.rewriter(over(top, bottom));
    const parts = dividend.map((part) => over(monomialTerm(part, style), bottom));
    write('Divide each term', plus(parts));
    const key = plus(parts.map((part) => simplest(part, style)));
    write('Simplify each fraction', key);
    return confirmed(over(top, bottom), key, task, board);
  }
  const { quotient, remainder, stages } = longDivision(dividend, divisor);
  for (const [index, part] of quotient.entries()) {
    const [before = [], after = []] = [stages[index - 1] ?? dividend, stages[index]];
    const [lead, by, next] = [before, divisor, [part]].map((sum) => shown(term(sum.slice(0, 1))));
    board.write(
      `${lead} divided by ${by} is ${next}. Multiply and subtract`,
      equation(call('-', term(before), term(multiply(divisor, [part]))), term(after)),
    );
  }
  const isNegative = remainder[0]?.coefficient.lt(0);
  const size = multiply(remainder, constant(isNegative ? -1 : 1));
  const below = denominatorOf(size);
  const left = over(term(multiply(size, [below])), times([monomialTerm(below), term(divisor)]));
  const key = plus([
    ...quotient.map((part) => monomialTerm(part, style)),
    ...(remainder.length > 0 ? [isNegative ? call('neg', left) : left] : []),
  ]);
  if (remainder.length > 0) board.write('Write the remainder over the divisor', equation(over(top, bottom), key));
  return confirmed(over(top, bottom), key, task, board);
};

const common =
  (isGreatest: boolean): Ask =>
  (task, board) => {
    const sums = task.ask.args.map(polynomialOf);
    const all = sums.map(factored);
    if (all.some(({ unit }) => unit.coefficient.d > 1n)) decline('The coefficients must be whole numbers.');
    for (const [index, one] of all.entries()) {
      const [given = numberTerm(1), inParts] = [task.ask.args[index], factoredTerm(one)];
      if (shown(given) !== shown(inParts)) board.write('Factor', equation(given, inParts));
    }
    const shared = all.map(({ factors }) => factors).reduce((some, next) => beyond(some, beyond(some, next)));
    const [greatest, least]: Factored[] = [
      { unit: commonFactor(all.map(({ unit }) => unit)), factors: shared },
      leastCommonMultiple(all),
    ];
    const [right = factored([]), other = right] = isGreatest ? [greatest, least] : [least, greatest];
    const number = (
      board.errs(`Takes the ${isGreatest ? 'least common multiple' : 'greatest common factor'} of the numbers.`)
        ? other
        : right
    ).unit.coefficient;
    const letters = board.errs(`Takes the ${isGreatest ? 'highest' : 'lowest'} power of each factor.`) ? other : right;
    let found: Factored = { ...letters, unit: { ...letters.unit, coefficient: number } };
    if (board.errs(isGreatest ? 'Finds the least common multiple.' : 'Finds the greatest common factor.'))
      found = other;
    if (board.errs('Multiplies them all together.')) found = factored(multiply(...sums));
    if (board.errs('Leaves out the letters.')) found = factored(constant(number));
    if (board.errs('Leaves out the number.'))
      found = { ...found, unit: { ...found.unit, coefficient: number.div(number) } };
    const key = factoredTerm(found);
    const name = isGreatest ? 'greatest common factor' : 'least common multiple';
    if (!number.equals(1))
      board.write(
        `The ${name} of ${new Intl.ListFormat('en').format(all.map(({ unit }) => String(unit.coefficient.n)))} is ${number.n}`,
      );
    board.write(
      isGreatest ? 'Take each factor that they share, to its lowest power' : 'Take every factor, to its highest power',
    );
    if (!board.isFaulty) {
      const rests = sums.map((sum) => (isGreatest ? exactQuotient(sum, sumOf(key)) : exactQuotient(sumOf(key), sum)));
      if (!rests.every((rest) => rest && isPolynomial(rest) && rest.every(({ coefficient }) => coefficient.d === 1n)))
        unconfirmed(key);
    }
    return termKey(key, task);
  };

function quadraticOf(term: Term) {
  const sum = polynomialOf(term);
  const [letter = '', another] = lettersOfSum(sum);
  const [a, b, c] = coefficientsOf(sum, letter);
  return a && b && c && !another && degreeIn(sum, letter) === 2 && b.n !== 0n
    ? { a, b, c, letter }
    : decline(`${shown(term)} must be a quadratic in one letter, with a middle term.`);
}

const completing =
  (addsConstant: boolean): Ask =>
  (task, board) => {
    const given = argument(task.ask, 0);
    const { a, b, c, letter } = quadraticOf(given);
    if (addsConstant && !(a.equals(1) && c.n === 0n))
      decline('A trinomial square is made from two terms, such as x^2 + 8x.');
    const number = (value: typeof a): Term => fractionTerm(value, board.style);
    let half = b.div(a).div(board.errs('Puts the whole middle coefficient in the bracket.') ? 1 : 2);
    if (board.errs('Gives the number in the bracket the wrong sign.')) half = half.neg();
    const square = half.mul(half);
    const bracket = raisedTo(
      sumTerm(
        add(
          variable(letter),
          constant(addsConstant && board.errs('Puts the squared number in the bracket.') ? square : half),
        ),
        board.style,
      ),
      2,
    );
    const middle = sumTerm(add(variable(letter, 2), multiply(variable(letter), constant(b.div(a)))), board.style);
    const withRest = (term: Term, rest: typeof a): Term =>
      plus([times([number(a), term]), ...(rest.n === 0n ? [] : [number(rest)])]);
    const write = board.rewriter(given);
    if (!a.equals(1)) write(`Take ${shown(number(a))} out of the first two terms`, withRest(middle, c));
    board.write(`Square half of ${shown(number(b.div(a)))}`, equation(raisedTo(number(half), 2), number(square)));
    if (addsConstant) {
      const trinomial = plus([given, number(square)]);
      board.write('Add it, and factor', equation(trinomial, bracket));
      return confirmed(trinomial, bracket, task, board);
    }
    let taken = board.errs('Does not multiply the square by the leading coefficient.') ? square : square.mul(a);
    if (board.errs('Adds the square a second time.')) taken = taken.neg();
    if (board.errs('Leaves the constant as it was.')) taken = taken.mul(0);
    write('Add it and take it away', withRest(plus([middle, number(square), number(square.neg())]), c));
    const key = withRest(bracket, c.sub(taken));
    write('Write the trinomial as a square', key);
    return confirmed(given, key, task, board);
  };

const excluded: Ask = (task, board) => {
  const given = argument(task.ask, 0);
  const [letter, another] = lettersIn(given);
  if (!letter || another) decline('The expression must have one letter.');
  const { above, below } = fractionParts(given);
  const [top, bottom] = [times(above), times(below)];
  let values = inOrder(specialValues(given, letter));
  if (board.errs('Finds where the numerator is 0.')) values = inOrder(specialValues(over(numberTerm(1), top), letter));
  if (board.errs('Includes the zeros of the numerator.'))
    values = inOrder([...values, ...specialValues(over(numberTerm(1), top), letter)]);
  if (values.length === 0) decline('No value makes a denominator 0.');
  if (
    !board.isFaulty &&
    (has(given, isRadical) || values.some((value) => !Number.isNaN(numberAt(given, { [letter]: value }))))
  )
    unconfirmed('that was found');
  board.write(
    'A fraction has no value where its denominator is 0',
    below.length > 0 ? equation(bottom, numberTerm(0)) : undefined,
  );
  if (below.length > 0) board.write('Factor', equation(inFactors(sumOf(bottom)), numberTerm(0)));
  return rootsKey(values, letter);
};

const degree: Ask = (task, board) => {
  const sum = polynomialOf(argument(task.ask, 0));
  const degrees = sum.map(totalDegree);
  board.write(
    `Add the exponents of the letters in each term. That gives ${new Intl.ListFormat('en').format(degrees.map(String))}`,
  );
  board.write('The degree is the highest of these');
  if (board.errs('Counts the terms.')) return numberKey(numberTerm(sum.length), task);
  if (board.errs('Gives the leading coefficient.'))
    return numberKey(fractionTerm(sum[0]?.coefficient ?? commonFactor(sum).coefficient), task);
  return numberKey(
    numberTerm(
      board.errs('Adds the degrees of all the terms.') ? degrees.reduce((a, b) => a + b) : Math.max(...degrees),
    ),
    task,
  );
};

const between: Ask = (task, board) => {
  const given = argument(task.ask, 0);
  const [radicand, index] = [argumentsOf(given)[0], Number(exponentOf(given)?.d)];
  if (!isRadical(given) || radicand?.kind !== 'number' || Number.isInteger(numberAt(given)))
    decline(`${shown(given)} must be a root that is not a whole number.`);
  let lower = Math.floor(numberAt(given));
  if (board.errs('Divides by the index of the root.')) lower = Math.floor(radicand.value / index);
  if (board.errs('Starts from the perfect power above the number.')) lower++;
  if (board.errs('Ends at the perfect power below the number.')) lower--;
  if (board.errs('Does not take the root.')) lower = Math.floor(radicand.value);
  if (board.errs('Misremembers the perfect powers.', WEAKNESS.estimate)) lower += 2;
  if (board.errs('Overestimates the root.', WEAKNESS.estimate)) lower += 3;
  const chain = (from: number, middle: Term, to: number): Term =>
    call('<', call('<', numberTerm(from), middle), numberTerm(to));
  const [powers, key] = [chain(lower ** index, radicand, (lower + 1) ** index), chain(lower, given, lower + 1)];
  if (!board.isFaulty && !holds(powers)) unconfirmed(key);
  board.write(`Find the nearest perfect ${['squares', 'cubes'][index - 2] ?? 'powers'}`, powers);
  board.write('Take the root of each', key);
  return wordKey(shown(key));
};

export const EXPRESSION_ASKS: Record<string, Ask> = {
  simplify: simplifying({}),
  expand: simplifying({ oneFraction: false }),
  factor: factoring(false),
  factorOut: factoring(true),
  divide,
  gcf: common(true),
  lcm: common(false),
  completeSquare: completing(false),
  trinomialSquare: completing(true),
  excluded,
  degree,
  between,
};
