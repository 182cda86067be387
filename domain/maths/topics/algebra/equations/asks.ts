// What can be asked of equations and inequalities.
import { contains } from '../../../answers/intervals.js';
import { argument, call, isCall, nameTerm, numberTerm, replaced, type Term } from '../../../expression/terms.js';
import { type Board, type Key, shown, type Task, Unsettled } from '../board.js';
import { compare, holds, numberAt, seededPoints, unconfirmed, type Values } from '../evaluate.js';
import { coefficientsOf } from '../exact/factor.js';
import { attempt, NoValue, sumOf } from '../exact/ratio.js';
import { degreeIn, isPolynomial, lettersOfSum, opposite } from '../exact/sum.js';
import { fractionTerm, simplest, sumTerm } from '../exact/write.js';
import { askedLetters, numberKey, regionKey, rootsKey, solutionKey, termKey, textOf, wordKey } from '../keys.js';
import { decline, within } from '../limits.js';
import {
  allOf,
  equation,
  has,
  isRelation,
  isSum,
  lettersIn,
  links,
  mentions,
  plus,
  sides,
  summands,
  withArguments,
} from '../shapes.js';
import { checkedRoots } from './checked.js';
import { type Region, regionClaim, regionOf, solvedInequality } from './inequalities.js';
import { discriminantOf } from './polynomial.js';
import { inOrder, isRoot, possibleRoots } from './roots.js';
import { solutionsOf, subjectOf, valuesClaim } from './systems.js';

type Ask = (task: Task, board: Board) => Key;

const isEquation = (fact: Term): boolean => isCall(fact, '=');
const equationsOf = ({ facts }: Task): Term[] => facts.flatMap((fact) => (isEquation(fact) ? links(fact) : []));

function unsettled(outcome: 'underdetermined' | 'contradictory', reason: string): never {
  throw new Unsettled({ outcome, reason });
}

/** The solutions that the inequalities among the facts allow. */
function allowed(all: Values[], task: Task, board: Board): Values[] {
  return all.filter((values) => {
    const conditions = task.facts.filter((fact) => !isEquation(fact) && lettersIn(replaced(fact, values)).length === 0);
    const broken = conditions.find((fact) => !holds(fact, values));
    if (!broken) return all.length === 1 || !board.errs('Keeps the solution that the problem rules out.');
    board.write(`${shown(valuesClaim(values))} is ruled out, since the problem needs ${shown(broken)}`);
    return board.errs('Keeps the solution that the problem rules out.');
  });
}

export function regionFor(task: Task, board: Board): [Region, string] {
  const [letter = ''] = askedLetters(task);
  const definitions = equationsOf(task).map((given): [string, Term] => {
    const subject = subjectOf(given);
    return subject && subject !== letter
      ? [subject, argument(given, 1)]
      : decline(`Write the inequality in ${letter} alone.`);
  });
  const inequalities = task.facts.filter((fact) => !isEquation(fact));
  if (inequalities.length === 0) decline(`${task.ask.name} needs an inequality.`);
  const fact = definitions.reduce((all) => replaced(all, Object.fromEntries(definitions)), allOf(inequalities));
  if (lettersIn(fact).join() !== letter) decline(`Write the inequality in ${letter} alone.`);
  if (definitions.length > 0) board.write('Substitute', fact);
  return [solvedInequality(board, fact, letter), letter];
}

function formula(given: Term, letter: string, task: Task, board: Board): Key {
  const roots = possibleRoots(board, given, letter);
  const [root, another] = roots === 'any' ? [] : roots;
  if (!root || another) decline(`${shown(given)} does not give one formula for ${letter}.`);
  if (!board.isFaulty) {
    const [left, right] = sides(replaced(given, { [letter]: root }));
    const hasRoot = has(given, isRoot);
    const signs = seededPoints(lettersIn(given), hasRoot ? 8 : 3).map((point) => compare(left, right, point));
    // Undoing a square root holds only where the other side is not negative.
    if (!signs.includes(0) || (!hasRoot && signs.some(Boolean))) unconfirmed(root);
  }
  return termKey(root, task, letter);
}

