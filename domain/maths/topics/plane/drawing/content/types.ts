// What a figure must show and may say, in the solved figure's coordinates.

import type { Term } from '../../../../expression/terms.js';
import type { Arc, Edge, Path } from '../../../../picture/geometry.js';
import type { Corner } from '../../../../picture/marks.js';
import type { Point } from '../../../../picture/vector.js';
import type { SolvedFigure } from '../../types.js';
import type { Curves, Graph } from './graph.js';

/** A right triangle that stands on the ground, with its right angle at `foot`. */
export interface Story {
  /** Such as `wall` or `tree`. */
  upright: string;
  hasLadder: boolean;
  far: Point;
  top: Point;
  foot: Point;
}

export interface Drawable extends SolvedFigure {
  curves?: Curves;
  story?: Story;
}

export interface NamedPoint {
  name: string;
  at: Point;
  hidden: boolean;
  /** No corner or crossing shows where it is. */
  needsDot: boolean;
  /** Its coordinates as the problem gives them. */
  coordinates?: [Term, Term];
}

export interface Line {
  name: string;
  /** The outermost points on it. */
  ends: Edge;
  /** Whether it runs on past each end, as a ray or a line does. */
  endless: [boolean, boolean];
  /** An extension or a height, which the problem implies without naming. */
  dashed: boolean;
  /** A radius or diameter that is drawn only to carry its label. */
  optional?: true;
}

export interface NamedArc extends Arc {
  name: string;
}

/** One term of a shaded region's signed sum. */
export interface Shade {
  name: string;
  sign: 1 | -1;
  outline: Path;
  /** Set for a circle or a sector. */
  arc?: Arc;
}

export type Subject =
  { kind: 'length'; ends: Edge } | { kind: 'angle'; corner: Corner } | { kind: 'arc'; center: Point; path: Path };

export interface Given {
  /** Such as `AB` or `∠ABC`. */
  name: string;
  subject: Subject;
  value: Term;
  /** As it is written on the figure: `8 cm`, `(2x + 5)°`. */
  text: string;
  /** Whether `name` means something to a student, who never sees hidden points' names. */
  nameable: boolean;
  /** What a student would call it where its name is of no use, if its place alone does not say. */
  noun?: 'height' | 'diagonal' | 'chord';
  /** `numbered` is an angle's name, such as the 1 of ∠1. A `radius` or `diameter` is any one of its circle's. */
  role: 'measure' | 'asked' | 'numbered' | 'radius' | 'diameter';
}

export interface Named<Shape> {
  name: string;
  shape: Shape;
}

/** Each inner list is one family of equal or parallel things. */
export interface Marks {
  rightAngles: Named<Corner>[];
  equalLengths: Named<Edge>[][];
  equalAngles: Named<Corner>[][];
  parallels: Named<Edge>[][];
}

export interface Outlines {
  lines: Line[];
  arcs: NamedArc[];
  shades: Shade[];
}

export interface Plot extends Omit<Curves, 'graph'> {
  graph: Graph | undefined;
  /** False where the numbers or the grid would give the answer. */
  numbered: boolean;
  titles: { x?: string | undefined; y?: string | undefined };
}

export interface Content extends Outlines {
  points: NamedPoint[];
  givens: Given[];
  marks: Marks;
  /** The length, angle or arc that is asked, if one is. */
  asked: Subject | undefined;
  /** Set on the coordinate plane. */
  plot: Plot | undefined;
  story: Story | undefined;
  /** Givens of a lone shape that belong to no one part of it, such as `Area = 35 cm²`. */
  captions: string[];
  equalScales: boolean;
}
