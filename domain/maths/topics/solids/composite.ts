// Solids that are joined face to face, or cut one from another.
import { InputError } from '../../../input-error.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import type { Formula } from '../../formulas/formula.js';
import type { Values } from '../../formulas/rearrange.js';
import { type Composite, type Solid, symbolOn } from './scene.js';

const measureOf = (solid: Solid, name: string): Term => nameTerm(symbolOn(solid, name) ?? '');
const isAbout = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * a;

/** A term that is there twice is doubled. */
function sum(terms: Term[]): Term {
  const texts = terms.map((term) => JSON.stringify(term));
  const once = terms.flatMap((term, index) => {
    const count = texts.filter((text) => text === texts[index]).length;
    if (texts.indexOf(texts[index] ?? '') < index) return [];
    return count > 1 ? call('*', numberTerm(count), term) : term;
  });
  return once.reduce((total, term) => call('+', total, term));
}

function heightOf(solid: Solid): Term {
  const { form, isLying } = solid.kind;
  if (form === 'sphere' || form === 'hemisphere') return measureOf(solid, form === 'sphere' ? 'diameter' : 'radius');
  return measureOf(solid, isLying ? 'faceHeight' : 'height');
}

/** The widths of a round or rectangular base, the larger first. */
function footprint(solid: Solid, values: Values): number[] {
  const { section } = solid.kind;
  const names = { circle: ['diameter', 'diameter'], square: ['side', 'side'], rectangle: ['length', 'width'] }[
    section as string
  ];
  return (names ?? ['', '']).map((name) => values.get(symbolOn(solid, name) ?? '') ?? Number.NaN).sort((a, b) => b - a);
}

/** Undefined where the sizes are not known. */
function fitsOn(inner: Solid, outer: Solid, values: Values): boolean | undefined {
  const [[long = 0, short = 0], [outerLong = 0, outerShort = 0]] = [footprint(inner, values), footprint(outer, values)];
  if (Number.isNaN(long + short + outerLong + outerShort)) return undefined;
  const across = outer.kind.section === 'circle' && inner.kind.section !== 'circle' ? Math.hypot(long, short) : long;
  return across <= outerLong * (1 + 1e-9) && short <= outerShort * (1 + 1e-9);
}

const hasTwoEnds = ({ kind }: Solid): boolean => kind.form === 'prism';
export const isStackable = ({ kind }: Solid): boolean =>
  ['prism', 'pyramid', 'hemisphere'].includes(kind.form) && !kind.isLying && !kind.share;

export function volumeAndHeight(whole: Composite): Formula[] {
  const volumes = whole.parts.map((part) => measureOf(part, 'volume'));
  const [first = numberTerm(0), ...rest] = volumes;
  const left = measureOf(whole, 'volume');
  if (whole.how === 'removed') {
    const slips = [{ right: sum(volumes), rationale: 'Adds the part that is taken away.' }];
    return [{ left, right: call('-', first, sum(rest)), rule: 'Subtract the part that is taken away', slips }];
  }
  const heights = whole.parts.map(heightOf);
  const volume = { left, right: sum(volumes), rule: 'Add the volumes of the parts', slips: [] };
  const slips = whole.parts.flatMap((part) =>
    symbolOn(part, 'height')
      ? [{ right: heightOf(part), rationale: `Takes the total height to be that of ${part.called}.` }]
      : [],
  );
  if (heights.some((height) => nameOf(height) === '')) return [volume];
  return [
    volume,
    {
      left: measureOf(whole, 'height'),
      right: sum(heights),
      rule: 'The heights of the parts make up the total height',
      slips,
    },
  ];
}

function isFlush(a: Solid, b: Solid, values: Values, facts: Term[]): boolean {
  const tied = (fact: Term): string =>
    [0, 1]
      .map((index) => argument(fact, index))
      .map((side) => (isCall(side, 'radius', 'diameter') ? nameOf(side) + nameOf(argument(side, 0)) : ''))
      .sort()
      .join();
  const ties = ['radius', 'diameter'].map((name) => [name + a.name, name + b.name].sort().join());
  const isStated = a === b || facts.some((fact) => isCall(fact, '=') && ties.includes(tied(fact)));
  return isStated || (fitsOn(a, b, values) === true && fitsOn(b, a, values) === true);
}

