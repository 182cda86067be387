// Text with slots in braces, filled as a student reads it or as a spec states it.
import { InputError } from '../../input-error.js';
import { fractionOf } from '../answers/exact-form.js';
import { displayTerm } from '../expression/display-term.js';
import { printTerm } from '../expression/print-term.js';
import { roundedText } from '../expression/rounding.js';
import { namesIn, type Term } from '../expression/terms.js';
import { inWords, listed, ordinal } from '../text/prose.js';
import { checkNames, numberValue, parseFormula, type Value, type Values, workOut } from './formulas.js';
import { withValues } from './slots.js';

type Hole =
  | { kind: 'value'; formula: Term; format?: string | undefined }
  | { kind: 'formula'; formula: Term }
  /** `{hour|hours}` agrees with the last number before it. */
  | { kind: 'agreeing'; one: string; many: string };
export type Template = (string | Hole)[];

function asFraction(value: number, isMixed: boolean): string {
  const [top, bottom] = fractionOf(Math.abs(value), 10_000) ?? [Math.abs(value), 1];
  const whole = isMixed && top > bottom ? `${Math.floor(top / bottom)} ` : '';
  return `${value < 0 ? '-' : ''}${bottom === 1 ? top : `${whole}${whole ? top % bottom : top}/${bottom}`}`;
}

const FORMATS = new Map<string, (value: number) => string>(
  Object.entries({
    fraction: (value) => asFraction(value, false),
    mixed: (value) => asFraction(value, true),
    words: inWords,
    ordinal,
    bearing: (value) => String(value).padStart(3, '0'),
    ...Object.fromEntries(
      [0, 1, 2, 3, 4, 5, 6].map((places) => [places, (value: number) => roundedText(value, places)]),
    ),
  } satisfies Record<string, (value: number) => string>),
);

function holeFrom(inside: string, names: readonly string[]): Hole {
  if (inside.startsWith('=')) return { kind: 'formula', formula: parseFormula(inside.slice(1)) };
  const [one = '', many] = inside.split('|');
  if (many !== undefined) return { kind: 'agreeing', one, many };
  const [formula = '', format] = inside.split(':').map((part) => part.trim());
  if (format !== undefined && format !== 'sorted' && !FORMATS.has(format))
    throw new InputError(`{${inside}}: the formats are ${[...FORMATS.keys(), 'sorted'].join(', ')}.`);
  return { kind: 'value', formula: checkNames(parseFormula(formula), names), format };
}

/** `{{` and `}}` are braces themselves. */
export function parseTemplate(text: string, names: readonly string[]): Template {
  return text.split(/(\{\{|\{[^{}]*\}|\}\})/).map((piece, index) => {
    if (index % 2 === 0 && /[{}]/.test(piece))
      throw new InputError('a brace has no partner. Write {{ and }} to print braces.');
    if (index % 2 === 0) return piece;
    return piece === '{{' || piece === '}}' ? piece.charAt(0) : holeFrom(piece.slice(1, -1).trim(), names);
  });
}

/** What each hole holds, as formulas. The slots of a shown formula are each on show. */
export function holesOf(template: Template): Term[] {
  return template.flatMap((hole): Term[] => {
    if (typeof hole === 'string') return [];
    if (hole.kind === 'value') return [hole.formula];
    const names = hole.kind === 'formula' ? namesIn(hole.formula) : [hole.one, hole.many];
    return names.map((name) => ({ kind: 'name', name }));
  });
}

function held(hole: Exclude<Hole, { kind: 'agreeing' }>, values: Values): Value {
  const { formula } = hole;
  if (hole.kind === 'formula') return { kind: 'formula', term: withValues(formula, values) };
  return (formula.kind === 'name' && values.get(formula.name)) || numberValue(workOut(formula, values));
}

/** A sign or a fraction needs brackets beside an operator that would take only a part of it. */
export function fillSpecText(template: Template, values: Values): string {
  return template.reduce<string>((before, hole, index) => {
    if (typeof hole === 'string') return before + hole;
    if (hole.kind === 'agreeing') throw new InputError('{one|many} belongs in wording, not in a spec.');
    const value = held(hole, values);
    if (value.kind === 'word') return before + value.text;
    const format = hole.kind === 'value' ? hole.format : undefined;
    if (value.kind === 'list')
      return before + (format ? value.values.toSorted((a, b) => a - b) : value.values).join(', ');
    const isNumeral = value.kind === 'number' && /^(?:\d|fraction)$/.test(format ?? '');
    const text = isNumeral ? (FORMATS.get(format ?? '')?.(value.value) ?? '') : printTerm(value.term);
    const standsAlone =
      /(?:^|[(,=<>])\s*$/.test(before) && /^\s*(?:$|[),=<>!])/.test(String(template[index + 1] ?? ''));
    const inLabel = before.split('"').length % 2 === 0;
    return before + (standsAlone || inLabel || /^[\d.]+$/.test(text) ? text : `(${text})`);
  }, '');
}

