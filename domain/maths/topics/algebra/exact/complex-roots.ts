// Every root of a polynomial at once, by the Durand-Kerner iteration. They only suggest factors: division confirms each.
import { decline } from '../limits.js';

type Complex = [real: number, imaginary: number];

const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
const less = ([a, b]: Complex, [c, d]: Complex): Complex => [a - c, b - d];
const size = (z: Complex): number => Math.hypot(...z);

/** Monic, of degree 1 or 2. Coefficients run from the highest power down, and no root may be repeated. */
export function realFactors(coefficients: number[]): number[][] {
  const monic = coefficients.map((coefficient) => coefficient / (coefficients[0] ?? 1));
  const degree = monic.length - 1;
  const radius = Math.max(...monic.slice(1).map((coefficient, i) => Math.abs(coefficient) ** (1 / (i + 1))));
  const roots = Array.from({ length: degree }, (_, i): Complex => {
    const angle = (2 * Math.PI * i) / degree + 0.4;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  let change = 1;
  for (let round = 0; round < 300 && change > 1e-15; round++) {
    change = 0;
    for (const [i, root] of roots.entries()) {
      const value = monic.reduce<Complex>((total, next) => less(times(total, root), [-next, 0]), [0, 0]);
      const [re, im] = roots.reduce<Complex>(
        (all, other, j) => (j === i ? all : times(all, less(root, other))),
        [1, 0],
      );
      const step = times(value, [re / (re * re + im * im), -im / (re * re + im * im)]);
      roots[i] = less(root, step);
      change = Math.max(change, size(step) / size(root));
    }
  }
  const factors = roots.flatMap(([re, im]) => {
    if (Math.abs(im) < 1e-9 * Math.hypot(re, im)) return [[1, -re]];
    return im > 0 ? [[1, -2 * re, re * re + im * im]] : [];
  });
  // The roots must be good enough for the coefficients of any factor to round to the right whole numbers.
  const largest = roots.reduce((bound, root) => bound * (1 + size(root)), Math.abs(coefficients[0] ?? 1));
  const isSure = Math.max(change, 1e-15) * largest < 0.05 && factors.flat().length - factors.length === degree;
  return isSure ? factors : decline('The numbers are too large for the factors to be sure; use smaller ones.');
}
