// What lines do: "AB ∥ CD", "BD bisects ∠ABC and meets AC at D", "PA is tangent to circle O at A".

import { decline } from '../../../../text/phrases.js';
import { after, either, listOf, maybe, nothingMore, oneOf, optional, type Phrase, phrase, words } from '../phrase.js';
import { angle } from '../phrases/angles.js';
import { value } from '../phrases/arithmetic.js';
import { names, point, points } from '../phrases/points.js';
import { cevian, noteCommonEnd, segmentOf, stateOnCircle, stateRole, stateTangent } from '../phrases/segment-roles.js';
import {
  ends,
  type Line,
  line,
  lines,
  oneOrMoreLines,
  respectively,
  roleName,
  stateOn,
  zip,
} from '../phrases/segments.js';
import { circle, shapeOrLetters, theCircle } from '../phrases/shapes.js';
import { equate } from '../quantity.js';
import { call, drawSegment, overview, type Pair, type Scene, state, stateBetween, type Triple } from '../scene.js';
import { centerOf, polygonWith } from '../shapes/declare.js';
import { stateFoot, stateInsideAngle, stateMidpoint } from './points.js';

const stateDirection = (scene: Scene, relation: string, one: Line, other: Line): void =>
  state(scene, call(relation, segmentOf(one.ends), segmentOf(other.ends)));

/** Two bare lines cross between the points that name them. With more in the figure, that would be a guess. */
function stateCrossing(scene: Scene, crossing: string, found: Line[]): void {
  const isBare =
    overview(scene).shapes.length === 0 &&
    !scene.vocabulary.has('∥') &&
    !scene.vocabulary.has('parallel') &&
    !scene.vocabulary.has('(');
  for (const through of found)
    stateOn(scene, crossing, isBare && through.extent === 'line' ? { ...through, extent: 'segment' } : through);
}

function statePerpendicular(scene: Scene, one: Line, other: Line, foot?: string): void {
  stateDirection(scene, 'perpendicular', one, other);
  if (foot) for (const through of [one, other]) stateOn(scene, foot, { ...through, extent: 'line' });
}

function stateBisector(scene: Scene, { ends: pair }: Line, halved: Triple): void {
  const [through, another] = pair.filter((end) => end !== halved[1]);
  if (!through || another) decline(`${pair.join('')} does not start at the vertex of ∠${halved.join('')}`);
  state(scene, call('bisects', segmentOf([halved[1], through]), call('angle', ...halved)));
}

/** Something said of a line, which is applied once the line is known. */
type Predicate = (subject: Line) => void;

const at = optional(
  either(after('[,] at', point), after('[,] [and|with] [the] foot [of [the] perpendicular] [is|at]', point)),
);
const MEETS = '(intersects|meets|crosses|cuts|intersecting|meeting|cutting|crossing)';
const PARALLEL = '(∥|[is|is drawn] parallel [to])';
const target = optional(
  either<Pair | 'named'>(
    phrase`[drawn] to|on|onto ${line}`((_, found) => found.ends),
    words('[drawn] (to|on) the (hypotenuse|base)', 'named' as const),
  ),
);

const crossings = listOf(
  phrase`${line} at ${point}`((_, other, name) => ({ other, name })),
  1,
  words('(, [and]|and) [intersects|meets]'),
);

