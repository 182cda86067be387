// The places of a problem, where its bearings and distances put them.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, isCall, isPointName, type Term } from '../../expression/terms.js';
import { evaluated } from '../../formulas/rearrange.js';
import { add, cross, type Point, polar, scale, subtract } from '../../picture/vector.js';
import type { Parsed } from '../../topic.js';

/** What is given of the way from one place to another. */
export interface Leg {
  from: string;
  to: string;
  bearing?: number;
  /** Where the bearing is given as in S 40° E. */
  compass?: [start: string, degrees: number, toward: string];
  distance?: number;
}

export interface Chart {
  names: string[];
  legs: Leg[];
  /** A distance that nothing fixes is drawn like the others. */
  places: Map<string, Point>;
}

const heading = (bearing: number): Point => polar(1, 90 - bearing);
export const inTurn = (degrees: number): number => Number((((degrees % 360) + 360) % 360).toFixed(10)) % 360;
export const threeFigures = (text: string): string => text.replace(/^\d+/, (whole) => whole.padStart(3, '0'));

function fromCompass([start, degrees, toward]: NonNullable<Leg['compass']>): number {
  return inTurn((start === 'N' ? 0 : 180) + ((start === 'N') === (toward === 'E') ? degrees : -degrees));
}

export function placesIn(term: Term, names: string[], count: number): string[] {
  const places = argumentsOf(term).slice(0, count).map(printTerm);
  if (new Set(places.filter((name) => names.includes(name))).size < count)
    throw new InputError(`${printTerm(term)} must name different places.`);
  return places;
}

function legsOf(facts: Term[], names: string[]): Leg[] {
  const legs: Leg[] = [];
  for (const fact of facts) {
    const measure = argument(fact, 0);
    const value = isCall(fact, '=') ? evaluated(argument(fact, 1), new Map()) : Number.NaN;
    if (!isCall(measure, 'bearing', 'compassBearing', 'distance') || Number.isNaN(value))
      throw new InputError(`Cannot use "${printTerm(fact)}". Give a bearing or a distance as a number.`);
    const [from = '', to = ''] = placesIn(measure, names, 2);
    const known = legs.find((each) => [each.from, each.to].every((name) => name === from || name === to));
    const leg = known ?? { from, to };
    if (!known) legs.push(leg);
    if (leg[isCall(measure, 'distance') ? 'distance' : 'bearing'] !== undefined)
      throw new InputError(`${printTerm(measure)} is given twice.`);
    const [start = '', toward = ''] = argumentsOf(measure).slice(2).map(printTerm);
    if (isCall(measure, 'distance')) leg.distance = value;
    else if (isCall(measure, 'bearing') && value >= 0 && value < 360) Object.assign(leg, { from, to, bearing: value });
    else if (/^[NS][EW]$/.test(start + toward) && value > 0 && value < 90) {
      Object.assign(leg, { from, to, compass: [start, value, toward], bearing: fromCompass([start, value, toward]) });
    } else
      throw new InputError(
        'A bearing is from 0° to under 360°, and a compass bearing is from N or S, under 90°, toward E or W.',
      );
  }
  return legs;
}

export function chartOf({ objects, facts }: Parsed): Chart {
  const names = objects.flatMap(argumentsOf).map(printTerm);
  if (names.length > 3 || new Set(names.filter(isPointName)).size < names.length)
    throw new InputError('Name two or three places, with a capital letter each.');
  const legs = legsOf(facts, names);
  const aimed = legs
    .filter(({ bearing }) => bearing !== undefined)
    .sort((a, b) => Number(!a.distance) - Number(!b.distance));
  const [first, second, third] = aimed;
  const places = new Map<string, Point>();
  if (!first) return { names, legs, places };
  const usual = first.distance ?? 1;
  places.set(first.from, [0, 0]).set(first.to, scale(heading(first.bearing ?? 0), usual));
  const ray = ({ from, to, bearing = 0 }: Leg): [Point, Point] =>
    places.has(from)
      ? [places.get(from) ?? [0, 0], heading(bearing)]
      : [places.get(to) ?? [0, 0], heading(bearing + 180)];
  if (second) {
    const [[start, way], [otherStart, otherWay]] = [ray(second), ray(third ?? second)];
    const crossing = cross(subtract(otherStart, start), otherWay) / cross(way, otherWay);
    const length = second.distance ?? (third ? crossing : 0.8 * usual);
    places.set(places.has(second.from) ? second.to : second.from, add(start, scale(way, length)));
  }
  return { names, legs, places };
}
