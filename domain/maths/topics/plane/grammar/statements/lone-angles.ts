// Angles with no names and no shape: "two angles are complementary", "an angle is twice its supplement".

import { decline } from '../../../../text/phrases.js';
import { after, either, oneOf, type Phrase, phrase, where, words } from '../phrase.js';
import { value } from '../phrases/arithmetic.js';
import { difference, quantity } from '../phrases/measures.js';
import { IS } from '../phrases/part-names.js';
import { inRatio, stateListed, stateListedRatio, values } from '../phrases/properties.js';
import { equate } from '../quantity.js';
import { overview, type Scene, type Shape, theOnly } from '../scene.js';
import { unnamedShape } from '../shapes/declare.js';
import { anglePair, LONE_ANGLE, transversalPair, VERTICAL_PAIR } from '../shapes/lone-angles.js';
import { INSCRIBED_ANGLE } from '../shapes/round-shapes.js';
import { selectPart } from '../shapes/select-part.js';
import type { ShapeKind } from '../shapes/shape-kind.js';
import { sumDegrees } from './angles.js';

function pairOf(scene: Scene, kind: ShapeKind): Shape {
  const shape = unnamedShape(scene, kind);
  scene.lastPart = { shape, part: 'angle' };
  return shape;
}

const position = oneOf({
  corresponding: 'corresponding',
  'alternate interior': 'alternate [interior]',
  'alternate exterior': 'alternate exterior',
  'same-side interior': '((same-side|same side|consecutive) interior|co-interior)',
});

const pairKind = either(
  phrase`${sumDegrees} angles`((_, degrees) => anglePair(degrees)),
  words('angles (that form|in|of) a linear pair', anglePair(180)),
  words('(vertical|vertically opposite) angles', VERTICAL_PAIR),
  phrase`${position} angles`((scene, found) =>
    overview(scene).notes.has('transversal') ? transversalPair(found) : decline('no lines are said to be parallel'),
  ),
);
const pair = phrase`[the measures of] (two|a pair of|the [two]) ${pairKind}`((scene, kind) =>
  scene.shapes.length === 0 ? pairOf(scene, kind) : decline('the angles may belong to an earlier shape'),
);

const thePair = (scene: Scene): Shape =>
  theOnly(
    scene.shapes.filter(({ kind }) => kind.name === 'pair of angles' || decline('"one" is unclear')),
    'one',
  );
const oneOfPair = either(
  phrase`one of ${pair}`((scene, shape) => selectPart(scene, shape, 'angle', 'any')),
  phrase`[the measure of] one [of them]`((scene) => selectPart(scene, thePair(scene), 'angle', 'any')),
);

/** "An angle" is one that stands alone only where the problem has no shape. */
const SHAPE_WORD = /^(?:△|circle|sector|arc|rhombus|kite|square|two|(?:tri|rect)angle|\w+(?:gon|gram|lateral|zoid))$/;
const noShapes = where((tokens) => !tokens.some(({ text }) => SHAPE_WORD.test(text)));
const loneAngle = phrase`${noShapes} [the measure of] an angle`((scene) =>
  selectPart(scene, unnamedShape(scene, LONE_ANGLE), 'angle', 'the'),
);
const inscribedAngle = phrase`[the measure of] an inscribed angle [(in|of) a circle]`((scene) =>
  unnamedShape(scene, INSCRIBED_ANGLE),
);
const completion = either(words('complement', 90), words('supplement', 180));

export const LONE_ANGLE_STATEMENTS: Phrase<unknown>[] = [
  phrase`${loneAngle} ${after(IS, quantity)}`(equate),
  phrase`[the measure of] the ${completion} of ${loneAngle} ${after(IS, quantity)}`((scene, degrees, lone, found) =>
    equate(scene, { ...lone, text: `(${degrees} - ${lone.text})` }, found),
  ),
  phrase`(two parallel lines are (cut|crossed|intersected) by a transversal|a transversal (cuts|crosses|intersects)
    two parallel lines)`((scene) => scene.notes.add('transversal')),
  phrase`${inscribedAngle} intercepts an arc (of|measuring|that measures) ${value}`((scene, shape, degrees) =>
    equate(
      scene,
      selectPart(scene, shape, 'intercepted arc', 'the'),
      degrees.dimension === 'angle' ? degrees : decline('the arc may be a length'),
    ),
  ),
  phrase`${inscribedAngle} ${after(IS, value)}`((scene, shape, degrees) =>
    equate(scene, selectPart(scene, shape, 'angle', 'the'), degrees),
  ),
  phrase`two angles are ${sumDegrees}`((scene, degrees) => pairOf(scene, anglePair(degrees))),
  phrase`two angles form a linear pair`((scene) => pairOf(scene, anglePair(180))),
  phrase`${pair} are ${inRatio}`((scene, shape, found) => stateListedRatio(scene, shape, 'angle', found)),
  phrase`${pair} (are|measure|have measures [of]) ${values}`((scene, shape, found) =>
    stateListed(scene, shape, 'angle', found, 2),
  ),
  phrase`${pair} differ by ${value}`((scene, shape, gap) => equate(scene, difference(scene, shape, 'angle'), gap)),
  phrase`${oneOfPair} ${after(IS, quantity)}`(equate),
];
