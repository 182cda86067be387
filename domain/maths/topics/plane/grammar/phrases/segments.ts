// "AB", "line AB", "the diameter AB of circle O", "chords AB and CD".

import { decline } from '../../../../text/phrases.js';
import { either, listOf, maybe, oneOf, type Phrase, phrase, words } from '../phrase.js';
import { call, drawSegment, type Pair, type Scene, state, stateBetween } from '../scene.js';
import { names } from './points.js';
import { type SegmentRole, stateRole } from './segment-roles.js';
import { shapeOrLetters } from './shapes.js';

export interface Line {
  ends: Pair;
  extent: 'segment' | 'ray' | 'line';
}

export const ends: Phrase<Pair> = phrase`${names<Pair>(2)}`((scene, pair) => {
  scene.mentions.add(pair.toSorted().join(' '));
  drawSegment(scene, ...pair);
  return pair;
});

export const roleName: Phrase<SegmentRole> = oneOf({
  chord: 'chords?',
  diameter: 'diameters?',
  radius: 'radius|radii',
  tangent: 'tangents? [lines?|segments?]',
  median: 'medians?',
  altitude: 'altitudes?|heights?',
  bisector: 'angle|angular bisectors?',
  hypotenuse: 'hypotenuse',
  base: 'bases?',
});

const extent = oneOf({
  line: '([straight] lines?|transversal)',
  ray: 'rays?',
  segment: '[[line] segments?|sides?|legs?|diagonals?|edges?]',
});
const owner = maybe('of|in', shapeOrLetters);

function lineList(pairs: Phrase<Pair[]>): Phrase<Line[]> {
  return either(
    phrase`[the|its] [two] ${extent} ${pairs} ${maybe('of', shapeOrLetters)}`((scene, reach, found) => {
      if (reach !== 'segment') for (const pair of found) scene.objects.add(call(reach, ...pair));
      return found.map((pair): Line => ({ ends: pair, extent: reach }));
    }),
    phrase`[the|a|an|its] [two] ${roleName} ${either(
      pairs,
      phrase`, ${pairs} ,`((_, found) => found),
    )} ${owner}`((scene, role, found, shape) => {
      stateRole(scene, role, found, shape);
      return found.map((pair): Line => ({ ends: pair, extent: 'segment' }));
    }),
  );
}

export const line: Phrase<Line> = phrase`${lineList(phrase`${ends}`((_, pair) => [pair]))}`(
  (_, [found]) => found ?? decline('no line'),
);

/** Two or more, under one noun or each with its own. */
export const lines: Phrase<Line[]> = either(lineList(listOf(ends, 2)), listOf(line, 2));
export const oneOrMoreLines: Phrase<Line[]> = either(
  phrase`${line}`((_, found) => [found]),
  lines,
);

export const respectively: Phrase<unknown> = words('[[,] respectively]');

/** Puts a point on a line, unless it is one of the two that name the line. */
export function stateOn(scene: Scene, point: string, { ends: pair, extent: reach }: Line): void {
  if (pair.includes(point)) return;
  if (reach === 'segment') stateBetween(scene, point, pair);
  else state(scene, call('on', point, call(reach, ...pair)));
}

/** Pairs each item with its own, as "respectively" does. */
export function zip<One, Other>(ones: One[], others: Other[]): [One, Other][] {
  if (ones.length !== others.length) decline('two lists that should match have different lengths');
  return ones.map((one, index) => [one, others[index] as Other]);
}
