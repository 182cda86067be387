// Short ways to write steps.

import { parseTerm } from '../expression/parse-term.js';
import { call, replaced, type Term } from '../expression/terms.js';
import { exactTerm } from '../expression/tidy.js';
import type { Step } from './step.js';

type Value = Term | number;

const termOf = (value: Value): Term => (typeof value === 'number' ? exactTerm(value) : value);

/** A formula of the expression language, with these values for its letters. */
export function formula(text: string, values: Record<string, Value> = {}): Term {
  const terms = Object.entries(values).map(([name, value]) => [name, termOf(value)]);
  return replaced(parseTerm(text, []), Object.fromEntries(terms));
}

export const equation = (left: Value, right: Value): Term => call('=', termOf(left), termOf(right));

/** A step that says that these are all equal. */
export function equating(rule: string, first: Value, ...rest: Value[]): Step {
  return { rule, claim: equation(first, rest.at(-1) ?? first), working: rest.slice(0, -1).map(termOf) };
}

/** A step that goes from each of these relations to the next. */
export const deducing = (rule: string, ...relations: Term[]): Step => ({
  rule,
  from: relations.slice(0, -1),
  claim: relations.at(-1),
});
