// Numbers that know how good they are: exact where they are rational, and otherwise with a bound on their error.
import Fraction from 'fraction.js';
import { InputError } from '../../input-error.js';

export interface Precise {
  value: Fraction;
  /** The furthest that the truth lies from `value`; 0 when it is exact. */
  error: number;
  /** Set on the logarithm of an exact number, so that e^(50 ln 2) is 2^50 again. */
  logOf?: Fraction;
}

/** Of a numerator or denominator. It bounds the time that one operation takes. */
export const MOST_DIGITS = 1500;
/** A floating-point number with no more digits than this was not arrived at by chance. */
const PLAIN_DIGITS = 10;

export const exactly = (value: Fraction | number | bigint): Precise => ({ value: new Fraction(value), error: 0 });

export function tooManyDigits(): never {
  throw new InputError(`A number on the way has more than ${MOST_DIGITS} digits; use smaller ones.`);
}

/** From `-1.5e-7` or `22/7`, with every digit as it is written. */
export function parseFraction(text: string): Fraction {
  const [top = '', bottom] = text.split('/');
  if (bottom) return new Fraction(BigInt(top), BigInt(bottom));
  const [mantissa = '', exponent = '0'] = top.split('e');
  const [whole = '', decimals = ''] = mantissa.split('.');
  const [digits, shift] = [BigInt(whole + decimals), Number(exponent) - decimals.length];
  if (Math.abs(shift) > MOST_DIGITS) tooManyDigits();
  return shift < 0 ? new Fraction(digits, 10n ** BigInt(-shift)) : new Fraction(digits * 10n ** BigInt(shift), 1n);
}

/** The nearest floating-point number. Fraction's own conversion rounds twice, and overflows. */
export function toNumber({ s, n, d }: Fraction): number {
  if (d === 1n || (n <= Number.MAX_SAFE_INTEGER && d <= Number.MAX_SAFE_INTEGER)) return Number(s * n) / Number(d);
  const places = Math.max(0, 30 + String(d).length - String(n).length);
  return Number(`${(s * n * 10n ** BigInt(places)) / d}e-${places}`);
}

export const sizeOf = ({ value }: Precise): number => Math.abs(toNumber(value));

/** 0 for a number that cannot be told from zero. */
export function preciseSign(number: Precise): number {
  const { value, error } = number;
  return value.n === 0n || (error > 0 && sizeOf(number) <= error) ? 0 : Number(value.s);
}

export const nearestNumber = (number: Precise): number => (preciseSign(number) === 0 ? 0 : toNumber(number.value));

export const significantDigits = (value: number): number =>
  Math.abs(value)
    .toExponential()
    .replace(/\.|e.*/g, '').length;

/** The whole number, short decimal or simple fraction to which this is the nearest floating-point number. */
export function plainFraction(value: number): Fraction | undefined {
  if (Number.isSafeInteger(value)) return new Fraction(BigInt(value), 1n);
  if (!Number.isFinite(value)) return undefined;
  if (significantDigits(value) <= PLAIN_DIGITS) return parseFraction(String(value));
  const [top, bottom] = convergents(value, 1e9).find(([above, below]) => above / below === value) ?? [];
  return top && bottom ? new Fraction(top, bottom) : undefined;
}

/** Of the value's continued fraction, while numerator times denominator is within `limit`. */
export function convergents(value: number, limit: number): [top: number, bottom: number][] {
  const found: [number, number][] = [];
  let [top, bottom, lastTop, lastBottom] = [Math.floor(value), 1, 1, 0];
  let rest = value - top;
  while (bottom === 1 ? found.length < 2 : Math.max(1, Math.abs(top)) * bottom <= limit) {
    found.push([top, bottom]);
    const quotient = Math.floor(1 / rest);
    rest = 1 / rest - quotient;
    [top, bottom, lastTop, lastBottom] = [quotient * top + lastTop, quotient * bottom + lastBottom, top, bottom];
  }
  return found;
}

export function approximately(value: number, error: number): Precise {
  return { value: parseFraction(String(value)), error };
}

/** A finite floating-point number: exact where it is plain, and otherwise good to this share of itself. */
export function preciseOf(value: number, share = 1e-14): Precise {
  const plain = plainFraction(value);
  return plain ? exactly(plain) : approximately(value, share * Math.abs(value));
}
