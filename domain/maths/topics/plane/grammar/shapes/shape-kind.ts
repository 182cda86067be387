import type { Dimension } from '../dimension.js';

/** The measures that one word covers, such as both legs of a right triangle. */
export interface Part {
  members: string[];
  dimension: Dimension;
  /** The members are equal, so it does not matter which is meant. */
  alike?: boolean;
  /** Set when the members can stand in for each other. A shape allows free choices in one family only. */
  family?: string;
  /** Each member occurs twice in the shape, so "two sides" may be equal ones. */
  paired?: boolean;
  /** The shape has a larger one that is not a member: the right angle. */
  incomplete?: boolean;
  /** Numbers in the order of the members' sizes, where the kind alone settles it. */
  sizes?: number[];
  /** What must be drawn for the part to be seen. */
  segments?: [string, string][];
  /** A height stands on this segment, and starts at this point. */
  altitude?: [from: string, baseStart: string, baseEnd: string];
}

export interface ShapeKind {
  /** In full, such as `right triangle`. */
  name: string;
  /** The words by which "the triangle" finds it. */
  nouns: string[];
  /** A circle counts its centre, and a sector its centre and both ends. */
  pointCount: number;
  object(points: string[]): string[];
  facts(points: string[]): string[];
  /** For a kind that treats its vertices differently: facts of which any one shows that they are in this order. */
  anchors?(points: string[]): string[];
  parts(points: string[]): Record<string, Part>;
}
