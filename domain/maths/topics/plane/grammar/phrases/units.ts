import { UNITS } from '../../../../text/units.js';
import type { Dimension } from '../dimension.js';
import { either, oneOf, type Phrase, phrase, words } from '../phrase.js';

const lengthUnit = phrase`${oneOf(UNITS)}`((scene, name) => void scene.units.add(name));

export const unit: Phrase<Dimension> = either<Dimension>(
  words('(°|degrees?|deg)', 'angle'),
  phrase`(square|sq [.]) ${lengthUnit}`(() => 'area'),
  phrase`${lengthUnit} (^ 2|squared)`(() => 'area'),
  phrase`[-] ${lengthUnit}`(() => 'length'),
);
