// Quantities tied together by the formulas that a textbook gives for them.
import { parseTerm } from '../expression/parse-term.js';
import { call, nameTerm, replaced, subterms, type Term } from '../expression/terms.js';

export interface Quantity {
  /** As in "the radius of the cone". */
  noun: string;
  /** 1 for a length, 2 for an area, 3 for a volume, and otherwise 0. */
  power: number;
  /** In place of a power of the unit of length. */
  unit?: string;
  /** A quantity is positive unless it is signed. */
  isSigned?: boolean;
  isWhole?: boolean;
  /** Whether a solution writes it 2/5, not 0.4. */
  isFraction?: boolean;
  above?: number;
  below?: number;
}

export interface Formula {
  left: Term;
  right: Term;
  /** The opening of its step: "Use Pythagoras' theorem". */
  rule: string;
  /** What students write in place of the right side. */
  slips: { right: Term; rationale: string }[];
  /** Whether it may only be used to find its left side, as where turning it round would have two answers. */
  isOneWay?: boolean;
  /** Quantities that must be found before it is used, as the right angle is before Pythagoras' theorem. */
  needs?: string[] | undefined;
}

/** Names are the symbols that a solution shows. */
export interface System {
  quantities: Map<string, Quantity>;
  givens: Map<string, Term>;
  formulas: Formula[];
  /** The unit of length. */
  unit?: string | undefined;
}

/** The symbol for π where a problem gives a value to use for it. */
export const GIVEN_PI = 'π';

/** `slips` has a rationale for each wrong right side. */
export function formula(equation: string, rule: string, slips: Record<string, string> = {}): Formula {
  const [left = '', right = ''] = equation.split('=');
  return {
    left: parseTerm(left),
    right: parseTerm(right),
    rule,
    slips: Object.entries(slips).map(([wrong, rationale]) => ({ right: parseTerm(wrong), rationale })),
  };
}

export const oneWay = (from: Formula): Formula => ({ ...from, isOneWay: true });

/** With other symbols, or terms, in place of some of its own. */
export function restated(from: Formula, symbols: Record<string, string | Term>): Formula {
  const terms = Object.fromEntries(
    Object.entries(symbols).map(([name, to]) => [name, typeof to === 'string' ? nameTerm(to) : to]),
  );
  return {
    ...from,
    left: replaced(from.left, terms),
    right: replaced(from.right, terms),
    slips: from.slips.map((slip) => ({ ...slip, right: replaced(slip.right, terms) })),
  };
}

export const equationOf = ({ left, right }: Pick<Formula, 'left' | 'right'>): Term => call('=', left, right);

/** Once for each time that it appears. */
export function symbolsIn(term: Term): string[] {
  return subterms(term).flatMap((part) => (part.kind === 'name' && part.name !== 'pi' ? [part.name] : []));
}

export function unitOf({ power, unit }: Quantity, lengthUnit: string | undefined): string | undefined {
  return unit ?? (lengthUnit && power > 0 ? `${lengthUnit}${['', '²', '³'][power - 1]}` : undefined);
}

export function pythagoras(hypotenuse: string, first: string, second: string, where = ''): Formula {
  return restated({ ...PYTHAGORAS, rule: `${PYTHAGORAS.rule}${where}` }, { c: hypotenuse, a: first, b: second });
}

const PYTHAGORAS = formula('c = sqrt(a^2 + b^2)', "Use Pythagoras' theorem", {
  'a + b': 'Combines the sides of the right triangle without squaring them.',
  'sqrt(abs(a^2 - b^2))': 'Takes the wrong side of the right triangle as its hypotenuse.',
  'a^2 + b^2': "Leaves out the square root in Pythagoras' theorem.",
});
