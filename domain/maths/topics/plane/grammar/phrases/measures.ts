// Everything that has a numeric value, and expressions of such things.

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { moreMeasures, morePlaces } from '../gaps.js';
import {
  either,
  maybe,
  notBefore,
  nothingMore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  where,
  words,
} from '../phrase.js';
import { combine, equate, total } from '../quantity.js';
import { call, drawSegment, overview, type Scene, type Shape, theOnly } from '../scene.js';
import { centerOf, knownShapes, polygonWith, unnamedShape } from '../shapes/declare.js';
import { LONE_ANGLE } from '../shapes/lone-angles.js';
import { CHORD } from '../shapes/round-shapes.js';
import { everyPart, ownerOf, selectPart } from '../shapes/select-part.js';
import { angleAt, angleMeasure, angleName, arc, measureOfAngle } from './angles.js';
import { count, expressionOver, letter, operator, value } from './arithmetic.js';
import { partsName, SIZE_OF } from './part-names.js';
import { point, pointName, twoPoints } from './points.js';
import { impliedPart, partReference, sideByAngle } from './properties.js';
import { ends, line } from './segments.js';
import { shape, shapeOrLetters, theCircle } from './shapes.js';
import { unit } from './units.js';

const length = (text: string): Quantity => ({ text, dimension: 'length' });
const between = (scene: Scene, [from, to]: [string, string]): Quantity => {
  drawSegment(scene, from, to);
  return length(call('length', from, to));
};

const center = phrase`the|its center ${maybe('of', shape)}`((scene, owner) => centerOf(owner ?? theCircle(scene)));
const inUnits = optional(phrase`, in ${unit} ,`(nothingMore));
const spot = either(
  point,
  center,
  phrase`the center ${pointName}`((scene, name) =>
    centerOf(theCircle(scene)) === name ? name : decline(`${name} is not known as the centre`),
  ),
);
const chordDistance = (scene: Scene, from: string, chord: Shape): Quantity =>
  chord.kind === CHORD && centerOf(chord) === from
    ? selectPart(scene, chord, 'distance from the center', 'the')
    : decline('a distance to a shape');

const distance = either(
  phrase`${line}`((_, found) => length(call('length', ...found.ends))),
  phrase`[the] altitude|height|perpendicular [drawn] from ${point} to|onto ${line}`((_, from, to) =>
    length(call('distance', from, call('line', ...to.ends))),
  ),
  phrase`[the] altitude|height [drawn] to|on ${line}`((scene, to) => {
    const [apex = '', another] = polygonWith(scene, to.ends, 'the triangle').points.filter(
      (name) => !to.ends.includes(name),
    );
    return another
      ? decline('only a triangle has one height to a side')
      : length(call('distance', apex, call('line', ...to.ends)));
  }),
  phrase`[the] distance ${ends}`((_, pair) => length(call('length', ...pair))),
  phrase`[the] [straight-line] distance between|from ${twoPoints}`(between),
  phrase`[the] distance between|from ${spot} and|to ${spot}`((scene, from, to) => between(scene, [from, to])),
  phrase`[the] [line] segment (joining|connecting|between|from|with endpoints|whose endpoints are) ${twoPoints}`(
    between,
  ),
  phrase`[the] [perpendicular|shortest] distance between|from ${spot} and|to ${line}`((_, from, to) =>
    length(call('distance', from, call('line', ...to.ends))),
  ),
  phrase`[the] [perpendicular|shortest] distance between|from ${spot} and|to ${shape}`(chordDistance),
  phrase`[the] [perpendicular] distance (of|from|between) ${shape} (from|to|and) ${spot}`((scene, chord, from) =>
    chordDistance(scene, from, chord),
  ),
);

const arcMeasure = either<Quantity>(
  phrase`[the] [arc] length of ${arc}`((_, found) => length(call('arcLength', found))),
  phrase`(m|[the] [degree] measure of) ${arc}`((_, found) => ({ text: call('measure', found), dimension: 'angle' })),
  phrase`m '(' ${arc} ')'`((_, found) => ({ text: call('measure', found), dimension: 'angle' })),
);

