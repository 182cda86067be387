// How much room text takes in DejaVu Sans, the font that matplotlib ships.
import type { Point } from '../../../../picture/vector.js';
import { DOTS_PER_INCH } from './view.js';

export const PIXELS_PER_POINT = DOTS_PER_INCH / 72;

/** Advance widths in ems, rounded up. */
const WIDTHS: [number, string][] = [
  [0.33, "'′IJijl ,."],
  [0.41, '-/:;\\f|·!()[]rt⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ˣⁿᵗ'],
  [0.56, '"*_`°?Lcsz⁺⁻'],
  [0.64, 'FPTYakovxyπ$0123456789ESbdeghnpqu√∛'],
  [0.76, 'ABCKRVXZHNU'],
  [1, '%@Wm'],
];
const OTHER_WIDTH = 0.85;

export function textSize(text: string, fontPoints: number): Point {
  const widths = [...text].map((letter) => WIDTHS.find(([, letters]) => letters.includes(letter))?.[0] ?? OTHER_WIDTH);
  const emPx = fontPoints * PIXELS_PER_POINT;
  return [widths.reduce((sum, width) => sum + width, 0) * emPx, 1.04 * emPx];
}