const solve: Ask = (task, board) => {
  const letters = askedLetters(task);
  const [letter = ''] = letters;
  const equations = equationsOf(task);
  const absent = letters.find((one) => !task.facts.some((fact) => mentions(fact, one)));
  if (absent) unsettled('underdetermined', `Nothing is said about ${absent}.`);
  const [first, second] = equations;
  if (!first) {
    if (letters.length > 1) decline('An inequality is solved for one letter, with no others in it.');
    return regionKey(...regionFor(task, board), task);
  }
  if (letters.length === 1 && !second) {
    if (lettersIn(first).length > 1) return formula(first, letter, task, board);
    const roots = checkedRoots(board, first, letter);
    if (roots === 'any') return regionKey(regionOf(allOf(task.facts), letter), letter, task);
    const kept = allowed(
      roots.map((root) => ({ [letter]: root })),
      task,
      board,
    ).flatMap(Object.values);
    const hasComplexRoots =
      roots.length === 0 && board.steps.some(({ rule }) => /no real number|for a real number/i.test(rule));
    return { ...rootsKey(kept, letter), text: hasComplexRoots ? 'No real solution' : undefined };
  }
  if (board.method === 'graphing')
    board.write('The solution is where the graphs meet. Find that exactly, to check the drawing');
  const solutions = allowed(solutionsOf(board, equations), task, board);
  const [only, another] = solutions;
  if (!only) return rootsKey([]);
  if (solutions.some((values) => letters.some((one) => !values[one] || lettersIn(values[one]).length > 0))) {
    const isSquare = equations.length >= lettersIn(...equations).length && equations.length === task.facts.length;
    return isSquare
      ? wordKey('Infinitely many solutions')
      : unsettled('underdetermined', 'There are too few equations to fix the unknowns.');
  }
  if (letters.length === 1) return rootsKey(inOrder(solutions.flatMap((values) => values[letter] ?? [])), letter);
  if (!another) return solutionKey(only, letters);
  const inTurn = solutions.toSorted((a, b) => numberAt(nameTerm(letter), a) - numberAt(nameTerm(letter), b));
  return wordKey(inTurn.map((values) => textOf(solutionKey(values, letters), task)).join(' or '));
};

/** Each term of the outermost sum, or each side of the outermost operation, worked out. */
function halfWorked(term: Term, board: Board): Term {
  const value = (part: Term): Term => attempt(() => simplest(part, board.style)) ?? part;
  return isSum(term) ? plus(summands(term).map(value)) : withArguments(term, value);
}

const oneValue: Ask = (task, board) => {
  const asked = argument(task.ask, 0);
  const equations = equationsOf(task);
  const givens = equations.flatMap((given): [string, Term][] => {
    const subject = subjectOf(given);
    return subject && lettersIn(given).length === 1 ? [[subject, argument(given, 1)]] : [];
  });
  const isSubstitution = Object.keys(Object.fromEntries(givens)).length === equations.length;
  const solutions = allowed(isSubstitution ? [Object.fromEntries(givens)] : solutionsOf(board, equations), task, board);
  const results = solutions.map((values) => {
    if (asked.kind === 'name' && board.errs('Gives the value of another quantity in the problem.'))
      return Object.entries(values).find(([letter]) => letter !== asked.name)?.[1] ?? asked;
    if (asked.kind !== 'name' && board.errs('Gives the value of the unknown, not what is asked.'))
      return values[lettersIn(asked)[0] ?? ''] ?? asked;
    const substituted = replaced(asked, values);
    const result = simplest(substituted, { ...board.style, oneFraction: true });
    if (lettersIn(result).length > 0) unsettled('underdetermined', `The facts do not fix ${shown(asked)}.`);
    if (!board.isFaulty && compare(substituted, result, seededPoints(lettersIn(substituted), 1)[0]) !== 0)
      unconfirmed(result);
    if (asked.kind !== 'name')
      board.write('Substitute, and work it out', equation(asked, result), [
        substituted,
        halfWorked(substituted, board),
      ]);
    return result;
  });
  const [only, another] = inOrder(results);
  if (!only) unsettled('contradictory', 'No real numbers satisfy all the facts.');
  if (!another) return numberKey(only, task);
  const keys = inOrder(results).map((result) => numberKey(result, task));
  throw new Unsettled({
    outcome: 'ambiguous',
    reason: `${shown(asked)} may be ${keys.map((key) => textOf(key, task)).join(' or ')}. Say which is meant, as in x > 0.`,
    answers: keys.map(({ answer }) => answer),
  });
};

const value: Ask = (task, board) => {
  try {
    return oneValue(task, board);
  } catch (error) {
    const isSubstitution = task.facts.every(
      (fact) => isEquation(fact) && subjectOf(fact) && lettersIn(fact).length === 1,
    );
    if (!(error instanceof NoValue) || !isSubstitution || task.spec.unit) throw error;
    board.write('Substitute the values');
    board.write(error.message.slice(0, -1).replace('is undefined', 'has no meaning'));
    return wordKey(error.key);
  }
};

/** The integers of a region, with ±Infinity where they have no end. */
function integerRanges({ intervals }: Region): [number, number][] {
  return intervals.flatMap((one): [number, number][] => {
    const [least, greatest] = [Math.ceil(one.from ?? -Infinity), Math.floor(one.to ?? Infinity)];
    const from = one.from === null || contains(one, least) ? least : least + 1;
    const to = one.to === null || contains(one, greatest) ? greatest : greatest - 1;
    return from <= to ? [[from, to]] : [];
  });
}

