import type { FigureSpec } from './spec.js';

/** A parsed expression. Operators are calls named `+ - * / ^ neg = != < <= > >=`. */
export type Term =
  | { kind: 'number'; value: number; text: string; isGiven?: true }
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; args: Term[] };

/** A spec with its strings parsed and checked. */
export interface Figure {
  spec: FigureSpec;
  objects: Term[];
  /** One for each of `spec.constraints`, in order, with shorthands as written. */
  facts: Term[];
  ask: Term;
  points: string[];
  unknowns: string[];
}

export type Point = [x: number, y: number];

/** One placement that satisfies every fact, in the problem's own units with y up. Plain JSON. */
export interface SolvedFigure {
  figure: Figure;
  points: Record<string, Point>;
  /** Named unknowns, curve parameters, and the solver's own variables (radii) under names that start with `_`. */
  unknowns: Record<string, number>;
  /** The key is an Answer with `exact`, which measuring the figure does not give. */
  hasLongKey?: true;
}

/** A null end is unbounded. */
export interface Interval {
  from: number | null;
  to: number | null;
  fromClosed: boolean;
  toClosed: boolean;
}

/** A typed key. `unit` is ready to show: `°`, `cm`, `cm²`. */
export type Answer =
  /** `exact` is the number in full, as digits or a fraction, where `value` has too few digits to be shown from. */
  | { type: 'number'; value: number; unit?: string; exact?: string }
  | { type: 'point'; value: Point }
  | { type: 'intervals'; value: Interval[] }
  /** In the expression language, such as `y = 2*x + 1`. */
  | { type: 'equation'; value: string }
  | { type: 'boolean'; value: boolean };

export type Solution =
  | { outcome: 'determined'; answer: Answer; solved: SolvedFigure }
  | { outcome: 'ambiguous'; reason: string; answers: Answer[] }
  | { outcome: 'underdetermined' | 'contradictory' | 'unsupported'; reason: string };
