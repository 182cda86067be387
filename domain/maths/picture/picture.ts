// A figure as data, in pixels from the bottom left of its page. A back end turns it into SVG or matplotlib code.
import type { Box } from './geometry.js';
import type { Point } from './vector.js';

/** A line's look follows from its role, so every topic's figures are alike. */
export type LineRole =
  | 'outline'
  /** Dashed: an edge behind a solid. */
  | 'hidden'
  /** Thin and dashed: a height, a radius, a mirror line, an asymptote. */
  | 'construction'
  /** Thin: ticks, angle arcs, right-angle marks, leaders and dimension lines. */
  | 'mark'
  | 'axis'
  | 'grid'
  | 'curve'
  /** Heavy: an interval on a number line. */
  | 'emphasis';

export type TextRole = 'point' | 'value' | 'tick' | 'title';

export type Shape =
  /** Curves of one `series` look alike, and can be told from the others in print. */
  | { kind: 'path'; role: LineRole; points: Point[]; closed?: boolean; arrows?: 'end' | 'both'; series?: number }
  /** Anticlockwise, of an ellipse whose axes are the page's. */
  | { kind: 'arc'; role: LineRole; center: Point; radii: Point; startDegrees: number; sweepDegrees: number }
  /** `tone` is from 0, white, to 1, black. */
  | { kind: 'fill'; points: Point[]; tone: number }
  | { kind: 'dot'; at: Point; open?: boolean }
  /** `at` is the middle of the text, or of the end that `align` names. Upright text reads from below. */
  | {
      kind: 'text';
      role: TextRole;
      text: string;
      at: Point;
      align?: 'start' | 'end';
      upright?: boolean;
      sizePx?: number;
    };

export interface Picture {
  width: number;
  height: number;
  /** Painted in order. */
  shapes: Shape[];
  /** All that a sighted student gets from it, and no more. */
  alt: string;
  /** Where it has coordinates of its own: a part of the plane, and that part's place on the page. */
  view?: { window: Box; frame: Box };
}