function joinedSurface({ parts }: Composite, values: Values, facts: Term[]): Term[] | undefined {
  if (!parts.every(isStackable) || !parts.slice(1, -1).every(hasTwoEnds)) return undefined;
  const ledges: Term[] = [];
  for (const [index, upper] of parts.slice(1).entries()) {
    const lower = parts[index] ?? upper;
    if (isFlush(lower, upper, values, facts)) continue;
    const [large, small] = fitsOn(upper, lower, values) ? [lower, upper] : [upper, lower];
    if (!fitsOn(small, large, values)) return undefined;
    ledges.push(call('-', measureOf(large, 'baseArea'), measureOf(small, 'baseArea')));
  }
  const ends = [parts[0], parts.at(-1)].flatMap((part) =>
    part && hasTwoEnds(part) ? measureOf(part, 'baseArea') : [],
  );
  return [...parts.map((part) => measureOf(part, 'lateralArea')), ...ends, ...ledges];
}

function hollowedSurface({ parts: [outer, inner, another] }: Composite, values: Values): Term | undefined {
  if (!outer || !inner || another || !hasTwoEnds(outer) || !isStackable(outer) || !isStackable(inner)) return undefined;
  const [depth = 0, height = 0] = [inner, outer].map((part) => values.get(nameOf(heightOf(part))) ?? Number.NaN);
  const [[long = 0, short = 0], [outerLong = 0, outerShort = 0]] = [footprint(inner, values), footprint(outer, values)];
  // A cut as wide as a box takes part of the box's sides with it.
  const cutsSides =
    hasTwoEnds(inner) &&
    inner.kind.section !== 'circle' &&
    (isAbout(long, outerLong) || isAbout(short, outerShort) || isAbout(long, outerShort));
  if (!fitsOn(inner, outer, values) || Number.isNaN(depth + height) || cutsSides) return undefined;
  const walls = call('+', measureOf(outer, 'surfaceArea'), measureOf(inner, 'lateralArea'));
  const mouth = measureOf(inner, 'baseArea');
  if (!hasTwoEnds(inner)) return call('-', walls, mouth);
  return isAbout(depth, height) ? call('-', walls, sum([mouth, mouth])) : walls;
}

/** Which faces are hidden depends on the sizes, so `values` has those that are known without this formula. */
export function surface(whole: Composite, values: Values, facts: Term[]): Formula {
  const totals = whole.parts.map((part) => measureOf(part, 'surfaceArea'));
  const faces = whole.how === 'joined' ? joinedSurface(whole, values, facts) : undefined;
  const right = whole.how === 'joined' ? faces && sum(faces) : hollowedSurface(whole, values);
  if (!right) throw new InputError('It is not clear which faces of these solids touch. Ask for a sum of their areas.');
  const [first = right, second = right] = totals;
  const sides = sum(whole.parts.map((part) => measureOf(part, 'lateralArea')));
  const slips = [
    { right: sum(totals), rationale: 'Adds the whole surfaces of the separate solids.' },
    { right: sides, rationale: 'Leaves out the flat faces.' },
    ...(faces
      ? [
          {
            right: call('+', right, measureOf(whole.parts.at(-1) ?? whole, 'baseArea')),
            rationale: 'Counts a face that is hidden in the join.',
          },
        ]
      : [{ right: call('-', first, second), rationale: 'Subtracts the surfaces, as for volumes.' }]),
  ];
  const rule = faces
    ? 'Add the surfaces that are on the outside'
    : 'Add the wall of the hollow, and take off any surface that is lost';
  return { left: measureOf(whole, 'surfaceArea'), right, rule, slips };
}

/** Why the part cannot be cut from the solid, if it cannot. */
export function misfit({ how, parts: [outer, ...inners] }: Composite, values: Values): string | undefined {
  if (how !== 'removed' || !outer) return undefined;
  const spans = (solid: Solid): number[] =>
    [...footprint(solid, values), values.get(nameOf(heightOf(solid))) ?? Number.NaN].sort((a, b) => a - b);
  const room = spans(outer);
  const tooLarge = inners.find((inner) => {
    // In a box it may lie along any edge.
    if (outer.kind.section !== 'circle')
      return !room.some(Number.isNaN) && spans(inner).some((span, index) => span > (room[index] ?? 0) * (1 + 1e-9));
    const [depth = 0, height = 0] = [inner, outer].map((part) => values.get(nameOf(heightOf(part))) ?? Number.NaN);
    return fitsOn(inner, outer, values) === false || depth > height * (1 + 1e-9);
  });
  return tooLarge && `There is no room for ${tooLarge.called} inside ${outer.called}.`;
}
