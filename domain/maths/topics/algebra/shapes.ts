// Putting terms together and taking them apart, as they are written.
import { argument, argumentsOf, call, isCall, numberTerm, RELATIONS, type Term } from '../../expression/terms.js';

export const sides = (term: Term): [Term, Term] => [argument(term, 0), argument(term, 1)];
export const equation = (left: Term, right: Term): Term => call('=', left, right);
export const over = (top: Term, bottom: Term): Term => (isNumber(bottom, 1) ? top : call('/', top, bottom));
export const isNumber = (term: Term, value: number): boolean => term.kind === 'number' && term.value === value;
export const isRelation = (term: Term | undefined): boolean => isCall(term, ...RELATIONS);
export const isSum = (term: Term): boolean => isCall(term, '+', '-');
export const isRadical = (term: Term): boolean => isCall(term, 'sqrt', 'cbrt', 'nthroot');
export const isPercentage = (term: Term): boolean => isCall(term, '/') && isNumber(argument(term, 1), 100);
export const has = (term: Term, test: (part: Term) => boolean): boolean =>
  test(term) || argumentsOf(term).some((part) => has(part, test));

export function raisedTo(base: Term, exponent: number): Term {
  return exponent === 1 ? base : call('^', base, numberTerm(exponent));
}

export function radical(radicand: Term, index: number): Term {
  return index > 3 ? call('nthroot', radicand, numberTerm(index)) : call(index === 2 ? 'sqrt' : 'cbrt', radicand);
}

/** The term without the minus sign that it is written with, if it has one. */
export function unsigned(term: Term): Term | undefined {
  if (isCall(term, 'neg')) return argument(term, 0);
  if (!isCall(term, '*', '/')) return undefined;
  const first = unsigned(argument(term, 0));
  return first && !isSum(first) ? call(term.name, first, argument(term, 1)) : undefined;
}

export const minus = (term: Term): Term => unsigned(term) ?? call('neg', term);

export function plus(terms: Term[]): Term {
  const [first = numberTerm(0), ...rest] = terms;
  return rest.reduce((sum, term) => {
    const size = unsigned(term);
    return size ? call('-', sum, size) : call('+', sum, term);
  }, first);
}

export function times(terms: Term[]): Term {
  const [first = numberTerm(1), ...rest] = terms.filter((term) => !isNumber(term, 1));
  if (rest.length > 0 && isCall(first, 'neg') && isNumber(argument(first, 0), 1)) return call('neg', times(rest));
  return rest.reduce((product, term) => call('*', product, term), first);
}

/** What is added, with the signs. Brackets that follow a sign stay closed. */
export function summands(term: Term): Term[] {
  if (!isSum(term)) return [term];
  const [left, right] = sides(term);
  return [...summands(left), isCall(term, '-') ? call('neg', right) : right];
}

export function factorsIn(term: Term): Term[] {
  if (isCall(term, 'neg') && !isNumber(argument(term, 0), 1)) return [numberTerm(-1), ...factorsIn(argument(term, 0))];
  return isCall(term, '*') ? term.args.flatMap(factorsIn) : [term];
}

/** In order of appearance. Here `e` is a letter like any other. */
export function lettersIn(...terms: Term[]): string[] {
  const names = new Set<string>();
  const visit = (term: Term): void => {
    if (term.kind === 'name' && term.name !== 'pi') names.add(term.name);
    if (term.kind === 'call') term.args.forEach(visit);
  };
  terms.forEach(visit);
  return [...names];
}

export const mentions = (term: Term, letter: string): boolean =>
  has(term, (part) => part.kind === 'name' && part.name === letter);

/** With each outermost part that `change` has a result for changed. */
export function rewritten(term: Term, change: (part: Term) => Term | undefined): Term {
  return change(term) ?? withArguments(term, (part) => rewritten(part, change));
}

export function withArguments(term: Term, change: (part: Term) => Term): Term {
  return term.kind === 'call' ? call(term.name, ...term.args.map(change)) : term;
}

/** `a < b <= c` as its two relations. */
export function links(relation: Term): Term[] {
  const [left, right] = argumentsOf(relation);
  if (!left || !right || !isRelation(left) || !isRelation(relation) || relation.kind !== 'call') return [relation];
  return [...links(left), call(relation.name, argument(left, 1), right)];
}

/** Said as "A or B". */
export const anyOf = (claims: Term[]): Term => claims.reduce((all, claim) => call('either', all, claim));
export const allOf = (claims: Term[]): Term => claims.reduce((all, claim) => call('both', all, claim));

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
export const mirrored = (relation: string): string => MIRRORED[relation] ?? relation;
