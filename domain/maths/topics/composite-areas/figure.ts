import type { Derivation } from '../../formulas/derive.js';
import type { Measure, Shape } from './shapes.js';

export const WAYS = ['attached', 'cutOut', 'notched', 'border', 'innerBorder'] as const;

export interface Part {
  name: string;
  shape: Shape;
  /** As in "the circle" or "the inner circle". */
  called: string;
  symbol(measure: Measure): string;
}

export interface Figure {
  way: (typeof WAYS)[number];
  name: string;
  /** The main or outer shape, and the other. A border lies between the two. */
  parts: [Part, Part];
  /** Of the second. */
  count: number;
}

export type CompositeModel = Derivation & { figure: Figure };
