// What the annotations say is drawn. Pixels are used only to put things in order.
import { cyclic, isPointName, sidesOf } from '../../domain/maths/expression/terms.js';
import {
  angleDegrees,
  distance,
  distanceToSegment,
  fractionAlong,
  type Point,
} from '../../domain/maths/picture/vector.js';
import { type Form, part, partsOfForm } from './logic-form.js';
import type { Problem } from './row.js';

export interface Picture {
  /** With y up. */
  places: Map<string, Point>;
  /** Each straight line with all its points, in order where they have places. */
  lines: string[][];
  /** The points on the circle about each centre. */
  circles: Map<string, string[]>;
  /** Three points in a row, the middle one second. */
  betweens: string[][];
}

/** Whether a point is on a line when the forms say so, or when it is drawn there. */
export type Trust = 'annotated' | 'drawn';

/** The point that a form names, if it names one. */
export function pointName(named: Form): string | undefined {
  const name = (named.head === 'Point' ? part(named, 0) : named).head.toUpperCase();
  return isPointName(name) && named.args.length <= 1 ? name : undefined;
}

export function pointNames(whole: Form): string[] | undefined {
  const names = whole.args.map(pointName).filter((name) => name !== undefined);
  return names.length === whole.args.length && new Set(names).size === names.length ? names : undefined;
}

