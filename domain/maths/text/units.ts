// The units of length in a text.
import type { Token } from './tokens.js';
import { compileWords } from './wording-pattern.js';

export const UNITS = {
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

const MATCHERS = Object.entries(UNITS).map(([name, pattern]) => ({
  name,
  match: compileWords(`[-|square] ${pattern}`),
}));

/** The unit of length that starts at this token, for text that no rule reads. "5 in the figure" has none. */
export function unitAt(tokens: Token[], at: number): string | undefined {
  if (tokens[at]?.text === 'in' && !/^(?:[.,^]|and|long|wide|by)$/.test(tokens[at + 1]?.text ?? '.')) return undefined;
  return MATCHERS.find(({ match }) => match(tokens, at).length > 0)?.name;
}
