// The language's arithmetic on precise numbers. Fractions stay fractions; roots, logarithms and waves get 50 digits.

import { Decimal } from 'decimal.js';
import Fraction from 'fraction.js';
import { evaluate, type Numbers } from './arithmetic.js';
import {
  exactly,
  MOST_DIGITS,
  type Precise,
  parseFraction,
  preciseOf,
  preciseSign,
  sizeOf,
  toNumber,
  tooManyDigits,
} from './precise.js';
import type { Term } from './terms.js';

const Digits = Decimal.clone({ precision: 50 });
/** Of its size, what a result to 50 digits may be out by, with room for a few roundings. */
const LAST_DIGITS = 1e-47;
const LARGEST = 10n ** BigInt(MOST_DIGITS);

export const ZERO = exactly(0);
export const ONE = exactly(1);

const toDigits = ({ s, n, d }: Fraction): Decimal => new Digits(String(s * n)).div(String(d));

/** An inexact number keeps some error even where that underflows, or it would pass for exact. */
function fromDigits(digits: Decimal, error: (size: number) => number): Precise {
  if (!digits.isFinite()) tooManyDigits();
  const size = Math.abs(digits.toNumber());
  return {
    value: parseFraction(digits.toString()),
    error: (error(size) || 0) + LAST_DIGITS * size || Number.MIN_VALUE,
  };
}

function result(value: Fraction, parts: Precise[], error: () => number): Precise {
  if (parts.every((part) => part.error === 0)) {
    return value.n > LARGEST || value.d > LARGEST ? tooManyDigits() : { value, error: 0 };
  }
  return fromDigits(toDigits(value), error);
}

const isExactZero = ({ value, error }: Precise): boolean => value.n === 0n && error === 0;

export const negated = (a: Precise): Precise => ({ value: a.value.neg(), error: a.error });
export const add = (a: Precise, b: Precise): Precise => result(a.value.add(b.value), [a, b], () => a.error + b.error);
export const subtract = (a: Precise, b: Precise): Precise => add(a, negated(b));

export function multiply(a: Precise, b: Precise): Precise {
  if (isExactZero(a) || isExactZero(b)) return ZERO;
  return result(a.value.mul(b.value), [a, b], () => sizeOf(a) * b.error + sizeOf(b) * a.error + a.error * b.error);
}

function divide(a: Precise, b: Precise): Precise | undefined {
  if (preciseSign(b) === 0) return undefined;
  return multiply(
    a,
    result(b.value.inverse(), [b], () => b.error / (sizeOf(b) - b.error) / sizeOf(b)),
  );
}

function wholeRoot(whole: bigint, degree: bigint): bigint | undefined {
  const isSmall = whole <= Number.MAX_SAFE_INTEGER;
  const near = isSmall
    ? BigInt(Math.round(Number(whole) ** (1 / Number(degree))))
    : BigInt(new Digits(String(whole)).pow(Digits.div(1, String(degree))).toFixed(0));
  return near ** degree === whole ? near : undefined;
}

/** Of a positive base, where it is a fraction. */
function exactPower({ n, d }: Fraction, exponent: Fraction): Precise | undefined {
  if (exponent.d > 100n) return undefined;
  const [top, bottom] = exponent.d === 1n ? [n, d] : [wholeRoot(n, exponent.d), wholeRoot(d, exponent.d)];
  if (!top || !bottom) return undefined;
  const digits = Math.log10(Number(top > bottom ? top : bottom)) * Number(exponent.n);
  if (digits > MOST_DIGITS) return undefined;
  const raised = new Fraction(top ** exponent.n, bottom ** exponent.n);
  return exactly(exponent.s < 0n ? raised.inverse() : raised);
}

function power(base: Precise, exponent: Precise): Precise | undefined {
  const [sign, times] = [preciseSign(base), toNumber(exponent.value)];
  if (sign === 0) {
    if (preciseSign(exponent) <= 0) return preciseSign(exponent) === 0 ? ONE : undefined;
    return { value: ZERO.value, error: (2 * base.error) ** times };
  }
  const size = base.value.abs();
  if (sign < 0) {
    const isOddRoot = exponent.error === 0 && exponent.value.d % 2n === 1n && exponent.value.d <= 9n;
    const raised = isOddRoot ? power(negated(base), exponent) : undefined;
    return raised && exponent.value.n % 2n === 1n ? negated(raised) : raised;
  }
  const exact = base.error + exponent.error === 0 ? exactPower(size, exponent.value) : undefined;
  if (exact) return exact;
  const digits = exponent.value.equals(0.5) ? toDigits(size).sqrt() : toDigits(size).pow(toDigits(exponent.value));
  if (digits.isZero()) tooManyDigits();
  const share = Math.abs(times) * (base.error / (sizeOf(base) - base.error) + LAST_DIGITS);
  return fromDigits(digits, (raised) => raised * (share + Math.abs(Math.log(sizeOf(base))) * exponent.error));
}

