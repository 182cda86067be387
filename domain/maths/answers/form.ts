// Where the form is what was asked for, an equal value is not enough: x² − 1 does not answer "Factor x² − 1".
import { parseTerm } from '../expression/parse-term.js';
import { argument, argumentsOf, isCall, nameOf, type Term } from '../expression/terms.js';
import { plainNotation } from '../text/plain-notation.js';
import type { Answer, AnswerOf } from './answer.js';
import { fractionOf } from './exact-form.js';
import { formatAnswer } from './format.js';
import { parseAnswer } from './parse.js';

/** For a text that has the key's value. */
export function isInKeysForm(text: string, key: Answer): boolean {
  const stated = parseAnswer(text, key.type);
  if (key.type === 'number' && key.form) {
    const numerals = (written: string): string => `${plainNotation(written).match(/(?<!\^)[\d.]*\d/g)}`;
    return fractionsOf(key).map(numerals).includes(numerals(text));
  }
  if (key.type === 'ratio') return `${stated?.value}` === `${key.value}`;
  if (key.type !== 'expression') return true;
  const typed = stated?.type === 'expression' ? stated.value : undefined;
  return typed !== undefined && isAsSimple(parseTerm(typed), parseTerm(key.value));
}

/** What a marker that only compares text should accept. */
export function waysToWrite(key: Answer & { text: string }): string[] {
  const others = (): string[] => {
    switch (key.type) {
      case 'number':
        return key.form ? fractionsOf(key) : [key.text.replaceAll(',', '')];
      case 'intervals':
        return key.variable ? [formatAnswer({ ...key, variable: undefined })] : [];
      case 'expression':
        return [key.text.replace(/^.* = /, ''), key.text.replace('× 10', 'x 10')];
      case 'text':
        return [key.text.replace(/[$£€]/g, ''), key.text.replace(/[$£€]/g, '').replace(' and ', ', ')];
      case 'roots':
        return [key.value, key.value.toReversed()].flatMap((value) =>
          [key.variable, undefined].map((variable) => formatAnswer({ type: 'roots', value, variable })),
        );
      case 'solution':
        return [`(${key.text.replace(/\w [=≈] /g, '').replace(/^\((.*)\)$/, '$1')})`];
      default:
        return [];
    }
  };
  return [key.text, ...others()];
}

function fractionsOf({ value, form }: AnswerOf<'number'>): string[] {
  const [top, bottom] = fractionOf(Math.abs(value), 1e7) ?? [];
  if (top === undefined || !bottom) return [];
  const sign = value < 0 ? '−' : '';
  const improper = `${sign}${top}${bottom === 1 ? '' : `/${bottom}`}`;
  const mixed = top > bottom && bottom > 1 ? `${sign}${Math.floor(top / bottom)} ${top % bottom}/${bottom}` : improper;
  return form === 'fraction' ? [improper, mixed] : [form === 'mixed' ? mixed : improper];
}

/** A whole power of a number or a bracket counts as so many factors. */
function factorsOf(term: Term): Term[] {
  if (isCall(term, '*', '/', 'neg')) return term.args.flatMap(factorsOf).filter((factor) => nameOf(factor) !== '1');
  const times = isCall(term, '^') && argument(term, 0).kind !== 'name' ? Number(nameOf(argument(term, 1))) : 0;
  return Number.isInteger(times) && times > 1 && times < 100 ? Array(times).fill(argument(term, 0)) : [term];
}

const leavesOf = (term: Term): Term[] =>
  factorsOf(term).flatMap((factor) => (factor.kind === 'call' ? argumentsOf(factor).flatMap(leavesOf) : factor));

const countOfTerms = (term: Term): number =>
  isCall(term, '+', '-') ? countOfTerms(argument(term, 0)) + countOfTerms(argument(term, 1)) : 1;

/** Numbers alone must be the key's own. With letters, the factors must be as many and as long as the key's. */
function isAsSimple(typed: Term, key: Term): boolean {
  const [given, wanted] = [leavesOf(typed), leavesOf(key)];
  if (wanted.every(({ kind }) => kind === 'number'))
    return `${given.map(nameOf).sort()}` === `${wanted.map(nameOf).sort()}`;
  const shape = (term: Term): string => `${factorsOf(term).map(countOfTerms).sort()}`;
  return shape(typed) === shape(key) && given.length <= wanted.length;
}
