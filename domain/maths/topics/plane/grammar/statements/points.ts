// Where points lie: "D is the midpoint of AB", "D and E are on AB and AC", "BC is extended to D".

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { moreLoci } from '../gaps.js';
import { after, either, listOf, maybe, nothingMore, oneOf, optional, type Phrase, phrase, words } from '../phrase.js';
import { angle, arc } from '../phrases/angles.js';
import { shares, value } from '../phrases/arithmetic.js';
import { coordinates, names, place, placedPoint, point, pointName, points } from '../phrases/points.js';
import { stateCenter } from '../phrases/properties.js';
import { segmentOf, stateOnCircle } from '../phrases/segment-roles.js';
import { ends, type Line, line, lines, oneOrMoreLines, respectively, stateOn, zip } from '../phrases/segments.js';
import { circle, shape, shapeOrLetters, theCircle } from '../phrases/shapes.js';
import { equate, stateRatio } from '../quantity.js';
import {
  call,
  drawSegment,
  overview,
  type Pair,
  type Scene,
  state,
  stateBetween,
  type Triple,
  theOnly,
} from '../scene.js';
import { centerOf, circleOf, isPolygon, polygonOf, polygonWith } from '../shapes/declare.js';

const LIES =
  '(is|are|be|lies?|(is|are) (located|chosen|taken|marked)) [[, ] respectively [,]] [a point|the point|[two|three|four] points]';
const lies = words(LIES);
const length = (from: string, to: string): Quantity => ({ text: call('length', from, to), dimension: 'length' });

export function stateMidpoint(scene: Scene, middle: string, pair: Pair): void {
  if (pair.includes(middle)) decline(`${middle} is an end of ${pair.join('')}`);
  scene.betweens.push([middle, ...pair]);
  state(scene, call('midpoint', middle, segmentOf(pair)));
}

export function stateInsideAngle(scene: Scene, inner: string, [from, vertex, to]: Triple): void {
  state(
    scene,
    call('sameSide', inner, to, call('line', vertex, from)),
    call('sameSide', inner, from, call('line', vertex, to)),
  );
}

export function stateFoot(scene: Scene, foot: string, from: string, onto: Line): void {
  drawSegment(scene, from, foot);
  stateOn(scene, foot, { ...onto, extent: 'line' });
  state(scene, call('perpendicular', segmentOf([from, foot]), segmentOf(onto.ends)));
}

/** The extension of BC goes on past C, unless it says past which end. */
function stateExtension(scene: Scene, far: string, [from, to]: Pair, past = to): void {
  if (past !== from && past !== to) decline(`${past} is not an end of ${from}${to}`);
  stateBetween(scene, past, [past === to ? from : to, far]);
}

function stateInOrder(scene: Scene, found: string[]): void {
  found.forEach((middle, index) => {
    const [before, after] = [found[index - 1], found[index + 1]];
    if (before && after) stateBetween(scene, middle, [before, after]);
  });
}

const each = <T>(items: T[], act: (item: T) => void): void => items.forEach((item) => void act(item));
const past = maybe('past|beyond|through', point);
const centerName = oneOf({
  centroid: 'centroid',
  incenter: 'incenter',
  circumcenter: 'circumcenter',
  orthocenter: 'orthocenter',
});
const A_LINE = '(collinear|on (a|one|the same) [straight] line)';

