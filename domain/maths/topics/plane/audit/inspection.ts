// A scene beside what it should show, both in pixels with y up, at the size of the built-in drawing's page.
import type { Scene } from '../../../../sandbox-protocol.js';
import type { Answer } from '../../../answers/answer.js';
import {
  type Box,
  boundsOf,
  boxAround,
  centerOf,
  closed,
  type Edge,
  edgesOf,
  type Path,
  sizeOf,
} from '../../../picture/geometry.js';
import { mapping, type ToPixel } from '../../../picture/marks.js';
import { textSize } from '../../../picture/style.js';
import type { Point } from '../../../picture/vector.js';
import { figureContent } from '../drawing/content/content.js';
import type { Content } from '../drawing/content/types.js';
import { PAGE } from '../drawing/layout/view.js';
import { type Sheet, sheetOf } from '../drawing/sheet.js';
import type { SolvedFigure } from '../types.js';
import { type Reading, readLabel } from './read-label.js';

export interface Finding {
  rule: string;
  /** Says what to change. */
  message: string;
}

interface Stroke {
  path: Path;
  edges: Edge[];
  filled: boolean;
  outlined: boolean;
  dashed: boolean;
}

export interface Label {
  text: string;
  box: Box;
  role: Scene['texts'][number]['role'];
  reading: Reading;
}

export interface Inspection {
  solved: SolvedFigure;
  answer: Answer;
  content: Content;
  sheet: Sheet;
  toFigure: ToPixel;
  axes: Scene['axes'][number];
  page: Box;
  frame: Box;
  strokes: Stroke[];
  /** The edges of every visible line. */
  ink: Edge[];
  dots: { at: Point; open: boolean }[];
  labels: Label[];
}

export type Rule = (inspection: Inspection) => Finding[];

/** How far a line or a point may be from its place. */
export const SLACK_PX = 3;
const LARGEST_DOT_PX = 18;

export function inspect(solved: SolvedFigure, answer: Answer, scene: Scene, axes: Scene['axes'][number]): Inspection {
  const zoom = Math.min(PAGE.right / scene.width, PAGE.top / scene.height);
  const place = ([x, y]: Point): Point => [x * zoom, (scene.height - y) * zoom];
  const area = ([left, top, right, bottom]: [number, number, number, number]): Box =>
    boundsOf([place([left, top]), place([right, bottom])]);
  const frame = area(axes.box);
  const window = { left: axes.xLimits[0], right: axes.xLimits[1], bottom: axes.yLimits[0], top: axes.yLimits[1] };
  const content = figureContent(solved);
  const shapes = scene.strokes.map(({ points, closed: isClosed, filled, dashed, widthPx }): Stroke => {
    const path = (isClosed ? closed(points) : points).map(place);
    return { path, edges: edgesOf(path), filled, dashed, outlined: widthPx > 0 };
  });
  const strokes = shapes.filter((shape) => !isDot(shape));
  return {
    solved,
    answer,
    content,
    sheet: sheetOf({ ...content, lines: content.lines.filter(({ optional }) => !optional) }, mapping(window, frame)),
    toFigure: mapping(frame, window),
    axes,
    page: area([0, 0, scene.width, scene.height]),
    frame,
    strokes,
    ink: strokes.flatMap(({ edges, outlined }) => (outlined ? edges : [])),
    dots: [
      ...scene.markers.map(({ at, open }) => ({ at: place(at), open })),
      ...shapes.filter(isDot).map(({ path, filled }) => ({ at: centerOf(boundsOf(path)), open: !filled })),
    ],
    labels: scene.texts.map(({ text, box, role }) => {
      const reading = readLabel(text);
      return { text, box: role === 'label' ? inkOf(reading.plain, area(box)) : area(box), role, reading };
    }),
  };
}

/** Some code draws a point as a small circle. */
function isDot({ path }: Stroke): boolean {
  const [first, last] = [path[0], path.at(-1)];
  if (path.length < 9 || String(first) !== String(last)) return false;
  return Math.max(...sizeOf(boundsOf(path))) <= LARGEST_DOT_PX;
}

/** The box round slanted text is mostly empty, so only its middle counts. Such a box is too tall for its letters. */
function inkOf(plain: string, box: Box): Box {
  const [[width, height], [levelWidth, levelHeight]] = [sizeOf(box), textSize(plain, 1)];
  const isSlanted = plain.length > 2 && !plain.includes('\n') && height / width > (1.5 * levelHeight) / levelWidth;
  const side = Math.min(width, height, 11);
  return isSlanted ? boxAround(centerOf(box), [side, side]) : box;
}

export const placeText = ([x, y]: Point): string => `(${short(x)}, ${short(y)})`;
const short = (value: number): number => Number(Number(value.toFixed(6)).toPrecision(4));
