// Every line, arc, point and shaded region is drawn, and in its place.
import { armsAt } from '../../drawing/content/places.js';
import { distanceToEdges, isInside, type Path, spacedAlong } from '../../drawing/plane.js';
import { shadedProbes, unshadedProbes } from '../../drawing/shading.js';
import { SAME_PLACE_PX } from '../../drawing/sheet.js';
import { distance } from '../../solver/vector.js';
import type { Point } from '../../types.js';
import { type Finding, type Inspection, placeText, SLACK_PX } from '../inspection.js';

const PROBE_SPACING_PX = 5;
/** An arrow stops a little short of its ends. */
const FORGIVEN_PROBES = 1;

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
    ...[...lines, ...arcs, ...points(inspection)].map((message) => ({ rule: 'missing', message })),
    ...shading(inspection),
  ];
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