export function strokeEnds(stroke: string): string[] {
  return stroke.match(/[A-Z]\d*'*/g) ?? [];
}

export function readPicture(problem: Problem, forms: Form[], trust: Trust): Picture {
  const places = new Map<string, Point>();
  for (const [name, place] of Object.entries(problem.point_positions)) {
    if (place && isPointName(name) && !(place[0] === -1 && place[1] === -1)) places.set(name, [place[0], -place[1]]);
  }
  const strokes = problem.line_instances.map(strokeEnds).filter((names) => names.length === 2 && names[0] !== names[1]);
  const annotated = forms
    .filter(({ head }) => head === 'PointLiesOnLine')
    .map((fact) => pointNames({ head: '', args: [part(part(fact, 1), 0), part(fact, 0), part(part(fact, 1), 1)] }))
    .filter((names) => names !== undefined);
  const betweens = trust === 'annotated' ? annotated : drawnBetweens(annotated, strokes, places);
  const lines = joinLines([...betweens, ...strokes]);
  const joined = trust === 'annotated' ? [] : unplacedOnLines(lines, strokes, places);
  const circles = readCircles(problem, forms);
  return {
    places,
    lines: joinLines([...lines, ...joined]).map((line) => inOrder(line, places)),
    circles: trust === 'annotated' ? circles : withDrawnPoints(circles, places),
    betweens,
  };
}

/** Every pair of points on a line is listed as a stroke, so a point joined to three of them is one more. */
function unplacedOnLines(lines: string[][], strokes: string[][], places: Map<string, Point>): string[][] {
  const unplaced = [...new Set(strokes.flat())].filter((name) => !places.has(name));
  const isJoined = (name: string, other: string): boolean =>
    strokes.some((ends) => ends.includes(name) && ends.includes(other));
  return unplaced.flatMap((name) =>
    lines
      .filter((line) => line.length >= 3 && !line.includes(name) && line.every((other) => isJoined(name, other)))
      .map((line) => [...line, name]),
  );
}

/** The picture with no line running straight through this point. */
export function bentAt(picture: Picture, point: string): Picture {
  const lines = picture.lines.flatMap((line) => {
    const index = line.indexOf(point);
    return index > 0 && index < line.length - 1 ? [line.slice(0, index + 1), line.slice(index)] : [line];
  });
  return { ...picture, lines };
}

/** Annotators click within a few pixels of a point. */
const ON_STROKE_PIXELS = 4;
const OFF_STROKE_PIXELS = 15;

function drawnBetweens(annotated: string[][], strokes: string[][], places: Map<string, Point>): string[][] {
  const gap = (names: string[]): number => {
    const [from, middle, to] = names.map((name) => places.get(name));
    if (!from || !middle || !to) return Number.NaN;
    const isAtEnd = Math.min(distance(middle, from), distance(middle, to)) < OFF_STROKE_PIXELS;
    return isAtEnd ? Number.NaN : distanceToSegment(middle, from, to);
  };
  const seen = strokes.flatMap(([from = '', to = '']) => [...places.keys()].map((middle) => [from, middle, to]));
  const plausible = [
    ...annotated.filter((names) => !(gap(names) > OFF_STROKE_PIXELS)),
    ...seen.filter((names) => gap(names) <= ON_STROKE_PIXELS),
  ].sort((one, other) => (gap(one) || 0) - (gap(other) || 0));
  // A point beside a crossing can be near two lines, and would fold them into one.
  const kept: string[][] = [];
  let lines: string[][] = [];
  for (const names of plausible) {
    const joined = joinLines([...lines, names]);
    if (isBent(cyclic(joined, -1), places)) continue;
    kept.push(names);
    lines = joined;
  }
  return kept;
}

function isBent(line: string[], places: Map<string, Point>): boolean {
  const placed = inOrder(line, places).flatMap((name) => (places.has(name) ? [placeOf({ places }, name)] : []));
  return placed.some((place) => distanceToSegment(place, cyclic(placed, 0), cyclic(placed, -1)) > OFF_STROKE_PIXELS);
}

function readCircles(problem: Problem, forms: Form[]): Map<string, string[]> {
  const named = forms
    .flatMap(partsOfForm)
    .flatMap((each) => (each.head === 'Circle' ? (pointName(part(each, 0)) ?? []) : []));
  const circles = new Map(
    [...problem.circle_instances.filter(isPointName), ...named].map((centre): [string, string[]] => [centre, []]),
  );
  for (const fact of forms.filter(({ head }) => head === 'PointLiesOnCircle')) {
    const [point, centre = ''] = [pointName(part(fact, 0)), pointName(part(part(fact, 1), 0))];
    if (point && point !== centre && !circles.get(centre)?.includes(point)) circles.get(centre)?.push(point);
  }
  return circles;
}

/** A circle is drawn through the points that are said to be on it, and may pass through others. */
function withDrawnPoints(circles: Picture['circles'], places: Map<string, Point>): Picture['circles'] {
  return new Map(
    [...circles].map(([centre, points]) => {
      const reach = (name: string): number => distance(placeOf({ places }, centre), placeOf({ places }, name));
      const radii = points.map(reach).filter((radius) => radius > OFF_STROKE_PIXELS);
      const radius = radii.reduce((sum, each) => sum + each, 0) / radii.length;
      const seen = [...places.keys()].filter((name) => Math.abs(reach(name) - radius) <= ON_STROKE_PIXELS / 2);
      return [centre, [...new Set([...points, ...seen])]];
    }),
  );
}

/** Two runs of points that share two of them are one line. */
function joinLines(runs: string[][]): string[][] {
  let lines: string[][] = [];
  for (const run of runs) {
    let line = run;
    const overlaps = (other: string[]): boolean => other.filter((point) => line.includes(point)).length >= 2;
    for (let other = lines.find(overlaps); other; other = lines.find(overlaps)) {
      lines = lines.filter((each) => each !== other);
      line = [...new Set([...other, ...line])];
    }
    lines.push(line);
  }
  return lines;
}

/** Points without a place come last. */
function inOrder(line: string[], places: Map<string, Point>): string[] {
  const placed = line.flatMap((name) => {
    const place = places.get(name);
    return place ? [{ name, place }] : [];
  });
  const spans = placed.flatMap((from) => placed.map((to): [Point, Point] => [from.place, to.place]));
  const [longest] = spans.sort((one, other) => distance(...other) - distance(...one));
  if (!longest) return line;
  placed.sort((one, other) => fractionAlong(one.place, ...longest) - fractionAlong(other.place, ...longest));
  return [...placed.map(({ name }) => name), ...line.filter((name) => !places.has(name))];
}

export function lineThrough({ lines }: Picture, ...points: string[]): string[] | undefined {
  return lines.find((line) => points.every((point) => line.includes(point)));
}

/** The nearest point in each direction that is drawn from a vertex. */
export function raysFrom(picture: Picture, vertex: string): string[] {
  return picture.lines.flatMap((line) => {
    const index = line.indexOf(vertex);
    const placed = line.filter((name) => picture.places.has(name));
    const ordered = placed.length > 1 && placed.includes(vertex) ? placed : line;
    return index < 0 ? [] : [ordered[index - 1], ordered[index + 1]].filter((name) => name !== undefined);
  });
}

/** Which of the rays from a vertex holds a point. */
export function rayThrough(picture: Picture, vertex: string, point: string): string | undefined {
  return raysFrom(picture, vertex).find(
    (ray) => lineThrough(picture, point, vertex, ray) && drawnAngle(picture, point, vertex, ray) < 90,
  );
}

/** NaN where a point has no place. */
export function drawnAngle(picture: Picture, from: string, vertex: string, to: string): number {
  return angleDegrees(placeOf(picture, from), placeOf(picture, vertex), placeOf(picture, to));
}

/** The annotations often list a polygon's vertices out of order. The shortest way round the drawn sides is the right one. */
export function goingRound(picture: Picture, vertices: string[]): string[] {
  if (vertices.length === 3 || vertices.length > 8) return vertices;
  const undrawn = (order: string[]): number => sidesOf(order).filter((side) => !lineThrough(picture, ...side)).length;
  const lengthOf = (order: string[]): number =>
    sidesOf(order).reduce((sum, [from, to]) => sum + distance(placeOf(picture, from), placeOf(picture, to)), 0);
  if (vertices.length > 4 && undrawn(vertices) === 0) return vertices;
  const orders = permutations(vertices.slice(1)).map((rest) => [cyclic(vertices, 0), ...rest]);
  const isPlaced = vertices.every((name) => picture.places.has(name));
  const drawn = orders.filter((order) => undrawn(order) === 0);
  if (!isPlaced) return drawn[0] ?? vertices;
  // With four vertices a drawn cycle may be two sides and two diagonals.
  const choices = drawn.length > 0 && vertices.length > 4 ? drawn : orders;
  return choices.reduce((best, order) => (lengthOf(order) < lengthOf(best) - 1e-6 ? order : best));
}

function permutations(items: string[]): string[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

export function placeOf({ places }: Pick<Picture, 'places'>, name: string): Point {
  return places.get(name) ?? [Number.NaN, Number.NaN];
}
