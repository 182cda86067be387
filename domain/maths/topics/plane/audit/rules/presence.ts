// Every line, arc, point and shaded region is drawn, and in its place.

import { distanceToEdges, type Edge, edgesOf, isInside, type Path, spacedAlong } from '../../../../picture/geometry.js';
import { toward } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { distance, lerp } from '../../../../picture/vector.js';
import { armsAt } from '../../drawing/content/places.js';
import { shadedProbes, unshadedProbes } from '../../drawing/shading.js';
import { edgeInPixels, SAME_PLACE_PX } from '../../drawing/sheet.js';
import { type Finding, type Inspection, placeText, SLACK_PX } from '../inspection.js';

const PROBE_SPACING_PX = 5;
/** An arrow stops a little short of its ends. */
const FORGIVEN_PROBES = 1;
const NEARBY_PX = 55;

export function presence(inspection: Inspection): Finding[] {
  const { content, sheet, ink, toFigure } = inspection;
  const isMissing = (path: Path): boolean =>
    spacedAlong(path, PROBE_SPACING_PX).filter((at) => distanceToEdges(at, ink) > SLACK_PX).length > FORGIVEN_PROBES;
  const lines = sheet.lines
    .filter(({ ends }) => isMissing(ends))
    .map(({ name, ends }) => {
      const [from, to] = ends.map((end) => placeText(toFigure(end)));
      return `${name ? `Segment ${name}` : 'A segment'} is missing or out of place. Draw it from ${from} to ${to}.`;
    });
  const arcs = content.arcs
    .filter((_, index) => isMissing(sheet.arcs[index] ?? []))
    .map(({ name, center, radius, startDegrees, sweepDegrees }) => {
      const span = `, counter-clockwise from ${startDegrees.toFixed(1)}° to ${(startDegrees + sweepDegrees).toFixed(1)}°`;
      const place = `about ${placeText(center)} with radius ${Number(radius.toPrecision(4))}`;
      return `The ${name} is missing or out of place. Draw it ${place}${sweepDegrees < 360 ? span : ''}.`;
    });
  return [
    ...[
      ...lines,
      ...arcs,
      ...overruns(inspection),
      ...points(inspection),
      ...strayDots(inspection),
      ...strayCorners(inspection),
    ].map((message) => ({
      rule: 'missing',
      message,
    })),
    ...shading(inspection),
  ];
}

/** A segment that runs on past an undotted end has, to the eye, moved that end. */
function overruns({ content, sheet, ink, dots, toFigure }: Inspection): string[] {
  if (content.plot) return [];
  const figure = [
    ...content.lines.map(({ ends }) => edgeInPixels(ends, sheet.toPixel)),
    ...sheet.arcs.flatMap(edgesOf),
  ];
  const runsOn = (end: Point, other: Point): boolean =>
    !dots.some(({ at }) => distance(at, end) <= SLACK_PX) &&
    [5, 8, 11]
      .map((px) => toward(end, other, -px))
      .every((at) => distanceToEdges(at, ink) < 1.5 && distanceToEdges(at, figure) > SLACK_PX);
  return sheet.lines.flatMap(({ name, ends: [from, to], endless }) =>
    [!endless[0] && runsOn(from, to) && from, !endless[1] && runsOn(to, from) && to]
      .filter((end) => end !== false)
      .map(
        (end) => `Segment ${name} runs on past its end. Stop it at ${placeText(toFigure(end))}, or put a dot there.`,
      ),
  );
}

function points({ sheet, dots, strokes, toFigure }: Inspection): string[] {
  const tips = strokes.flatMap(({ path }) => [...path.slice(0, 1), ...path.slice(-1)]);
  const isShown = (at: Point): boolean =>
    dots.some((dot) => distance(dot.at, at) <= SLACK_PX) ||
    (armsAt(at, sheet.lines, SAME_PLACE_PX).length > 0 && tips.some((tip) => distance(tip, at) <= SLACK_PX));
  return sheet.points
    .filter(({ needsDot, at }) => needsDot && !isShown(at))
    .map(({ name, at }) => `Nothing marks point ${name}. Put a dot at ${placeText(toFigure(at))}.`);
}

/** A dot close to an undotted point is taken for that point. */
function strayDots({ content: { plot }, sheet, dots, toFigure }: Inspection): string[] {
  const features = [...(plot?.spots ?? []), ...(plot?.graph?.curves.flatMap(({ ends }) => ends) ?? [])];
  const places = [...sheet.points.map(({ at }) => at), ...features.map(({ at }) => sheet.toPixel(at))];
  const strays = dots.filter((dot) => places.every((at) => distance(at, dot.at) > SLACK_PX));
  return sheet.points
    .filter(({ at, hidden }) => !hidden && dots.every((dot) => distance(at, dot.at) > SLACK_PX))
    .filter(({ at }) => strays.some((dot) => distance(at, dot.at) < NEARBY_PX))
    .map(({ name, at }) => `The dot near point ${name} is out of place. Move it to ${placeText(toFigure(at))}.`);
}

/** So is a corner close to a point, where lines from two other points meet. */
function strayCorners({ sheet, ink, toFigure }: Inspection): string[] {
  const figure = sheet.lines.map(({ ends }) => ends);
  const isPoint = (place: Point): boolean => sheet.points.some(({ at }) => distance(at, place) <= SLACK_PX);
  const loose = ink
    .filter((edge) => distance(...edge) > NEARBY_PX / 2 && isPoint(edge[0]) !== isPoint(edge[1]))
    .map(([from, to]): Edge => (isPoint(from) ? [from, to] : [to, from]));
  const corners = loose
    .filter((edge) => distanceToEdges(lerp(...edge, 0.8), figure) > SLACK_PX)
    .filter(([from, to]) => loose.some(([start, end]) => distance(end, to) < 1 && distance(start, from) > SLACK_PX))
    .map(([, corner]) => corner);
  return sheet.points
    .filter(({ at, hidden }) => !hidden && corners.some((corner) => distance(at, corner) < NEARBY_PX))
    .map(({ name, at }) => `Lines meet beside point ${name} and not at it. Bring them to ${placeText(toFigure(at))}.`);
}

function shading({ content: { shades }, sheet, strokes }: Inspection): Finding[] {
  const fills = strokes.filter(({ filled }) => filled);
  const filledShare = (probes: Point[]): number =>
    probes.filter((at) => fills.some(({ path }) => isInside(sheet.toPixel(at), path))).length / (probes.length || 1);
  const shaded = shadedProbes(shades);
  // A scene does not report white paint, so a part that is taken away cannot be checked.
  const isRight = shaded.length === 0 || (filledShare(shaded) > 0.9 && filledShare(unshadedProbes(shades)) < 0.15);
  const region = shades
    .map(({ name, sign }, index) => `${sign < 0 ? 'less ' : index > 0 ? 'and ' : ''}${name}`)
    .join(', ');
  return isRight ? [] : [{ rule: 'shading', message: `Shade exactly this region: ${region}.` }];
}
