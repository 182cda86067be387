// One unknown from one equation: by undoing each operation where it appears once, and otherwise by search.
import { evaluateArithmetic } from '../expression/arithmetic.js';
import { argument, argumentsOf, call, isCall, nameOf, numberTerm, type Term } from '../expression/terms.js';
import { equationOf, type Formula, type Quantity, symbolsIn } from './formula.js';

export type Values = ReadonlyMap<string, number>;
type Equation = Pick<Formula, 'left' | 'right'>;

const SAMPLES = 600;
const [SMALLEST, LARGEST] = [1e-5, 1e9];

export const evaluated = (term: Term, values: Values): number =>
  evaluateArithmetic(term, (name) => values.get(name) ?? Number.NaN);

/** Keeps to one fraction bar: 3V/(πr²), not V/(1/3)/π/r². */
function over(top: Term, bottom: Term): Term {
  if (isCall(bottom, '/')) return over(times(top, argument(bottom, 1)), argument(bottom, 0));
  if (isCall(bottom, '*') && startsWithFraction(bottom)) return argumentsOf(bottom).reduce(over, top);
  if (nameOf(bottom) === '1') return top;
  return isCall(top, '/') ? call('/', argument(top, 0), call('*', argument(top, 1), bottom)) : call('/', top, bottom);
}

const startsWithFraction = (term: Term): boolean =>
  isCall(term, '/') || (isCall(term, '*') && startsWithFraction(argument(term, 0)));

function times(term: Term, factor: Term): Term {
  if (isCall(term, '/')) return call('/', times(argument(term, 0), factor), argument(term, 1));
  return factor.kind === 'number' ? call('*', factor, term) : call('*', term, factor);
}

function undone(side: Term, other: Term, symbol: string): Term | undefined {
  if (side.kind !== 'call') return other;
  const [first, second = first] = [argument(side, 0), side.args[1]];
  const isFirst = symbolsIn(first).includes(symbol);
  const [inner, rest] = isFirst ? [first, second] : [second, first];
  if (side.name === '*' && isCall(inner, '*')) {
    // The factors that stay are divided out in the order in which they were written.
    const factors = factorsOf(side);
    const holder = factors.find((factor) => symbolsIn(factor).includes(symbol));
    return holder && undone(holder, factors.filter((factor) => factor !== holder).reduce(over, other), symbol);
  }
  const inverses: Record<string, () => Term | undefined> = {
    '+': () => call('-', other, rest),
    '-': () => (isFirst ? call('+', other, rest) : call('-', rest, other)),
    '*': () => over(other, rest),
    '/': () => (isFirst ? times(other, rest) : over(rest, other)),
    '^': () =>
      isFirst && /^[23]$/.test(nameOf(rest)) ? call(nameOf(rest) === '2' ? 'sqrt' : 'cbrt', other) : undefined,
    sqrt: () => call('^', other, numberTerm(2)),
  };
  const next = inverses[side.name]?.();
  return next && undone(inner, next, symbol);
}

const factorsOf = (term: Term): Term[] => (isCall(term, '*') ? term.args.flatMap(factorsOf) : [term]);

/** What the symbol equals. Roots are taken as positive, so whoever uses it must check the result. */
export function isolated(equation: Equation, symbol: string): Term | undefined {
  const { left, right } = equation;
  if (symbolsIn(equationOf(equation)).filter((name) => name === symbol).length !== 1) return undefined;
  return symbolsIn(left).includes(symbol) ? undone(left, right, symbol) : undone(right, left, symbol);
}

/** The positive values at which the two sides cross. */
export function rootsOf({ left, right }: Equation, symbol: string, values: Values, { below }: Quantity): number[] {
  const trial = new Map(values);
  const gap = (at: number): number => evaluated(left, trial.set(symbol, at)) - evaluated(right, trial);
  const top = below ? below * (1 - 1e-9) : LARGEST;
  const places = Array.from({ length: SAMPLES + 1 }, (_, index) => SMALLEST * (top / SMALLEST) ** (index / SAMPLES));
  const gaps = places.map(gap);
  return places.slice(1).flatMap((end, index) => {
    const [before = 0, after = 0, start = 0] = [gaps[index], gaps[index + 1], places[index]];
    if (Object.is(before > 0, after > 0) && Number.isNaN(before) === Number.isNaN(after)) return [];
    // From the end that has a value, since a root may lie just short of where a square root fails.
    let [good, bad] = Number.isNaN(before) ? [end, start] : [start, end];
    const isAbove = gap(good) > 0;
    for (let halving = 0; halving < 60; halving++) {
      const middle = (good + bad) / 2;
      const found = gap(middle);
      if (!Number.isNaN(found) && found > 0 === isAbove) good = middle;
      else bad = middle;
    }
    return Math.abs(gap(bad)) <= 1e-9 * (Math.abs(evaluated(left, trial)) || 1) ? [bad] : [];
  });
}
