// Keys as a student reads them.

import { displayTerm } from '../expression/display-term.js';
import { parseTerm } from '../expression/parse-term.js';
import { parseFraction, toNumber } from '../expression/precise.js';
import { placesAsked, type Rounding, roundedFraction, roundedText } from '../expression/rounding.js';
import type { Answer, Interval } from './answer.js';
import { exactForm } from './exact-form.js';

/** The exact form where there is one (`5√13`, `3π/4`, `7/3`, `7.2`), else rounded. `decimals` always rounds. */
export function formatNumber(value: number, rounding: Rounding = {}): string {
  const decimals = placesAsked(rounding);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'undefined' : `${value < 0 ? '−' : ''}∞`;
  const exact = decimals === undefined ? exactForm(value) : undefined;
  return exact === undefined ? roundedText(value, decimals).replace('-', '−') : displayTerm(parseTerm(exact));
}

export function formatAnswer(answer: Answer, options: Rounding = {}): string {
  const show = (value: number): string => formatNumber(value, options);
  switch (answer.type) {
    case 'number':
      return withUnit(inFull(answer, options) ?? show(answer.value), answer.unit);
    case 'point':
      return `(${answer.value.map(show).join(', ')})`;
    case 'intervals':
      return formatSet(answer.value, show);
    case 'equation':
      return displayTerm(parseTerm(answer.value));
    case 'boolean':
      return answer.value ? 'Yes' : 'No';
  }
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

function withUnit(text: string, unit: string | undefined): string {
  if (!unit) return text;
  if (unit === '$') return text.replace(/^−?/, '$&$$');
  if (unit === '%') return `${text}%`;
  if (unit === '°') return /[ /√]/.test(text) ? `(${text})°` : `${text}°`;
  return text.includes(' ') && !text.includes(')/') ? `(${text}) ${unit}` : `${text} ${unit}`;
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
