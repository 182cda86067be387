// "∠C is a right angle", "∠A and ∠B are supplementary", "two angles are complementary".
import { either, listOf, oneOf, optional, type Phrase, phrase, where, words } from '../phrase.js';
import { ANGLE_ROLES, angle, angleAt, angleName, arc, measureOfAngle, stateAngleRole } from '../phrases/angles.js';
import { value } from '../phrases/arithmetic.js';
import { quantity } from '../phrases/measures.js';
import { IS } from '../phrases/part-names.js';
import { pointName } from '../phrases/points.js';
import { inRatio, stateListed, stateListedRatio, values } from '../phrases/properties.js';
import { stateOnCircle } from '../phrases/segment-roles.js';
import { circle, shapeOrLetters, theCircle } from '../phrases/shapes.js';
import { equate, total } from '../quantity.js';
import { call, decline, type Scene, type Shape, state, stateBetween, type Triple } from '../scene.js';
import { centerOf, unnamedShape } from '../shapes/declare.js';
import { anglePair, LONE_ANGLE } from '../shapes/lone-angles.js';
import { selectPart } from '../shapes/select-part.js';

const angles = either(
  listOf(angle, 2),
  phrase`[the] angles ${listOf(angleName, 2)}`((_, found) => found),
);
const twoAngles = phrase`${angles}`((_, [one, other, third]): [Triple, Triple] =>
  one && other && !third ? [one, other] : decline('it needs exactly two angles'),
);
const sumDegrees = either(words('complementary', 90), words('supplementary', 180));

function stateSum(scene: Scene, pair: Triple[], degrees: number): void {
  equate(scene, total(pair.map(measureOfAngle)), { text: String(degrees) });
}

/** The arm that two angles at one vertex share, and their other arms. */
function sharedArm([one, other]: [Triple, Triple]): { arm: string; outer: [string, string] } | undefined {
  const arm = [one[0], one[2]].find((end) => other.includes(end));
  if (one[1] !== other[1] || !arm) return undefined;
  return { arm, outer: [one[0] === arm ? one[2] : one[0], other[0] === arm ? other[2] : other[0]] };
}

const pair: Phrase<Shape> = either(
  phrase`two ${sumDegrees} angles`((scene, degrees) => unnamedShape(scene, anglePair(degrees))),
  phrase`two angles (that form|in|of) a linear pair`((scene) => unnamedShape(scene, anglePair(180))),
);

/** "An angle" is one that stands alone only where the problem has no shape. */
const noShapes = where(
  (tokens) =>
    !tokens.some(({ text }) =>
      /^(?:△|circle|sector|arc|rhombus|kite|square|two|(?:tri|rect)angle|\w+(?:gon|gram|lateral|zoid))$/.test(text),
    ),
);
const loneAngle = phrase`${noShapes} [the measure of] an|one angle`((scene) =>
  selectPart(scene, unnamedShape(scene, LONE_ANGLE), 'angle', 'the'),
);

export const ANGLE_STATEMENTS: Phrase<void>[] = [
  phrase`${either(
    phrase`${angle}`((_, found) => [found]),
    angles,
  )} is|are|= [a|an|the|both] ${oneOf(ANGLE_ROLES)} [angles?] ${optional(phrase`of|in ${shapeOrLetters}`(() => {}))}`(
    (scene, found, role) => {
      for (const each of found) stateAngleRole(scene, role, each);
    },
  ),
  phrase`([has|there is] [a|the|its] right angle [is]|[is] right-angled|[is] right angled) at [vertex] ${pointName}`(
    (scene, vertex) => void stateAngleRole(scene, 'right', angleAt(scene, vertex)),
  ),
  phrase`[a] right ${angle}`((scene, found) => void stateAngleRole(scene, 'right', found)),
  phrase`${twoAngles} are ${sumDegrees} [angles]`(stateSum),
  phrase`${angle} is ${sumDegrees} to ${angle}`((scene, one, degrees, other) => stateSum(scene, [one, other], degrees)),
  phrase`${twoAngles} are (vertical|vertically opposite) angles`((scene, found) =>
    equate(scene, ...found.map(measureOfAngle)),
  ),
  phrase`${twoAngles} form|are a linear pair`((scene, found) => {
    const shared = sharedArm(found);
    if (shared) stateBetween(scene, found[0][1], shared.outer);
    else stateSum(scene, found, 180);
  }),
  phrase`${twoAngles} are adjacent [angles]`((scene, found) => {
    const { arm, outer } = sharedArm(found) ?? decline('adjacent angles do not share a named arm');
    state(scene, call('oppositeSides', ...outer, call('line', found[0][1], arm)));
  }),
  phrase`${angle} intercepts ${arc}`((scene, [from, vertex, to], intercepted) => {
    const round = theCircle(scene);
    const spellings = [call('arc', centerOf(round), from, to), call('arc', centerOf(round), to, from)];
    if (!spellings.includes(intercepted)) decline('the arc does not join the arms of the angle');
    if (vertex !== centerOf(round) && scene.notes.has(`on circle ${vertex}`))
      state(scene, call('on', vertex, call('majorArc', centerOf(round), from, to)));
    else if (vertex !== centerOf(round)) decline(`the text does not say where ${vertex} is`);
  }),
  phrase`${angle} is inscribed in ${circle}`((scene, found, round) => stateOnCircle(scene, round, ...found)),
  phrase`two angles are ${sumDegrees}`((scene, degrees) => void unnamedShape(scene, anglePair(degrees))),
  phrase`two angles form a linear pair`((scene) => void unnamedShape(scene, anglePair(180))),
  phrase`[the measures of] ${pair} are ${inRatio}`((scene, shape, found) =>
    stateListedRatio(scene, shape, 'angle', found),
  ),
  phrase`[the measures of] ${pair} (are|measure|have measures [of]) ${values}`((scene, shape, found) =>
    stateListed(scene, shape, 'angle', found, 2),
  ),
  phrase`${phrase`one of ${pair}`((scene, shape) => selectPart(scene, shape, 'angle', 'any'))} ${words(IS)} ${quantity}`(
    (scene, one, _, found) => equate(scene, one, found),
  ),
  phrase`${phrase`one [of them]`((scene) => selectPart(scene, scene.shapes.length === 1 && scene.subject?.kind.name === 'pair of angles' ? scene.subject : decline('"one" refers to nothing'), 'angle', 'any'))} ${words(IS)} ${quantity}`(
    (scene, one, _, found) => equate(scene, one, found),
  ),
];

/** These come before the equalities, which would look for a shape that "an angle" belongs to. */
export const LONE_ANGLE_STATEMENTS: Phrase<void>[] = [
  phrase`${loneAngle} ${words(IS)} ${quantity}`((scene, lone, _, found) => equate(scene, lone, found)),
  phrase`[the measure of] the ${either(words('complement', 90), words('supplement', 180))} of ${loneAngle} ${words(IS)} ${either(value, quantity)}`(
    (scene, degrees, lone, _, found) => equate(scene, { ...lone, text: `(${degrees} - ${lone.text})` }, found),
  ),
];