const predicate: Phrase<Predicate> = either<Predicate>(
  phrase`${words(PARALLEL)} ${listOf(line, 1, words('∥'))}`((scene, _, others) => (subject) => {
    for (const other of others) stateDirection(scene, 'parallel', subject, other);
  }),
  phrase`(⊥|[is|is drawn] perpendicular [to]) ${line} ${at}`(
    (scene, other, foot) => (subject) => statePerpendicular(scene, subject, other, foot),
  ),
  phrase`(bisects|bisecting|is the|is an|is a) ${words('[angle|angular] bisector of')} ${angle}`(
    (scene, _, halved) => (subject) => stateBisector(scene, subject, halved),
  ),
  phrase`bisects|bisecting ${angle}`((scene, halved) => (subject) => stateBisector(scene, subject, halved)),
  phrase`bisects ${line} at ${point}`((scene, other, middle) => (subject) => {
    stateMidpoint(scene, middle, other.ends);
    stateOn(scene, middle, subject);
  }),
  phrase`${words(MEETS)} ${crossings}`((scene, _, found) => (subject) => {
    for (const { other, name } of found) stateCrossing(scene, name, [subject, other]);
  }),
  phrase`${words(MEETS)} ${lines} at ${points} ${respectively}`((scene, _, others, found) => (subject) => {
    for (const [other, name] of zip(others, found)) stateCrossing(scene, name, [subject, other]);
  }),
  phrase`${words(MEETS)} ${circle} at ${points}`((scene, _, round, found) => (subject) => {
    stateOnCircle(scene, round, ...found);
    for (const name of found) stateOn(scene, name, subject);
  }),
  phrase`([is] [a] tangent [line] (to|of)|is the tangent [line] (to|of)|touches) ${circle} ${at}`(
    (scene, round, contact) => (subject) => stateTangent(scene, subject.ends, round, contact),
  ),
  phrase`is [a] tangent at ${point}`(
    (scene, contact) => (subject) => stateTangent(scene, subject.ends, theCircle(scene), contact),
  ),
  phrase`is [a] tangent to ${circle} from ${point}`((scene, round, from) => (subject) => {
    scene.notes.add(`outside ${from}`);
    stateTangent(scene, subject.ends, round);
  }),
  phrase`(passes|goes) through ${point}`((scene, name) => (subject) => stateOn(scene, name, subject)),
  phrase`(lies|is) (inside|in the interior of) ${angle}`(
    (scene, around) =>
      ({ ends: pair }) =>
        stateInsideAngle(scene, pair[0] === around[1] ? pair[1] : decline('a ray starts away from the vertex'), around),
  ),
  phrase`is ${value} [away] from the center`(
    (scene, distance) => (subject) =>
      equate(
        scene,
        { text: call('distance', centerOf(theCircle(scene)), call('line', ...subject.ends)), dimension: 'length' },
        distance,
      ),
  ),
);

const predicates = listOf(predicate, 1, words('(, [and]|and) [it]'));
const CROSS = '(intersect|meet|cross) [each other] at';

function stateOnto(scene: Scene, role: string, pair: Pair, side: Pair): void {
  const from = side.includes(pair[0]) ? pair[1] : pair[0];
  const { side: opposite } = cevian(scene, pair);
  if (!['median', 'altitude'].includes(role) || !opposite.every((end) => side.includes(end)))
    decline(`${from} does not face ${side.join('')}`);
}

/** "The altitude to the hypotenuse" is the one from the right angle. */
function stateOntoNamed(scene: Scene, pair: Pair): void {
  const { triangle, side } = cevian(scene, pair);
  stateRole(scene, scene.quote.includes('hypotenuse') ? 'hypotenuse' : 'base', [side], triangle);
}

const fromOutside = optional(
  phrase`from [an external|the external|a] ${point} ${maybe('outside [of]', circle)} [,]`((scene, name) =>
    scene.notes.add(`outside ${name}`),
  ),
);

function statePerpendicularBisector(scene: Scene, bisected: Pair, points: string[]): void {
  for (const name of points) {
    for (const end of bisected) drawSegment(scene, name, end);
    state(scene, bisected.map((end) => call('length', name, end)).join(' = '));
  }
}

