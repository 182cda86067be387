// What follows "has" or "with": "legs 6 and 8", "a width 3 less than its length", "8 cm long and 5 cm wide".

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { after, either, listOf, oneOf, optional, type Phrase, phrase, words } from '../phrase.js';
import { equate, stateRatio } from '../quantity.js';
import type { Scene, Shape } from '../scene.js';
import { centerOf, isRound } from '../shapes/declare.js';
import { everyPart, listedParts, ownerOf, selectPart } from '../shapes/select-part.js';
import { count, expressionOver, shares, value } from './arithmetic.js';
import { IS, partName, partsName, rank, SIZE_OF, selector } from './part-names.js';
import { point } from './points.js';

/** A part that still needs its shape. */
export interface PartReference {
  name: string;
  of: (shape: Shape) => Quantity;
}

const reference = (scene: Scene, picked: Parameters<typeof selectPart>[3], name: string): PartReference => ({
  name,
  of: (shape) => selectPart(scene, shape, name, picked),
});

export const partReference: Phrase<PartReference> = either(
  phrase`${either(rank, selector)} ${partName}`(reference),
  phrase`${either(rank, words('one|either', 'any'))} of the|its [two|three] ${partsName}`(reference),
  phrase`${either(after('each|every|any', partName), after('each of the|its [two|three|four|other two]', partsName))}`(
    (scene, name) => ({
      name,
      of: (shape) => {
        const { members, alike } = everyPart(scene, shape, name);
        return alike && members[0] ? members[0] : decline(`the ${name}s need not be equal`);
      },
    }),
  ),
);

/** "The other", "the third" and "the larger" stand for the part that was spoken of last. */
export const impliedPart: Phrase<Quantity> = phrase`${either(
  phrase`the ${oneOf({ rest: 'other|third|fourth', first: 'first', second: 'second' })} [one]`((_, picked) => picked),
  phrase`${rank} [one|of the two]`((_, picked) => picked),
  words('another', 'any'),
)}`((scene, picked) => {
  const { shape, part } = scene.lastPart ?? decline('"the other" refers to nothing');
  return selectPart(scene, shape, part, picked);
});

const subject = (scene: Scene): Shape => scene.subject ?? decline('a measure belongs to no shape');
const barePart = either(
  phrase`${partReference}`((scene, part) => part.of(ownerOf(scene, part.name))),
  impliedPart,
);
const amount = phrase`${expressionOver(barePart)} [long|in length|each]`((_, quantity) => quantity);
const link = words(`[of|${IS}|measuring|equal to|that (is|are|measures?)|(of|with) (lengths?|measures?|size) [of]]`);

/** Values for several members at once. One value is for all of them, or for `howMany`. */
export function stateListed(scene: Scene, shape: Shape, name: string, values: Quantity[], howMany?: number): void {
  const [first, second] = values;
  if (first && !second && howMany === undefined) {
    const { members, alike } = everyPart(scene, shape, name);
    equate(scene, ...(alike ? members.slice(0, 1) : members), first);
    return;
  }
  const repeated = first && !second ? Array.from({ length: Math.min(howMany ?? 1, 13) }, () => first) : values;
  if (howMany !== undefined && repeated.length !== howMany)
    decline(`it lists ${repeated.length} values for ${howMany} ${name}s`);
  listedParts(scene, shape, name, repeated).forEach((member, index) => {
    equate(scene, member, ...repeated.slice(index, index + 1));
  });
}

export const values: Phrase<Quantity[]> = phrase`${listOf(value)} [long|in length|each] [[,] respectively]`(
  (_, found) => found,
);
export const inRatio: Phrase<Quantity[]> = after('in the|a [extended] ratio [of]', shares);

export function stateListedRatio(scene: Scene, shape: Shape, name: string, found: Quantity[]): void {
  const members = listedParts(scene, shape, name, found);
  stateRatio(scene, members, found);
  const sizes = found.map(({ text }) => Number(text));
  if (members[0] && sizes.every((size) => size > 0)) shape.shares.set(members[0].text, sizes);
}

const extent = oneOf({
  length: '(long|in length)',
  width: '(wide|in width)',
  height: '(high|tall|in height)',
  side: '(on each side|on a side)',
  diameter: '(across|in diameter)',
});

/** "8 cm long", "6 m by 4 m" */
export const size: Phrase<void> = either(
  phrase`${value} ${extent}`((scene, found, name) =>
    equate(scene, selectPart(scene, subject(scene), name, 'the'), found),
  ),
  phrase`${value} by ${value}`((scene, length, width) => stateSides(scene, subject(scene), length, width)),
);

export function stateSides(scene: Scene, shape: Shape, length: Quantity, width: Quantity): void {
  if (shape.kind.name !== 'rectangle') decline(`"by" does not give the size of a ${shape.kind.name}`);
  stateListed(scene, shape, 'adjacent side', [length, width]);
}

/** The subject's part is settled before the value is read, so that "one angle twice the other" picks in order. */
const subjectPart = either(
  phrase`${optional(words(SIZE_OF))} ${partReference} [length|measure]`((scene, _, part) => part.of(subject(scene))),
  impliedPart,
);

/** "The side opposite the 30° angle" says that there is such an angle. */
export const sideByAngle: Phrase<Quantity> =
  phrase`[the] side|leg ${oneOf({ 'opposite side': 'opposite [to]', 'adjacent side': 'adjacent to' })} the|a ${value} angle`(
    (scene, name, degrees) => {
      const shape = ownerOf(scene, 'hypotenuse');
      if (degrees.dimension !== 'angle') decline('an angle has no degree sign');
      equate(scene, selectPart(scene, shape, 'acute angle', 'first'), degrees);
      return selectPart(scene, shape, name, 'the');
    },
  );

const property: Phrase<void> = either<void>(
  phrase`[the|its] ${optional(count)} ${partsName} [are|that are] ${inRatio}`((scene, _, name, found) =>
    stateListedRatio(scene, subject(scene), name, found),
  ),
  phrase`[the|its] ${optional(count)} ${partsName} [each] ${link} [each] ${values}`((scene, howMany, name, _, found) =>
    stateListed(scene, subject(scene), name, found, howMany),
  ),
  phrase`${subjectPart} ${link} ${listOf(amount, 1, words('='))}`((scene, part, _, found) =>
    equate(scene, part, ...found),
  ),
  phrase`a|an ${value} ${partName}`((scene, found, name) =>
    equate(scene, selectPart(scene, subject(scene), name, 'any'), found),
  ),
  phrase`[a|the|its] center [is] [at] ${point}`((scene, center) => stateCenter(scene, subject(scene), center)),
  size,
);

/** The circle was made before its centre was named; the next pass makes it about that point. */
export function stateCenter(scene: Scene, shape: Shape, center: string): void {
  scene.notes.add(`center ${center}`);
  if (!isRound(shape.kind) || centerOf(shape) !== center) decline(`${center} is not clearly the centre of one circle`);
}

export const properties: Phrase<unknown> = listOf(property, 1, words('(, [and]|and) [whose|has]'));
