import type { Answer } from '../../answers/answer.js';
import type { Term } from '../../expression/terms.js';
import type { Point } from '../../picture/vector.js';
import type { FigureSpec } from '../../spec.js';
import type { Extension } from './extension.js';

/** A spec with its strings parsed and checked. */
export interface Figure {
  spec: FigureSpec;
  objects: Term[];
  /** One for each of `spec.constraints`, in order, with shorthands as written. */
  facts: Term[];
  ask: Term;
  points: string[];
  unknowns: string[];
  extension: Extension;
}

/** One placement that satisfies every fact, in the problem's own units with y up. */
export interface SolvedFigure {
  figure: Figure;
  points: Record<string, Point>;
  /** Named unknowns, an extension's parameters, and the solver's own variables (radii) under names that start with `_`. */
  unknowns: Record<string, number>;
  /** Absent while it is being solved. */
  key?: Answer;
}

export type Solution =
  | { outcome: 'determined'; answer: Answer; solved: SolvedFigure }
  | { outcome: 'ambiguous'; reason: string; answers: Answer[] }
  | { outcome: 'underdetermined' | 'contradictory' | 'unsupported'; reason: string };
