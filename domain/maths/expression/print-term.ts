// The one printer, and the notation of specs. display-term.ts has the notation of textbooks.
import type { Numeral, Term } from './terms.js';

/** How tightly a piece of text holds together. */
export const [EQUALITY, SUM, PRODUCT, POWER, ATOM] = [0, 2, 3, 5, 6];
const [ORDER, SIGN] = [1, 4];

export interface Shown {
  text: string;
  binding: number;
  /** It starts, or ends, with a name of several letters, which cannot stand next to another factor. */
  startsWithWord?: boolean | undefined;
  endsWithWord?: boolean | undefined;
}

export interface Notation {
  number(numeral: Numeral): Shown;
  name(name: string): Shown;
  /** Undefined for a call that is written `name(a, b)`. */
  call(name: string, a: Shown, b: Shown | undefined): Shown | undefined;
}

export const wrap = ({ text, binding }: Shown, needed: number): string => (binding < needed ? `(${text})` : text);

/** `special` may show any subterm its own way, such as `length(A, B)` as `AB`. */
export function print(term: Term, notation: Notation, special?: (term: Term) => string | undefined): Shown {
  const text = special?.(term);
  if (text !== undefined) return { text, binding: ATOM };
  if (term.kind === 'number') return notation.number(term);
  if (term.kind === 'name') return notation.name(term.name);
  const args = term.args.map((part) => print(part, notation, special));
  const shown = args[0] && notation.call(term.name, args[0], args[1]);
  return shown ?? { text: `${term.name}(${args.map((part) => part.text).join(', ')})`, binding: ATOM };
}

const INFIXES = new Map(
  Object.entries({
    ...{ '=': EQUALITY, '!=': EQUALITY, '<': ORDER, '<=': ORDER, '>': ORDER, '>=': ORDER },
    ...{ '+': SUM, '-': SUM, '*': PRODUCT, '/': PRODUCT },
  }),
);

const SPEC: Notation = {
  number: ({ text }) => ({ text, binding: text.startsWith('-') ? SIGN : ATOM }),
  name: (text) => ({ text, binding: ATOM }),
  call(name, a, b) {
    if (!b) return name === 'neg' ? { text: `-${wrap(a, POWER)}`, binding: SIGN } : undefined;
    if (name === '^') return { text: `${wrap(a, ATOM)}^${wrap(b, POWER)}`, binding: POWER };
    const binding = INFIXES.get(name);
    if (binding === undefined) return undefined;
    return { text: `${wrap(a, binding)}${binding === PRODUCT ? name : ` ${name} `}${wrap(b, binding + 1)}`, binding };
  },
};

/** Text that `parseTerm` reads back as the same term. */
export const printTerm = (term: Term): string => print(term, SPEC).text;
