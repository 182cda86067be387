// What can be stated of a curve, as conditions that the solver drives to zero.

import { cross, distance, dot, type Point } from '../../picture/vector.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { lineAtInfinity, tailOf } from '../../solver/analysis/features.js';
import { derivative, type Formula, subformulas } from '../../solver/analysis/formula.js';
import { cycleOf, sinusoidOf } from '../../solver/analysis/period.js';
import { unrestricted } from '../../solver/analysis/sets.js';
import { attempt } from '../../solver/decline.js';
import type { Condition } from '../plane/types.js';
import { type Line, lineThrough } from './conic.js';
import { type Curve, equationOf, formulaOf, partsOfConic } from './curves.js';
import { cornerOf, guardsOf, relaxedValue } from './structure.js';
import { type Signature, signatureOf } from './usage.js';

/** A fact's arguments at one choice of the unknowns. */
interface Statement {
  curve: Curve;
  /** Its numbers; the second is 0 where only one is given. */
  point: Point;
  line: Line;
}

interface CurveFact extends Signature {
  conditions: Condition['kind'][];
  /** One for each condition. */
  values(statement: Statement): number[];
}

/** Stands in for a condition that this kind of curve does not need. */
const SATISFIED = 1;
const FAR = 1e9;
/** Irregular places along an interval, so that no wave can rise at them all and fall between. */
const SHARES = [0.013, 0.09, 0.19, 0.28, 0.41, 0.47, 0.57, 0.68, 0.77, 0.89, 0.987];

/** 1 or 0. Given the value itself, the solver would want a margin that a wide arch, such as x²/25000, does not have. */
export function aboveZero(value: number): number {
  return Number(value > 1e-7);
}

function fact(usage: string, wording: string, conditions: Condition['kind'][], values: CurveFact['values']): CurveFact {
  return { ...signatureOf(usage, wording), conditions, values };
}

const isConic = ({ curve }: Statement): boolean => curve.definition.kind === 'conic';
const core = ({ curve }: Statement): Formula => unrestricted(formulaOf(curve)).core;

export const FACTS: CurveFact[] = [
  fact('through(f, 1, 4)', '$g passes through ($1, $2)', ['zero', 'nonNegative'], through),
  fact('root(f, 3)', '$1 is a zero of $f', ['zero', 'nonNegative'], through),
  fact('vertex(f, 2, -1)', '$g has a vertex at ($1, $2)', ['zero', 'zero', 'positive'], vertex),
  fact('extremum(f, 2, -1): it turns there', '$g turns at ($1, $2)', ['zero', 'zero', 'positive'], turn),
  fact('localMax(f, 2, 5)', '$f has a local maximum at ($1, $2)', ['zero', 'zero', 'positive'], (statement) =>
    turn(statement, 1),
  ),
  fact('localMin(f, 0, 1)', '$f has a local minimum at ($1, $2)', ['zero', 'zero', 'positive'], (statement) =>
    turn(statement, -1),
  ),
  fact(
    'increasing(f, 1, 3): from x = 1 to 3, which says that a trough and a crest are neighbours',
    '$f is increasing from $1 to $2',
    ['positive', 'positive'],
    (statement) => moving(statement, 1),
  ),
  fact('decreasing(f, 1, 3)', '$f is decreasing from $1 to $2', ['positive', 'positive'], (statement) =>
    moving(statement, -1),
  ),
  fact('asymptote(f, x = 2)', '$1 is an asymptote of $g', ['zero', 'zero', 'positive'], asymptote),
  fact('axis(f, x = 2)', '$g is symmetric about $1', ['zero', 'zero'], axis),
  fact('midline(f, y = 3)', 'the midline of $g is $1', ['zero', 'zero'], (statement) =>
    lineGap(statement.line, [lineThrough([0, sinusoidOf(core(statement))?.midline ?? Number.NaN], [0, 1])]),
  ),
  fact('center(c, 1, 2)', '$g has center ($1, $2)', ['zero', 'zero'], ({ curve, point }) =>
    pointGap(point, partsOfConic(curve).centers),
  ),
  fact('focus(c, 3, 0)', '$g has a focus at ($1, $2)', ['zero', 'zero'], ({ curve, point }) =>
    pointGap(point, partsOfConic(curve).foci),
  ),
  fact('directrix(c, y = -2)', '$g has directrix $1', ['zero', 'zero'], ({ curve, line }) =>
    lineGap(line, partsOfConic(curve).directrices),
  ),
];

