// Between a picture and a scene, which is the sandbox's report of what some code really drew.
import type { Finding } from '../../items/item.js';
import type { Scene } from '../../sandbox-protocol.js';
import { plainNotation } from '../text/plain-notation.js';
import {
  type Box,
  boundsOf,
  centerOf,
  closed,
  cutsBox,
  distanceToEdges,
  edgesOf,
  encloses,
  grown,
  isInside,
  overlap,
  type Path,
  sizeOf,
  spacedAlong,
} from './geometry.js';
import { mapping } from './marks.js';
import { pageSize } from './matplotlib.js';
import type { Picture } from './picture.js';
import { inkedBox, pathOf, shaftAndHeads, strokeOf, textBox } from './style.js';
import { centroid, distance, type Point } from './vector.js';

const SLACK_PX = 3;
/** A label may be moved, but not so far that it reads as something else's. */
const FURTHEST_MOVE_PX = 40;
const MOST_POINTS = 30_000;
const MOST_TEXTS = 300;
const LONGEST_TEXT = 300;

/** The scene that the picture's own script would give. */
export function sceneOf(picture: Picture): Scene {
  const { width, height, shapes, view } = picture;
  const page = pageSize(picture);
  const place = ([x, y]: Point): Point => [x + (page[0] - width) / 2, (page[1] + height) / 2 - y];
  const area = ({ left, bottom, right, top }: Box): Scene['texts'][number]['box'] => [
    ...place([left, top]),
    ...place([right, bottom]),
  ];
  const whole = { left: 0, bottom: 0, right: width, top: height };
  const { window, frame } = view ?? { window: whole, frame: whole };
  const fill = (path: Path) => ({
    points: closed(path).map(place),
    closed: true,
    filled: true,
    dashed: false,
    widthPx: 0,
  });
  const has = (role: string): boolean => shapes.some((shape) => 'role' in shape && shape.role === role);
  return {
    width: page[0],
    height: page[1],
    axes: [
      {
        box: area(frame),
        xLimits: [window.left, window.right],
        yLimits: [window.bottom, window.top],
        linear: true,
        axisVisible: has('axis'),
        grid: has('grid'),
      },
    ],
    strokes: shapes.flatMap((shape) => {
      if (shape.kind === 'fill') return [fill(shape.points)];
      if (shape.kind === 'dot' || shape.kind === 'text' || shape.role === 'grid' || shape.role === 'axis') return [];
      const [{ shaft, heads }, { widthPx, dashesPx }] = [shaftAndHeads(shape), strokeOf(shape)];
      return [
        { points: shaft.map(place), closed: false, filled: false, dashed: !!dashesPx, widthPx },
        ...heads.map(fill),
      ];
    }),
    markers: shapes.flatMap((shape) =>
      shape.kind === 'dot' ? [{ at: place(shape.at), open: shape.open === true }] : [],
    ),
    texts: shapes.flatMap((shape) =>
      shape.kind === 'text'
        ? [{ text: shape.text, box: area(inkedBox(shape)), role: shape.role === 'tick' ? 'tick' : 'label' }]
        : [],
    ),
  };
}

/** The one axes of a scene that can be audited, or else what to change. */
export function axesToAudit({
  axes: [axes, ...others],
  strokes,
  markers,
  texts,
}: Scene): Scene['axes'][number] | Finding {
  if (!axes?.linear || others.length > 0)
    return { rule: 'axes', message: 'Draw on exactly one ordinary axes: no subplots, insets, log, polar or 3D axes.' };
  const points = strokes.reduce((sum, stroke) => sum + stroke.points.length, markers.length);
  if (points <= MOST_POINTS && texts.length <= MOST_TEXTS && texts.every(({ text }) => text.length <= LONGEST_TEXT))
    return axes;
  const message = `Draw less: at most ${MOST_POINTS} plotted points and ${MOST_TEXTS} texts of ${LONGEST_TEXT} characters.`;
  return { rule: 'too-busy', message };
}

