// What shapes are and have: "ABCD is a rhombus", "a circle has radius 5", "△ABC ∼ △DEF".

import { decline } from '../../../../text/phrases.js';
import {
  after,
  either,
  listOf,
  maybe,
  nothingMore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  token,
  words,
} from '../phrase.js';
import { angleAt, stateAngleRole } from '../phrases/angles.js';
import { value } from '../phrases/arithmetic.js';
import { placedPoint, pointName, points } from '../phrases/points.js';
import { properties, size } from '../phrases/properties.js';
import { stateOnCircle } from '../phrases/segment-roles.js';
import {
  circle,
  FLAT_THINGS,
  polygonKind,
  shape,
  shapeOrLetters,
  stateInscribed,
  theCircle,
  vertices,
} from '../phrases/shapes.js';
import { equate } from '../quantity.js';
import { call, type Scene, type Shape, state, theOnly } from '../scene.js';
import { bringIn, knownShapes, namedShape, plainPolygon, polygonKindNamed } from '../shapes/declare.js';
import { selectPart } from '../shapes/select-part.js';
import type { ShapeKind } from '../shapes/shape-kind.js';

function asSetting(found: Shape): Shape {
  found.isSetting = true;
  return found;
}

const subject = either(
  phrase`${shapeOrLetters}`((_, found) => asSetting(found)),
  phrase`it`((scene) => bringIn(scene, theOnly(knownShapes(scene), 'it'))),
);
const current = (scene: Scene): Shape => scene.subject ?? decline('it describes no shape');

function reclassify(scene: Scene, kind: ShapeKind): void {
  const { isNamed, points: corners } = current(scene);
  namedShape(scene, kind, isNamed ? corners : decline('an unnamed shape changes its kind'));
}

const adjective = oneOf({
  isosceles: 'isosceles',
  equilateral: 'equilateral',
  regular: 'regular',
  right: 'right|right-angled',
});

const predicate: Phrase<unknown> = either<unknown>(
  phrase`has ${properties}`(nothingMore),
  phrase`(is|measures|has dimensions [of]) ${listOf(size, 1, words('[,] and|by'))}`(nothingMore),
  phrase`(has [a|its] right angle|is right-angled|is right angled) at [vertex] ${pointName}`((scene, vertex) =>
    stateAngleRole(scene, 'right', angleAt(scene, vertex)),
  ),
  phrase`is ${adjective}`((scene, word) =>
    reclassify(scene, polygonKindNamed(`${word} ${current(scene).kind.nouns[0]}`)),
  ),
  phrase`passes|passing through ${points}`((scene, found) => stateOnCircle(scene, current(scene), ...found)),
  phrase`is|lies ${value} [away] from the|its center [of the circle]`((scene, distance) =>
    equate(scene, selectPart(scene, current(scene), 'distance from the center', 'the'), distance),
  ),
  phrase`subtends a|an [central] angle of ${value} [at the center]`((scene, degrees) =>
    equate(
      scene,
      selectPart(
        scene,
        current(scene),
        /cent(?:er|r)/.test(scene.quote) ? 'central angle' : decline('the angle may not be at the centre'),
        'the',
      ),
      degrees,
    ),
  ),
);

/** The order of the letters matters here, so the shape's own order will not do. */
const inOrder =
  phrase`[the] ${optional(either<ShapeKind | undefined>(polygonKind, words('triangles|quadrilaterals|polygons?')))}
    ${vertices}`((scene, kind, corners) => {
    namedShape(scene, kind ?? plainPolygon(corners.length), corners);
    scene.mentions.add(corners.join(' '));
    return call('polygon', ...corners);
  });
const likeness = oneOf({ similar: '(∼|[is] similar [to])', congruent: '(≅|≡|[is] congruent [to])' });

function withVertices(scene: Scene, kind: ShapeKind, corners: string[]): void {
  asSetting(namedShape(scene, kind, corners));
}

/** Words that set the scene, after which the next statement may follow with no comma. */
export const SETTINGS: Phrase<void>[] = [
  phrase`in|for|given|consider|use ${shapeOrLetters}`((_, found) => void asSetting(found)),
  phrase`${subject} has`(nothingMore),
  phrase`in ${words('triangles')} ${listOf(vertices, 2)}`((scene, _, found) => {
    for (const corners of found) withVertices(scene, plainPolygon(3), corners);
  }),
];

/** A person in a story: "Maya", "a farmer". */
export const someone: Phrase<unknown> = after(
  '[a|an|the]',
  token(
    ({ kind, text }) =>
      (kind === 'word' &&
        !/^(?:no|not|nobody|none|neither|it|each|every|which|what|who|.*(?:angle|gon|gram|lateral|zoid)|circle|square|rhombus|kite)$/.test(
          text,
        )) ||
      undefined,
  ),
);

const alsoInscribed = phrase`inscribed in ${phrase``(current)} ${circle}`(stateInscribed);
const classified = phrase`${subject} is|be a|an ${polygonKind}`((scene, _, kind) => reclassify(scene, kind));
const cyclicQuadrilateral = phrase`in [a|the] cyclic quadrilateral ${vertices}`((scene, corners) =>
  asSetting(namedShape(scene, plainPolygon(4), corners)),
);
const stateCyclic = (scene: Scene, found: Shape): void => stateInscribed(scene, found, theCircle(scene));

export const SHAPE_STATEMENTS: Phrase<void>[] = [
  phrase`[a|an|the] ${polygonKind} (has|with) [the|its] vertices [at] ${points}`(withVertices),
  phrase`the vertices of [a|an|the] ${polygonKind} are ${points}`(withVertices),
  phrase`${points} are the vertices of a|an ${polygonKind}`((scene, corners, kind) =>
    withVertices(scene, kind, corners),
  ),
  phrase`${subject} has|with [vertices] [at] ${listOf(placedPoint, 3)}`(nothingMore),
  phrase`the vertices of ${subject} are ${listOf(placedPoint, 3)}`(nothingMore),
  phrase`${classified} ${maybe('[,] with|of|whose', properties)} ${optional(alsoInscribed)}`(nothingMore),
  phrase`${subject} ${listOf(predicate, 1, words('[,] and'))}`(nothingMore),
  phrase`${subject} is (inscribed in|(an|the) inscribed (triangle|quadrilateral|circle) of|the incircle of) ${shapeOrLetters}`(
    stateInscribed,
  ),
  phrase`${subject} (is circumscribed (about|around)|circumscribes|is the (circumcircle|circumscribed circle) of)
    ${shapeOrLetters}`((scene, outer, inner) => stateInscribed(scene, asSetting(inner), outer)),
  phrase`${subject} is (a cyclic quadrilateral|cyclic)`(stateCyclic),
  phrase`${cyclicQuadrilateral}`(stateCyclic),
  phrase`${inOrder} ${likeness} ${inOrder}`((scene, one, relation, other) => state(scene, call(relation, one, other))),
  phrase`${inOrder} and ${inOrder} are ${oneOf({ similar: 'similar', congruent: 'congruent' })} [triangles]`(
    (scene, one, other, relation) => state(scene, call(relation, one, other)),
  ),
  phrase`${words(`(there is|the (figure|diagram) shows|(a|an|the) ${FLAT_THINGS} (is [shaped like|in the shape of]|has the shape of))`)} ${shape}`(
    (_, __, found) => void asSetting(found),
  ),
  phrase`${someone} (has|draws|drew|builds|makes|designs|plans|owns|buys|is (building|designing|planning|making|
    drawing)) ${shape}`((_, __, found) => void asSetting(found)),
];
