// A formula multiplied out into summands of the form P · e^Q · R₁^r₁ ⋯ · ln S₁ ⋯, all polynomials.
// Such sums are closed under differentiation, which is what lets every one of their zeros be found.

import { decline } from '../decline.js';
import { type Reading, raise } from './evaluate.js';
import { type Formula, isBinary } from './formula.js';
import {
  add,
  differentiate,
  evaluate,
  evaluateScaled,
  multiply,
  type Polynomial,
  polynomialOf,
  scale,
} from './polynomial.js';

export interface Summand {
  polynomial: Polynomial;
  exponent: Polynomial;
  /** Bases here and in `logs` are positive all over the span that was expanded. */
  powers: { base: Polynomial; power: number }[];
  logs: Polynomial[];
}
export type Sum = Summand[];
interface Fraction {
  top: Sum;
  bottom: Sum;
}

const MAX_SUMMANDS = 24;

const summand = (parts: Partial<Summand>): Summand => ({
  polynomial: [1],
  exponent: [],
  powers: [],
  logs: [],
  ...parts,
});
const whole = (top: Sum): Fraction => ({ top: collect(top), bottom: [summand({})] });
const keyOf = (polynomial: Polynomial): string => polynomial.map((value) => value.toPrecision(11)).join();

/** For a formula that is smooth on a span, of which `inside` is any point. Undefined if it has no such form. */
export function expand(formula: Formula, inside: number): Fraction | undefined {
  const polynomial = polynomialOf(formula);
  if (polynomial) return whole([summand({ polynomial })]);
  if (isBinary(formula)) {
    const [a, b] = [expand(formula.args[0], inside), expand(formula.args[1], inside)];
    if (!a || !b) return undefined;
    if (formula.name === '*') return { top: times(a.top, b.top), bottom: times(a.bottom, b.bottom) };
    if (formula.name === '/') return { top: times(a.top, b.bottom), bottom: times(a.bottom, b.top) };
    return { top: collect([...times(a.top, b.bottom), ...times(b.top, a.bottom)]), bottom: times(a.bottom, b.bottom) };
  }
  if (formula.name === 'exp') {
    const exponent = polynomialOf(formula.args[0]);
    return exponent && whole([summand({ exponent })]);
  }
  const inner = (formula.name === '^' || formula.name === 'ln') && expand(formula.args[0], inside);
  if (!inner) return undefined;
  if (formula.name === '^' && Number.isInteger(formula.args[1].value)) return wholePower(inner, formula.args[1].value);
  const factors = factorise(inner, inside);
  if (!factors) return undefined;
  const { number, exponent, powers } = factors;
  if (formula.name === '^') {
    const raised = powers.map(({ base, power }) => ({ base, power: power * formula.args[1].value }));
    const factor = raise(number, formula.args[1].value);
    return whole([summand({ polynomial: [factor], exponent: scale(exponent, formula.args[1].value), powers: raised })]);
  }
  const logs = powers.map(({ base, power }) => summand({ polynomial: [power], logs: [base] }));
  return whole([summand({ polynomial: add(exponent, [Math.log(number)]) }), ...logs]);
}

function wholePower({ top, bottom }: Fraction, exponent: number): Fraction {
  if (Math.abs(exponent) > 60) decline('The analysis stops at powers of 60.');
  const repeat = (sum: Sum): Sum => Array.from({ length: Math.abs(exponent) }, () => sum).reduce(times, [summand({})]);
  return exponent < 0 ? { top: repeat(bottom), bottom: repeat(top) } : { top: repeat(top), bottom: repeat(bottom) };
}

/** A quotient of two summands as a number times factors that are positive. */
function factorise({ top, bottom }: Fraction, inside: number): (Summand & { number: number }) | undefined {
  const [above, below] = [top[0], bottom[0]];
  if (!above || !below || top.length + bottom.length + above.logs.length + below.logs.length > 2) return undefined;
  const quotient = divide(above, below);
  let number = 1;
  for (const [{ polynomial }, power] of [[above, 1] as const, [below, -1] as const]) {
    const lead = Math.abs(polynomial.at(-1) ?? 0) * Math.sign(evaluate(polynomial, inside));
    if (!lead) return undefined;
    number *= lead ** power;
    if (polynomial.length > 1) quotient.powers.push({ base: scale(polynomial, 1 / lead), power });
  }
  return { ...quotient, number };
}

/** Takes out the divisor's exponential and powers, which are never zero. */
export function divide(part: Summand, by: Summand): Summand {
  const inverse = by.powers.map(({ base, power }) => ({ base, power: -power }));
  return product(part, summand({ exponent: scale(by.exponent, -1), powers: inverse }));
}

