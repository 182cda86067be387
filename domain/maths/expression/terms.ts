// Building and reading terms.
import { InputError } from '../../input-error.js';

/** A parsed expression. Operators are calls named `+ - * / ^ neg = != < <= > >=`. */
export type Term =
  | { kind: 'number'; value: number; text: string; isGiven?: true }
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; args: Term[] };

export type Call = Extract<Term, { kind: 'call' }>;

export const RELATIONS = ['=', '!=', '<', '<=', '>', '>='];

export function call(name: string, ...args: Term[]): Call {
  return { kind: 'call', name, args };
}

export function nameTerm(name: string): Term {
  return { kind: 'name', name };
}

export function numberTerm(value: number): Term {
  return value < 0 ? call('neg', numberTerm(-value)) : { kind: 'number', value, text: String(value) };
}

/** The mark keeps the compiler from concluding that a term which failed `isCall` is no call at all. */
type MatchedCall = Call & { matched: true };

/** Whether the term is a call of one of these names. */
export function isCall(term: Term | undefined, ...names: string[]): term is MatchedCall {
  return term?.kind === 'call' && names.includes(term.name);
}

export function argumentsOf(term: Term): Term[] {
  return term.kind === 'call' ? term.args : [];
}

export function argument(term: Term, index: number): Term {
  const found = argumentsOf(term)[index];
  if (!found) throw new InputError(`${nameOf(term)} needs at least ${index + 1} arguments.`);
  return found;
}

/** A name, the name of a call, or a number as written. */
export function nameOf(term: Term): string {
  return term.kind === 'number' ? term.text : term.name;
}

/** So many digits come from a solver, and are shown rounded, unless the spec itself gives them. */
export function hasManyDecimals(numeral: string): boolean {
  return numeral.includes('.') && numeral.replace(/^[-0.]+|\.|e.*/g, '').length > 9;
}

export function isPointName(name: string): boolean {
  return /^[A-Z]\d*'*$/.test(name);
}

/** The term and everything inside it, outermost first. */
export function subterms(term: Term): Term[] {
  return [term, ...argumentsOf(term).flatMap(subterms)];
}

/** With these terms in place of these names. */
export function replaced(term: Term, values: Record<string, Term>): Term {
  if (term.kind === 'call') return call(term.name, ...term.args.map((part) => replaced(part, values)));
  return term.kind === 'name' && Object.hasOwn(values, term.name) ? (values[term.name] ?? term) : term;
}

/** The points that a term names, once each, in order of appearance. */
export function pointsIn(term: Term): string[] {
  const names = subterms(term).flatMap((part) => (part.kind === 'name' && isPointName(part.name) ? [part.name] : []));
  return [...new Set(names)];
}

/** The item at an index that wraps round, as a polygon's vertices do. */
export function cyclic<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new RangeError('An empty list has no items.');
  return item;
}

/** Each item with the next, the last with the first. */
export function sidesOf<T>(vertices: readonly T[]): [T, T][] {
  return vertices.map((vertex, index) => [vertex, cyclic(vertices, index + 1)]);
}
