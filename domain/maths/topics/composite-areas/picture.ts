// The figure with its region shaded, and each given on the line that it measures.

import {
  type Box,
  boundsOf,
  centerOf,
  closed,
  distanceToEdges,
  type Edge,
  edgesOf,
  sizeOf,
} from '../../picture/geometry.js';
import { fitToPage, line, rightAngleMark } from '../../picture/marks.js';
import type { Picture, Shape } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';
import { FONT_PX, textSize, toward } from '../../picture/style.js';
import { add, centroid, distance, fractionAlong, lerp, type Point, polar } from '../../picture/vector.js';
import { capitalized, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import type { CompositeModel, Part } from './figure.js';
import { layoutOf } from './layout.js';
import { type Measure, SHAPES, type Sizes } from './shapes.js';
import { measuredBy } from './solve.js';
import { described, givensOf } from './stem.js';

const SHADE = 0.14;

/** In the shape's own coordinates. `isFar` takes the side away from its join, or from the other shape's labels. */
function lineOf({ shape }: Part, measure: Measure, size: Sizes, isFar: boolean): Edge | undefined {
  const [across, up] = sizeOf(boundsOf(shape.outline(size)));
  const level = (y: number, inset = 0): Edge => [
    [inset, y],
    [across - inset, y],
  ];
  if (shape === SHAPES.circle || shape === SHAPES.semicircle) {
    const center: Point = [across / 2, shape === SHAPES.circle ? up / 2 : 0];
    return {
      radius: [center, add(center, polar(across / 2, isFar ? 0 : 125))] satisfies Edge,
      diameter: level(center[1]),
    }[measure as string];
  }
  const lines: Partial<Record<Measure, Edge>> = {
    ...{ length: level(isFar ? up : 0), side: level(isFar ? up : 0), radius: level(0), base: level(0) },
    top: level(up, (across - size('top')) / 2),
    width: [
      [isFar ? across : 0, 0],
      [isFar ? across : 0, up],
    ],
    height: [
      [across / 2, 0],
      [across / 2, up],
    ],
  };
  return lines[measure];
}

/** Beside the outer side, a border's width would read as that side's length. */
function labelBorder(sketch: Sketch, text: string, inner: Box, outer: Box): void {
  const [, middle] = centerOf(outer);
  const across = (y: number): Edge => [
    [inner.right, y],
    [outer.right, y],
  ];
  const arrow = (...points: Edge): Shape => ({ kind: 'path', role: 'mark', points, arrows: 'end' });
  if (outer.right - inner.right > textSize(text, FONT_PX.value)[0] + 16) {
    sketch.dimension(text, across(middle), [inner.right, outer.bottom], 0);
    return;
  }
  const y = outer.top + 22;
  const [from, to] = across(y);
  sketch
    .add(
      ...[from, to].map(([x]) => line('mark', [x, middle], [x, y + 6])),
      arrow(add(from, [-26, 0]), from),
      arrow(add(to, [26, 0]), to),
    )
    .labelAt(text, [(from[0] + to[0]) / 2, y + 24]);
}

export function pictureOf(solved: Solved<CompositeModel>): Picture {
  const { model, parsed } = solved;
  const { figure } = model;
  const { way, parts } = figure;
  const { sizes, placings } = layoutOf(model) ?? { sizes: [() => 1, () => 1] as const, placings: [] };
  const own = [
    parts[0].shape.outline(sizes[0]),
    ...placings.map((placing) => parts[1].shape.outline(sizes[1]).map(placing)),
  ];
  const { toPixel } = fitToPage(own.flat(), [440, 340]);
  const outlines = own.map((outline) => outline.map(toPixel));
  const sketch = new Sketch().add(
    ...outlines.map((points, index) => ({
      kind: 'fill' as const,
      // Shading would show through along the open side of a cut that was no larger than it.
      points: index === 0 ? points : points.map((point) => toward(point, centroid(points), -1)),
      tone: index === 0 || way === 'attached' ? SHADE : 0,
    })),
  );

  // A side that two shapes share is no edge of the figure.
  const rims = outlines.map((outline) => edgesOf(closed(outline)));
  const drawn: Edge[] = [];
  // Both radii of a quarter circle that is cut away show where its center was.
  const showsShared = way === 'attached' || (way === 'notched' && parts[1].shape === SHAPES.quarterCircle);
  for (const [index, rim] of rims.entries()) {
    const others = rims.filter((_, place) => place !== index).flat();
    const isCurve = (edge: Edge): boolean => rim.length > 4 && distance(...edge) < 25;
    const curve = rim.filter(isCurve);
    if (curve[0]) sketch.add(line('outline', curve[0][0], ...curve.map(([, end]) => end)));
    for (const edge of rim.filter((each) => !isCurve(each))) {
      const [from, to] = edge;
      const stops = others
        .flat()
        .filter((point) => distanceToEdges(point, [edge]) < 0.01)
        .map((point) => fractionAlong(point, from, to));
      for (const piece of edgesOf([0, ...stops, 1].sort((a, b) => a - b).map((share) => lerp(from, to, share)))) {
        const isShared = [0.3, 0.7].every((share) => distanceToEdges(lerp(...piece, share), others) < 0.01);
        if (distance(...piece) < 0.1 || (isShared && (!showsShared || index > 0))) continue;
        sketch.add(line(isShared ? 'construction' : 'outline', ...piece));
        drawn.push(piece);
      }
    }
  }

  const told: string[] = [];
  const page = boundsOf(outlines.flat());
  let captions = 0;
  const label = (part: Part | undefined, measure: Measure, text: string, isAsked: boolean): void => {
    const isSecond = part === parts[1];
    const place = (point: Point): Point => toPixel(isSecond ? (placings[0]?.(point) ?? point) : point);
    const isFar = isSecond && (way === 'attached' || way === 'notched' || part.shape === SHAPES.circle);
    const found = part && lineOf(part, measure, sizes[isSecond ? 1 : 0], isFar && part.shape !== SHAPES.semicircle);
    const inner = boundsOf(outlines[1] ?? []);
    const [, middle] = centerOf(page);
    const name = `the ${measure} of ${part?.called ?? (/order$/.test(way) ? 'the border' : 'the figure')}`;
    if (found && measure === 'diameter' && !isSecond && part.shape === SHAPES.circle) {
      sketch.dimension(text, [place(found[0]), place(found[1])], [page.left, page.top], middle - page.bottom + 16);
    } else if (found) {
      const edge: Edge = [place(found[0]), place(found[1])];
      const center = centerOf(boundsOf(outlines[isSecond ? 1 : 0] ?? []));
      if (distanceToEdges(centroid(edge), drawn) > 0.5 || distanceToEdges(lerp(...edge, 0.05), drawn) > 0.5)
        sketch.add(line('construction', ...edge));
      if (measure === 'radius' && part.shape !== SHAPES.quarterCircle) sketch.add({ kind: 'dot', at: edge[0] });
      if (measure === 'height') sketch.add(rightAngleMark([edge[1], edge[0], place([0, 0])]));
      // The label of a hole's side goes in the hole.
      const isHole = isSecond && way !== 'attached' && !/radius|diameter|height/.test(measure);
      // Beside what is left of a side whose corner is cut, its length would read as that of the rest.
      const isCut =
        way === 'notched' && !isSecond && edge.some((end) => distanceToEdges(end, rims.slice(1).flat()) < 0.01);
      if (isCut) sketch.dimension(text, edge, center);
      else sketch.labelSide(text, edge, { awayFrom: isHole ? lerp(center, centroid(edge), 2) : center });
    } else if (!part && measure === 'width') {
      labelBorder(sketch, text, inner, page);
    } else if (isAsked) return;
    else
      sketch.add({
        kind: 'text',
        role: 'value',
        text: `${capitalized(name.slice(4))} = ${text}`,
        at: [centerOf(page)[0], page.bottom - 60 - 30 * captions++],
      });
    told.push(`${name} is labeled ${text}`);
  };
  for (const { part, measure, text } of givensOf(solved)) if (measure && text) label(part, measure, text, false);
  const asked = measuredBy(figure, parsed.ask);
  if (asked) label(asked.part, asked.measure, '?', true);
  return sketch.picture(`${capitalized(described(figure))}, shaded. ${capitalized(listed(told))}.`);
}
