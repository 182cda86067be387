// How a sum behaves at an end of its span.
import type { Span } from './crossings.js';
import type { Sum, Summand } from './expansion.js';
import { addExactly } from './formula.js';
import { add, evaluate, type Polynomial, recentre, scale } from './polynomial.js';

/** `coefficient · e^exponent(t) · t^power · (ln t)^logPower`, where t grows without bound towards the end. */
interface Growth {
  /** NaN when the largest summands cancel, which leaves the behaviour unknown. */
  coefficient: number;
  exponent: Polynomial;
  power: number;
  logPower: number;
}

export function leadingTerm(sum: Sum, span: Span, end: number): Growth {
  const growths = sum.map((part) => growthOf(part, end, end === span.from ? 1 : -1));
  const [largest] = growths.toSorted((a, b) => compareGrowth(b, a));
  if (!largest) return { coefficient: 0, exponent: [], power: 0, logPower: 0 };
  const tied = growths.filter((growth) => compareGrowth(growth, largest) === 0);
  return { ...largest, coefficient: tied.map(({ coefficient }) => coefficient).reduce(addExactly) || Number.NaN };
}

/** Positive when the first outgrows the second. */
export function compareGrowth(a: Growth, b: Growth): number {
  const exponential = add(a.exponent, scale(b.exponent, -1)).at(-1);
  return exponential || addExactly(a.power, -b.power) || a.logPower - b.logPower;
}

function growthOf({ polynomial, exponent, powers, logs }: Summand, end: number, inward: number): Growth {
  const isNear = Number.isFinite(end);
  const lead = (part: Polynomial): { coefficient: number; power: number } => {
    const local = recentre(part, isNear ? end : 0, isNear ? inward : -inward);
    const degree = isNear ? local.findIndex(Boolean) : local.length - 1;
    return { coefficient: local[degree] ?? 0, power: isNear ? -degree : degree };
  };
  const growth: Growth = {
    ...lead(polynomial),
    exponent: isNear ? [] : add([0, ...recentre(exponent, 0, -inward).slice(1)], []),
    logPower: 0,
  };
  const include = ({ coefficient, power }: { coefficient: number; power: number }, times = 1): void => {
    growth.coefficient *= coefficient ** times;
    growth.power += power * times;
  };
  growth.coefficient *= Math.exp(evaluate(exponent, isNear ? end : 0));
  for (const { base, power } of powers) include(lead(base), power);
  for (const base of logs) {
    const { coefficient, power } = lead(base);
    if (power !== 0) growth.logPower++;
    // Near 1, ln u behaves as u − 1.
    if (power === 0 && addExactly(coefficient, -1) === 0) include(lead(add(base, [-1])));
    else growth.coefficient *= power || Math.log(coefficient);
  }
  return growth;
}
