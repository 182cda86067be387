// What a drawing needs to know of a figure's curves.

import type { Term } from '../../../../expression/terms.js';
import type { Edge } from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';

export interface GraphWindow {
  xMin: number;
  xMax: number;
  yMin: number;
  yMax: number;
}

export interface SampledCurve {
  name: string;
  kind: 'function' | 'conic';
  /** Unbroken polylines, clipped to the window. Never join one to the next. */
  pieces: Point[][];
  /** Dots to draw: the ends of a restricted domain, jumps and holes. An open one is hollow. */
  ends: { at: Point; closed: boolean }[];
  /** Each from edge to edge of the window. */
  asymptotes: { from: Point; to: Point }[];
}

export interface Graph {
  /** Holds the origin, the figure's points and the curves' features, with a margin. */
  window: GraphWindow;
  /** Conics and geometry need one scale on both axes; a function alone does not. */
  equalScales: boolean;
  /** A trigonometric curve reads best with ticks at multiples of π/2, or of 90 where it takes degrees. */
  xTicks: 'plain' | 'pi' | 'degrees';
  curves: SampledCurve[];
}

/** A point of a curve that the problem gives without a name. */
export interface GivenSpot {
  at: Point;
  coordinates: [Term, Term];
}

/** What a topic that builds on this one adds to the coordinate plane. */
export interface Curves {
  graph: Graph;
  spots: GivenSpot[];
  /** What may be written beside each curve, best first. */
  curveLabels: Record<string, string[]>;
  /** Those that are not what is asked. */
  asymptotes: Edge[];
  /** The letter on the horizontal axis. */
  variable: string;
  /** As the problem states them, which a label may repeat. */
  formulas: Term[];
  /** Each curve with its parameters solved, for a model that draws it. */
  solvedTexts: string[];
}
