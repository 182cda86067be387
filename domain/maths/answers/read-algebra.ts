// Expressions, roots, solutions of systems and ratios, from text in plain notation.
import { printTerm } from '../expression/print-term.js';
import { lettersOf, readExpression, readNumber } from '../expression/read-expression.js';
import type { Answer } from './answer.js';
import { membersOf, NO_MEMBERS, splitList } from './read-set.js';

const NAME = /sqrt|cbrt|abs|exp|ln|log|sin|cos|tan|pi|[a-zA-Z]/g;
/** More letters side by side than this are a word. */
const MOST_LETTERS = 4;

/** Here every letter is a number of its own, so `Prt` and `t(x + 1)` are products. */
function termText(text: string): string | undefined {
  if (text.match(/[a-zA-Z]+/g)?.some((run) => (run.match(NAME)?.length ?? 0) > MOST_LETTERS)) return undefined;
  const apart = text
    .replace(/(?<=\d) ?x ?(?=10\^)/, '*')
    .replace(NAME, (name) => (name.length > 1 && name !== 'pi' ? ` ${name}` : `(${name})`))
    .replaceAll('[', '(')
    .replaceAll(']', ')');
  const term = readExpression(apart);
  return term && lettersOf(term) && printTerm(term);
}

const exactText = (text: string): string | undefined => (readNumber(text) === undefined ? undefined : termText(text));

export function readFormula(text: string): Answer | undefined {
  const [, variable, formula = ''] = /^(?:([a-zA-Z])(?:_?n|\(n\))? ?= ?)?(.*)$/.exec(text) ?? [];
  const value = termText(formula);
  return value === undefined ? undefined : { type: 'expression', value, ...(variable && { variable }) };
}

export function readRoots(text: string): Answer | undefined {
  if (NO_MEMBERS.test(text)) return { type: 'roots', value: [] };
  const letters = new Set(text.match(/\b[a-zA-Z](?=(?:_?\d)? ?[=≈])/g));
  const [variable] = letters;
  const value = membersOf(text).map(exactText);
  if (letters.size > 1 || !value.every((root) => root !== undefined)) return undefined;
  return { type: 'roots', value, ...(variable && { variable }) };
}

/** `x = 4, y = 2`, `(a, b) = (4, 2)`, or `(4, 2)`, whose letters are taken to be x, y and z. */
export function readSolution(text: string): Answer | undefined {
  const [, letters = 'x,y,z', tuple] = /^(?:\(([a-zA-Z, ]+)\) ?= ?)?\((.*,.*)\)$/.exec(text) ?? [];
  const pairs = tuple
    ? splitList(tuple).map((value, index) => [splitList(letters)[index], value])
    : splitList(text.replace(/,? and |;/g, ',')).map((part) => part.split(/ ?[=≈] ?/));
  const value: Record<string, string> = {};
  for (const [letter = '', written = '', more] of pairs) {
    const term = exactText(written);
    if (!/^[a-zA-Z]$/.test(letter) || letter in value || term === undefined || more) return undefined;
    value[letter] = term;
  }
  return pairs.length > 1 ? { type: 'solution', value } : undefined;
}

/** `2 : 3 : 4`, `2 to 3` or `2/3`. */
export function readRatio(text: string): Answer | undefined {
  const value = text.split(/[:∶]| to /.test(text) ? /[:∶]| to / : /(?<=^\d+)\/(?=\d+$)/).map(readNumber);
  return value.length > 1 && value.every((part) => part !== undefined) ? { type: 'ratio', value } : undefined;
}
