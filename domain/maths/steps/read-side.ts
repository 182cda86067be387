// One side of a printed equation, as every term that its writer may have meant.
import { readExpression } from '../expression/read-expression.js';
import { call, isCall, numberTerm, type Term } from '../expression/terms.js';
import { UNITS } from './find-equations.js';

const POINT = "[A-Z]\\d?'?";
const MEASURE = new RegExp(`(?<![A-Za-z])(?:m? ?∠(?:(?:${POINT}){3}|${POINT}|\\d+)|(?:${POINT}){2})(?![A-Za-z])`, 'g');
const UNIT = new RegExp(
  `(?:(?<=[\\d)]|pi) ?(${UNITS})|(?<=[\\d)]|pi) ([mgL]))(?:\\^[23]|\\^\\([23]\\))?(?![A-Za-z(])`,
  'g',
);
const BRACKETED = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const WAVE = '(sin|cos|tan)';

/** Each is a way in which people differ: whether `%` divides, `°` makes radians, and `6/2π` divides by π. */
const CONVENTIONS: ((text: string) => string[])[] = [
  (text) => [text.replace(/([\d.]+)%/g, '($1/100)').replaceAll('%', '/100'), text.replaceAll('%', '')],
  (text) => [
    text,
    text.replace(new RegExp(`/([\\d.]+(?:(?:sqrt)?${BRACKETED}|pi|[a-z](?![a-z]))(?:\\^\\d)?)`, 'g'), '/($1)'),
  ],
];

function inDegrees(term: Term): Term {
  if (term.kind !== 'call') return term;
  return call(isCall(term, 'sin', 'cos', 'tan') ? `${term.name}d` : term.name, ...term.args.map(inDegrees));
}

function termsOf(text: string): Term[] | undefined {
  const term = readExpression(text.replaceAll('°', ''));
  if (!term) return undefined;
  const hasWave = new RegExp(`(?<!a)${WAVE}`).test(text);
  if (hasWave) return text.includes('°') ? [inDegrees(term)] : [term, inDegrees(term)];
  return /°|a(?:sin|cos|tan)d/.test(text) ? [term, call('*', term, numberTerm(Math.PI / 180))] : [term];
}

/** A measure becomes a name in quotes. Undefined where the text is not one formula. */
export function readSide(text: string): { terms: Term[]; units: string[] } | undefined {
  // Letters round a number are more often a times sign or a remainder than a product.
  if (text.length > 300 || /\d ?[xXRr] ?[\d(]|\d [A-Za-z]\b(?<![mgL])|\d \(/.test(text)) return undefined;
  const units = [...text.matchAll(UNIT)].map(([, long, short]) => long ?? short ?? '');
  const bare = text
    .replace(UNIT, '')
    .replace(/[$£€]|(?<=\d)…/g, '')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(new RegExp(`(?:arc|(?=\\w+\\^\\(?-1))${WAVE}(?:\\^\\(?-1\\)?)?`, 'g'), 'a$1d')
    .replace(MEASURE, (name) => `("${name.replace(/^m? ?/, '')}")`)
    .replace(new RegExp(`${WAVE} ?\\("∠[^"]+"\\)`, 'g'), (wave) => wave.replace(/\)$/, '°)'))
    .replace(/\/ (\S+)/g, (all, word: string) => {
      // Brackets that close round the whole division are no part of its divisor.
      const divisor = word.includes('(') ? word : word.replace(/\)+$/, '');
      return readExpression(divisor) ? `/(${divisor})${word.slice(divisor.length)}` : all;
    });
  const texts = CONVENTIONS.reduce((all, ways) => [...new Set(all.flatMap(ways))], [bare]);
  const terms = texts.map(termsOf);
  return terms.every((ways) => ways !== undefined) ? { terms: terms.flat(), units } : undefined;
}
