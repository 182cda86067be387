// A figure compiled into variables and the rows that they must satisfy.

import type { Term } from '../../../expression/terms.js';
import type { Row, System, Value } from '../../../solver/rows.js';
import type { Condition, Figure, Scope } from '../types.js';
import type { Slot } from './coordinates.js';

export interface Requirement extends Condition, Partial<Pick<Row, 'pure' | 'magnitude' | 'comfort' | 'failure'>> {
  /** The only points that it reads, where these are fewer than its fact names. */
  reads?: Slot[];
}

export interface Layout {
  points: Map<string, Slot>;
  /** Unknowns, parameters, radii and an extension's own variables. */
  scalars: Map<string, number>;
  /** The scalars that are lengths. */
  radii: Set<number>;
  count: number;
  /** Coordinates matter, so the figure cannot be moved or turned. */
  anchored: boolean;
}

export interface Model extends System {
  figure: Figure;
  layout: Layout;
  /** The work that a solve may spend on it. */
  allowance: number;
  /** Measures that a fact sets to a number. They suggest how large a start should be. */
  givens: { measure: Value; amount: number }[];
}

export interface GeometryScope extends Scope {
  layout: Layout;
  slot(point: Term): Slot;
  /** The variable that holds a circle's radius. */
  radiusVariable(name: string): Value;
  conditions(fact: Term): Requirement[];
  /** Runs a compilation and reports which variables it asked for. */
  tracking<T>(compile: () => T): { result: T; slots: number[] };
}

export function zero(value: Value, reads?: Slot[]): Requirement {
  return { kind: 'zero', value, pure: true, reads };
}

export function positive(value: Value, reads?: Slot[]): Requirement {
  return { kind: 'positive', value, pure: true, reads };
}

export function nonNegative(value: Value): Requirement {
  return { kind: 'nonNegative', value, pure: true };
}

const USUAL_COMFORT = 0.04;

export function toRow(requirement: Requirement, slots: number[], fact?: number): Row {
  const { kind, value, reads } = requirement;
  return {
    kind: kind === 'nonZero' ? 'positive' : kind,
    value: kind === 'nonZero' ? (variables) => Math.abs(value(variables)) : value,
    pure: requirement.pure ?? false,
    magnitude: requirement.magnitude,
    comfort: requirement.comfort ?? USUAL_COMFORT,
    slots: reads ? [...new Set(reads)].flatMap((slot) => [slot, slot + 1]) : slots,
    fact,
    failure: requirement.failure,
  };
}
