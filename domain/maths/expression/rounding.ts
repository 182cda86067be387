import type Fraction from 'fraction.js';

/** Decimal places, or as many as give so many significant figures. */
export type Places = number | { significant: number };

/** How a problem asks for its answer to be rounded. */
export interface Rounding {
  decimals?: Places | undefined;
  significant?: number | undefined;
}

export function placesAsked({ decimals, significant }: Rounding): Places | undefined {
  return significant === undefined ? decimals : { significant };
}

/** Negative for tens and above. 9.996 to three figures is 10.0, so the size is taken after rounding. */
export function placesFor(value: number, places: Places): number {
  if (typeof places === 'number') return places;
  const [, exponent] = (Math.abs(value) * (1 + 1e-13)).toExponential(places.significant - 1).split('e');
  return places.significant - 1 - Number(exponent);
}

/** "to 3 significant figures", "to the nearest tenth". */
export function roundingWords(places: Places, whole = 'whole number'): string {
  if (typeof places !== 'number')
    return `to ${places.significant} significant figure${places.significant > 1 ? 's' : ''}`;
  const place = [whole, 'tenth', 'hundredth', 'thousandth'][places];
  return place ? `to the nearest ${place}` : `to ${places} decimal places`;
}

/** Rounds halves away from zero, as schools do. By default to two places, and never under three significant digits. */
export function roundedText(value: number, decimals?: Places): string {
  const usual = Math.max(2, 2 - Math.floor(Math.log10(Math.abs(value) || 1)));
  const places = Math.min(20, placesFor(value, decimals ?? usual));
  // A solved 2.5 may arrive as 2.4999999999999996, and 1.005 is stored just under itself.
  const scaled = Math.abs(value) * 10 ** places;
  const rounded = Math.round(scaled + Math.min(1e-4, scaled * 1e-11)) / 10 ** places;
  const shown = Math.max(0, places);
  // Past 15 digits toFixed shows the binary remainder, and Intl, which does not, is far slower.
  const digits =
    rounded * 10 ** shown < 1e15
      ? rounded.toFixed(shown)
      : rounded.toLocaleString('en-US', {
          useGrouping: false,
          minimumFractionDigits: shown,
          maximumFractionDigits: shown,
        });
  return value < 0 && rounded > 0 ? `-${digits}` : digits;
}

/** The same rounding, with no floating point. */
export function roundedFraction(fraction: Fraction, asked: Places): string {
  const { s, n, d } = fraction;
  const wanted = placesFor(fraction.valueOf(), asked);
  const [places, step] = [Math.max(0, wanted), 10n ** BigInt(Math.max(0, -wanted))];
  const units = ((2n * n * 10n ** BigInt(places) + d * step) / (2n * d * step)) * step;
  const digits = String(units).padStart(places + 1, '0');
  const sign = s < 0n && units > 0n ? '-' : '';
  return places === 0 ? sign + digits : `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** In full: as a decimal where that ends about as soon as the fraction would. */
export function fractionText(fraction: Fraction): string {
  const { s, n, d } = fraction;
  const most = String(d).length + 3 + String(n).length;
  const places = Array.from({ length: most }, (_, count) => count).find((count) => 10n ** BigInt(count) % d === 0n);
  return places === undefined ? `${s * n}/${d}` : roundedFraction(fraction, places);
}
