// Text is rewritten token by token into what jsep reads, and only an allow-listed tree is taken back.
import jsep from 'jsep';
import { InputError } from '../../input-error.js';
import { LIMITS } from './limits.js';
import { call, type Term } from './terms.js';

/** A label in double quotes is a name, quotes and all. */
const TOKEN = /"[^"\n]{1,60}"|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[A-Za-z][A-Za-z\d_]*'*|\*\*|[<>!=]=|\S/g;
const TO_JSEP: Record<string, string> = { '^': '**', '=': '==' };
const FROM_JSEP: Record<string, string> = { '**': '^', '==': '=' };
const OPERATOR = /^(?:\*\*|[<>!=]=|[-+*/^=<>])$/;
/** jsep drops brackets, which would make `-x^2` and `(-x)^2` alike, so they pass through it as a call. */
const GROUP = '$';

/**
 * `a(x - 1)^2` is a product and `f(2)` a call. Where the names of the curves are known they settle which is which;
 * otherwise the letters that usually stand for numbers multiply.
 */
export function parseTerm(text: string, curveNames?: readonly string[]): Term {
  if (text.length > LIMITS.characters) {
    throw new InputError(`An expression has ${text.length} characters; the limit is ${LIMITS.characters}. Split it.`);
  }
  const multiplies = (name: string): boolean =>
    !curveNames?.includes(name) && (curveNames ? /^(?:[a-ei-z]|pi)$/ : /^(?:[abcekmnxyz]|pi)$/).test(name);
  try {
    return toTerm(jsep(rewrite(text.match(TOKEN) ?? [], multiplies)), 0);
  } catch (error) {
    const cause = error instanceof InputError ? error.message : 'an operator or a bracket is out of place';
    const shown = text.length > 80 ? `${text.slice(0, 80)}…` : text;
    throw new InputError(`Cannot read ${JSON.stringify(shown)}: ${cause}.`);
  }
}

function tooDeep(): InputError {
  return new InputError(`it is nested more than ${LIMITS.nesting} deep; simplify it`);
}

function rewrite(tokens: string[], multiplies: (name: string) => boolean): string {
  let depth = 0;
  const pieces = tokens.map((token, index) => {
    const previous = tokens[index - 1] ?? '';
    const afterName = /^[A-Za-z]/.test(previous);
    const afterNumber = /^\.?\d/.test(previous);
    const times = afterName || afterNumber || /[)"]$/.test(previous) ? '*' : '';
    if (token === '(') {
      if (++depth > LIMITS.nesting) throw tooDeep();
      return afterName && !multiplies(previous) ? '(' : `${times}${GROUP}(`;
    }
    if (token === ')' || token === ',') {
      if (token === ')') depth--;
      if (depth < 0 || (token === ',' && depth === 0)) throw new InputError(`"${token}" is outside any brackets`);
      if (!times && !(previous === '(' && token === ')')) throw new InputError(`a value is missing before "${token}"`);
      return token;
    }
    if (/^".+"$/.test(token)) return token;
    if (/^[A-Za-z]/.test(token)) return `${times}_${token.replaceAll("'", '$')}`;
    if (/^\.?\d/.test(token)) {
      if (afterNumber || afterName) throw new InputError(`put an operator between ${previous} and ${token}`);
      return times + token;
    }
    if (OPERATOR.test(token)) return TO_JSEP[token] ?? token;
    throw new InputError(`${JSON.stringify(token)} is not in the language; write as in angle(A, B, C) = 2*sqrt(3)*pi`);
  });
  if (depth > 0) throw new InputError('a closing bracket is missing');
  if (pieces.length === 0) throw new InputError('it is empty');
  return pieces.join(' ');
}

function toTerm(expression: jsep.Expression, depth: number): Term {
  if (depth > LIMITS.nesting) throw tooDeep();
  const node = expression as jsep.CoreExpression;
  const inner = (child: jsep.Expression): Term => toTerm(child, depth + 1);
  switch (node.type) {
    case 'Literal':
      if (typeof node.value === 'string') return { kind: 'name', name: node.raw };
      if (!Number.isFinite(node.value)) throw new InputError('a number is too large');
      return { kind: 'number', value: Number(node.value), text: node.raw };
    case 'Identifier':
      return { kind: 'name', name: originalName(node.name) };
    case 'UnaryExpression':
      return node.operator === '-' ? call('neg', inner(node.argument)) : inner(node.argument);
    case 'BinaryExpression': {
      const left = node.left as jsep.CoreExpression;
      if (node.operator === '**' && left.type === 'UnaryExpression') {
        return toTerm({ ...left, argument: { ...node, left: left.argument } }, depth);
      }
      return call(FROM_JSEP[node.operator] ?? node.operator, inner(left), inner(node.right));
    }
    case 'CallExpression': {
      const name = String(node.callee.name);
      if (name !== GROUP) return call(originalName(name), ...node.arguments.map(inner));
      const [only, ...rest] = node.arguments;
      if (only && rest.length === 0) return toTerm(only, depth);
      throw new InputError('brackets hold one value; give coordinates as at(A, 2, -3)');
    }
    default:
      throw new InputError('it is not one expression');
  }
}

function originalName(identifier: string): string {
  return identifier.slice(1).replaceAll('$', "'");
}
