// Lines and parabolas in x and y, as an algebra course asks about them. It has what `graphs` has no key for: a vertical
// line, both kinds of intercept at once, and an extreme value with its kind.
import { printTerm } from '../../../expression/print-term.js';
import { argument, call, isCall, nameTerm, numberTerm, replaced, type Term } from '../../../expression/terms.js';
import { type Board, type Key, shown, type Task } from '../board.js';
import { checkedRoots } from '../equations/checked.js';
import { isolated, withoutFractions } from '../equations/linear.js';
import { compare, holds, unconfirmed } from '../evaluate.js';
import { coefficientsOf } from '../exact/factor.js';
import { sumOf } from '../exact/ratio.js';
import { basesOf, coefficientOf, degreeIn, exactQuotient, isPolynomial, totalDegree } from '../exact/sum.js';
import { fractionTerm, simplest, sumTerm } from '../exact/write.js';
import { numberKey, wordKey } from '../keys.js';
import { decline } from '../limits.js';
import { equation, isNumber, lettersIn, minus, over, sides } from '../shapes.js';

type Ask = (task: Task, board: Board) => Key;
type Point = [x: Term, y: Term];
/** Undefined for a vertical line. */
type Slope = Term | undefined;

const [X, Y, ZERO, ONE] = [nameTerm('x'), nameTerm('y'), numberTerm(0), numberTerm(1)];

function pointOf(term: Term): Point {
  return isCall(term, 'pair') && lettersIn(term).length === 0 ? sides(term) : decline(`${shown(term)} is not a point.`);
}

function gapOf(given: Term, mostDegree: number) {
  const gap = isCall(given, '=') ? sumOf(call('-', ...sides(given))) : [];
  const fits = isPolynomial(gap) && gap.every((part) => totalDegree(part) <= mostDegree);
  if (!fits || !/^(?:x|y|x,y)$/.test(basesOf(gap).join()))
    decline(`${shown(given)} is not ${mostDegree === 1 ? 'a line' : 'a line or a parabola'} in x and y.`);
  return gap;
}

function slopeBetween(board: Board, [x1, y1]: Point, [x2, y2]: Point): Slope {
  const sign = board.errs('Adds the coordinates.') ? '+' : '-';
  const differences = [
    call(sign, y2, y1),
    board.errs('Subtracts in one order above the line and the other below.') ? call('-', x1, x2) : call(sign, x2, x1),
  ];
  const [rise = ZERO, run = ZERO] = board.errs('Divides the run by the rise.') ? differences.toReversed() : differences;
  if (compare(run, ZERO) === 0) {
    if (compare(rise, ZERO) === 0) decline('The two points are the same.');
    board.write('The points have the same x-coordinate, so the line is vertical');
    return undefined;
  }
  const slope = simplest(call('/', rise, run), board.style);
  board.write('The slope is the rise over the run', equation(call('/', rise, run), slope));
  if (!board.isFaulty && compare(call('+', y1, call('*', slope, run)), y2) !== 0) unconfirmed(slope);
  return slope;
}

function slopeOfLine(board: Board, given: Term): Slope {
  const gap = gapOf(given, 1);
  if (coefficientOf(gap, 'y', 1).length === 0) {
    board.write(`${shown(given)} is a vertical line, which has no slope`);
    return undefined;
  }
  board.startFrom(given);
  const [, value] = sides(isolated(board.aside(), withoutFractions(board.aside(), given, 'y'), 'y'));
  const solved = simplest(value, { ...board.style, oneFraction: false });
  board.write(`Solve ${shown(given)} for y`, equation(Y, solved));
  const degree = board.errs('Takes the y-intercept for the slope.') ? 0 : 1;
  const slope = sumTerm(coefficientOf(sumOf(solved), 'x', degree), board.style);
  const start = replaced(solved, { x: ZERO });
  if (!board.isFaulty && !holds(given, { x: ONE, y: call('+', start, slope) })) unconfirmed(slope);
  board.write(`The slope of ${shown(equation(Y, solved))} is the coefficient of x, ${shown(slope)}`);
  return slope;
}

function lineKey(board: Board, point: Point, slope: Slope): Key {
  const [x, y] = board.errs('Swaps the coordinates of the point.') ? [point[1], point[0]] : point;
  const isLevel = !slope || isNumber(slope, 0);
  const isVertical = !slope !== (isLevel && board.errs('Confuses vertical and horizontal lines.'));
  let line = isVertical ? equation(X, x) : equation(Y, y);
  if (isLevel)
    board.write(
      `Every point of a ${isVertical ? 'vertical line has the same x' : 'horizontal line has the same y'}-coordinate`,
    );
  else {
    const sign = board.errs('Adds the coordinates in the point-slope form.') ? '+' : '-';
    const run = board.errs('Takes the y-coordinate of the point for the y-intercept.') ? X : call(sign, X, x);
    const rise = call('*', slope, run);
    board.write('Use the point-slope form', equation(call(sign, Y, y), rise));
    line = equation(Y, simplest(call(sign === '-' ? '+' : '-', rise, y), { ...board.style, oneFraction: false }));
    board.write('Multiply out, and solve for y', line);
  }
  const next = slope ? { x: call('+', x, ONE), y: call('+', y, slope) } : { x, y: call('+', y, ONE) };
  if (!board.isFaulty && !(holds(line, { x, y }) && holds(line, next))) unconfirmed(line);
  return { answer: { type: 'equation', value: printTerm(line) } };
}

