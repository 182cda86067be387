// A picture in the making. Shapes go where they are put, in pixels with y up and any origin. Labels are placed last,
// clear of the lines and of each other, and the page is then cut to fit.
import {
  type Box,
  boundsOf,
  boxAround,
  centerOf,
  cornersOf,
  crosses,
  cutsBox,
  type Edge,
  edgesOf,
  grown,
  nearestInBox,
  overlap,
  sizeOf,
} from './geometry.js';
import { around, beside, near, outwardOf, type Places, standingOff, withinAngle } from './label-spots.js';
import { angleArc, type Corner, line } from './marks.js';
import type { Picture, Shape, TextRole } from './picture.js';
import { placeLabels, type Spot } from './place-labels.js';
import { extentOf, FONT_PX, inkOf, textBox, textSize, toward } from './style.js';
import { add, lerp, type Point, polar, scale, subtract } from './vector.js';

const MARGIN_PX = 14;
const CLEARANCE_PX = 2;
/** A label that fits nowhere near its subject stands off, on a leader. */
const LEADER_COST = 6;
const LEADER_LENGTHS_PX = [28, 50, 80, 120, 170];

interface Label {
  text: string;
  role: TextRole;
  /** What a leader would point at. */
  subject: Point;
  /** Given the middle of the figure. */
  places(middle: Point): Places;
}

export class Sketch {
  private readonly shapes: Shape[] = [];
  private readonly labels: Label[] = [];

  add(...shapes: Shape[]): this {
    this.shapes.push(...shapes);
    return this;
  }

  /** A point's name, or with another role any text that belongs to a point. Outward, unless `awayFrom` says otherwise. */
  labelPoint(text: string, at: Point, { awayFrom, role = 'point' }: { awayFrom?: Point; role?: TextRole } = {}): this {
    return this.label({ text, role, subject: at, places: (middle) => around(at, awayFrom ?? middle) });
  }

  labelSide(text: string, edge: Edge, { awayFrom }: { awayFrom?: Point } = {}): this {
    const subject = lerp(...edge, 0.5);
    return this.label({ text, role: 'value', subject, places: (middle) => beside(edge, awayFrom ?? middle) });
  }

  /** Draws the angle's arc too. */
  labelAngle(text: string, corner: Corner, options: Parameters<typeof angleArc>[1] = {}): this {
    const arc = angleArc(corner, options);
    const subject = add(arc.center, polar(arc.radii[0], arc.startDegrees + arc.sweepDegrees / 2));
    return this.add(arc).label({ text, role: 'value', subject, places: () => withinAngle(arc) });
  }

  /** Text on a spot, or as near it as it fits: in a region, or on a slice. */
  labelAt(text: string, at: Point, { reachPx = 20, role = 'value' }: { reachPx?: number; role?: TextRole } = {}): this {
    return this.label({ text, role, subject: at, places: () => near(at, reachPx) });
  }

  /** An arrowed line that measures an edge, moved off it on the side away from a point. */
  dimension(text: string, edge: Edge, awayFrom: Point, offsetPx = 22): this {
    const outward = outwardOf(edge, awayFrom);
    const moved = (at: Point, px: number): Point => add(at, scale(outward, px));
    const points: Edge = [moved(edge[0], offsetPx), moved(edge[1], offsetPx)];
    const extensions = offsetPx > 0 ? edge.map((end) => line('mark', moved(end, 5), moved(end, offsetPx + 6))) : [];
    this.add({ kind: 'path', role: 'mark', points, arrows: 'both' }, ...extensions);
    return this.labelSide(text, points, { awayFrom: moved(edge[0], -1) });
  }

  picture(alt: string): Picture {
    const ink = inkOf(this.shapes).flatMap(edgesOf);
    const texts = this.shapes.flatMap((shape) => (shape.kind === 'text' ? [textBox(shape)] : []));
    const isFree = ({ box, guides }: Spot): boolean => {
      const room = grown(box, CLEARANCE_PX);
      const leaders = guides?.lines.flatMap(edgesOf) ?? [];
      return (
        !ink.some((edge) => cutsBox(edge, room)) &&
        !texts.some((other) => overlap(other, room) || leaders.some((edge) => cutsBox(edge, other)))
      );
    };
    const middle = centerOf(boundsOf(this.shapes.flatMap(extentOf)));
    const options = this.labels.map((label) => spotsOf(label, middle, ink));
    const chosen = placeLabels(options.map((spots) => ({ style: 'value', spots: spots.filter(isFree), worth: 1000 })));
    const labels = this.labels.flatMap(({ text, role }, index): Shape[] => {
      // A given is never dropped. The audit reports one that found no room.
      const spot = chosen[index] ?? options[index]?.[0];
      const leaders = spot?.guides?.lines.map((path) => line('mark', ...path)) ?? [];
      return spot ? [...leaders, { kind: 'text', role, text, at: centerOf(spot.box) }] : [];
    });
    return cropped([...this.shapes, ...labels], alt);
  }

  private label(label: Label): this {
    if (label.text) this.labels.push(label);
    return this;
  }
}

function spotsOf({ text, role, subject, places }: Label, middle: Point, ink: Edge[]): Spot[] {
  const size = textSize(text, FONT_PX[role]);
  const spot = (box: Box, cost: number): Spot => ({ text, fontPx: FONT_PX[role], box, cost });
  const led = LEADER_LENGTHS_PX.flatMap((lengthPx) =>
    Array.from({ length: 12 }, (_, index): Spot => {
      const box = boxAround(standingOff(subject, polar(1, 15 + 30 * index), size, lengthPx), size);
      const leader: Edge = [toward(nearestInBox(box, subject), subject, 4), subject];
      const crossings = ink.filter((edge) => crosses(leader, edge)).length;
      return { ...spot(box, LEADER_COST + lengthPx / 25 + crossings), guides: { lines: [leader], heads: [] } };
    }),
  );
  return [...places(middle)(size).map(({ at, cost }) => spot(boxAround(at, size), cost)), ...led];
}

/** The shapes on a page that just holds them. */
export function cropped(shapes: Shape[], alt: string, view?: Picture['view']): Picture {
  const page = grown(boundsOf(shapes.flatMap(extentOf)), MARGIN_PX);
  const moved = (at: Point): Point => subtract(at, [page.left, page.bottom]);
  const [width, height] = sizeOf(page);
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    alt,
    ...(view && { view: { ...view, frame: boundsOf(cornersOf(view.frame).map(moved)) } }),
    shapes: shapes.map((shape) => {
      if (shape.kind === 'arc') return { ...shape, center: moved(shape.center) };
      return 'points' in shape ? { ...shape, points: shape.points.map(moved) } : { ...shape, at: moved(shape.at) };
    }),
  };
}
