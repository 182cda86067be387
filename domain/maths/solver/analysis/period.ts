// Curves that repeat.
import { fractionOf, greatestCommonDivisor } from '../../answers/exact-form.js';
import { valueAt } from './evaluate.js';
import { type Formula, partsOf } from './formula.js';
import { polynomialOf } from './polynomial.js';

const PHASES = [0.137, 0.419, 0.683, 0.907];
const MAX_HARMONIC = 24;

/** Of each sine and cosine, in radians a unit. NaN for one whose argument is not linear. */
export function frequenciesOf(formula: Formula): number[] {
  if (formula.name !== 'sin' && formula.name !== 'cos') return partsOf(formula).flatMap(frequenciesOf);
  const line = polynomialOf(formula.args[0]);
  return line && line.length < 2 ? [] : [Math.abs((line?.length === 2 && line[1]) || Number.NaN)];
}

/** A length after which the formula repeats, though perhaps not the least. */
export function cycleOf(formula: Formula): number | undefined {
  const isWave = (part: Formula): boolean =>
    part.name === 'sin' || part.name === 'cos' || (part.name !== 'x' && partsOf(part).every(isWave));
  const [first, ...others] = isWave(formula) ? frequenciesOf(formula) : [];
  let cycles = 1;
  for (const frequency of others) {
    const [, denominator] = fractionOf(frequency / (first ?? 0), MAX_HARMONIC) ?? [];
    if (!denominator) return undefined;
    cycles *= denominator / greatestCommonDivisor(cycles, denominator);
  }
  return first ? (cycles * 2 * Math.PI) / first : undefined;
}

/** The least period: π for tan x and for sin²x. Undefined for a constant. */
export function periodOf(formula: Formula): number | undefined {
  const cycle = cycleOf(formula);
  if (!cycle) return undefined;
  const starts = PHASES.map((phase) => phase * cycle);
  const repeatsAfter = (shift: number): boolean =>
    agree(
      starts.map((x) => valueAt(formula, x)),
      starts.map((x) => valueAt(formula, x + shift)),
    );
  if (repeatsAfter(cycle / Math.PI)) return undefined;
  const harmonics = Array.from({ length: MAX_HARMONIC }, (_, index) => cycle / (MAX_HARMONIC - index));
  return harmonics.find(repeatsAfter);
}

/** For a curve that is one sine wave, in whatever way it is written. */
export function sinusoidOf(formula: Formula): { amplitude: number; midline: number } | undefined {
  const period = periodOf(formula);
  if (!period) return undefined;
  const at = (phase: number): number => valueAt(formula, phase * period);
  const midline = (at(0) + at(0.5)) / 2;
  const [cosine, sine] = [at(0) - midline, at(0.25) - midline];
  const wave = PHASES.map((phase) => 2 * Math.PI * phase).map(
    (t) => midline + cosine * Math.cos(t) + sine * Math.sin(t),
  );
  return agree(PHASES.map(at), wave) ? { amplitude: Math.hypot(cosine, sine), midline } : undefined;
}

function agree(a: number[], b: number[]): boolean {
  const size = Math.max(0, ...a.filter(Number.isFinite).map(Math.abs));
  return a.every((value, index) => Object.is(value, b[index]) || Math.abs(value - (b[index] ?? 0)) <= 1e-10 * size);
}