/** The same few bases come up at every value of a curve. */
const logarithms = new Map<string, Decimal>();

function ln(a: Precise): Precise | undefined {
  if (preciseSign(a) <= 0) return undefined;
  if (a.error === 0 && a.value.equals(1)) return ZERO;
  const key = `${a.value.n}/${a.value.d}`;
  const digits = logarithms.get(key) ?? toDigits(a.value).ln();
  if (logarithms.size < 200) logarithms.set(key, digits);
  const logarithm = fromDigits(digits, () => LAST_DIGITS + a.error / (sizeOf(a) - a.error));
  return a.error === 0 ? { ...logarithm, logOf: a.value } : logarithm;
}

function exp(a: Precise): Precise {
  if (isExactZero(a)) return ONE;
  if (sizeOf(a) > MOST_DIGITS * Math.LN10) tooManyDigits();
  return fromDigits(toDigits(a.value).exp(), (size) => size * Math.expm1(a.error + LAST_DIGITS * sizeOf(a)));
}

function wave(name: 'sin' | 'cos', a: Precise): Precise {
  if (isExactZero(a)) return name === 'sin' ? ZERO : ONE;
  if (sizeOf(a) > 1e40) tooManyDigits();
  return fromDigits(toDigits(a.value)[name](), () => a.error + LAST_DIGITS * (1 + sizeOf(a)));
}

const CONSTANTS = new Map([
  ['pi', fromDigits(new Digits('3.1415926535897932384626433832795028841971693993751'), () => 0)],
  ['e', fromDigits(new Digits('2.7182818284590452353602874713526624977572470937000'), () => 0)],
]);

export const DEGREE = multiply(CONSTANTS.get('pi') ?? ZERO, exactly(new Fraction(1, 180)));

function inverseWave(name: 'asind' | 'acosd' | 'atand', a: Precise): Precise | undefined {
  const digits = toDigits(a.value)[({ asind: 'asin', acosd: 'acos', atand: 'atan' } as const)[name]]();
  // Even at ±1, where the slope has no bound, an error grows to no more than about its square root.
  const error = () => 3 * Math.sqrt(a.error) + LAST_DIGITS;
  return digits.isNaN() ? undefined : divide(fromDigits(digits, error), DEGREE);
}

/** Undefined outside the operation's domain, and for a name that is not one of the language's operations. */
export function operate(name: string, operands: Precise[]): Precise | undefined {
  const [a = ZERO, b = exactly(10)] = operands;
  switch (name) {
    case '+':
      return add(a, b);
    case '-':
      return subtract(a, b);
    case '*':
      return multiply(a, b);
    case '/':
      return divide(a, b);
    case '^':
      return power(a, b);
    case 'neg':
      return negated(a);
    case 'deg':
      return a;
    case 'abs':
      return { value: a.value.abs(), error: a.error };
    case 'sqrt':
    case 'cbrt':
      return power(a, exactly(new Fraction(1, name === 'sqrt' ? 2 : 3)));
    case 'nthroot': {
      const exponent = divide(ONE, b);
      return exponent && power(a, exponent);
    }
    case 'exp':
      return exp(a);
    case 'ln':
      return ln(a);
    case 'log': {
      const [top, bottom] = [ln(a), ln(b)];
      return top && bottom && divide(top, bottom);
    }
    case 'min':
    case 'max':
      return operands.reduce((best, next) => (next.value.lt(best.value) === (name === 'min') ? next : best));
    case 'sin':
    case 'cos':
      return wave(name, a);
    case 'tan':
      return divide(wave('sin', a), wave('cos', a));
    case 'sind':
    case 'cosd':
    case 'tand':
      return operate(name.slice(0, 3), [multiply(a, DEGREE)]);
    case 'asind':
    case 'acosd':
    case 'atand':
      return inverseWave(name, a);
    default:
      return undefined;
  }
}

/** A number that was worked out on the way, as a term that keeps all its digits. */
export function preciseTerm(precise: Precise): Term {
  const value = toNumber(precise.value);
  return { kind: 'number', value, text: String(value), precise };
}

export const PRECISE: Numbers<Precise | undefined> = {
  of({ value, text, precise }) {
    if (precise || !Number.isFinite(value)) return precise;
    return Number(text) === value ? exactly(parseFraction(text)) : preciseOf(value);
  },
  constant: (name) => CONSTANTS.get(name),
  operate: ({ name }, operands) =>
    operands.every((operand) => operand !== undefined) ? operate(name, operands) : undefined,
};

/** Undefined where the term has no value. `lookup` is asked about each name and call that is not arithmetic. */
export function evaluatePrecisely(term: Term, lookup?: (term: Term) => Precise | undefined): Precise | undefined {
  return evaluate(term, PRECISE, (part) => lookup?.(part));
}
