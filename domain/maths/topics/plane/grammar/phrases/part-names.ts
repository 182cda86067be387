// The words for the parts of shapes, and for picking one of several.
import { oneOf, type Phrase } from '../phrase.js';
import type { Selector } from '../shapes/select-part.js';

const THAT_ANGLE = '(it|(this|that|the given|the) angle)';

const SINGULAR = {
  area: '[total] area',
  perimeter: 'perimeter',
  circumference: 'circumference',
  radius: 'radius',
  diameter: 'diameter',
  hypotenuse: 'hypotenuse',
  leg: '(leg|equal side|congruent side)',
  side: '(side|side length|edge)',
  'adjacent side': `((adjacent|consecutive) (side|leg)|(side|leg) (adjacent|next) to ${THAT_ANGLE})`,
  'opposite side': `(opposite (side|leg)|(side|leg) opposite [to] ${THAT_ANGLE})`,
  base: '(base|base length|parallel side)',
  'height to the hypotenuse': '(height|altitude) [drawn] (to|on) the hypotenuse',
  height: '[perpendicular|corresponding|vertical] (height|altitude) [[drawn] (to|on) (the|that|this) base]',
  length: 'length',
  width: 'width|breadth',
  diagonal: 'diagonal',
  apothem: 'apothem',
  midsegment: 'midsegment|midline',
  angle: '[interior|internal] angle',
  'exterior angle': '(exterior|external) angle',
  'acute angle': 'acute angle',
  'base angle': 'base angle',
  'vertex angle': '(vertex|apex) angle',
  'included angle': '(included angle|angle between (them|these sides|those sides))',
  'adjacent angle': '((adjacent|consecutive) angle|angle adjacent to it)',
  'opposite angle': 'opposite angle',
  'central angle': '(central angle|angle at the center)',
  'arc length': 'arc length',
  'intercepted arc': 'intercepted arc',
  'inscribed angle': 'inscribed angle',
  'distance from the center': 'distance (from|to) the center',
};

const PLURAL = {
  leg: '(legs|leg lengths|(equal|congruent) sides|(shorter|perpendicular) sides)',
  side: '(sides|side lengths|dimensions|edges)',
  'adjacent side': '(adjacent|consecutive) sides',
  base: '(bases|base lengths|parallel sides)',
  diagonal: 'diagonals',
  angle: '[interior|internal] angles',
  'exterior angle': '(exterior|external) angles',
  'acute angle': 'acute angles',
  'base angle': 'base angles',
  'adjacent angle': '(adjacent|consecutive) angles',
  'opposite angle': 'opposite angles',
};

export const partName: Phrase<string> = oneOf(SINGULAR);
export const partsName: Phrase<string> = oneOf(PLURAL);

export const rank: Phrase<Selector> = oneOf({
  greatest: '[the|its|a] (larger|largest|longer|longest|greater|greatest|bigger|biggest)',
  least: '[the|its|a] (smaller|smallest|shorter|shortest)',
});

export const selector: Phrase<Selector> = oneOf({
  rest: '[the|its|a] (other|remaining|missing|unknown|third|fourth|fifth|sixth)',
  first: '[the] first',
  second: '[the|a] second',
  any: 'a|an|one|another',
  the: '[the|its]',
});

/** "The length of", which adds nothing to the name of a side or an angle. */
export const SIZE_OF = '[the|a] (lengths?|measures?|sizes?|values?|degree measure|degrees?|magnitude|measurement) of';
export const IS = '(=|is|are|be|equals?|measures?|(is|are|be) equal to|(has|have) [a] (lengths?|measures?) [of])';
