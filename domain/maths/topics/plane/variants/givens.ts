// Which numbers of a spec may change, and tidy new values for them.
import type { Random } from '../../../../random.js';
import { greatestCommonDivisor } from '../../../answers/exact-form.js';
import { variablesIn } from '../../../expression/arithmetic.js';
import {
  argumentsOf,
  isCall,
  type Numeral,
  numberTerm,
  pointsIn,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import type { Figure, Given } from '../types.js';
import { isRelation } from '../wording/statements/facts.js';
import { dimensionOf } from '../wording/statements/phrases.js';

const STRAIGHT_ANGLES = [90, 180, 270, 360];
const SPECIAL_ANGLES = [30, 45, 60, 120, 135, 150];

/** `keepsSpecialAngles` leaves 30°, 45° and 60° alone, for a key whose exact form rests on them. */
export function givensOf(figure: Figure, keepsSpecialAngles: boolean): Given[] {
  const givens = new Map<string, Given>();
  const add = (numeral: Numeral, kind: Given['kind']) => {
    const { value } = numeral;
    if (
      value === 0 ||
      (kind === 'angle' && (STRAIGHT_ANGLES.includes(value) || (keepsSpecialAngles && SPECIAL_ANGLES.includes(value))))
    )
      return;
    const key = kind === 'length' || kind === 'angle' ? `${kind} ${value}` : String(givens.size);
    givens.set(key, { value, kind, numerals: [...(givens.get(key)?.numerals ?? []), numeral] });
  };
  const visit = (term: Term, kind: Given['kind']): void => {
    if (term.kind === 'number') add(term, kind);
    if (term.kind !== 'call' || (isCall(term, 'sqrt', 'sind', 'cosd', 'tand') && variablesIn(term).length === 0))
      return;
    // A multiple of a measure (AB = 2·BC) is the figure's shape, as are exponents, bases and divisors.
    if (isCall(term, '*', '/', '+', '-') && pointsIn(term).length > 0 && term.name !== '+' && term.name !== '-') return;
    const isConstant = (part: Term) => variablesIn(part).length === 0;
    const parts = term.args.filter(
      (part, index) => !(isConstant(part) && (isCall(term, '^') || (index === 1 && isCall(term, '/', 'log')))),
    );
    const hasLetter = !isConstant(term) && pointsIn(term).length === 0;
    for (const part of parts) visit(part, hasLetter && kind !== 'signed' ? 'coefficient' : kind);
  };
  for (const fact of figure.facts) {
    if (isCall(fact, '<', '<=', '>', '>=', '!=')) continue;
    const dimension = isRelation(fact) ? argumentsOf(fact).map(dimensionOf).find(Boolean) : undefined;
    const isRatio =
      isRelation(fact) && !dimension && argumentsOf(fact).some((side) => isCall(side, '/', 'sind', 'cosd', 'tand'));
    for (const side of isRatio ? [] : argumentsOf(fact)) visit(side, dimension ?? 'signed');
  }
  for (const [term, kind] of figure.extension.variants?.givens(figure) ?? []) visit(term, kind);
  return [...givens.values()];
}

/** New values for all the givens. `reach` grows from 0 to 1 as near values run out. */
export function resample(givens: Given[], reach: number, random: Random): number[] {
  const between = (low: number, high: number) => low + (high - low) * random();
  const scale = Math.exp(between(-0.6, 0.7 + 2 * reach));
  // Scaling every length by one factor keeps the shape, and with it a tidy key.
  const lengths = givens.filter(({ kind }) => kind === 'length').map(({ value }) => value);
  const unit = lengths.every(Number.isInteger) ? lengths.reduce((a, b) => greatestCommonDivisor(a, b), 0) : 1;
  const factor = random() < 0.1 ? Math.max(1, Math.round(unit * scale)) / (unit || 1) : undefined;
  return givens.map(({ value, kind }) => {
    const places = String(value).split('.')[1]?.length ?? 0;
    const tidy = (raw: number, grain = 10 ** -places) =>
      Number((Math.max(1, Math.round(raw / grain)) * grain).toFixed(places));
    const vary = (spread: number) => Math.exp(between(-spread, spread));
    switch (kind) {
      case 'angle':
        return tidy(value + between(-1, 1) * (20 + 40 * reach), value % 5 === 0 && reach < 0.2 ? 5 : undefined);
      case 'length':
        return tidy(
          value * (factor ?? scale * vary(0.4 + 0.4 * reach)),
          value >= 100 && value % 10 === 0 ? 10 : undefined,
        );
      case 'area':
        if (factor && lengths.length > 0) return tidy(value * factor ** 2);
        return Number.isInteger(Math.sqrt(value)) && lengths.length === 0
          ? tidy(Math.sqrt(value) * scale * vary(0.4), 1) ** 2
          : tidy(value * scale ** 2 * vary(0.5));
      default:
        return tidy(value + between(-1, 1) * Math.max(value * 0.6, places > 0 ? 0 : 3 + 6 * reach));
    }
  });
}

/** Sizes that differed must still differ, or a trapezoid becomes a parallelogram. */
export function makesEqual(givens: Given[], values: number[]): boolean {
  return givens.some(
    ({ kind, value }, index) =>
      ['length', 'area', 'angle'].includes(kind) &&
      givens.some((other, place) => other.kind === kind && other.value !== value && values[place] === values[index]),
  );
}

export function withNumbers(term: Term, values: Map<Term, number>): Term {
  return rewrite(term, (part) => (values.has(part) ? numberTerm(values.get(part) ?? 0) : undefined));
}
