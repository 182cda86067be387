// Whether two equations have one graph, judged by their values at many points.
import { evaluateArithmetic } from '../expression/arithmetic.js';
import { parseTerm } from '../expression/parse-term.js';
import { lettersOf } from '../expression/read-expression.js';
import type { Term } from '../expression/terms.js';
import { argument, subterms } from '../expression/terms.js';

/** Left side minus right side. */
type Gap = (x: number, y: number) => number;

const TOLERANCE = 1e-7;
/** Irregular and of every size, so that two different curves cannot agree on them all. */
const PROBES = Array.from({ length: 30 }, (_, index) => 0.0137 * 1.593 ** index).flatMap((x) => [x, -1.07 * x]);

const FIRST_LOOK = [0.731, 2.417];

/** Most curves that are compared are an item's options, and differ at once. */
const areFarApart = (a: number[] = [], b: number[] = []): boolean =>
  a.some((y, index) => {
    const other = b[index] ?? Number.NaN;
    return Math.abs(y - other) > 1e-3 * (1 + Math.abs(y));
  });

export function sameCurve(first: string, second: string): boolean {
  if (first === second) return true;
  const terms = [parseTerm(first), parseTerm(second)];
  const [a, b] = terms.map(gapOf);
  if (!a || !b) return false;
  if (areFarApart(heights(a, FIRST_LOOK), heights(b, FIRST_LOOK))) return false;
  // A curve changes near the numbers that its equation names: √(x − 1000) starts there.
  const marks = terms.flatMap(subterms).flatMap((term) => (term.kind === 'number' ? [term.value, -term.value] : []));
  const xs = [...PROBES, ...marks.flatMap((mark) => [mark - 0.318, mark + 0.271])];
  const [heightOfA, heightOfB] = [heights(a, xs), heights(b, xs)];
  return heightOfA && heightOfB ? sameHeights(heightOfA, heightOfB) : proportional(a, b);
}

/** In `h = 5t + 1`, h stands for y and t for x. */
function gapOf(equation: Term): Gap | undefined {
  const [left, right] = [argument(equation, 0), argument(equation, 1)];
  const letters = [left, right].flatMap(lettersOf);
  if (letters.includes(undefined)) return undefined;
  const vertical = letters.includes('y') || left.kind !== 'name' || left.name === 'x' ? 'y' : left.name;
  return (x, y) => {
    const lookup = (name: string): number => (name === vertical ? y : x);
    return evaluateArithmetic(left, lookup) - evaluateArithmetic(right, lookup);
  };
}

/** y at each x, where the equation is of first degree in y. */
function heights(gap: Gap, xs: number[]): number[] | undefined {
  const values: number[] = [];
  for (const x of xs) {
    const base = gap(x, 0);
    const step = Math.max(1, Math.abs(base));
    const [above, below] = [gap(x, step), gap(x, -step)];
    if (Math.abs(above + below - 2 * base) > TOLERANCE * (Math.abs(above) + Math.abs(below))) return undefined;
    values.push((base * step) / (base - above));
  }
  return values.some(Number.isFinite) ? values : undefined;
}

function sameHeights(a: number[], b: number[]): boolean {
  const floor = Math.min(1, Math.max(...a.filter(Number.isFinite).map(Math.abs)));
  return a.every((y, index) => {
    const other = b[index] ?? Number.NaN;
    if (!Number.isFinite(y + other)) return !(Math.abs(y) < 1e100 || Math.abs(other) < 1e100);
    return Math.abs(y - other) <= TOLERANCE * Math.max(floor, Math.abs(y));
  });
}

function proportional(a: Gap, b: Gap): boolean {
  const ratios = PROBES.slice(0, 36).flatMap((x, index) => {
    const y = PROBES[(index * 7 + 11) % 36] ?? 0;
    return Number.isNaN(a(x, y)) && Number.isNaN(b(x, y)) ? [] : [a(x, y) / b(x, y)];
  });
  const [first] = ratios;
  return !!first && ratios.every((ratio) => Math.abs(ratio / first - 1) <= TOLERANCE);
}
