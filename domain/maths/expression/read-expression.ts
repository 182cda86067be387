// Reads maths as people write it (`2 sin 3x`, `|x − 1|`, `log₂ 8`, `ax²`), where the language wants brackets.
import { InputError } from '../../input-error.js';
import { plainNotation } from '../text/plain-notation.js';
import { CONSTANTS, evaluateArithmetic, OPERATIONS } from './arithmetic.js';
import { parseTerm } from './parse-term.js';
import { subterms, type Term } from './terms.js';

const BRACKETED = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const BARE_ARGUMENT = String.raw`(?:[\d.]+ ?)?(?:pi|[a-z])(?![a-z])(?:\^\d+)?|[\d.]+°?`;
const APPLICATION = new RegExp(
  String.raw`(?<![a-z])(sin|cos|tan|ln|log)(?:_(\d+|[a-z]|${BRACKETED}))?(?:\^(\d))? ?(${BRACKETED}|abs${BRACKETED}|${BARE_ARGUMENT})`,
  'g',
);

/** The term that a formula in plain, Unicode or LaTeX notation stands for; undefined when it is not one formula. */
export function readExpression(text: string): Term | undefined {
  try {
    return parseTerm(bracketArguments(separateLetters(bracketBars(plainNotation(text)))));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The letters in a term, or undefined when it calls something that is not arithmetic. */
export function lettersOf(term: Term): string[] | undefined {
  const parts = subterms(term);
  const isArithmetic = parts.every((part) => {
    if (part.kind !== 'call') return true;
    const operation = OPERATIONS.get(part.name);
    return operation && part.args.length >= operation.least && part.args.length <= operation.most;
  });
  const names = parts.flatMap((part) => (part.kind === 'name' && !CONSTANTS.has(part.name) ? [part.name] : []));
  return isArithmetic ? [...new Set(names)] : undefined;
}

export function readNumber(text: string): number | undefined {
  const term = readExpression(text);
  const value = term && lettersOf(term)?.length === 0 ? evaluateArithmetic(term) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Two letters side by side multiply, as in `xy` and `xe^x`. */
function separateLetters(text: string): string {
  return text.replace(/(?<![a-zA-Z])(?!pi|ln)([a-z])([a-z])(?![a-zA-Z])/g, '$1 $2');
}

function bracketBars(text: string): string {
  return text.replace(/\|([^|]+)\|/g, ' abs($1)');
}

function bracketArguments(text: string): string {
  return text.replace(APPLICATION, (_, name: string, base = '', power = '', written: string) => {
    const inner = bracketArguments(written.replace(/^\((.*)\)$/, '$1'));
    const inDegrees = !name.startsWith('l') && inner.includes('°');
    const applied = inDegrees ? `${name}d(${inner.replaceAll('°', '')})` : `${name}(${inner}${base && `, ${base}`})`;
    return power ? `${applied}^${power}` : applied;
  });
}
