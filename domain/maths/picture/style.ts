// How each role looks, and so how much room a shape takes. The back ends, the placing of labels and the audit share it.
import { type Box, boxAround, centerOf, closed, type Path, sizeOf, steps } from './geometry.js';
import type { LineRole, Shape, TextRole } from './picture.js';
import { add, distance, type Point, perpendicular, polar, scale, subtract, unit } from './vector.js';

export type Line = Extract<Shape, { kind: 'path' | 'arc' }>;
export type Text = Extract<Shape, { kind: 'text' }>;

export interface Stroke {
  widthPx: number;
  /** From 0, white, to 1, black. */
  tone: number;
  dashesPx?: number[];
}

const STROKES: Record<LineRole, Stroke> = {
  outline: { widthPx: 2.5, tone: 1 },
  hidden: { widthPx: 1.9, tone: 1, dashesPx: [9, 7] },
  construction: { widthPx: 1.6, tone: 1, dashesPx: [7, 5] },
  mark: { widthPx: 1.5, tone: 1 },
  axis: { widthPx: 1.6, tone: 1 },
  grid: { widthPx: 1.1, tone: 0.15 },
  curve: { widthPx: 3, tone: 1 },
  emphasis: { widthPx: 6, tone: 1 },
};

const SERIES: Partial<Stroke>[] = [{}, { tone: 0.5 }, { dashesPx: [16, 5, 3, 5] }, { tone: 0.6, dashesPx: [3, 5] }];

export const FONT_PX: Record<TextRole, number> = { point: 23, value: 21, tick: 17, title: 19 };
const DOT_RADIUS_PX = 4.5;

/** On a heavy line, a filled end has to be as plain to see as a hollow one. */
export function dotRadiusPx(open: boolean | undefined, shapes: Shape[]): number {
  return open ? 6 : shapes.some((shape) => shape.kind === 'path' && shape.role === 'emphasis') ? 7.5 : DOT_RADIUS_PX;
}

export function strokeOf(line: Line): Stroke {
  return { ...STROKES[line.role], ...(line.kind === 'path' && SERIES[(line.series ?? 0) % SERIES.length]) };
}

export const fontPxOf = (text: Text): number => text.sizePx ?? FONT_PX[text.role];
export const isItalic = ({ role, text }: Text): boolean => role === 'point' && !text.includes('(');

/** Advance widths in ems of DejaVu Sans, rounded up. It is a wide face, so any that stands in for it fits too. */
const WIDTHS: [number, string][] = [
  [0.33, "'′IJijl ,."],
  [0.41, '-/:;\\f|·!()[]rt⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ˣⁿᵗ'],
  [0.56, '"*_`°?Lcsz⁺⁻'],
  [0.64, 'FPTYakovxyπ$£€0123456789ESbdeghnpqu√∛'],
  [0.76, 'ABCKRVXZHNU'],
  [1, '%@Wm'],
];
const OTHER_WIDTH = 0.85;

export function textSize(text: string, fontPx: number): Point {
  const widths = [...text].map((letter) => WIDTHS.find(([, letters]) => letters.includes(letter))?.[0] ?? OTHER_WIDTH);
  return [widths.reduce((sum, width) => sum + width, 0) * fontPx, 1.04 * fontPx];
}

export function textBox(shape: Text): Box {
  const [length, height] = textSize(shape.text, fontPxOf(shape));
  const shift = { start: length / 2, middle: 0, end: -length / 2 }[shape.align ?? 'middle'];
  return shape.upright
    ? boxAround(add(shape.at, [0, shift]), [height, length])
    : boxAround(add(shape.at, [shift, 0]), [length, height]);
}

/** Letters leave the edges of their line empty. */
export function inkedBox(text: Text): Box {
  const box = textBox(text);
  const [width, height] = sizeOf(box);
  return boxAround(centerOf(box), text.upright ? [0.75 * width, height - 2] : [width - 2, 0.75 * height]);
}

export function pathOf(line: Line): Path {
  if (line.kind === 'path') return line.closed ? closed(line.points) : line.points;
  const { center, radii, startDegrees, sweepDegrees } = line;
  return steps(startDegrees, startDegrees + sweepDegrees, Math.ceil(Math.abs(sweepDegrees) / 3) + 2).map((degrees) =>
    add(center, [polar(radii[0], degrees)[0], polar(radii[1], degrees)[1]]),
  );
}

/** The point some pixels from one place toward another. */
export const toward = (from: Point, to: Point, px: number): Point => add(from, scale(unit(subtract(to, from)), px));

export function arrowhead(from: Point, tip: Point, lengthPx = 13): Path {
  const back = toward(tip, from, lengthPx);
  const side = scale(perpendicular(subtract(tip, back)), 0.36);
  return [add(back, side), tip, subtract(back, side)];
}

/** A line stops inside its arrowheads, which would otherwise have blunt tips. */
export function shaftAndHeads(line: Line): { shaft: Path; heads: Path[] } {
  const arrows = line.kind === 'path' ? line.arrows : undefined;
  const lengthPx = 7 + 2.6 * strokeOf(line).widthPx;
  const heads: Path[] = [];
  let shaft = pathOf(line);
  for (const hasHead of [arrows !== undefined, arrows === 'both']) {
    const tip = shaft.at(-1);
    const kept = tip
      ? shaft.slice(
          0,
          1 +
            Math.max(
              0,
              shaft.findLastIndex((at) => distance(at, tip) >= lengthPx),
            ),
        )
      : [];
    const from = kept.at(-1);
    if (hasHead && tip && from) {
      heads.push(arrowhead(from, tip, lengthPx));
      shaft = [...kept, toward(tip, from, 0.7 * lengthPx)];
    }
    shaft = shaft.toReversed();
  }
  return { shaft, heads };
}

/** The lines that no label may touch. One may stand on the grid. */
export function inkOf(shapes: Shape[]): Path[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'dot') return [steps(0, 360, 9).map((degrees) => add(shape.at, polar(DOT_RADIUS_PX, degrees)))];
    if (shape.kind === 'text' || shape.kind === 'fill' || shape.role === 'grid') return [];
    const { shaft, heads } = shaftAndHeads(shape);
    return [shaft, ...heads.map(closed)];
  });
}

/** Points whose bounds are the shape's. */
export function extentOf(shape: Shape): Point[] {
  if (shape.kind === 'fill') return shape.points;
  if (shape.kind === 'dot') return [shape.at];
  if (shape.kind !== 'text') return pathOf(shape);
  const { left, bottom, right, top } = textBox(shape);
  return [
    [left, bottom],
    [right, top],
  ];
}
