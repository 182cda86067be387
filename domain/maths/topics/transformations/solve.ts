// Points on a grid and the transformations that move them, and the key: an image, an original, or one transformation.

import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { formatAnswer } from '../../answers/format.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, isCall, nameOf, type Term } from '../../expression/terms.js';
import { evaluated } from '../../formulas/rearrange.js';
import { cross, type Point, subtract } from '../../picture/vector.js';
import { capitalized } from '../../text/prose.js';
import type { Outcome, Parsed } from '../../topic.js';
import {
  described,
  doSame,
  imageOf,
  inverseOf,
  isAt,
  PROBES,
  pointText,
  singleFor,
  type Transformation,
} from './transformation.js';

export interface Grid {
  names: string[];
  originals: Map<string, Point>;
  /** Those that the problem gives. */
  images: Map<string, Point>;
  moves: Transformation[];
  asks: 'image' | 'original' | 'single';
  /** The points whose images or originals are asked for. */
  asked: string[];
  /** Where the key is a transformation. */
  single?: Transformation | undefined;
}

const [MOST_MOVES, MOST_POINTS, LARGEST] = [3, 6, 1000];

function numberIn(term: Term): number {
  const value = evaluated(term, new Map());
  if (!(Math.abs(value) <= LARGEST))
    throw new InputError(`"${printTerm(term)}" must be a number no larger than ${LARGEST}.`);
  return value;
}

const pointIn = (term: Term, index: number): Point => [
  numberIn(argument(term, index)),
  numberIn(argument(term, index + 1)),
];

function mirrorIn(line: Term): Transformation {
  const gap = (x: number, y: number): number => {
    const values = new Map([
      ['x', x],
      ['y', y],
    ]);
    return isCall(line, '=') ? evaluated(argument(line, 0), values) - evaluated(argument(line, 1), values) : Number.NaN;
  };
  const [constant, ofX, ofY] = [gap(0, 0), gap(1, 0) - gap(0, 0), gap(0, 1) - gap(0, 0)];
  const size = ofY || ofX;
  if (
    !(
      Math.abs(gap(7, 11) - 7 * ofX - 11 * ofY - constant) < 1e-9 &&
      [0, 1].includes(Math.abs(ofX / size)) &&
      Math.abs(constant / size) <= LARGEST
    )
  ) {
    throw new InputError('A mirror line is level, upright or at 45°, as y = 2, x = -1 and y = -x are.');
  }
  return { kind: 'reflect', normal: [ofX / size + 0, ofY / size + 0], offset: -constant / size + 0 };
}

function moveIn(fact: Term): Transformation {
  if (isCall(fact, 'translate')) return { kind: 'translate', by: pointIn(fact, 0) };
  if (isCall(fact, 'reflect')) return mirrorIn(argument(fact, 0));
  if (!isCall(fact, 'rotate', 'enlarge')) throw new InputError(`Cannot use "${printTerm(fact)}" here.`);
  const [size, center] = [numberIn(argument(fact, 0)), pointIn(fact, 1)];
  if (isCall(fact, 'enlarge') && size !== 0) return { kind: 'enlarge', factor: size, center };
  if ([90, 180, 270].includes(Math.abs(size))) return { kind: 'rotate', degrees: size, center };
  throw new InputError('A rotation is of 90°, 180° or 270°, and a scale factor is not 0.');
}

function gridOf({ objects, facts, ask }: Parsed): Grid {
  const names = objects.flatMap(argumentsOf).map(printTerm);
  if (names.length > MOST_POINTS || new Set(names.filter((name) => /^[A-Z]$/.test(name))).size < names.length)
    throw new InputError(`Name 1 to ${MOST_POINTS} points, with a capital letter each.`);
  const [originals, images] = [new Map<string, Point>(), new Map<string, Point>()];
  for (const fact of facts.filter((each) => isCall(each, 'at'))) {
    const written = printTerm(argument(fact, 0));
    const [name, known] = [written.replaceAll("'", ''), written.includes("'") ? images : originals];
    if (!names.includes(name) || known.has(name))
      throw new InputError(`${written} is not a point of the preimage, or is placed twice.`);
    known.set(name, pointIn(fact, 1));
  }
  const moves = facts.filter((fact) => !isCall(fact, 'at')).map(moveIn);
  if (moves.length > MOST_MOVES)
    throw new InputError(`The spec has ${moves.length} transformations; the limit is ${MOST_MOVES}.`);
  const asks = (['image', 'original', 'single'] as const).find((word) => isCall(ask, word));
  const asked = argumentsOf(ask).map(nameOf);
  if (!asks || asked.some((name) => !names.includes(name)) || (asks !== 'single' && asked.length === 0))
    throw new InputError('Ask for the image or the original of points of the preimage, or for single().');
  return { names, originals, images, moves, asks, asked };
}