export const LINE_STATEMENTS: Phrase<void>[] = [
  phrase`${line} ${predicates}`((_, subject, found) => {
    for (const apply of found) apply(subject);
  }),
  phrase`${lines} are ${oneOf({ parallel: 'parallel', perpendicular: 'perpendicular' })} [to each other|lines|chords]`(
    (scene, [one, ...others], relation) => {
      if (!one || (relation === 'perpendicular' && others.length > 1)) decline('three lines cannot be perpendicular');
      for (const other of others) stateDirection(scene, relation, one, other);
    },
  ),
  phrase`${lines} ${words(CROSS)} ${point} [inside the circle]`((scene, found, _, crossing) =>
    stateCrossing(scene, crossing, found),
  ),
  phrase`${lines} intersect|meet|cross inside|in ${circle} at ${point}`((scene, found, _, crossing) =>
    stateCrossing(scene, crossing, found),
  ),
  phrase`${point} is the [point of] intersection [point] of ${lines}`(stateCrossing),
  phrase`[the|its] diagonals ${maybe('of', shapeOrLetters)} ${words(`(${CROSS}|intersecting at|meeting at)`)} ${point}`(
    (scene, owner, _, crossing) => {
      const [a, b, c, d, more] = (owner ?? polygonWith(scene, [], 'the quadrilateral')).points;
      if (!a || !b || !c || !d || more) decline('only a quadrilateral has just two diagonals');
      stateBetween(scene, crossing, [a, c]);
      stateBetween(scene, crossing, [b, d]);
    },
  ),
  phrase`${oneOrMoreLines} is|are|be [a|an|the|two|both] ${roleName} ${maybe('of|in|to', shapeOrLetters)} ${target}`(
    (scene, found, role, owner, side) => {
      const pairs = found.map((segment) => segment.ends);
      if (side === 'named') for (const pair of pairs) stateOntoNamed(scene, pair);
      else if (side) for (const pair of pairs) stateOnto(scene, role, pair, side);
      stateRole(scene, role, pairs, owner);
    },
  ),
  phrase`[the] ${oneOf({ altitude: 'altitude|height', median: 'median' })} ${ends} [is] [drawn] ${target}`(
    (scene, role, pair, side) => {
      if (side === 'named') stateOntoNamed(scene, pair);
      else if (side) stateOnto(scene, role, pair, side);
      stateRole(scene, role, [pair]);
    },
  ),
  phrase`${oneOrMoreLines} is|are [a|the] diagonals? ${maybe('of', shapeOrLetters)}`(nothingMore),
  phrase`${fromOutside} ${lines} (are [both|two] tangents? [lines] [drawn] (to|of)|touch) ${circle} ${fromOutside} ${optional(phrase`[,] at ${points} ${respectively}`((_, found) => found))}`(
    (scene, _, found, round, __, contacts) => {
      noteCommonEnd(
        scene,
        found.map((segment) => segment.ends),
      );
      if (!contacts) for (const segment of found) stateTangent(scene, segment.ends, round);
      else for (const [segment, contact] of zip(found, contacts)) stateTangent(scene, segment.ends, round, contact);
    },
  ),
  phrase`${fromOutside} [two|a] tangents? [segments?|lines?] ${listOf(ends)} is|are drawn to ${circle}`(
    (scene, _, pairs, round) => stateRole(scene, 'tangent', pairs, round),
  ),
  phrase`${points} is|are [the] (points? of (tangency|contact)|tangent points?)`((scene, found) =>
    stateOnCircle(scene, theCircle(scene), ...found),
  ),
  phrase`the [angle] bisector of ${angle} ${words(MEETS)} ${line} at ${point}`((scene, halved, _, side, foot) => {
    drawSegment(scene, halved[1], foot);
    stateOn(scene, foot, side);
    stateBisector(scene, { ends: [halved[1], foot], extent: 'segment' }, halved);
  }),
  phrase`the [angle] bisectors of ${angle} and ${angle} ${words(CROSS)} ${point}`((scene, one, other, _, crossing) => {
    for (const halved of [one, other]) {
      drawSegment(scene, halved[1], crossing);
      stateBisector(scene, { ends: [halved[1], crossing], extent: 'segment' }, halved);
    }
  }),
  phrase`the altitude|perpendicular from ${point} ${words(MEETS)} ${line} at ${point}`((scene, from, _, onto, foot) =>
    stateFoot(scene, foot, from, onto),
  ),
  phrase`a|the tangent [line|segment] [drawn] from ${point} touches|meets ${circle} at ${point}`(
    (scene, from, round, contact) => {
      drawSegment(scene, from, contact);
      stateTangent(scene, [from, contact], round, contact);
    },
  ),
  phrase`a|the transversal ${words(MEETS)} ${crossings}`((scene, _, found) => {
    const [one, other, third] = found;
    if (!one || !other || third) decline('a transversal is fixed by two points');
    for (const { other: crossed, name } of found) stateOn(scene, name, { ...crossed, extent: 'segment' });
    drawSegment(scene, one.name, other.name);
  }),
  phrase`${ends} is the perpendicular bisector of ${line}`((scene, pair, bisected) =>
    statePerpendicularBisector(scene, bisected.ends, pair),
  ),
  phrase`${point} is|lies on the perpendicular bisector of ${line}`((scene, name, bisected) =>
    statePerpendicularBisector(scene, bisected.ends, [name]),
  ),
  phrase`the perpendicular bisector of ${line} ${words(MEETS)} ${crossings}`((scene, bisected, _, found) => {
    for (const { other, name } of found) stateOn(scene, name, other);
    statePerpendicularBisector(
      scene,
      bisected.ends,
      found.map(({ name }) => name),
    );
  }),
  phrase`${names<Triple>(3)} is a secant ${maybe('of|to', circle)}`((scene, [outer, near, far], round) => {
    stateOnCircle(scene, round ?? theCircle(scene), near, far);
    stateBetween(scene, near, [outer, far]);
  }),
  phrase`connect|join|draw ${listOf(ends)} ${respectively}`(nothingMore),
];