/** "The complement of ∠A", "its supplement" */
const completion =
  phrase`[the|its] ${oneOf({ 90: '(complement|complementary angle)', 180: '(supplement|supplementary angle)' })} ${optional(
    either(
      phrase`of ${angleMeasure} ${notBefore(operator)}`((_, found) => found),
      phrase`of [an angle (of|measuring|that measures)|a|an] ${value} [angle]`((scene, found) => {
        const lone = selectPart(scene, unnamedShape(scene, LONE_ANGLE), 'angle', 'the');
        equate(scene, lone, found);
        return lone;
      }),
    ),
  )} [of (the|this|that) angle]`((scene, whole, part) => {
    const lone = () =>
      selectPart(
        scene,
        theOnly(
          knownShapes(scene).filter(({ kind }) => kind === LONE_ANGLE),
          'its',
        ),
        'angle',
        'the',
      );
    const angle = part ?? lone();
    const given = overview(scene)
      .facts.find(({ fact }) => fact.startsWith(`${angle.text} = `))
      ?.fact.split(' = ')[1];
    if (Number(given) >= Number(whole) || !angle.text.startsWith('angle'))
      decline('the angle may be too large to have one');
    return combine({ text: String(whole), dimension: 'angle' }, '-', angle);
  });

export const owner: Phrase<Shape | undefined> = maybe('of|in', shapeOrLetters);

export function difference(scene: Scene, of: Shape, name: string): Quantity {
  if (of.kind.parts(of.points)[name]?.members.length !== 2) decline(`it does not say which ${name}s differ`);
  return combine(selectPart(scene, of, name, 'greatest'), '-', selectPart(scene, of, name, 'least'));
}

const part = either<Quantity>(
  phrase`${partReference} [length] ${inUnits} ${owner}`((scene, found, _, of) =>
    found.of(of ?? ownerOf(scene, found.name)),
  ),
  phrase`[the] difference (between|of) the|its [two] ${partsName} ${owner}`((scene, name, of) =>
    difference(scene, of ?? ownerOf(scene, name), name),
  ),
  phrase`${shape} 's ${partReference}`((_, of, found) => found.of(of)),
  phrase`[the] sum of [the (measures|lengths) of] [all] [of] the|its ${optional(count)} ${partsName} ${owner}`(
    (scene, howMany, name, of) => {
      const { members } = everyPart(scene, of ?? ownerOf(scene, name), name);
      return howMany === undefined || howMany === members.length
        ? total(members)
        : decline(`it does not say which ${name}s`);
    },
  ),
  phrase`the area of ${shape} with ${shape} removed`((scene, whole, hole) =>
    combine(selectPart(scene, whole, 'area', 'the'), '-', selectPart(scene, hole, 'area', 'the')),
  ),
  impliedPart,
  sideByAngle,
);

const analytic = either<Quantity>(
  phrase`[the] slope of ${line}`((_, found) => ({ text: call('slope', ...found.ends) })),
  moreMeasures,
  phrase`[the] ${oneOf({ xOf: '(x-coordinate|x coordinate)', yOf: '(y-coordinate|y coordinate)' })} of ${either(
    point,
    morePlaces,
  )}`((_, axis, at) => ({ text: call(axis, at) })),
);

const measure: Phrase<Quantity> = either(angleMeasure, arcMeasure, distance, completion, part, analytic);
const named = either(
  measure,
  phrase`[the] length|measure ${inUnits} of ${measure}`((_, __, found) => found),
  phrase`${words(SIZE_OF)} ${measure}`((_, __, found) => found),
  phrase`[the] (angle|∠|side|length) ${letter}`((scene, name): Quantity => {
    if (scene.earlier?.shapes.some((found) => found.isNamed && found.points.includes(name.toUpperCase())))
      decline(`"${name}" could be a side or an angle`);
    scene.letters.add(name);
    return { text: name };
  }),
);

const sineOf = either(
  angleMeasure,
  phrase`${where((tokens, at) => tokens[at]?.kind === 'points')} ${angleName}`((_, __, found) => measureOfAngle(found)),
);

export const quantity: Phrase<Quantity> = phrase`[[the] [exact|numerical] value of] ${expressionOver(named, sineOf)}`(
  (_, found) => found,
);

/** A vertex's letter for its angle, as in "in triangle ABC, C = 90°". */
export const vertexAngle: Phrase<Quantity> = phrase`${pointName}`((scene, vertex) =>
  measureOfAngle(angleAt(scene, vertex)),
);