function through(statement: Statement): number[] {
  const [x, y] = statement.point;
  if (!isConic(statement)) {
    const { value, slack } = relaxedValue(formulaOf(statement.curve), x);
    return [value - y, slack];
  }
  const terms = equationOf(statement.curve);
  const value = terms.xx * x * x + terms.xy * x * y + terms.yy * y * y + terms.x * x + terms.y * y + terms.one;
  // Divided by the gradient this is nearly a distance, which no shrinking of all the coefficients can reduce.
  const steepness = Math.hypot(2 * terms.xx * x + terms.xy * y + terms.x, terms.xy * x + 2 * terms.yy * y + terms.y);
  return [value / steepness, SATISFIED];
}

function vertex(statement: Statement): number[] {
  if (isConic(statement)) return [...pointGap(statement.point, partsOfConic(statement.curve).vertices), SATISFIED];
  const corner = cornerOf(core(statement));
  if (corner === undefined) return turn(statement);
  return [...pointGap(statement.point, [[corner, valueAt(core(statement), corner)]]), SATISFIED];
}

/** Height, slope, and whether the curve bends: down for a peak (1), up for a trough (−1), or either way. */
function turn(statement: Statement, kind?: number): number[] {
  const [formula, [x, y]] = [formulaOf(statement.curve), statement.point];
  const at = (place: number): number => relaxedValue(formula, place).value;
  const step = 0.01;
  const fall = (2 * at(x) - at(x - step) - at(x + step)) / step ** 2;
  const bends = aboveZero(kind ? kind * fall : Math.abs(fall));
  const corner = cornerOf(core(statement));
  if (corner !== undefined) return [corner - x, at(corner) - y, bends];
  return [at(x) - y, relaxedValue(derivative(formula), x).value, bends];
}

function moving({ curve, point: [from, to] }: Statement, direction: number): number[] {
  const formula = formulaOf(curve);
  const slope = derivative(formula);
  const rises = SHARES.map((share) => direction * (to - from) * relaxedValue(slope, from + share * (to - from)).value);
  // This follows from the slopes, but it is what leads a search down from a frequency that is far too high.
  const spareCycle = 1 - Math.abs(to - from) / (cycleOf(unrestricted(formula).core) ?? Infinity);
  return [Math.min(...rises), spareCycle];
}

function asymptote(statement: Statement): number[] {
  const { curve, line } = statement;
  if (isConic(statement)) return [...lineGap(line, partsOfConic(curve).asymptotes), SATISFIED];
  if (line.normal[1] !== 0) {
    const ends = [-1, 1].flatMap((side) => attempt(() => farLine(formulaOf(curve), side)) ?? []);
    return [
      ...lineGap(
        line,
        ends.map(({ slope, intercept }) => lineThrough([0, intercept], [-slope, 1])),
      ),
      SATISFIED,
    ];
  }
  const x = line.offset / line.normal[0];
  const guards = guardsOf(core(statement)).map((parts) => parts.map((part) => relaxedValue(part, x).value));
  // Where the numerator vanishes too there is a hole instead.
  const [divisor = SATISFIED, numerator = 0] = guards.sort(([a = 0], [b = 0]) => Math.abs(a) - Math.abs(b))[0] ?? [];
  return [divisor, 0, aboveZero(Math.abs(numerator))];
}

function farLine(formula: Formula, side: number): ReturnType<typeof lineAtInfinity> {
  // Finding the true tail is slow, and only a formula that changes its rule needs it.
  const changesRule = subformulas(formula).some(({ name }) => name === 'abs' || name === 'cases');
  const far = side > 0 ? { from: FAR, to: Infinity } : { from: -Infinity, to: -FAR };
  const tail = changesRule ? tailOf(formula, side) : { ...far, formula };
  return tail?.formula && lineAtInfinity(tail.formula, tail, side);
}

function axis(statement: Statement): number[] {
  const { curve, line } = statement;
  if (isConic(statement)) return lineGap(line, partsOfConic(curve).axes);
  const formula = core(statement);
  const corner = cornerOf(formula);
  if (corner !== undefined) return lineGap(line, [lineThrough([corner, 0], [1, 0])]);
  const x = line.normal[1] === 0 ? line.offset / line.normal[0] : Number.NaN;
  return [0.618, 1.732].map((reach) => relaxedValue(formula, x + reach).value - relaxedValue(formula, x - reach).value);
}

/** To the nearest of the candidates. */
function pointGap(point: Point, candidates: Point[]): number[] {
  const [nearest] = candidates.toSorted((a, b) => distance(a, point) - distance(b, point));
  return nearest ? [nearest[0] - point[0], nearest[1] - point[1]] : [];
}

function lineGap(line: Line, candidates: Line[]): number[] {
  const gaps = candidates.map(({ normal, offset }) => {
    const way = dot(normal, line.normal) < 0 ? -1 : 1;
    return [way * cross(normal, line.normal), way * offset - line.offset];
  });
  return gaps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [];
}
