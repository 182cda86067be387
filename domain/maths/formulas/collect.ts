// An equation in one unknown with its like terms collected, as the line before its solution.
import { call, nameTerm, numberTerm, type Term } from '../expression/terms.js';
import type { Formula } from './formula.js';
import { evaluated, type Values } from './rearrange.js';

const isShort = (value: number): boolean => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6;

/** `2x = 130` or `r² + 5r − 24 = 0`. Undefined unless it is a cubic at most, with tidy coefficients. */
export function collected(
  { left, right }: Pick<Formula, 'left' | 'right'>,
  symbol: string,
  values: Values,
): Term | undefined {
  const trial = new Map(values);
  const gap = (at: number): number => evaluated(left, trial.set(symbol, at)) - evaluated(right, trial);
  const [constant, even, odd] = [gap(0), (gap(1) + gap(-1)) / 2, (gap(1) - gap(-1)) / 2];
  const cubic = ((gap(2) - gap(-2)) / 2 - 2 * odd) / 6;
  const found = [cubic, even - constant, odd - cubic, constant];
  const lead = found.find((each) => Math.abs(each) > 1e-7) ?? 1;
  const isLinear = Math.abs(found[0] ?? 0) + Math.abs(found[1] ?? 0) < 1e-7;
  const divisors = [...(isLinear ? [] : [lead]), Math.sign(lead), Math.sign(lead) * Math.PI];
  const divisor = divisors.find((each) => found.every((size) => isShort(size / each)));
  if (!divisor || !(Math.abs(found.reduce((sum, size) => sum * 7.3 + size) - gap(7.3)) < 1e-6)) return undefined;
  const sizes = found.map((size) => Number((size / divisor).toFixed(2)));
  const terms = sizes.flatMap((size, index) => {
    const power = index < 2 ? call('^', nameTerm(symbol), numberTerm(3 - index)) : nameTerm(symbol);
    const amount = numberTerm(Math.abs(size));
    return size === 0
      ? []
      : { size, term: index === 3 ? amount : Math.abs(size) === 1 ? power : call('*', amount, power) };
  });
  const [first, ...rest] = terms;
  if (!first || !sizes[3] || (first.term.kind === 'name' && rest.length === 1)) return undefined;
  if (rest.length === 1) return call('=', first.term, numberTerm(-sizes[3]));
  return call(
    '=',
    rest.reduce((sum, { size, term }) => call(size < 0 ? '-' : '+', sum, term), first.term),
    numberTerm(0),
  );
}
