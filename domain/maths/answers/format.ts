// Keys as a student reads them.

import { evaluateArithmetic } from '../expression/arithmetic.js';
import { displayTerm } from '../expression/display-term.js';
import { parseTerm } from '../expression/parse-term.js';
import { parseFraction, toNumber } from '../expression/precise.js';
import { placesAsked, type Rounding, roundedFraction, roundedText } from '../expression/rounding.js';
import type { Answer, AnswerOf, Interval } from './answer.js';
import { exactForm } from './exact-form.js';
import { isCurrency } from './units.js';

/** The exact form where there is one (`5√13`, `3π/4`, `7/3`, `7.2`), else rounded. `decimals` always rounds. */
export function formatNumber(value: number, rounding: Rounding = {}): string {
  const decimals = placesAsked(rounding);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'undefined' : `${value < 0 ? '−' : ''}∞`;
  const exact = decimals === undefined ? exactForm(value) : undefined;
  return exact === undefined ? roundedText(value, decimals).replace('-', '−') : displayTerm(parseTerm(exact));
}

export function formatAnswer(answer: Answer, options: Rounding = {}): string {
  const show = (value: number): string => formatNumber(value, options);
  const showTerm = (text: string): string => {
    const term = parseTerm(text);
    return placesAsked(options) === undefined ? displayTerm(term) : show(evaluateArithmetic(term));
  };
  switch (answer.type) {
    case 'number':
      return withUnit(inFull(answer, options) ?? inCents(answer, options) ?? show(answer.value), answer.unit);
    case 'point':
      return `(${answer.value.map(show).join(', ')})`;
    case 'intervals':
      return answer.variable ? formatInequality(answer.value, answer.variable, show) : formatSet(answer.value, show);
    case 'equation':
      return displayTerm(parseTerm(answer.value));
    case 'boolean':
      return answer.value ? 'Yes' : 'No';
    case 'expression':
      return named(answer.variable, displayTerm(parseTerm(answer.value)));
    case 'roots': {
      const roots = answer.value.map((root) => named(answer.variable, showTerm(root)));
      return roots.join(answer.variable ? ' or ' : ', ') || NO_SOLUTION;
    }
    case 'solution':
      return Object.entries(answer.value)
        .map(([letter, value]) => named(letter, showTerm(value)))
        .join(', ');
    case 'ratio':
      return answer.value.map(show).join(' : ');
    case 'text':
      return answer.value;
  }
}

const NO_SOLUTION = 'No solution';

const named = (letter: string | undefined, value: string): string => (letter ? `${letter} = ${value}` : value);

/** Money is $12.50, never $12.5 or $25/2. A price finer than a cent, as a unit price may be, keeps its digits. */
function inCents({ value, unit }: AnswerOf<'number'>, rounding: Rounding): string | undefined {
  if (
    !isCurrency(unit?.[0]) ||
    placesAsked(rounding) !== undefined ||
    /^-?\d+(?:\.\d{3,4})?$/.test(exactForm(value) ?? '')
  )
    return undefined;
  return formatNumber(value, { decimals: 2 });
}

/** A distractor that was copied from the key has the key's `exact` beside another value. */
export function exactOf(answer: Answer): string | undefined {
  const exact = answer.type === 'number' ? answer.exact : undefined;
  return exact !== undefined && toNumber(parseFraction(exact)) === answer.value ? exact : undefined;
}

function inFull(answer: Answer, rounding: Rounding): string | undefined {
  const decimals = placesAsked(rounding);
  const exact = exactOf(answer);
  return (exact && decimals !== undefined ? roundedFraction(parseFraction(exact), decimals) : exact)?.replace('-', '−');
}

export function withUnit(text: string, unit: string | undefined): string {
  if (!unit) return text;
  const [symbol = '', per] = unit.split('/');
  if (isCurrency(symbol)) return text.replace(/^−?/, (sign) => sign + symbol) + (per ? `/${per}` : '');
  if (text === '1' && /^[a-z]{3,}s$/.test(unit))
    return `1 ${unit.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|ss|bus)es$|(?<!s)s$/, '')}`;
  if (/^[%p¢]$/.test(unit)) return text + unit;
  if (unit === '°') return /[ /√]/.test(text) ? `(${text})°` : `${text}°`;
  return /\D | \D/.test(text) && !text.includes(')/') ? `(${text}) ${unit}` : `${text} ${unit}`;
}

function formatSet(intervals: Interval[], show: (value: number) => string): string {
  if (intervals.length === 0) return '∅';
  return intervals
    .map(({ from, to, fromClosed, toClosed }) => {
      if (from !== null && from === to) return `{${show(from)}}`;
      return `${fromClosed ? '[' : '('}${show(from ?? -Infinity)}, ${show(to ?? Infinity)}${toClosed ? ']' : ')'}`;
    })
    .join(' ∪ ')
    .replaceAll('} ∪ {', ', ');
}

function formatInequality(intervals: Interval[], letter: string, show: (value: number) => string): string {
  if (intervals.length === 0) return NO_SOLUTION;
  const lacksOnlyPoints = intervals.every(
    ({ from, to, fromClosed, toClosed }, index) =>
      !fromClosed && !toClosed && to === (intervals[index + 1]?.from ?? null) && (index > 0 || from === null),
  );
  if (lacksOnlyPoints) {
    const gaps = intervals.flatMap(({ to }) => (to === null ? [] : show(to)));
    return gaps.length > 0 ? `${letter} ≠ ${gaps.join(', ')}` : 'All real numbers';
  }
  return intervals
    .map(({ from, to, fromClosed, toClosed }) => {
      if (to === null) return `${letter} ${fromClosed ? '≥' : '>'} ${show(from ?? -Infinity)}`;
      if (from === to) return `${letter} = ${show(to)}`;
      const upper = `${letter} ${toClosed ? '≤' : '<'} ${show(to)}`;
      return from === null ? upper : `${show(from)} ${fromClosed ? '≤' : '<'} ${upper}`;
    })
    .join(' or ');
}
