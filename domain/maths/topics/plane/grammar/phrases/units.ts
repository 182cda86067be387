import type { Token } from '../../../../text/tokens.js';
import { compileWords } from '../../../../text/wording-pattern.js';
import { either, oneOf, type Phrase, phrase, words } from '../phrase.js';
import type { Dimension } from '../quantity.js';

const UNITS = {
  mm: 'mm|millimeters?|millimetres?',
  cm: 'cm|centimeters?|centimetres?',
  dm: 'dm|decimeters?|decimetres?',
  m: 'm|meters?|metres?',
  km: 'km|kilometers?|kilometres?',
  in: '(in [.]|inch|inches)',
  ft: 'ft|foot|feet',
  yd: 'yds?|yards?',
  mi: 'mi|miles?',
  units: 'units?',
};

const lengthUnit = phrase`${oneOf(UNITS)}`((scene, name) => void scene.units.add(name));

export const unit: Phrase<Dimension> = either<Dimension>(
  words('(°|degrees?|deg)', 'angle'),
  phrase`(square|sq [.]) ${lengthUnit}`(() => 'area'),
  phrase`${lengthUnit} (^ 2|squared)`(() => 'area'),
  phrase`[-] ${lengthUnit}`(() => 'length'),
);

const MATCHERS = Object.entries(UNITS).map(([name, pattern]) => ({
  name,
  match: compileWords(`[-|square] ${pattern}`),
}));

/** The unit of length that starts at this token, for text that no rule reads. "5 in the figure" has none. */
export function unitAt(tokens: Token[], at: number): string | undefined {
  if (tokens[at]?.text === 'in' && !/^(?:[.,^]|and|long|wide|by)$/.test(tokens[at + 1]?.text ?? '.')) return undefined;
  return MATCHERS.find(({ match }) => match(tokens, at).length > 0)?.name;
}

/** The units that follow numbers. */
export function unitsIn(tokens: Token[]): string[] {
  const afterValue = (index: number): boolean =>
    tokens[index]?.kind === 'number' || /^(?:\)|pi)$/.test(tokens[index]?.text ?? '');
  return [...new Set(tokens.flatMap((_, index) => (afterValue(index) && unitAt(tokens, index + 1)) || []))];
}
