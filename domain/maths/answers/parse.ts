// Typed keys from the answers and choices that people and models write.
import { printTerm } from '../expression/print-term.js';
import { lettersOf, readExpression, readNumber } from '../expression/read-expression.js';
import { call, isCall, nameTerm } from '../expression/terms.js';
import { plainNotation } from '../text/plain-notation.js';
import type { Answer } from './answer.js';
import { readFormula, readRatio, readRoots, readSolution } from './read-algebra.js';
import { readSet, splitList } from './read-set.js';
import { splitCount, splitUnit } from './units.js';

type Readers = Partial<Record<Answer['type'], () => Answer | undefined>>;

const MAX_CHARACTERS = 400;
/** What may stand before a value: `r =`, `Area of sector =`, `m∠A ≈`, `f(2) =`, `(x, y) =`, `Domain:`. */
const LABEL = /^(?!x ?y\b)(?:(?:[\p{L}∠△][\p{L}\d∠△'_ ]*(?:\([^()]*\))?|\(x, ?y\))? ?[=≈:]|about\b|approximately\b) ?/u;

/**
 * Reads plain, Unicode or LaTeX text; undefined when it cannot tell. `(2, 5)` is taken for a point and `x = 2` for
 * a number, unless `expected` is another type that the text can be. Almost anything could be an expression or a word,
 * so those and the other types of algebra are read only where they are expected.
 */
export function parseAnswer(text: string, expected?: Answer['type']): Answer | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  const plain = plainNotation(text).replace(/ ?[.。]$/, '');
  if (plain.includes('\n')) return undefined;
  const value = plain.replace(LABEL, '').replace(/^(-?[\d.]+) ?= ?[a-z]$/, '$1');
  const readers: Readers = {
    boolean: () => readBoolean(value),
    number: () => readQuantity(expected === 'number' ? splitCount(value) : splitUnit(value)),
    point: () => readPoint(value),
    intervals: () => {
      const set = readSet(plain) ?? readSet(value);
      return set && { type: 'intervals', value: set };
    },
    equation: () => readEquation(plain, expected === 'equation') ?? readEquation(value, false),
  };
  const onRequest: Readers = {
    ...readers,
    expression: () => readFormula(plain),
    roots: () => readRoots(plain) ?? readRoots(value),
    solution: () => readSolution(plain),
    ratio: () => readRatio(plain) ?? readRatio(value),
    text: () => (plain ? { type: 'text', value: text.trim() } : undefined),
  };
  return (
    (expected && onRequest[expected]?.()) ??
    Object.values(readers).reduce<Answer | undefined>((found, read) => found ?? read(), undefined)
  );
}

function readBoolean(text: string): Answer | undefined {
  return /^(?:yes|no|true|false)$/i.test(text) ? { type: 'boolean', value: /^[yt]/i.test(text) } : undefined;
}

function readQuantity({ amount, unit }: { amount: string; unit: string }): Answer | undefined {
  const digits = amount
    .replace(/^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, (grouped) => grouped.replaceAll(',', ''))
    .replace(/^(-?)(\d+) (\d+\/\d+)$/, '$1($2 + $3)');
  const value = readNumber(digits);
  return value === undefined ? undefined : { type: 'number', value, ...(unit && { unit }) };
}

function readPoint(text: string): Answer | undefined {
  const inner = /^(?:[A-Z] ?)?\((.*)\)$/.exec(text)?.[1] ?? '';
  const parts = splitList(inner).map((part) => readNumber(part.replace(/°$/, '')));
  const [x, y] = parts;
  return x === undefined || y === undefined || parts.length > 2 ? undefined : { type: 'point', value: [x, y] };
}

/** A bare formula stands for `y = formula` only where an equation is expected: elsewhere `2r` is a length. */
function readEquation(text: string, allowBare: boolean): Answer | undefined {
  const term = readExpression(text.replace(/^[a-zA-Z] ?\( ?[a-z] ?\) ?=/, 'y ='));
  if (!term) return undefined;
  const equation = allowBare && !isCall(term, '=') ? call('=', nameTerm('y'), term) : term;
  if (!isCall(equation, '=')) return undefined;
  const sides = equation.args.map(lettersOf);
  const letters = new Set(sides.flat());
  const isCurve = [...letters].every((letter) => letter?.length === 1) && letters.size >= 1 && letters.size <= 2;
  return isCurve ? { type: 'equation', value: printTerm(equation) } : undefined;
}
