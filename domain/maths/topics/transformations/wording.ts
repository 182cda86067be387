// The stem and the solution of a problem about transformations.

import { formatNumber } from '../../answers/format.js';
import { type Point, subtract } from '../../picture/vector.js';
import type { Step } from '../../steps/step.js';
import { capitalized, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { type Grid, primed, routeOf, startOf } from './solve.js';
import {
  cleaned,
  described,
  imageOf,
  isAt,
  linearText,
  ORIGIN,
  PROBES,
  pointText,
  type Transformation,
} from './transformation.js';

const FIGURES = ['point', 'segment', 'triangle', 'quadrilateral', 'pentagon', 'hexagon'];

export const figureName = ({ names }: Grid, primes = 0): string =>
  `${FIGURES[names.length - 1]} ${names.map((name) => primed(name, primes)).join('')}`;
export const placesText = (points: Map<string, Point>, primes: number): string =>
  listed([...points].map(([name, at]) => primed(name, primes) + pointText(at)));

export function stemOf({ model: grid }: Solved<Grid>): string {
  const { names, originals, images, moves, asks, asked } = grid;
  const primes = Math.max(1, moves.length);
  const isLone = names.length === 1;
  const how = moves.map((move) => `a ${described(move)}`).join(', followed by ');
  const parts = names.length === 2 ? 'endpoints' : 'vertices';
  const subject =
    isLone && originals.size > 0
      ? `The point ${placesText(originals, 0)}`
      : !isLone && originals.size > 0
        ? 'It'
        : capitalized(figureName(grid));
  const wanted = listed(asked.map((name) => primed(name, asks === 'image' ? primes : 0)));
  return [
    ...(!isLone && originals.size > 0
      ? [`${capitalized(figureName(grid))} has ${parts} ${placesText(originals, 0)}.`]
      : []),
    ...(how ? [`${subject} undergoes ${how}.`] : []),
    ...(images.size > 0 ? [`Its image ${isLone ? 'is' : `has ${parts}`} ${placesText(images, primes)}.`] : []),
    asks === 'single'
      ? `Describe the single transformation that maps ${figureName(grid)} onto its image.`
      : `Find the coordinates of ${asks === 'image' ? `the image${asked.length > 1 ? 's' : ''} ` : ''}${wanted}.`,
  ].join(' ');
}

/** "(−y, x)". */
function ruleText(moves: Transformation[]): string {
  const [start = ORIGIN, alongX = ORIGIN, alongY = ORIGIN] = PROBES.map((at) => imageOf(at, moves));
  return `(${([0, 1] as const).map((axis) => linearText(alongX[axis] - start[axis], alongY[axis] - start[axis], start[axis])).join(', ')})`;
}

function moveSteps(move: Transformation, points: [from: string, at: Point, to: string][]): Step[] {
  const goes = listed(
    points.map(([from, at, to]) => `${from}${pointText(at)} goes to ${to}${pointText(imageOf(at, [move]))}`),
  );
  if (!('center' in move) || isAt(move.center, ORIGIN))
    return [{ rule: `A ${described(move)} takes (x, y) to ${ruleText([move])}` }, { rule: `So ${goes}` }];
  const offsets = points.map(([, at]) => cleaned(subtract(at, move.center)));
  const about = { ...move, center: ORIGIN };
  return [
    {
      rule: `Measured from the center ${pointText(move.center)}, ${listed(points.map(([from], index) => `${from} is at ${pointText(offsets[index] ?? ORIGIN)}`))}`,
    },
    {
      rule: `The ${described(about).replace(/ (?:about|centered at) the origin/, '')} takes (x, y) to ${ruleText([about])}, which gives ${listed(offsets.map((at) => pointText(imageOf(at, [about]))))}`,
    },
    { rule: `Add the center back, so that ${goes}` },
  ];
}

function evidence(single: Transformation): string {
  switch (single.kind) {
    case 'translate':
      return `Every point moves by the same vector, ${pointText(single.by)}`;
    case 'reflect':
      return 'The figure is flipped over, and the mirror line passes halfway between each point and its image';
    case 'rotate':
      return `The figure keeps its size and is turned, and only ${pointText(single.center)} stays where it is`;
    case 'enlarge':
      return `Each side is multiplied by ${formatNumber(single.factor)}, and the lines through each point and its image meet at ${pointText(single.center)}`;
  }
}

export function stepsOf({ model: grid }: Solved<Grid>): Step[] {
  const { single, moves, asks, asked, originals, images } = grid;
  if (single) {
    const rules = moves.map((move, index) => ({
      rule: `After the ${described(move)}, (x, y) has gone to ${ruleText(moves.slice(0, index + 1))}`,
    }));
    const compared = {
      rule: `From ${placesText(originals, 0)} to ${placesText(images, 1)}, each (x, y) goes to ${ruleText([single])}`,
    };
    return [...(moves.length > 0 ? rules : [compared]), { rule: evidence(single) }];
  }
  const route = routeOf(grid);
  const primes = (done: number): number => (asks === 'image' ? done : route.length - done);
  return [
    ...(asks === 'original'
      ? [{ rule: `Undo ${route.length > 1 ? 'each transformation, the last first' : 'the transformation'}` }]
      : []),
    ...route.flatMap((move, index) =>
      moveSteps(
        move,
        asked.map((name) => [
          primed(name, primes(index)),
          imageOf(startOf(grid, name) ?? ORIGIN, route.slice(0, index)),
          primed(name, primes(index + 1)),
        ]),
      ),
    ),
  ];
}
