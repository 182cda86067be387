// Everything on the page of the built-in drawing, in pixels.

import {
  type Arc,
  arcPath,
  centerOf,
  closed,
  distanceToEdges,
  type Edge,
  edgesOf,
  grown,
  type Path,
  simplified,
  spanInBox,
} from '../../../../picture/geometry.js';
import { type LabelRequest, placeLabels, type Spot } from '../../../../picture/place-labels.js';
import { arrowhead, toward } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { distance, lerp } from '../../../../picture/vector.js';
import { figureContent, pointText, writtenGivens } from '../content/content.js';
import { coordinatesText } from '../content/givens.js';
import { isCorner, sameCorner } from '../content/places.js';
import type { Content, Drawable, Given, Line } from '../content/types.js';
import { cornerInPixels, edgeInPixels, isDividedAngle, SAME_PLACE_PX, type Sheet, sheetOf } from '../sheet.js';
import { sceneryOf } from '../story.js';
import { type Axes, axesOf } from './axes.js';
import { givenRequest, labelSetback } from './given-spots.js';
import { type AngleArc, angleArcs, arcOfCorner, markPaths } from './mark-shapes.js';
import { curveRequest, pointRequest } from './point-spots.js';
import type { Room } from './room.js';
import { isCrossed, tickRequests, withLegibleTicks } from './tick-spots.js';
import { OVERRUN_PX, type View, viewOf } from './view.js';

export interface Layout {
  content: Content;
  view: View;
  axes: Axes | undefined;
  lines: Line[];
  curves: { name: string; pieces: Path[] }[];
  asymptotes: Edge[];
  marks: Path[];
  /** The ground and the wall of a story. */
  slabs: Path[];
  angleArcs: AngleArc[];
  dots: { at: Point; open: boolean }[];
  labels: (Spot & Pick<LabelRequest, 'style'>)[];
  /** The givens whose labels found a place. */
  written: Given[];
}

export function layOut(solved: Drawable): Layout {
  const content = figureContent(solved);
  const givens = writtenGivens(content, solved);
  const drawn = unlabelled(content, givens);
  const sheet = sheetOf(content, drawn.view.toPixel);
  const room = roomOn(drawn, sheet);
  const names = pointRequests(drawn, room);
  const requests = [
    ...names,
    ...givens.map((given) => givenRequest(given, markingArc(given, drawn, sheet), room)),
    ...drawn.curves.map(({ name, pieces }) => {
      const rivals = drawn.curves.flatMap((other) => (other.name === name ? [] : other.pieces.flatMap(edgesOf)));
      return curveRequest(content.plot?.curveLabels[name] ?? [name], pieces, rivals, drawn.view.frame, room);
    }),
    ...(drawn.axes ? tickRequests(drawn.axes, drawn.view.toPixel(drawn.axes.origin), room) : []),
  ];
  const spots = placeLabels(requests);
  const labels = requests.flatMap(({ style }, index) => (spots[index] ? [{ ...spots[index], style }] : []));
  const written = givens.filter((_, index) => spots[names.length + index]);
  return { ...drawn, labels, written, axes: drawn.axes && withLegibleTicks(drawn.axes, labels, room) };
}

function unlabelled(content: Content, givens: Given[]): Layout {
  const view = viewOf(content);
  const { plot } = content;
  const { toPixel } = view;
  const sheet = sheetOf(content, toPixel);
  const lines = sheet.lines.map((line) => runOn(line, view, plot !== undefined));
  const axes = plot && axesOf(plot, content.equalScales, view);
  const curves = plot?.graph?.curves ?? [];
  const angles = givens.flatMap(({ subject, role, text }) => {
    const corner = subject.kind === 'angle' ? cornerInPixels(subject.corner, toPixel) : undefined;
    // A numbered angle needs an arc only where its extent is in doubt.
    const needsArc = corner && (role !== 'numbered' || isDividedAngle(corner, sheet));
    return needsArc ? [{ corner, labelPx: labelSetback(text, corner) }] : [];
  });
  const scenery = content.story && sceneryOf(content.story, toPixel);
  const dotted = [
    ...content.points.filter(({ needsDot, hidden }) => needsDot || (plot && !hidden)).map(({ at }) => at),
    ...(plot?.spots.map(({ at }) => at) ?? []),
    ...unseenEnds(content, givens, sheet),
    // Without its centre, a diameter is only a chord.
    ...givens.flatMap(({ role, subject }) =>
      role === 'diameter' && subject.kind === 'length' ? [lerp(...subject.ends, 0.5)] : [],
    ),
  ];
  return {
    content,
    view,
    axes,
    lines,
    curves: curves.map(({ name, pieces }) => ({
      name,
      pieces: pieces.map((path) => simplified(path.map(toPixel), 0.15)),
    })),
    asymptotes: plot?.asymptotes.map((edge) => edgeInPixels(edge, toPixel)) ?? [],
    marks: [...markPaths(content.marks, sheet), ...(scenery?.lines ?? [])],
    slabs: scenery?.slabs ?? [],
    angleArcs: angleArcs(angles, content.marks, sheet),
    dots: [
      ...dotted.map((at) => ({ at: toPixel(at), open: false })),
      ...curves.flatMap(({ ends }) => ends.map(({ at, closed }) => ({ at: toPixel(at), open: !closed }))),
    ].filter(({ at }, index, all) => all.findLastIndex((other) => distance(other.at, at) < 1) === index),
    labels: [],
    written: [],
  };
}

