// "AB = 8", "the width is 3 less than the length", "AB : BC = 2 : 3", "the legs are 6 and 8".

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { after, either, listOf, oneOf, optional, type Phrase, phrase, words } from '../phrase.js';
import { angleName, arc, measureOfAngle } from '../phrases/angles.js';
import { count, shares, value } from '../phrases/arithmetic.js';
import { difference, owner, quantity, vertexAngle } from '../phrases/measures.js';
import { IS, partName, partsName, SIZE_OF } from '../phrases/part-names.js';
import { inRatio, stateListed, stateListedRatio, values } from '../phrases/properties.js';
import { lines, zip } from '../phrases/segments.js';
import { equate, sharedDimension, stateRatio, total } from '../quantity.js';
import { call, overview, state } from '../scene.js';
import { ownerOf, selectPart } from '../shapes/select-part.js';

const is = words(`(${IS}|≅|(is|are) (congruent to|the same as))`);
const side = phrase`${quantity} [long|in length]`((_, found) => found);

/** Several measures under one verb. */
const several: Phrase<Quantity[]> = phrase`[both] ${optional(words(SIZE_OF))} ${either(
  phrase`[the] angles ${listOf(angleName, 2)} ${owner}`((_, found) => found.map(measureOfAngle)),
  phrase`${lines}`((_, found) =>
    found.map(({ ends }): Quantity => ({ text: call('length', ...ends), dimension: 'length' })),
  ),
  phrase`the|its ${listOf(after('[the]', partName), 2)} ${owner}`((scene, names, shape) =>
    names.map((name) => selectPart(scene, shape ?? ownerOf(scene, name), name, 'the')),
  ),
  listOf(quantity, 2),
)}`((_, __, found) => found);

const group =
  phrase`${optional(words(SIZE_OF))} [the|its] ${optional(phrase`${count} [of the|of its]`((_, found) => found))} ${partsName} ${owner}`(
    (scene, _, howMany, name, shape) => ({ howMany, name, shape: shape ?? ownerOf(scene, name) }),
  );

const arcDegrees = phrase`${arc}`((_, found): Quantity => ({ text: call('measure', found), dimension: 'angle' }));
const comparison = oneOf({
  '<': '(<|is (less|shorter|smaller) than)',
  '>': '(>|is (greater|longer|larger) than)',
  '<=': '<=',
  '>=': '>=',
  '!=': '!=',
});

export const EQUALITIES: Phrase<void>[] = [
  phrase`${group} are ${inRatio}`((scene, { shape, name }, found) => stateListedRatio(scene, shape, name, found)),
  phrase`${group} differ by ${value}`((scene, { shape, name }, gap) =>
    equate(scene, difference(scene, shape, name), gap),
  ),
  phrase`the other two ${partsName} are equal|congruent`((scene, name) => {
    const shape = ownerOf(scene, name);
    equate(scene, selectPart(scene, shape, name, 'any'), selectPart(scene, shape, name, 'rest'));
  }),
  phrase`the ratio of ${group} is ${shares}`((scene, { shape, name }, found) =>
    stateListedRatio(scene, shape, name, found),
  ),
  phrase`${group} [each] ${is} [each|both|all] ${values}`((scene, { shape, name, howMany }, _, found) =>
    stateListed(scene, shape, name, found, howMany),
  ),
  phrase`${listOf(quantity, 2, words(':'))} ${is} ${listOf(quantity, 2, words(':'))}`((scene, left, _, right) =>
    stateRatio(scene, left, right),
  ),
  phrase`[the] ratio of ${listOf(quantity, 2, words('to|:'))} ${is} ${shares}`((scene, left, _, right) =>
    stateRatio(scene, left, right),
  ),
  phrase`${several} are ${inRatio}`(stateRatio),
  phrase`${quantity} ${is} ${listOf(side, 1, words('=|≅'))}`((scene, left, _, right) => {
    const [formula] = right;
    const isTaken = formula && right.length === 1 && scene.takesEquation?.(scene, left, formula);
    if (!isTaken) equate(scene, left, ...right);
  }),
  phrase`${several} [each|both] ${is} [, respectively ,|respectively] ${listOf(value, 2)} [long] [[,] respectively]`(
    (scene, left, _, right) => {
      for (const pair of zip(left, right)) equate(scene, ...pair);
    },
  ),
  phrase`${several} (are (each|both|all) [equal to]|(each|both) (measure|equal)) ${side}`((scene, left, right) =>
    equate(scene, ...left, right),
  ),
  phrase`${several} (are (equal|congruent) [in length]|have (the same|equal) (lengths?|measures?))`((scene, found) =>
    equate(scene, ...found),
  ),
  phrase`${several} (add up to|sum to) ${value}`((scene, found, sum) => equate(scene, total(found), sum)),
  // "Arc AB = 6" could be a length, so these two need the degree sign.
  phrase`${either(arcDegrees, vertexAngle)} ${is} ${value}`((scene, left, _, right) =>
    equate(scene, left, right.dimension === 'angle' ? right : decline('a measure has no degree sign')),
  ),
  phrase`${listOf(arcDegrees, 2, is)}`((scene, found) => equate(scene, ...found)),
  phrase`${quantity} ${comparison} ${quantity}`((scene, left, sign, right) => {
    sharedDimension(left, right);
    if (overview(scene).defined.length > 0 && [left, right].some((found) => /\b[xyt]\b/.test(found.text)))
      decline('it restricts a formula');
    state(scene, `${left.text} ${sign} ${right.text}`);
  }),
];
