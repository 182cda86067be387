// "∠C is a right angle", "∠A and ∠B are supplementary".

import { decline } from '../../../../text/phrases.js';
import { either, listOf, maybe, oneOf, type Phrase, phrase, words } from '../phrase.js';
import { ANGLE_ROLES, angle, angleAt, angleName, arc, measureOfAngle, stateAngleRole } from '../phrases/angles.js';
import { pointName } from '../phrases/points.js';
import { stateOnCircle } from '../phrases/segment-roles.js';
import { circle, shapeOrLetters, theCircle } from '../phrases/shapes.js';
import { equate, total } from '../quantity.js';
import { call, overview, type Scene, state, stateBetween, type Triple } from '../scene.js';
import { centerOf } from '../shapes/declare.js';

const angles = either(
  listOf(angle, 2),
  phrase`[the] angles ${listOf(angleName, 2)}`((_, found) => found),
);
const oneOrMoreAngles = either(
  phrase`${angle}`((_, found) => [found]),
  angles,
);
const twoAngles = phrase`${angles}`((_, [one, other, third]): [Triple, Triple] =>
  one && other && !third ? [one, other] : decline('it needs exactly two angles'),
);
export const sumDegrees = either(words('complementary', 90), words('supplementary', 180));

const transversalDegrees = either<number | undefined>(
  words('(corresponding|alternate [interior|exterior])'),
  words('(same-side interior|co-interior|consecutive interior)', 180),
);

function stateSum(scene: Scene, pair: Triple[], degrees: number): void {
  equate(scene, total(pair.map(measureOfAngle)), { text: String(degrees) });
}

/** The arm that two angles at one vertex share, and their other arms. */
function sharedArm([one, other]: [Triple, Triple]): { arm: string; outer: [string, string] } | undefined {
  const arm = [one[0], one[2]].find((end) => other.includes(end));
  if (one[1] !== other[1] || !arm) return undefined;
  return { arm, outer: [one[0] === arm ? one[2] : one[0], other[0] === arm ? other[2] : other[0]] };
}

export const ANGLE_STATEMENTS: Phrase<void>[] = [
  phrase`${oneOrMoreAngles} is|are|= [a|an|the|both] ${oneOf(ANGLE_ROLES)} [angles?] ${maybe('of|in', shapeOrLetters)}`(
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
  phrase`${twoAngles} are ${transversalDegrees} angles`((scene, found, degrees) => {
    if (
      !overview(scene).notes.has('transversal') &&
      !overview(scene).facts.some(({ fact }) => fact.startsWith('parallel'))
    )
      decline('no lines are said to be parallel');
    if (overview(scene).shapes.length > 0) decline('the angles may be on other lines than the parallel ones');
    if (degrees) stateSum(scene, found, degrees);
    else equate(scene, ...found.map(measureOfAngle));
  }),
  phrase`${angle} = rt angle`((scene, found) => void stateAngleRole(scene, 'right', found)),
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
];
