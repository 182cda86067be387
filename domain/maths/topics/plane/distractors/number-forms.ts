// The look of a number, so that the key does not stand out by its form, and estimates that have the key's look.

import { type Random, shuffled } from '../../../../random.js';
import { exactForm, fractionOf } from '../../../answers/exact-form.js';
import { compute } from '../../../expression/arithmetic.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { type Places, placesFor } from '../../../expression/rounding.js';

export type Form = 'whole' | 'decimal' | 'fraction' | 'surd' | 'pi' | 'sum' | 'rounded';

export function formOf(value: number): Form {
  const exact = exactForm(value);
  if (exact === undefined) return 'rounded';
  if (exact.includes(' ')) return 'sum';
  if (/pi|e|ln/.test(exact)) return 'pi';
  if (exact.includes('sqrt')) return 'surd';
  return exact.includes('/') ? 'fraction' : exact.includes('.') ? 'decimal' : 'whole';
}

const ESTIMATES = 40;

/** Values on both sides of the key, at random distances from it, written as it is. */
export function estimatesOf(key: number, decimals: Places | undefined, random: Random): number[] {
  const exact = decimals === undefined ? exactForm(key) : undefined;
  const leading = /^(\(?-?)([\d.]*)(.*)$/.exec(exact ?? '') ?? [];
  const [, sign = '', digits = '', rest = ''] = leading;
  const isPlain = exact === undefined || rest === '';
  const base = isPlain ? key : Number(digits || 1);
  const places = exact === undefined ? placesFor(key, decimals ?? 2) : (digits.split('.')[1]?.length ?? 0);
  const grain = exact === undefined ? 10 ** -places : grainOf(Math.abs(base), places);
  const rebuilt = (value: number) =>
    isPlain ? value : compute(parseTerm(`${sign}(${value})${digits ? '' : '*'}${rest}`));
  const values = Array.from({ length: ESTIMATES }, (_, index) => {
    // Later draws reach further, for keys that have few near neighbours of their own form.
    const reach = Math.max(Math.abs(base) * (0.3 + index / 60), grain * (3 + index / 10));
    const steps = Math.max(1, Math.round(((0.2 + 0.8 * random()) * reach) / grain));
    return rebuilt(Number((base + (index % 2 === 0 ? steps : -steps) * grain).toFixed(places)));
  });
  const radicand = /sqrt\((\d+)\)/.exec(exact ?? '')?.[1];
  const otherRoots = radicand
    ? Array.from({ length: 8 }, () =>
        compute(
          parseTerm(
            (exact ?? '').replace(
              `(${radicand})`,
              `(${Math.max(2, Math.round(Number(radicand) * (0.4 + 1.4 * random())))})`,
            ),
          ),
        ),
      )
    : [];
  const [top = 0, bottom] = fractionOf(key, 400) ?? [];
  const otherFractions =
    bottom && !isPlain
      ? shuffled([-4, -3, -2, -1, 1, 2, 3, 4], random).flatMap((step) => [
          top / (bottom + step),
          (top + step) / (bottom + step),
        ])
      : [];
  const parts = isPlain
    ? []
    : shuffled([1 / 2, 2 / 3, 3 / 4, 1 / 3, 1 / 4, 3 / 2, 4 / 3], random).map((factor) => key * factor);
  return Math.abs(base) < 3
    ? [...otherRoots, ...values, ...otherFractions, ...parts]
    : [...values, ...otherRoots, ...otherFractions, ...parts];
}

/** A key of 120 among 113 and 131 would be the only round number. */
function grainOf(size: number, places: number): number {
  if (places > 0) return (size * 10 ** places) % 5 === 0 && size > 2 ? 5 * 10 ** -places : 10 ** -places;
  return [100, 50, 10, 5].find((grain) => size % grain === 0 && size >= 5 * grain) ?? 1;
}