/** The transformations that lead from what is given to what is asked. */
export const routeOf = ({ asks, moves }: Grid): Transformation[] =>
  asks === 'original' ? moves.toReversed().map(inverseOf) : moves;
export const startOf = ({ asks, originals, images }: Grid, name: string): Point | undefined =>
  (asks === 'original' ? images : originals).get(name);
export const primed = (name: string, count: number): string => name + '′'.repeat(count);

export function answerBy(grid: Grid, route: Transformation[]): Answer {
  const points = grid.asked.map((name) => imageOf(startOf(grid, name) ?? [0, 0], route));
  const [only, another] = points;
  if (only && !another) return { type: 'point', value: only };
  const primes = grid.asks === 'image' ? grid.moves.length : 0;
  return {
    type: 'text',
    value: points.map((point, index) => primed(grid.asked[index] ?? '', primes) + pointText(point)).join(', '),
  };
}

export const named = (move: Transformation): Answer => ({ type: 'text', value: capitalized(described(move)) });

function pairsOf({ originals, images, moves }: Grid): [Point, Point][] {
  if (moves.length > 0) return PROBES.map((at) => [at, imageOf(at, moves)]);
  return [...images].flatMap(([name, image]) =>
    originals.has(name) ? [[originals.get(name) ?? image, image] satisfies [Point, Point]] : [],
  );
}

function solveSingle(grid: Grid): Outcome<Grid> {
  const pairs = pairsOf(grid);
  const [a = [0, 0], b = a, ...rest] = pairs.map(([point]) => point);
  if (!rest.some((point) => cross(subtract(b, a), subtract(point, a)) !== 0))
    return {
      outcome: 'underdetermined',
      reason: 'It takes three points that are not in a line to settle a transformation.',
    };
  const single = singleFor(pairs);
  if (!single || doSame([single], []) || grid.moves.length === 1)
    return {
      outcome: 'unsupported',
      reason: 'No other single translation, reflection, quarter or half turn or dilation does this.',
    };
  const answer = named(single);
  return { outcome: 'determined', model: { ...grid, single }, answer, text: formatAnswer(answer) };
}

export function solveGrid(parsed: Parsed): Outcome<Grid> {
  const grid = gridOf(parsed);
  const { originals, images, moves, asks, asked } = grid;
  const disagrees =
    moves.length > 0 &&
    [...images].some(
      ([name, image]) => originals.has(name) && !isAt(imageOf(originals.get(name) ?? image, moves), image),
    );
  if (disagrees)
    return {
      outcome: 'contradictory',
      reason: 'The transformations do not take a point to the image that is given for it.',
    };
  if (asks === 'single') return solveSingle(grid);
  if (moves.length === 0 || asked.some((name) => !startOf(grid, name)))
    return { outcome: 'underdetermined', reason: 'The problem must place the point and say how it is moved.' };
  if (asked.some((name) => originals.has(name) && images.has(name)))
    return { outcome: 'unsupported', reason: 'The problem gives the point that it asks for.' };
  const route = routeOf(grid);
  // The key is confirmed by undoing each transformation.
  if (!doSame([...route, ...route.toReversed().map(inverseOf)], []))
    return { outcome: 'unsupported', reason: 'The numbers are too fine to be exact.' };
  const answer = answerBy(grid, route);
  return { outcome: 'determined', model: grid, answer, text: formatAnswer(answer) };
}