function turned(board: Board, slope: Slope): Slope {
  if (board.errs('Keeps the slope of the given line.')) return slope;
  if (!slope || isNumber(slope, 0)) return slope ? undefined : ZERO;
  const size = board.errs('Only changes the sign of the slope.') ? slope : call('/', ONE, slope);
  const perpendicular = simplest(board.errs('Only turns the slope upside down.') ? size : minus(size), board.style);
  board.write(`A perpendicular line has the negative reciprocal, ${shown(perpendicular)}, for its slope`);
  return perpendicular;
}

const slopeOf: Ask = (task, board) => {
  const [first, second] = [argument(task.ask, 0), task.ask.args[1]];
  const slope = second ? slopeBetween(board, pointOf(first), pointOf(second)) : slopeOfLine(board, first);
  return slope ? numberKey(slope, task) : wordKey('Undefined');
};

const lineThrough: Ask = ({ ask }, board) => {
  const [first, second] = sides(ask);
  const point = pointOf(first);
  if (isCall(second, 'pair')) return lineKey(board, point, slopeBetween(board, point, pointOf(second)));
  if (isCall(second, '=')) return lineKey(board, point, slopeOfLine(board, second));
  return lettersIn(second).length > 0
    ? decline('The slope must be a number.')
    : lineKey(board, point, simplest(second, board.style));
};

const comparing =
  (isParallel: boolean): Ask =>
  ({ ask }, board) => {
    const [first, second] = ask.args.map((line) => slopeOfLine(board, line));
    const isAlike = first && second ? compare(first, second) === 0 : first === second;
    const [a, b] = ask.args.map((line) => gapOf(line, 1));
    if (isParallel && isAlike && a && b && exactQuotient(a, b)) decline('The two equations are of the same line.');
    const crosses =
      first && second ? compare(call('*', first, second), numberTerm(-1)) === 0 : isNumber(first ?? second ?? ONE, 0);
    board.write(
      isParallel
        ? 'Different lines are parallel when their slopes are equal'
        : 'Lines are perpendicular when their slopes multiply to −1, or one is vertical and the other horizontal',
    );
    return { answer: { type: 'boolean', value: isParallel ? isAlike : crosses } };
  };

const interceptsOf: Ask = ({ ask }, board) => {
  const given = argument(ask, 0);
  gapOf(given, 2);
  const [flips, swaps] = [
    board.errs('Gets the sign of each intercept wrong.'),
    board.errs('Swaps the two kinds of intercept.'),
  ];
  const found = [
    ['x', 'y'],
    ['y', 'x'],
  ].map(([letter = '', other = '']) => {
    const onAxis = replaced(given, { [other]: ZERO });
    if (lettersIn(onAxis).length === 0 && !holds(onAxis)) return [];
    board.write(`For the ${letter}-intercepts, put 0 for ${other}`, onAxis);
    const roots = checkedRoots(board, onAxis, letter);
    if (roots === 'any') decline('The line is an axis.');
    return roots.map((root) => shown(flips ? simplest(minus(root)) : root));
  });
  const [xs = [], ys = []] = swaps ? found.toReversed() : found;
  const listed = (axis: string, points: string[]): string =>
    points.length === 0
      ? `no ${axis}-intercept`
      : `${axis}-intercept${points.length > 1 ? 's' : ''} ${points.join(' and ')}`;
  return wordKey(
    `${listed(
      'x',
      xs.map((x) => `(${x}, 0)`),
    )}; ${listed(
      'y',
      ys.map((y) => `(0, ${y})`),
    )}`,
  );
};

const extremeOf: Ask = ({ ask }, board) => {
  const given = argument(ask, 0);
  gapOf(given, 2);
  const [subject, formula] = sides(given);
  const sum = sumOf(formula);
  const [a, b] = coefficientsOf(sum, 'x');
  if (shown(subject) !== 'y' || basesOf(sum).join() !== 'x' || degreeIn(sum, 'x') !== 2 || !a || !b)
    decline(`${shown(given)} is not a parabola with y alone on the left.`);
  const isMaximum = a.lt(0) !== board.errs('Confuses a maximum with a minimum.');
  board.write(
    `The coefficient of x² is ${isMaximum ? 'negative, so the parabola opens downward' : 'positive, so the parabola opens upward'}`,
  );
  const top = board.errs('Leaves out the minus sign in finding the axis.') ? fractionTerm(b) : fractionTerm(b.neg());
  const axis = over(top, fractionTerm(a.mul(board.errs('Leaves out the 2 in finding the axis.') ? 1 : 2)));
  const x = simplest(axis, board.style);
  board.write('Find the axis of symmetry', equation(X, x), [axis]);
  const y = simplest(replaced(formula, { x }), board.style);
  board.write('Substitute', equation(Y, y), [replaced(formula, { x })]);
  const [before, after] = ['-', '+'].map((sign) => replaced(formula, { x: call(sign, x, ONE) }));
  if (!board.isFaulty && (compare(before ?? y, after ?? y) !== 0 || compare(y, after ?? y) !== (isMaximum ? 1 : -1)))
    unconfirmed(y);
  const [value, at] = board.errs('Swaps the value with where it is reached.') ? [x, y] : [y, x];
  return wordKey(`${isMaximum ? 'Maximum' : 'Minimum'} value ${shown(value)}, when x = ${shown(at)}`);
};

export const LINE_ASKS: Record<string, Ask> = {
  slopeOf,
  lineThrough,
  perpendicularThrough: ({ ask }, board) =>
    lineKey(board, pointOf(argument(ask, 0)), turned(board, slopeOfLine(board, argument(ask, 1)))),
  areParallel: comparing(true),
  arePerpendicular: comparing(false),
  interceptsOf,
  extremeOf,
};