function product(a: Summand, b: Summand): Summand {
  const powers = new Map<string, Summand['powers'][number]>();
  for (const { base, power } of [...a.powers, ...b.powers]) {
    powers.set(keyOf(base), { base, power: power + (powers.get(keyOf(base))?.power ?? 0) });
  }
  return {
    polynomial: multiply(a.polynomial, b.polynomial),
    exponent: add(a.exponent, b.exponent),
    powers: [...powers.values()].filter(({ power }) => Math.abs(power) > 1e-12),
    logs: [...a.logs, ...b.logs],
  };
}

function times(a: Sum, b: Sum): Sum {
  return collect(a.flatMap((left) => b.map((right) => product(left, right))));
}

/** Adds up the summands whose ratio is a rational function, keeping the order in which they first appear. */
function collect(sum: Sum): Sum {
  if (sum.length === 1) return sum[0]?.polynomial.length ? sum : [];
  const groups = new Map<string, Summand>();
  for (const part of sum) {
    const roots = part.powers.flatMap(({ base, power }) => {
      const remainder = Math.round((power - Math.floor(power)) * 1e10) % 1e10;
      return remainder === 0 ? [] : [`${keyOf(base)}^${remainder}`];
    });
    const key = [keyOf(part.exponent), roots.sort().join('*'), part.logs.map(keyOf).sort().join('*')].join('|');
    const earlier = groups.get(key);
    groups.set(key, earlier ? merge(earlier, part) : part);
  }
  if (groups.size > MAX_SUMMANDS) decline(`The formula has more than ${MAX_SUMMANDS} unlike terms; simplify it.`);
  return [...groups.values()].filter(({ polynomial }) => polynomial.length > 0);
}

function merge(a: Summand, b: Summand): Summand {
  let [left, right, common] = [a.polynomial, b.polynomial, a];
  for (const { base, power } of divide(b, a).powers) {
    for (let count = 0; count < Math.round(Math.abs(power)); count++) {
      if (power > 0) right = multiply(right, base);
      else left = multiply(left, base);
    }
    if (power < 0) common = product(common, summand({ powers: [{ base, power }] }));
  }
  return { ...common, polynomial: add(left, right) };
}

export function differentiateSum(sum: Sum): Sum {
  const logarithmic = (base: Polynomial, factor: number): Summand =>
    summand({ polynomial: scale(differentiate(base), factor), powers: [{ base, power: -1 }] });
  return collect(
    sum.flatMap((part) => [
      {
        ...part,
        polynomial: add(differentiate(part.polynomial), multiply(part.polynomial, differentiate(part.exponent))),
      },
      ...part.powers.map(({ base, power }) => product(part, logarithmic(base, power))),
      ...part.logs.map((base, index) =>
        product({ ...part, logs: part.logs.toSpliced(index, 1) }, logarithmic(base, 1)),
      ),
    ]),
  );
}

/** The sum divided by some positive number, so that neither e^1000 nor e^−1000 loses its sign. */
export function readSum(sum: Sum, x: number): Reading {
  const logOf = (base: Polynomial): number => {
    const { value, logScale } = evaluateScaled(base, x);
    return Math.log(value) + logScale;
  };
  const parts = sum.map(({ polynomial, exponent, powers, logs }) => {
    const { value, size, logScale } = evaluateScaled(polynomial, x);
    const logarithms = [logScale, evaluate(exponent, x), ...powers.map(({ base, power }) => power * logOf(base))];
    return {
      value: logs.reduce((total, base) => total * logOf(base), value),
      size: logs.reduce((total, base) => total * (Math.abs(logOf(base)) + 1), size),
      logScale: logarithms.reduce((total, next) => total + next),
      logSize: logarithms.reduce((total, next) => total + Math.abs(next), 0),
    };
  });
  const [largest] = parts.toSorted((a, b) => b.logScale - a.logScale);
  const reading = { value: 0, noise: 0 };
  for (const part of parts) {
    const share = part === largest ? 1 : Math.exp(part.logScale - (largest?.logScale ?? 0));
    // A ratio that is taken through large logarithms loses digits in proportion to them.
    const loss = part === largest || share === 0 ? 0 : (part.logSize + (largest?.logSize ?? 0)) / 20;
    reading.value += part.value * share;
    reading.noise += 2e-14 * (1 + loss) * part.size * share;
  }
  return parts.some(({ logScale }) => Number.isNaN(logScale)) ? { value: Number.NaN, noise: 0 } : reading;
}