/** Thousands are marked from five digits, so that a point or a list of years stays readable. */
export const grouped = (digits: string, from: number): string =>
  digits.replace(new RegExp(`(?<![.\\d])\\d{${from},}`, 'g'), (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','));

function numberShown(
  { value, term }: Value & { kind: 'number' },
  format: string | undefined,
  isMoney: boolean,
): string {
  const hasCents = isMoney && !Number.isInteger(value) && !/^-?\d+\.\d{3,4}$/.test(String(value));
  const text = FORMATS.get(format ?? (hasCents ? '2' : ''))?.(value) ?? displayTerm(term);
  return grouped(text.replace('-', '−'), isMoney ? 4 : 5);
}

const VOWEL_SOUND = /^(?!uni|us[eu]|ut[ei]|eu|one\b)(?:[aeiou]|hour|honest|8|1[18](?:,?\d{3})*(?![\d,]*\d))/i;
const SENTENCE_START = /(?:^|[.?!]\s+)$/;

/** The text so far, with "a" or "an" at its end as the next words need. */
export const withArticleFor = (before: string, next: string): string =>
  before.replace(
    /(?<=^|[\s(])(a|(?<=^|[.?!] )A)n?(?= [$£€]?$)/,
    (_, first: string) => first + (VOWEL_SOUND.test(next) ? 'n' : ''),
  );

/** The text so far and the next value, with the article, the capital and the sign that they need together. */
function joined(before: string, text: string, kind: Value['kind'], after: string): string {
  const lead = kind === 'formula' ? before : withArticleFor(before, text);
  if (kind === 'word')
    return (
      lead +
      (SENTENCE_START.test(lead) ? text.replace(/^[a-z](?=[a-z]| [a-z])/, (letter) => letter.toUpperCase()) : text)
    );
  if (kind !== 'number') return lead + text;
  if (text.startsWith('−') && /[$£€]$/.test(lead)) return `${lead.slice(0, -1)}−${lead.at(-1)}${text.slice(1)}`;
  const isBase = /^[²³^]/.test(after) && !/^[\d,.]+$/.test(text);
  const followsSign = text.startsWith('−') && /(?:[-−+×÷·/] ?)$/.test(lead);
  const isDivisor = text.includes('/') && lead.endsWith('/');
  return lead + (isBase || followsSign || isDivisor ? `(${text})` : text);
}

export function fillWording(template: Template, values: Values): string {
  let count = 0;
  return template.reduce<string>((before, hole, index) => {
    if (typeof hole === 'string') return before + hole;
    const after = String(template[index + 1] ?? '');
    if (hole.kind === 'agreeing') {
      const word = Math.abs(count) === 1 ? hole.one : hole.many;
      const value = values.get(word);
      return /\S$/.test(before)
        ? before + word
        : joined(before, value?.kind === 'word' ? value.text : word, 'word', after);
    }
    const value = held(hole, values);
    const format = hole.kind === 'value' ? hole.format : undefined;
    const shown = (number: Value & { kind: 'number' }): string => numberShown(number, format, /[$£€]$/.test(before));
    if (value.kind === 'word') return joined(before, value.text, 'word', after);
    if (value.kind === 'formula') return joined(before, displayTerm(value.term), 'formula', after);
    if (value.kind === 'list') {
      const entries = format === 'sorted' ? value.values.toSorted((a, b) => a - b) : value.values;
      const currency = /[$£€]$/.exec(before)?.[0] ?? '';
      const texts = entries.map((one, place) => (place > 0 ? currency : '') + shown(numberValue(one)));
      // In brackets it is a set or a sequence, and before dots it goes on.
      return before + (/[({[]$/.test(before) || /^, ?(?:…|\.\.)/.test(after) ? texts.join(', ') : listed(texts));
    }
    count = value.value;
    return joined(before, shown(value), format === 'words' ? 'word' : 'number', after);
  }, '');
}