const extreme =
  (isLeast: boolean): Ask =>
  (task, board) => {
    const [region, letter] = regionFor(task, board);
    const ends = integerRanges(region).flat();
    const found = isLeast ? ends[0] : ends.at(-1);
    const name = isLeast ? 'least' : 'greatest';
    if (found === undefined) unsettled('contradictory', 'No integer satisfies the facts.');
    if (!Number.isFinite(found)) unsettled('underdetermined', `There is no ${name} such integer.`);
    board.write(`Take the ${name} integer with ${shown(regionClaim(region, letter))}`);
    const outward = isLeast ? -1 : 1;
    const shift = board.errs('Rounds the wrong way at the boundary.')
      ? outward
      : board.errs('Stops one short of the boundary.')
        ? -outward
        : 0;
    return numberKey(numberTerm(found + shift), task);
  };

const integers: Ask = (task, board) => {
  const [region, letter] = regionFor(task, board);
  const ranges = integerRanges(region);
  within(
    ranges.reduce((count, [from, to]) => count + to - from + 1, 0),
    'list',
    'The number of integers',
  );
  board.write(`List the integers with ${shown(regionClaim(region, letter))}`);
  const all = ranges.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, index) => from + index));
  const [least = 0, greatest = 0] = [all[0], all.at(-1)];
  if (board.errs('Includes an integer below the lower end.')) all.unshift(least - 1);
  if (board.errs('Includes an integer above the upper end.')) all.push(greatest + 1);
  return rootsKey(
    all
      .slice(board.errs('Leaves out the least.') ? 1 : 0, board.errs('Leaves out the greatest.') ? -1 : undefined)
      .map(numberTerm),
  );
};

const discriminating =
  (countsRoots: boolean): Ask =>
  (task, board) => {
    const given = argument(task.ask, 0);
    const gap = sumOf(isEquation(given) ? call('-', ...sides(given)) : given);
    const [letter = '', another] = lettersOfSum(gap);
    if (another || !isPolynomial(gap) || degreeIn(gap, letter) !== 2)
      decline(`${shown(given)} is not a quadratic in one letter.`);
    const sum = isEquation(given) && gap[0]?.coefficient.lt(0) && !shown(given).endsWith('= 0') ? opposite(gap) : gap;
    board.startFrom(given);
    if (isEquation(given))
      board.write('Write the equation with 0 on one side', equation(sumTerm(sum, board.style), numberTerm(0)));
    const [a = given, b = given, c = given] = coefficientsOf(sum, letter).map((one) => fractionTerm(one, board.style));
    const discriminant = discriminantOf(board, a, b, c);
    const sign = Math.sign(numberAt(discriminant));
    if (!board.isFaulty) {
      const roots = checkedRoots(board.aside(), equation(sumTerm(sum), numberTerm(0)), letter);
      if (roots.length !== sign + 1) unconfirmed(discriminant);
    }
    if (!countsRoots) return numberKey(discriminant, task);
    board.write(`The discriminant is ${['negative', '0', 'positive'][sign + 1]}`);
    return numberKey(numberTerm(sign + 1), task);
  };

const satisfied: Ask = (task, board) => {
  const values = Object.fromEntries(
    equationsOf(task).map((given) => [
      subjectOf(given) ?? decline('Give each letter a value, as in x = 3.'),
      argument(given, 1),
    ]),
  );
  const claims = task.ask.args.flatMap(links).map((claim) => {
    const substituted = replaced(claim, values);
    if (!isRelation(claim) || lettersIn(substituted).length > 0) decline('Give each letter a value, as in x = 3.');
    const [left, right] = sides(substituted).map((side) => simplest(side, board.style));
    const isTrue = holds(substituted);
    board.write(
      `Substitute in ${shown(claim)}. The sides are ${shown(left ?? claim)} and ${shown(right ?? claim)}, so it is ${isTrue}`,
    );
    return isTrue;
  });
  return { answer: { type: 'boolean', value: claims.every(Boolean) } };
};

export const EQUATION_ASKS: Record<string, Ask> = {
  solve,
  graphed: (task, board) => {
    const [region, letter] = regionFor(task, board.aside());
    board.write('A filled dot includes its number and an open dot does not. The heavy line covers the rest');
    return regionKey(region, letter, task);
  },
  value,
  leastInteger: extreme(true),
  greatestInteger: extreme(false),
  integers,
  discriminant: discriminating(false),
  countRoots: discriminating(true),
  satisfied,
};
