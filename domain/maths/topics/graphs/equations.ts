// Equations written as a teacher would: numbers in place of parameters, and no 1x, + 0 or − −3.
import { exactForm } from '../../answers/exact-form.js';
import { OPERATIONS } from '../../expression/arithmetic.js';
import { parseTerm } from '../../expression/parse-term.js';
import { printTerm } from '../../expression/print-term.js';
import {
  argument,
  call,
  isCall,
  mentions,
  nameTerm,
  numberTerm,
  replaced,
  subterms,
  type Term,
} from '../../expression/terms.js';
import type { Point } from '../../picture/vector.js';
import { decline } from '../../solver/decline.js';
import type { Line } from './conic.js';
import { type Curve, curveNamed, NO_CURVES, numberOf, type Plane } from './curves.js';

/** The curve's formula with its parameters' values in it: one term for each piece. */
export function solvedFormulas({ definition, plane }: Curve): Term[] {
  if (definition.kind === 'conic') return [tidy(definition.equation, ['x', 'y'], plane)];
  return definition.pieces.map(({ formula }) => tidy(formula, [definition.variable], plane));
}

export function curveEquation(curve: Curve): string {
  const [formula, other] = solvedFormulas(curve);
  if (!formula || other) decline(`${curve.name} is piecewise, so it has no one equation; ask for a value or a slope.`);
  return printTerm(isCall(formula, '=') ? formula : call('=', nameTerm('y'), formula));
}

export function lineEquation({ normal: [x, y], offset }: Line, variable = 'x'): string {
  if (Math.abs(y) < 1e-10) return `${variable} = ${printTerm(written(offset / x))}`;
  const formula = call('+', call('*', written(-x / y), nameTerm(variable)), written(offset / y));
  return `y = ${printTerm(tidy(formula, [variable], NO_CURVES))}`;
}

export function circleEquation([x, y]: Point, radius: number): string {
  const square = (name: string, centre: number): Term =>
    call('^', call('-', nameTerm(name), written(centre)), numberTerm(2));
  const equation = call('=', call('+', square('x', x), square('y', y)), written(radius ** 2));
  return printTerm(tidy(equation, ['x', 'y'], NO_CURVES));
}

function written(value: number): Term {
  if (!Number.isFinite(value)) decline('The equation has a coefficient that is undefined.');
  return parseTerm(exactForm(value) ?? value.toPrecision(15));
}

function tidy(term: Term, variables: string[], plane: Plane): Term {
  if (!isCall(term, '=') && !mentions(term, variables)) {
    const value = numberOf(term, plane);
    const isAsWritten = subterms(term).every((part) => part.kind === 'number' || plane.lookup(part) === undefined);
    return isAsWritten && exactForm(value) === undefined && !usesCurve(term) ? term : written(value);
  }
  if (term.kind !== 'call') return term;
  if (term.name !== '=' && !OPERATIONS.has(term.name)) return tidy(writtenOut(term, plane), variables, plane);
  const [a, b, ...rest] = term.args.map((part) => tidy(part, variables, plane));
  return (a && simplified(term.name, a, b)) ?? call(term.name, ...[a, b, ...rest].filter((part) => part !== undefined));
}

const usesCurve = (term: Term): boolean =>
  subterms(term).some((part) => part.kind === 'call' && !OPERATIONS.has(part.name));

/** `f(x - 1)` as f's formula with `x - 1` for its variable. */
function writtenOut(use: Extract<Term, { kind: 'call' }>, plane: Plane): Term {
  const { definition } = curveNamed(plane, use.name);
  const [piece, other] = definition.kind === 'function' ? definition.pieces : [];
  if (definition.kind !== 'function' || !piece || other)
    decline(`${use.name} is piecewise, so it has no one equation.`);
  return replaced(piece.formula, { [definition.variable]: argument(use, 0) });
}

const is = (term: Term, value: number): boolean => term.kind === 'number' && term.value === value;

/** The term without its minus sign, if it starts with one. */
function unsigned(term: Term): Term | undefined {
  if (isCall(term, 'neg')) return argument(term, 0);
  const first = isCall(term, '*', '/') && unsigned(argument(term, 0));
  return first && term.kind === 'call' ? call(term.name, first, argument(term, 1)) : undefined;
}

function negated(term: Term): Term {
  if (isCall(term, '*', '/')) return call(term.name, negated(argument(term, 0)), argument(term, 1));
  return unsigned(term) ?? (is(term, 0) ? term : call('neg', term));
}

function simplified(name: string, a: Term, b: Term | undefined): Term | undefined {
  if (!b) return name === 'neg' ? negated(a) : undefined;
  const positive = unsigned(b);
  if (name === '+' || name === '-') {
    if (is(b, 0)) return a;
    if (is(a, 0)) return name === '+' ? b : negated(b);
    return positive && call(name === '+' ? '-' : '+', a, positive);
  }
  if (!['*', '/', '^'].includes(name)) return undefined;
  if (is(b, 1) || (is(a, 0) && name !== '^')) return a;
  if (name !== '^' && positive) return simplified(name, negated(a), positive) ?? call(name, negated(a), positive);
  if (name !== '*') return undefined;
  if (is(a, 1) || is(b, 0)) return b;
  return is(negated(a), 1) ? negated(b) : undefined;
}
