// Building and reading terms.

import { InputError } from '../../input-error.js';
import type { Precise } from './precise.js';

export interface Numeral {
  kind: 'number';
  value: number;
  text: string;
  isGiven?: true;
  /** All the digits of a number that was worked out on the way. */
  precise?: Precise | undefined;
}

/** A parsed expression. Operators are calls named `+ - * / ^ neg = != < <= > >=`. */
export type Term = Numeral | { kind: 'name'; name: string } | { kind: 'call'; name: string; args: Term[] };

export type Call = Extract<Term, { kind: 'call' }>;

export const RELATIONS = ['=', '!=', '<', '<=', '>', '>='];

/** The signs of left less right that satisfy each relation. */
export const SIGNS: Record<string, number[]> = {
  '=': [0],
  '!=': [-1, 1],
  '<': [-1],
  '<=': [-1, 0],
  '>': [1],
  '>=': [0, 1],
};

export function call(name: string, ...args: Term[]): Call {
  return { kind: 'call', name, args };
}

export function nameTerm(name: string): Term {
  return { kind: 'name', name };
}

export function numberTerm(value: number): Term {
  return value < 0 ? call('neg', numberTerm(-value)) : { kind: 'number', value, text: String(value) };
}

/** Unlike `numberTerm`, a negative value stays one node, which is how a substituted value is recognised. */
export const numeral = (value: number): Term => ({ kind: 'number', value, text: String(value) });

/** The mark keeps the compiler from concluding that a term which failed `isCall` is no call at all. */
type MatchedCall = Call & { matched: true };

/** Whether the term is a call of one of these names. */
export function isCall(term: Term | undefined, ...names: string[]): term is MatchedCall {
  return term?.kind === 'call' && names.includes(term.name);
}

export function argumentsOf(term: Term | undefined): Term[] {
  return term?.kind === 'call' ? term.args : [];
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
  const all = [term];
  for (const part of argumentsOf(term)) all.push(...subterms(part));
  return all;
}

/** Every call in the term, outermost first. */
export const callsIn = (term: Term): Call[] => subterms(term).filter((part) => part.kind === 'call');

/** Every name in the term, in order and with repeats. */
export function namesIn(term: Term): string[] {
  return term.kind === 'name' ? [term.name] : argumentsOf(term).flatMap(namesIn);
}

export function mentions(term: Term, names: string[]): boolean {
  if (term.kind === 'call') return term.args.some((part) => mentions(part, names));
  return term.kind === 'name' && names.includes(term.name);
}

/** Swaps the outermost parts for which `replace` returns something. */
export function rewrite(term: Term, replace: (part: Term) => Term | undefined): Term {
  return (
    replace(term) ?? (term.kind === 'call' ? { ...term, args: term.args.map((part) => rewrite(part, replace)) } : term)
  );
}

export function substitute(term: Term, valueFor: (name: string) => Term | undefined): Term {
  return rewrite(term, (part) => (part.kind === 'name' ? valueFor(part.name) : undefined));
}

/** With these terms in place of these names. */
export function replaced(term: Term, values: Record<string, Term>): Term {
  return substitute(term, (name) => (Object.hasOwn(values, name) ? values[name] : undefined));
}

/** The points that a term names, once each, in order of appearance. */
export function pointsIn(term: Term | undefined): string[] {
  return term ? [...new Set(namesIn(term).filter(isPointName))] : [];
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