/** Holds a model's drawing to the picture that it started from: all of that is there, and no value besides. */
export function auditScene({ shapes }: Picture, scene: Scene): Finding[] {
  const axes = axesToAudit(scene);
  if ('rule' in axes) return [axes];
  const [left, top, right, bottom] = axes.box;
  const window = { left: axes.xLimits[0], right: axes.xLimits[1], bottom: axes.yLimits[0], top: axes.yLimits[1] };
  const place = mapping({ left, bottom, right, top }, window);
  const area = ([x1, y1, x2, y2]: typeof axes.box): Box => boundsOf([place([x1, y1]), place([x2, y2])]);
  const said = (text: string): string => plainNotation(text).replace(/\s|[{}]/g, '');
  const where = (at: Point): string => `(${at.map(Math.round).join(', ')})`;
  const strokes = scene.strokes.map((stroke) => ({ ...stroke, path: stroke.points.map(place) }));
  const inkOf = (isWanted: (stroke: (typeof strokes)[number]) => boolean) =>
    strokes.filter((stroke) => stroke.widthPx > 0 && isWanted(stroke)).flatMap(({ path }) => edgesOf(path));
  const grid = shapes.flatMap((shape) =>
    shape.kind === 'path' && shape.role === 'grid' ? edgesOf(pathOf(shape)) : [],
  );
  const ink = inkOf(
    ({ path }) => path.length > 2 || !grid.some((edge) => path.every((at) => distanceToEdges(at, [edge]) < 1)),
  );
  const texts = scene.texts.map(({ text, box }) => ({ text, box: area(box) }));
  const unclaimed = new Set(texts);
  const findings: Finding[] = [];
  const find = (rule: string, message: string): number => findings.push({ rule, message });

  const stretch = sizeOf(window)[0] / (right - left) / (sizeOf(window)[1] / (bottom - top));
  if (!(Math.abs(stretch - 1) < 0.02)) find('unequal-scales', "The scales differ. Call ax.set_aspect('equal').");
  for (const shape of shapes) {
    if (shape.kind === 'text') {
      const home = centerOf(textBox(shape));
      const [found] = [...unclaimed]
        .filter(({ text, box }) => said(text) === said(shape.text) && distance(centerOf(box), home) <= FURTHEST_MOVE_PX)
        .sort((a, b) => distance(centerOf(a.box), home) - distance(centerOf(b.box), home));
      if (found) unclaimed.delete(found);
      else find('missing', `Write "${shape.text}" at ${where(home)}.`);
    } else if (shape.kind === 'dot') {
      const isThere = scene.markers.some(
        ({ at, open }) => distance(place(at), shape.at) <= SLACK_PX && open === !!shape.open,
      );
      if (!isThere) find('missing', `Put a ${shape.open ? 'hollow' : 'filled'} dot at ${where(shape.at)}.`);
    } else if (shape.kind === 'fill') {
      const middle = centroid(shape.points);
      const isUnfilled =
        shape.tone > 0.05 &&
        isInside(middle, shape.points) &&
        !strokes.some(({ filled, path }) => filled && isInside(middle, path));
      if (isUnfilled) find('shading', `Shade the region around ${where(middle)}.`);
    } else {
      const isDashed = strokeOf(shape).dashesPx !== undefined;
      const alike = inkOf(({ dashed }) => dashed === isDashed);
      const gap = spacedAlong(shaftAndHeads(shape).shaft, 8).find((at) => distanceToEdges(at, alike) > SLACK_PX);
      if (gap) find('missing', `Keep the ${isDashed ? 'dashed' : 'solid'} line through ${where(gap)}.`);
    }
  }
  for (const { text } of unclaimed) {
    if (/[\dπ√]/.test(text))
      find('not-given', `The text "${text}" is not the problem's, or not in its place. Remove it.`);
  }
  const dots = shapes.filter(({ kind }) => kind === 'dot').length;
  if (scene.markers.length > dots) find('not-given', 'There are dots that the starting script lacks. Remove them.');
  for (const { text, box } of texts) {
    const letters = grown(box, -1.5);
    if (!encloses(area([-1, -1, scene.width + 1, scene.height + 1]), box))
      find('clipped', `"${text}" runs off the picture.`);
    if (
      ink.some((edge) => cutsBox(edge, letters)) ||
      texts.some((other) => other.box !== box && overlap(other.box, letters))
    )
      find('covered-label', `A line or another label touches "${text}". Move it into clear space close by.`);
  }
  return findings;
}
