// The four transformations: what each does to a point, and how a textbook names it.
import { formatNumber } from '../../answers/format.js';
import { add, dot, type Point, rotate, scale, subtract } from '../../picture/vector.js';

export type Transformation =
  | { kind: 'translate'; by: Point }
  /** In the line of the points whose product with `normal` is `offset`. The normal is (1, 0), (0, 1) or (±1, 1). */
  | { kind: 'reflect'; normal: Point; offset: number }
  /** Counterclockwise, by quarter turns. */
  | { kind: 'rotate'; degrees: number; center: Point }
  | { kind: 'enlarge'; factor: number; center: Point };

export const ORIGIN: Point = [0, 0];

/** Rids a coordinate of the noise of floating point, and of a minus sign on zero. */
const clean = (value: number): number => (Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(13)));
export const cleaned = ([x, y]: Point): Point => [clean(x), clean(y)];
export const isAt = (a: Point, b: Point): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) < 1e-7;
export const pointText = (point: Point): string => `(${point.map((value) => formatNumber(value)).join(', ')})`;

function moved(point: Point, move: Transformation): Point {
  switch (move.kind) {
    case 'translate':
      return add(point, move.by);
    case 'reflect':
      return subtract(
        point,
        scale(move.normal, (2 * (dot(point, move.normal) - move.offset)) / dot(move.normal, move.normal)),
      );
    case 'rotate':
      return add(move.center, rotate(subtract(point, move.center), move.degrees));
    case 'enlarge':
      return add(move.center, scale(subtract(point, move.center), move.factor));
  }
}

export const imageOf = (point: Point, moves: Transformation[]): Point => cleaned(moves.reduce(moved, point));

export function inverseOf(move: Transformation): Transformation {
  if (move.kind === 'translate') return { ...move, by: scale(move.by, -1) };
  if (move.kind === 'rotate') return { ...move, degrees: -move.degrees };
  return move.kind === 'enlarge' ? { ...move, factor: 1 / move.factor } : move;
}

/** Three points that are not in a line settle a transformation. */
export const PROBES: [Point, Point, Point] = [ORIGIN, [1, 0], [0, 1]];
export const doSame = (a: Transformation[], b: Transformation[]): boolean =>
  PROBES.every((at) => isAt(imageOf(at, a), imageOf(at, b)));

/** "2x − 3", from its multiples of x and y and its constant. */
export function linearText(ofX: number, ofY: number, constant: number): string {
  const multiple = (size: number, letter: string): string => {
    const shown = formatNumber(Math.abs(size));
    return letter && shown === '1' ? letter : letter && shown.includes('/') ? `(${shown})${letter}` : shown + letter;
  };
  const terms = (
    [
      [ofX, 'x'],
      [ofY, 'y'],
      [constant, ''],
    ] as const
  ).filter(([size]) => Math.abs(size) > 1e-9);
  return (
    terms
      .map(([size, letter]) => `${size < 0 ? '−' : '+'} ${multiple(size, letter)}`)
      .join(' ')
      .replace(/^\+ /, '')
      .replace(/^− /, '−') || '0'
  );
}

export function lineText({ normal: [x, y], offset }: Extract<Transformation, { kind: 'reflect' }>): string {
  return y === 0 ? `x = ${formatNumber(offset)}` : `y = ${linearText(-x, 0, offset)}`;
}

/** "rotation of 90° clockwise about the origin". */
export function described(move: Transformation): string {
  const place = (center: Point): string => (isAt(center, ORIGIN) ? 'the origin' : pointText(center));
  switch (move.kind) {
    case 'translate':
      return `translation by the vector ${pointText(move.by)}`;
    case 'reflect':
      return `reflection in ${{ 'x = 0': 'the y-axis', 'y = 0': 'the x-axis' }[lineText(move)] ?? `the line ${lineText(move)}`}`;
    case 'rotate': {
      const sense = Math.abs(move.degrees) === 180 ? '' : move.degrees < 0 ? ' clockwise' : ' counterclockwise';
      return `rotation of ${Math.abs(move.degrees)}°${sense} about ${place(move.center)}`;
    }
    case 'enlarge':
      return `dilation with scale factor ${formatNumber(move.factor)} centered at ${place(move.center)}`;
  }
}

/** The one transformation that takes each of these points to its image, if there is one. */
export function singleFor(pairs: [Point, Point][]): Transformation | undefined {
  const [[from, to] = [ORIGIN, ORIGIN], [next, nextImage] = [ORIGIN, ORIGIN]] = pairs;
  const [side, sideImage] = [subtract(next, from), subtract(nextImage, to)];
  const factor = clean(dot(side, sideImage) / dot(side, side));
  const middle = scale(add(from, to), 0.5);
  const half = scale(subtract(to, from), 0.5);
  const normals: Point[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  const choices: Transformation[] = [
    { kind: 'translate', by: cleaned(subtract(to, from)) },
    ...normals.map((normal) => ({ kind: 'reflect' as const, normal, offset: clean(dot(middle, normal)) })),
    { kind: 'rotate', degrees: 180, center: cleaned(middle) },
    ...[90, -90].map((degrees) => ({
      kind: 'rotate' as const,
      degrees,
      center: cleaned(add(middle, rotate(half, degrees))),
    })),
    { kind: 'enlarge', factor, center: cleaned(scale(subtract(to, scale(from, factor)), 1 / (1 - factor))) },
  ];
  return choices.find((move) => pairs.every(([point, image]) => isAt(imageOf(point, [move]), image)));
}