export const POINT_STATEMENTS: Phrase<void>[] = [
  phrase`${points} is|are|be [[,] respectively [,]] [the] midpoints? of ${oneOrMoreLines} ${respectively}`(
    (scene, found, segments) =>
      each(zip(found, segments), ([middle, segment]) => stateMidpoint(scene, middle, segment.ends)),
  ),
  phrase`[the] midpoint of ${line} is ${point}`((scene, segment, middle) => stateMidpoint(scene, middle, segment.ends)),
  phrase`${line} has [the|a|its] midpoint [at] ${point}`((scene, segment, middle) =>
    stateMidpoint(scene, middle, segment.ends),
  ),
  phrase`${point} bisects ${line}`((scene, middle, segment) => stateMidpoint(scene, middle, segment.ends)),
  phrase`${points} ${optional(lies)} on ${line}`((scene, found, _, on) =>
    each(found, (name) => stateOn(scene, name, on)),
  ),
  phrase`${point} ${lies} on ${line} and on ${line}`((scene, name, _, one, other) =>
    each([one, other], (on) => stateOn(scene, name, on)),
  ),
  phrase`${points} ${optional(lies)} on ${lines} ${respectively}`((scene, found, _, on) =>
    each(zip(found, on), (pair) => stateOn(scene, ...pair)),
  ),
  phrase`${point} ${lies} ${optional(phrase`on ${line} [,]`((_, on) => on))} between ${point} and ${point}`(
    (scene, middle, _, on, from, to) => {
      if (on) stateOn(scene, middle, on);
      stateBetween(scene, middle, [from, to]);
    },
  ),
  phrase`${point} divides ${line} [internally] in the ratio [of] ${shares}`((scene, middle, { ends: pair }, found) => {
    stateBetween(scene, middle, pair);
    stateRatio(scene, [length(pair[0], middle), length(middle, pair[1])], found);
  }),
  phrase`${points} ${lies} ${words(A_LINE)} [,] ${optional(words('in (that|this) order', true))}`(
    (scene, found, _, __, isOrdered) => {
      const [first, second, ...rest] = found;
      if (!first || !second || rest.length === 0) decline('two points are always on a line');
      if (isOrdered) stateInOrder(scene, found);
      else each(rest, (name) => stateOn(scene, name, { ends: [first, second], extent: 'line' }));
    },
  ),
  phrase`${points} lie|are in the (coordinate plane|xy-plane|plane)`(nothingMore),
  phrase`${point} and ${point} are|lie on ${oneOf({ sameSide: 'the same side', oppositeSides: 'opposite sides' })} of ${line}`(
    (scene, one, other, relation, divider) => state(scene, call(relation, one, other, call('line', ...divider.ends))),
  ),
  phrase`${names(3, 5)} is a straight line`(stateInOrder),
  phrase`${point} ${lies} on the (extension|extended line|extension line) of ${line} ${past}`(
    (scene, far, _, { ends: pair }, end) => stateExtension(scene, far, pair, end),
  ),
  phrase`${either(
    phrase`${line} [is] extended|produced`((_, found) => found),
    after('extend|produce', line),
  )} ${past} to ${point}`((scene, { ends: pair }, end, far) => stateExtension(scene, far, pair, end)),
  phrase`${point} ${lies} (in the interior of|inside) ${angle}`((scene, inner, _, around) =>
    stateInsideAngle(scene, inner, around),
  ),
  phrase`${point} is|be the foot of the perpendicular|altitude from ${point} to|onto|on ${line}`(stateFoot),
  phrase`${point} is|be the ${centerName} ${maybe('of', shapeOrLetters)}`((scene, name, kind, triangle) =>
    state(scene, call(kind, name, polygonOf(triangle ?? polygonWith(scene, [], 'the triangle')))),
  ),
  phrase`${point} ${lies} on the ${oneOf({ arc: 'minor', majorArc: 'major' })} arc`((scene, name, _, size) => {
    const center = centerOf(theCircle(scene));
    const central = [...overview(scene).mentions]
      .map((mention) => mention.split(' '))
      .filter((found) => found.length === 3 && found[1] === center);
    const [from = '', , to = ''] = theOnly(central, 'the arc');
    state(scene, call('on', name, call(size, center, from, to)));
  }),
  phrase`${points} [all] ${optional(lies)} [all] on [the circumference of] ${circle}`((scene, found, _, on) =>
    stateOnCircle(scene, on, ...found),
  ),
  phrase`${points} [all] ${lies} on the circumference`((scene, found) =>
    stateOnCircle(scene, theCircle(scene), ...found),
  ),
  phrase`${points} ${optional(lies)} on ${arc}`((scene, found, _, on) => {
    for (const name of found) scene.notes.add(`on circle ${name}`);
    state(scene, ...found.map((name) => call('on', name, on)));
  }),
  phrase`${point} ${lies} ${oneOf({ inside: 'inside', outside: 'outside' })} [of] ${shape}`(
    (scene, name, _, where, region) => {
      scene.notes.add(`${where} ${name}`);
      state(scene, call(where, name, isPolygon(region) ? polygonOf(region) : circleOf(region)));
    },
  ),
  phrase`${point} is|be the center ${maybe('of', circle)}`((scene, name, found) =>
    stateCenter(scene, found ?? theCircle(scene), name),
  ),
  phrase`the center ${maybe('of', circle)} is [at] ${point}`((scene, found, name) =>
    stateCenter(scene, found ?? theCircle(scene), name),
  ),
  phrase`${point} is ${value} [away] from ${either(
    point,
    phrase`the center ${optional(pointName)} ${maybe('of', circle)}`((scene, name, found) => {
      const round = found ?? theCircle(scene);
      if (name) stateCenter(scene, round, name);
      return centerOf(round);
    }),
  )}`((scene, from, distance, to) => {
    drawSegment(scene, from, to);
    equate(scene, length(from, to), distance);
  }),
  phrase`${point} ${lies} on ${moreLoci}`((scene, name, _, on) => state(scene, call('on', name, on))),
  phrase`[the] [two|three] [points?] ${listOf(placedPoint)} [(are|be) [two|three] points] [(in|on) the (coordinate
    plane|plane|xy-plane)]`(nothingMore),
  phrase`[point] ${pointName} (is [at|the point|located at]|has [the] coordinates) ${coordinates}`(
    (scene, name, at) => void place(scene, name, at),
  ),
  phrase`[the] coordinates of [point] ${pointName} are ${coordinates}`(
    (scene, name, at) => void place(scene, name, at),
  ),
  phrase`([line] segment|the [line] segment) ${ends} has endpoints ${listOf(placedPoint, 2)}`(nothingMore),
];
