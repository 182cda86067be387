import type { Term } from './terms.js';
import { argument, RELATIONS } from './terms.js';

const PRECEDENCE = new Map<string, number>([
  ...RELATIONS.map((name): [string, number] => [name, name.endsWith('=') && !/[<>]/.test(name) ? 0 : 1]),
  ['+', 2],
  ['-', 2],
  ['*', 3],
  ['/', 3],
  ['neg', 4],
  ['^', 5],
]);
const ATOM = 6;

/** Text that `parseTerm` reads back as the same term. */
export function printTerm(term: Term): string {
  if (term.kind === 'number') return term.text;
  if (term.kind === 'name') return term.name;
  const level = PRECEDENCE.get(term.name);
  if (level === undefined) return `${term.name}(${term.args.map(printTerm).join(', ')})`;
  const first = argument(term, 0);
  if (term.name === 'neg') return `-${operand(first, level + 1)}`;
  const second = argument(term, 1);
  if (term.name === '^') return `${operand(first, ATOM)}^${operand(second, level)}`;
  const gap = term.name === '*' || term.name === '/' ? '' : ' ';
  return `${operand(first, level)}${gap}${term.name}${gap}${operand(second, level + 1)}`;
}

function operand(term: Term, leastLevel: number): string {
  const text = printTerm(term);
  const level = term.kind === 'call' ? (PRECEDENCE.get(term.name) ?? ATOM) : text.startsWith('-') ? 4 : ATOM;
  return level < leastLevel ? `(${text})` : text;
}
