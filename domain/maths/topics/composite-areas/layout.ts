// Where the second shape lies on or in the first, and whether there is room for it.

import { boundsOf, closed, distanceToEdges, edgesOf, isInside, sizeOf } from '../../picture/geometry.js';
import { add, type Point, rotate, subtract } from '../../picture/vector.js';
import type { CompositeModel, Part } from './figure.js';
import { SHAPES, type Sizes } from './shapes.js';

/** From a shape's own coordinates to the figure's. */
export type Placing = (point: Point) => Point;

export interface Layout {
  sizes: [Sizes, Sizes];
  /** One for each copy of the second shape. */
  placings: Placing[];
  fits: boolean;
}

const SLACK = 1 + 1e-9;

/** Undefined where the problem leaves a size open. */
export function layoutOf({ figure: { way, parts, count }, values }: CompositeModel): Layout | undefined {
  const sizesOf =
    (part: Part): Sizes =>
    (measure) =>
      values.get(part.symbol(measure)) ?? Number.NaN;
  const [main, other] = parts;
  const sizes: Layout['sizes'] = [sizesOf(main), sizesOf(other)];
  const [outer, inner] = [main.shape.outline(sizes[0]), other.shape.outline(sizes[1])];
  if ([...outer, ...inner].flat().some(Number.isNaN) || inner.length === 0) return undefined;
  const [[length, width], [across, up]] = [sizeOf(boundsOf(outer)), sizeOf(boundsOf(inner))];
  const isBox = outer.length === 4 && main.shape !== SHAPES.trapezoid;
  const on =
    (origin: Point, degrees: number): Placing =>
    (point) =>
      add(origin, rotate(point, degrees));
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-3 * a;
  const onEnds = isBox && isNear(across, width) && (count > 1 || !isNear(across, length));

  if (way === 'attached') {
    const inset = inner.length === 4 && other.shape !== SHAPES.trapezoid ? 0 : (length - across) / 2;
    const [below, above] = [on([length - (length - across) / 2, 0], 180), on([inset, width], 0)];
    const ends = [on([length, width], -90), on([0, 0], 90)];
    const placings = isBox ? (onEnds ? [...ends, above, below] : [above, below, ...ends]) : [below];
    const isFlat = other.shape !== SHAPES.circle && main.shape !== SHAPES.circle;
    const fits =
      isFlat &&
      count <= placings.length &&
      (onEnds || across <= length * SLACK) &&
      (count < 3 || isNear(length, width));
    return { sizes, placings: placings.slice(0, count), fits };
  }
  if (way === 'notched') {
    const isTurned = across >= length || up >= width;
    const [x, y] = isTurned ? [up, across] : [across, up];
    const corner =
      (right: number, top: number): Placing =>
      (point) => {
        const [along, high] = isTurned ? [point[1], point[0]] : point;
        return [right ? length - along : along, top ? width - high : high];
      };
    const reach = other.shape === SHAPES.quarterCircle ? SLACK : 1 / SLACK;
    const fits = isBox && x * (count > 1 ? 2 : 1) <= length * reach && y * (count > 2 ? 2 : 1) <= width * reach;
    return { sizes, placings: [corner(1, 1), corner(0, 1), corner(0, 0), corner(1, 0)].slice(0, count), fits };
  }
  const standsOnEdge =
    !/order$/.test(way) &&
    (other.shape === SHAPES.semicircle ||
      (other.shape === SHAPES.triangle && isNear(across, length)) ||
      main.shape === SHAPES.semicircle ||
      main.shape === SHAPES.triangle);
  const centered = (degrees: number): Placing[] =>
    Array.from(
      { length: count },
      (_, index) => (point) =>
        add([(length * (index + 0.5)) / count, width / 2], rotate(subtract(point, [across / 2, up / 2]), degrees)),
    );
  const edges = onEnds
    ? [on([length, 0], 90), on([0, width], -90)]
    : [on([(length - across) / 2, 0], 0), on([(length + across) / 2, width], 180)];
  const isWithin = (point: Point): boolean =>
    isInside(point, outer) || distanceToEdges(point, edgesOf(closed(outer))) < 2e-3 * length;
  const choices = standsOnEdge ? [edges.slice(0, count)] : [centered(0), centered(90)];
  const placings = choices.find((each) => each.every((placing) => inner.map(placing).every(isWithin)));
  const isApart =
    count === 1 ||
    (standsOnEdge
      ? count === 2 && 2 * up <= (onEnds ? length : width) * SLACK
      : count * Math.min(across, up) <= length * SLACK);
  return { sizes, placings: placings ?? centered(0), fits: !!placings && isApart };
}
