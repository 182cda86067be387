// Just enough algebra to make one quantity the subject of an equation.

import { compute, variablesIn } from '../expression/arithmetic.js';
import { argumentsOf, call, isCall, namesIn, nameTerm, numeral, substitute, type Term } from '../expression/terms.js';

/** The other side, once `target` stands alone. Undefined unless it occurs exactly once. */
export function isolate(equation: Term, target: string): Term | undefined {
  const holds = (term: Term) => namesIn(term).includes(target);
  const [left, right] = argumentsOf(equation);
  if (!left || !right || namesIn(equation).filter((name) => name === target).length !== 1) return undefined;
  let [side, other] = holds(left) ? [left, right] : [right, left];
  while (side.kind === 'call') {
    const [a, b] = side.args;
    if (!a) return undefined;
    const first = holds(a);
    const undone = undo(side.name, other, first ? b : a, first);
    if (!undone) return undefined;
    [side, other] = [first || !b ? a : b, undone];
  }
  return other;
}

function undo(operation: string, other: Term, operand: Term | undefined, targetFirst: boolean): Term | undefined {
  if (operation === 'neg') return call('neg', other);
  if (operation === 'sqrt') return call('^', other, numeral(2));
  if (['sind', 'cosd', 'tand'].includes(operation)) return call(`a${operation}`, other);
  if (!operand) return undefined;
  if (operation === '+') return isCall(operand, '+') ? subtractEach(other, operand) : call('-', other, operand);
  if (operation === '-') return targetFirst ? call('+', other, operand) : call('-', operand, other);
  if (operation === '*') return divide(other, operand);
  if (operation === '/') return targetFirst ? multiply(operand, other) : divide(operand, other);
  return operation === '^' && targetFirst && compute(operand) === 2 ? call('sqrt', other) : undefined;
}

function subtractEach(from: Term, sum: Term): Term {
  return isCall(sum, '+') ? sum.args.reduce(subtractEach, from) : call('-', from, sum);
}

function multiply(a: Term, b: Term): Term {
  const [top, bottom] = isCall(b, '/') ? b.args : [];
  return top && bottom ? call('/', call('*', a, top), bottom) : call('*', a, b);
}

function divide(a: Term, b: Term): Term {
  const [top, bottom] = isCall(b, '/') ? b.args : [];
  if (top && bottom) return call('/', call('*', a, bottom), top);
  const [over, under] = isCall(a, '/') ? a.args : [];
  return over && under ? call('/', over, call('*', under, b)) : call('/', a, b);
}

/** Coefficients by name; the constant is under ''. */
export type Linear = Map<string, number>;

export function linearOf(term: Term): Linear | undefined {
  if (variablesIn(term).length === 0) return new Map([['', compute(term)]]);
  if (term.kind === 'name') return new Map([[term.name, 1]]);
  if (!isCall(term, '+', '-', '=', 'neg', '*', '/')) return undefined;
  const [a, b] = term.args.map(linearOf);
  if (a && term.name === 'neg') return scaled(a, -1);
  if (!a || !b) return undefined;
  const [constantA, constantB] = [a, b].map((side) =>
    [...side.keys()].every((key) => key === '') ? (side.get('') ?? 0) : undefined,
  );
  if (term.name === '/') return constantB ? scaled(a, 1 / constantB) : undefined;
  if (term.name === '*') {
    if (constantA !== undefined) return scaled(b, constantA);
    return constantB === undefined ? undefined : scaled(a, constantB);
  }
  const sum = new Map(a);
  for (const [key, value] of b) sum.set(key, (sum.get(key) ?? 0) + (term.name === '+' ? value : -value));
  return scaled(sum, 1);
}

function scaled(linear: Linear, factor: number): Linear {
  return new Map(
    [...linear]
      .map(([key, value]): [string, number] => [key, value * factor])
      .filter(([, value]) => Math.abs(value) > 1e-9),
  );
}

export function termOf(linear: Linear): Term {
  const entries = [...linear].sort(([a], [b]) => Number(a === '') - Number(b === ''));
  // `180 − x` reads better than `−x + 180`.
  const leading = Math.max(
    0,
    entries.findIndex(([, value]) => value > 0),
  );
  let sum: Term | undefined;
  for (const [key, value] of [...entries.splice(leading, 1), ...entries]) {
    const size = numeral(Math.abs(value));
    const part =
      key === '' ? size : Math.abs(Math.abs(value) - 1) < 1e-9 ? nameTerm(key) : call('*', size, nameTerm(key));
    sum = sum ? call(value < 0 ? '-' : '+', sum, part) : value < 0 ? call('neg', part) : part;
  }
  return sum && variablesIn(sum).length > 0 ? sum : numeral(linear.get('') ?? 0);
}

/** Values may mention letters that have values themselves (y in terms of x), hence the second pass. */
export function withValues(term: Term, values: Map<string, Term>): Term {
  const once = (part: Term) => substitute(part, (name) => values.get(name));
  return once(once(term));
}

/** `target` as a number, or in terms of the letters left. `near` picks among the roots of a non-linear equation. */
export function solveFor(equation: Term, target: string, near: number): Term | undefined {
  const linear = linearOf(equation);
  if (linear) {
    const coefficient = linear.get(target);
    linear.delete(target);
    return coefficient ? termOf(scaled(linear, -1 / coefficient)) : undefined;
  }
  const subject = isolate(equation, target);
  if (subject && variablesIn(subject).length > 0) {
    const simple = linearOf(subject);
    return simple ? termOf(simple) : subject;
  }
  if (variablesIn(equation).length !== 1) return undefined;
  const value = subject ? compute(subject) : rootNear((x) => compute(equation, () => x), near);
  return Number.isFinite(value) ? numeral(value) : undefined;
}

/** By the secant method. NaN when there is none nearby, or when the equation says nothing (0 = 0). */
function rootNear(residual: (x: number) => number, near: number): number {
  let [previous, current] = [near * 1.03 + 0.01, near * 1.01 + 0.003];
  if (!(Math.abs(residual(previous)) > 1e-7)) return Number.NaN;
  for (let round = 0; round < 60 && Math.abs(current - previous) > 1e-13 * Math.abs(current); round++) {
    const change = residual(current) - residual(previous);
    if (change === 0) break;
    [previous, current] = [current, current - (residual(current) * (current - previous)) / change];
  }
  return Math.abs(residual(current)) < 1e-7 ? current : Number.NaN;
}
