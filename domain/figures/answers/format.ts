// Keys as a student reads them.
import { parseTerm } from '../language/parse-term.js';
import type { Answer, Interval } from '../types.js';
import { displayTerm } from './display-term.js';
import { exactForm } from './exact-form.js';
import { roundedText } from './rounding.js';

/** The exact form where there is one (`5√13`, `3π/4`, `7/3`, `7.2`), else rounded. `decimals` always rounds. */
export function formatNumber(value: number, { decimals }: { decimals?: number | undefined } = {}): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'undefined' : `${value < 0 ? '−' : ''}∞`;
  const exact = decimals === undefined ? exactForm(value) : undefined;
  return exact === undefined ? roundedText(value, decimals).replace('-', '−') : displayTerm(parseTerm(exact));
}

export function formatAnswer(answer: Answer, options: { decimals?: number | undefined } = {}): string {
  const show = (value: number): string => formatNumber(value, options);
  switch (answer.type) {
    case 'number':
      return withUnit(show(answer.value), answer.unit);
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
