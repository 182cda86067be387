// What a problem's word for a measure means on one solid: a triangular prism's "height" may be its triangle's.
import { parseTerm } from '../../expression/parse-term.js';
import { evaluated } from '../../formulas/rearrange.js';
import { type Amount, need } from '../../formulas/scan.js';
import type { Reference } from './clauses.js';
import type { Kind } from './kind.js';
import type { MeasureName } from './measures.js';
import type { Mention } from './phrases.js';
import { kindOf, measureOn } from './scene.js';

export type Given = Reference & { amounts: Amount[] };

const sizeOf = ({ number }: Amount): number => evaluated(parseTerm(number), new Map());
export const bySize = (amounts: Amount[]): Amount[] =>
  need(new Set(amounts.map(({ unit }) => unit)).size === 1) && amounts.toSorted((a, b) => sizeOf(a) - sizeOf(b));

export const objectOf = ({ word, detail }: Mention, name: string): string =>
  `${word}(${[name, detail].filter(Boolean).join(', ')})`;

/** A given with several amounts as one for each. Three sides settle what kind of triangle it is. */
function spread(solid: Mention, given: Given): Given[] {
  const { word, amounts } = given;
  const as = (words: string[], values = amounts): Given[] =>
    words.map((each, index) => ({
      ...given,
      word: each,
      amounts: [need(values.length === words.length && values[index])],
    }));
  if (amounts.length === 1) return [given];
  if (word === 'legs' && /^(?:rightT|t)riangle$/.test(solid.detail ?? '')) {
    solid.detail = 'rightTriangle';
    return as(['base', 'faceHeight']);
  }
  if (word === 'bases') return as(['top', 'base'], bySize(amounts));
  if (word === 'slant' && solid.detail === 'trapezoid') return as(['slant', 'otherSlant']);
  if (solid.word === 'frustum' && /^(?:radius|diameter)$/.test(word))
    return as([word === 'radius' ? 'topRadius' : 'topDiameter', word], bySize(amounts));
  need(/^(?:side|anyEdge|base)$/.test(word));
  if (/riangle$/.test(solid.detail ?? '')) {
    const sorted = bySize(amounts);
    const [a = 0, b = 0, c = 0] = sorted.map(sizeOf);
    const isRight = Math.abs(Math.hypot(a, b) - c) < 1e-9;
    need(sorted.length === 3 && (isRight || solid.detail !== 'rightTriangle'));
    if (isRight) solid.detail = 'rightTriangle';
    else if (a === b || b === c) solid.detail = 'isoscelesTriangle';
    else return as(['otherSlant', 'slant', 'base'], sorted);
    return isRight
      ? as(['faceHeight', 'base', 'slant'], sorted)
      : as(['slant', 'base'], [need(sorted[1]), need(sorted[a === b ? 2 : 0])]);
  }
  if (solid.detail === 'square' && amounts.length === 2) return as(['side', 'side']);
  if (solid.word === 'prism' && solid.detail === 'square') [solid.word, solid.detail] = ['cuboid', undefined];
  if (solid.word === 'pyramid') solid.detail ??= 'rectangle';
  need(solid.word === 'cuboid' || (solid.detail === 'rectangle' && amounts.length === 2));
  return as(['length', 'width', 'height'].slice(0, amounts.length));
}

function nameOn(kind: Kind, { word, isOfFace }: Reference, words: string[], power: number | undefined): string {
  const { form, section, isLying, measures } = kind;
  const hasFaceHeight = measures.includes('faceHeight');
  const has = (...others: string[]): boolean => others.some((other) => words.includes(other));
  const isFaceFixed =
    has('faceHeight', 'baseArea') ||
    (has('base', 'baseLength', 'legs') && has('slant') && !section.endsWith('rapezoid'));
  switch (word) {
    case 'height':
      return hasFaceHeight && ((isLying && has('length', 'depth')) || (isOfFace && !isFaceFixed)) ? 'faceHeight' : word;
    case 'depth':
      return isLying
        ? 'length'
        : has('height') && section === 'rectangle'
          ? has('width')
            ? 'length'
            : 'width'
          : 'height';
    case 'base':
    case 'baseLength':
      if (power === 2) return 'baseArea';
      return hasFaceHeight ? 'base' : section === 'rectangle' && word === 'baseLength' ? 'length' : 'side';
    case 'width':
      return hasFaceHeight ? 'base' : word;
    case 'length':
      // Beside a height, a square prism's length is that of its base.
      return need(section !== 'square' || form !== 'prism' || kind.noun === 'cube' || has('height') !== has('side')) &&
        section === 'square' &&
        has('height')
        ? 'side'
        : word;
    case 'legs':
      return need(section === 'rightTriangle' || section === 'isoscelesTriangle') && section === 'rightTriangle'
        ? 'base'
        : 'slant';
    case 'anyEdge':
      return need(kind.noun === 'cube' || isOfFace) && 'side';
    case 'slant':
      return need(form !== 'pyramid' || (section !== 'rectangle' && !hasFaceHeight)) && word;
    case 'diagonal':
      return isOfFace ? 'baseDiagonal' : word;
    case 'spaceDiagonal':
      return 'diagonal';
    case 'area':
    case 'perimeter':
      return need(isOfFace) && word === 'area' ? 'baseArea' : 'basePerimeter';
    case 'totalArea':
      return 'surfaceArea';
    default:
      return word;
  }
}

/** Settles the solid's kind, and gives each of its givens its measure. */
export function ownWords(solid: Mention, stated: Given[], others: Reference[]) {
  const givens = stated.flatMap((given) => spread(solid, given));
  const words = [...givens, ...others].map(({ word }) => word);
  if (solid.detail?.startsWith('some ')) solid.detail = words.includes('apothem') ? solid.detail.slice(5) : undefined;
  if (solid.word === 'pyramid' && words.includes('width')) solid.detail ??= 'rectangle';
  const kind = kindOf(parseTerm(objectOf(solid, 'S')));
  const measureOf = (reference: Reference, power?: number): MeasureName =>
    need(measureOn(kind, nameOn(kind, reference, words, power)));
  return {
    kind,
    measureOf,
    givens: givens.map((given) => ({
      measure: measureOf(given, given.amounts[0]?.power),
      amount: need(given.amounts[0]),
    })),
  };
}
