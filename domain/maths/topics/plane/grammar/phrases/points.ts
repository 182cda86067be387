// Points by name, by coordinates, or both.

import { decline } from '../../../../text/phrases.js';
import { pointNames } from '../../../../text/tokens.js';
import type { Quantity } from '../dimension.js';
import { after, either, listOf, type Phrase, phrase, token, words } from '../phrase.js';
import { call, hiddenPoint, makeOnce, type Scene, state } from '../scene.js';
import { value } from './arithmetic.js';

/** A run of `least` to `most` different point names. */
export function names<Names extends string[] = string[]>(least: number, most = least): Phrase<Names> {
  return token(({ kind, text }) => {
    const found = kind === 'points' ? pointNames(text) : [];
    const fits = found.length >= least && found.length <= most && new Set(found).size === found.length;
    return fits ? (found as Names) : undefined;
  });
}

export const pointName: Phrase<string> = phrase`${names<[string]>(1)}`((scene, [name]) => {
  scene.mentions.add(name);
  return name;
});

export type Coordinates = [Quantity, Quantity];

export const coordinates: Phrase<Coordinates> = either(
  phrase`'(' ${value} , ${value} ')'`((_, x, y): Coordinates => [x, y]),
  words<Coordinates>('the origin', [{ text: '0' }, { text: '0' }]),
);

export function place(scene: Scene, name: string, [x, y]: Coordinates): string {
  if (x.dimension || y.dimension) decline('coordinates have units');
  state(scene, call('at', name, x.text, y.text));
  return name;
}

export const placedPoint: Phrase<string> = phrase`${pointName} [=] ${coordinates}`(place);

const barePoint = either(
  placedPoint,
  pointName,
  phrase`${coordinates}`((scene, at) => {
    const [name = ''] = makeOnce(scene, `point ${at[0].text} ${at[1].text}`, () => [hiddenPoint(scene, 'PQRS')]);
    return place(scene, name, at);
  }),
);

export const point: Phrase<string> = either(after('[[the|a] point|[the] vertex]', barePoint));

export const points: Phrase<string[]> = phrase`[[the] [two|three|four] (points|vertices)] ${listOf(point)}`(
  (_, found) => found,
);

export const twoPoints: Phrase<[string, string]> = phrase`[[the] [two] points] ${point} and|to|, ${point}`(
  (_, from, to) => [from, to],
);
