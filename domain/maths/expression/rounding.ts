import type Fraction from 'fraction.js';

/** How a problem asks for its answer to be rounded. */
export interface Rounding {
  decimals?: number | undefined;
}

/** Rounds halves away from zero, as schools do. By default to two places, and never under three significant digits. */
export function roundedText(value: number, decimals?: number): string {
  const places = decimals ?? Math.min(20, Math.max(2, 2 - Math.floor(Math.log10(Math.abs(value) || 1))));
  // A solved 2.5 may arrive as 2.4999999999999996, and 1.005 is stored just under itself.
  const scaled = Math.abs(value) * 10 ** places;
  const rounded = Math.round(scaled + Math.min(1e-4, scaled * 1e-11)) / 10 ** places;
  const digits = rounded.toLocaleString('en-US', {
    useGrouping: false,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return value < 0 && rounded > 0 ? `-${digits}` : digits;
}

/** The same rounding, with no floating point. */
export function roundedFraction({ s, n, d }: Fraction, places: number): string {
  const units = (2n * n * 10n ** BigInt(places) + d) / (2n * d);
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
