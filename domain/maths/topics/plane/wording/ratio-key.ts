import type { Answer } from '../../../answers/answer.js';
import { fractionOf } from '../../../answers/exact-form.js';
import { placesAsked } from '../../../expression/rounding.js';
import { isCall } from '../../../expression/terms.js';
import { givensOf } from '../../../options/candidate.js';
import type { SolvedFigure } from '../types.js';

/** A slope or a sine from whole numbers is written 4/5, not 0.8. A rate in a story keeps its decimals. */
export function asRatio<Key extends Answer>({ figure: { ask, spec } }: SolvedFigure, key: Key): Key {
  const isRatio = isCall(ask, 'slope', 'sind', 'cosd', 'tand') && !spec.axisTitles && placesAsked(spec) === undefined;
  if (!isRatio || key.type !== 'number' || key.unit || !givensOf(spec).every(Number.isInteger)) return key;
  const [top = 0, bottom = 1] = fractionOf(key.value, 100) ?? [];
  return bottom > 1 ? { ...key, value: top / bottom, exact: `${top}/${bottom}` } : key;
}
