// The picture as facts: what lies on what, in which order, and on which side. None of them holds a measurement.
import { cyclic } from '../../domain/maths/expression/terms.js';
import {
  directionDegrees,
  distance,
  fractionAlong,
  lerp,
  subtract,
  turnDegrees,
} from '../../domain/maths/picture/vector.js';
import { type Picture, placeOf } from './picture.js';

/** Nearer than this to a line, the pixels do not say which side a point is on. */
const CLEAR_DEGREES = 7;
const CLEAR_PIXELS = 4;

/** One fact for each point on a line or circle. */
export function incidenceFacts(picture: Picture, kept: Set<string>): string[] {
  const onLines = picture.lines.flatMap((whole) => {
    const line = whole.filter((name) => kept.has(name));
    const placed = line.filter((name) => picture.places.has(name));
    const isClear = (from: string, to: string): boolean =>
      distance(placeOf(picture, from), placeOf(picture, to)) > CLEAR_PIXELS;
    const [first = '', last = ''] = placed.length > 1 ? [placed[0], placed.at(-1)] : line;
    return line
      .filter((name) => name !== first && name !== last)
      .map((name) => {
        const previous = placed[placed.indexOf(name) - 1];
        const isBetween = previous !== undefined && isClear(previous, name) && isClear(name, last);
        return isBetween ? `between(${name}, ${previous}, ${last})` : `on(${name}, line(${first}, ${last}))`;
      });
  });
  const onCircles = [...picture.circles].flatMap(([centre, points]) =>
    points.filter((name) => kept.has(name)).map((name) => `on(${name}, circle(${centre}))`),
  );
  return [...onLines, ...onCircles];
}

/** 1 or -1, or 0 where the pixels do not say. */
export function drawnSide(picture: Picture, point: string, from: string, to: string): number {
  const [place, start, end] = [placeOf(picture, point), placeOf(picture, from), placeOf(picture, to)];
  const turns = [turnDegrees(end, start, place), turnDegrees(place, end, start)];
  const along = fractionAlong(place, start, end);
  // A slip of a few pixels at one end of a short stroke grows along its extension.
  const gap = distance(place, lerp(start, end, along)) / Math.max(1, along, 1 - along);
  const isClear =
    gap > 2 * CLEAR_PIXELS &&
    turns.some((turn) => Math.abs(turn) > CLEAR_DEGREES && Math.abs(turn) < 180 - CLEAR_DEGREES);
  return isClear ? Math.sign(turns[0] ?? 0) : 0;
}

/** For each line, the sides on which the strokes that meet it leave it. */
export function sideFacts(picture: Picture, kept: Set<string>): string[] {
  const isUsable = (name: string): boolean => kept.has(name) && picture.places.has(name);
  const lines = picture.lines.map((line) => line.filter(isUsable)).filter((line) => line.length > 1);
  return lines.flatMap((line) => {
    const [from, to] = [cyclic(line, 0), cyclic(line, -1)];
    const leaving = lines.flatMap((other) => {
      const meeting = other === line ? -1 : other.findIndex((name) => line.includes(name));
      return meeting < 0 ? [] : (other[meeting + 1] ?? other[meeting - 1] ?? []);
    });
    return sidesAgainstFirst(picture, [...new Set(leaving)], from, to);
  });
}

function sidesAgainstFirst(picture: Picture, points: string[], from: string, to: string): string[] {
  const sideOf = (name: string): number => drawnSide(picture, name, from, to);
  const [first, ...others] = points.filter((name) => sideOf(name) !== 0);
  if (first === undefined) return [];
  return others.map(
    (name) =>
      `${sideOf(name) === sideOf(first) ? 'sameSide' : 'oppositeSides'}(${first}, ${name}, line(${from}, ${to}))`,
  );
}

/** The order of the points round each circle. */
export function circleOrderFacts(picture: Picture, kept: Set<string>): string[] {
  return [...picture.circles].flatMap(([centre, points]) => {
    const bearing = (name: string): number =>
      directionDegrees(subtract(placeOf(picture, name), placeOf(picture, centre)));
    const round = points
      .filter((name) => kept.has(name) && !Number.isNaN(bearing(name)))
      .sort((one, other) => bearing(one) - bearing(other));
    return round
      .slice(3)
      .map((name, index) => `oppositeSides(${round[index + 1]}, ${name}, line(${round[0]}, ${round[index + 2]}))`);
  });
}
