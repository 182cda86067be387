// An expression of the figure language, with what it measures.

export type Dimension = 'length' | 'area' | 'angle' | 'ratio';

export interface Quantity {
  text: string;
  /** Absent for a bare number or letter, which fits anything. */
  dimension?: Dimension;
}