/** The hidden points that a length is measured from, where no corner shows them. */
function unseenEnds({ points, marks }: Content, givens: Given[], { lines, arcs, toPixel }: Sheet): Point[] {
  const ends = [
    ...givens.flatMap(({ subject }) => (subject.kind === 'length' ? subject.ends : [])),
    ...marks.equalLengths.flat().flatMap(({ shape }) => shape),
  ];
  return points
    .filter(({ at, hidden }) => hidden && ends.some((end) => distance(toPixel(end), toPixel(at)) < SAME_PLACE_PX))
    .map(({ at }) => at)
    .filter(
      (at) =>
        !isCorner(toPixel(at), lines, SAME_PLACE_PX) &&
        distanceToEdges(toPixel(at), arcs.flatMap(edgesOf)) > SAME_PLACE_PX,
    );
}

/** Carries a ray or a line past its last point: a little way, or across the whole of a coordinate plane. */
function runOn(line: Line, { frame }: View, isPlotted: boolean): Line {
  const [from, to] = line.ends;
  const [enter, leave] = spanInBox(line.ends, grown(frame, -3));
  const ends: Edge = isPlotted
    ? [lerp(from, to, enter), lerp(from, to, leave)]
    : [toward(from, to, -OVERRUN_PX), toward(to, from, -OVERRUN_PX)];
  return { ...line, ends: [line.endless[0] ? ends[0] : from, line.endless[1] ? ends[1] : to] };
}

/** The outermost arc on an angle; where it has none, a small one that stands for it. */
function markingArc({ subject }: Given, { angleArcs }: Layout, sheet: Sheet): Arc | undefined {
  if (subject.kind !== 'angle') return undefined;
  const corner = cornerInPixels(subject.corner, sheet.toPixel);
  const marked = angleArcs.find((arc) => sameCorner(arc.corner, corner, SAME_PLACE_PX));
  return marked?.rings.at(-1) ?? { ...arcOfCorner(corner, 0, [], sheet), radius: 12 };
}

function roomOn(drawn: Layout, sheet: Sheet): Room {
  const { axes, lines, curves, asymptotes, marks, angleArcs, dots } = drawn;
  const paths = [
    ...lines.map(({ ends }) => ends),
    ...sheet.arcs,
    ...lines.flatMap(({ ends: [from, to], endless }) =>
      [arrowhead(to, from, 14), arrowhead(from, to, 14)].filter((_, end) => endless[end]),
    ),
    ...(axes?.lines.map((line) => arrowhead(...line)) ?? []),
    ...curves.flatMap(({ pieces }) => pieces),
    ...asymptotes,
    ...marks,
    ...drawn.slabs.map(closed),
    ...angleArcs.flatMap(({ rings }) => rings.map(arcPath)),
    ...(axes?.lines ?? []),
  ];
  const solid = { ink: paths.flatMap(edgesOf), dots: dots.map(({ at }) => at) };
  const ticks = axes ? [...axes.xTicks, ...axes.yTicks] : [];
  return {
    ...solid,
    sheet,
    fixed: axes?.names.map(({ box }) => box) ?? [],
    yielding: ticks.filter((tick) => tick.value !== 0 && !isCrossed(tick, solid)).map(({ box }) => box),
    middle: centerOf(drawn.view.frame),
  };
}

function pointRequests({ content, view }: Layout, room: Room): LabelRequest[] {
  return [
    ...room.sheet.points.flatMap((point) =>
      point.hidden ? [] : [pointRequest(pointText(point), point.at, true, room)],
    ),
    ...(content.plot?.spots ?? []).map(({ at, coordinates }) =>
      pointRequest(coordinatesText(coordinates), view.toPixel(at), false, room),
    ),
  ];
}
