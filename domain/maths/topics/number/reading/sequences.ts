import { readExpression } from '../../../expression/read-expression.js';
import { argumentsOf, call, isCall, subterms, type Term } from '../../../expression/terms.js';
import { exactValue } from '../exercise.js';
import { minus, numeral } from '../notation.js';
import { decline, list, number, patternOf, place, type Reading } from './slots.js';

const SEQUENCES: [RegExp, (found: (string | undefined)[]) => Term][] = [];
const sequenceAs = (wording: string, make: (found: (string | undefined)[]) => Term) =>
  SEQUENCES.push([patternOf(wording), make]);

export function listedSequence(kind: string | undefined, text = ''): Term {
  const terms = text.includes(',')
    ? list(text)
    : text.split(/ ?\+ ?| (?=- )/).map((part) => number(part.replace('- ', '-')));
  const [a = decline(), b = decline(), c = decline()] = terms;
  const isArithmetic = exactValue(minus(c, b)).equals(exactValue(minus(b, a)));
  // 1, 2, 4 may go on to 7 or to 8.
  if (kind ? (kind === 'arithmetic') !== isArithmetic : !isArithmetic && terms.length < 4) decline();
  return call('terms', ...terms);
}

const OPENING =
  '(?:(?:the|this|an?) )?(?:following )?(?:infinite )?(?:(arithmetic|geometric|linear) )?(?:number )?(?:sequence|series|progression)';
const THAT = ',? (?:with|whose|where|in which|given|if|has|having) (?:that )?(?:an? |the )?';
const IS = '(?: is| of| ?=)? ?';
const kindOf = (word?: string): string | undefined => (word === 'linear' ? 'arithmetic' : word);
sequenceAs(`(?:${OPENING},? )?\\{?([-\\d(][-+\\d./(), ]*?)(?:,? ?[-+]? ?…)?\\}?`, ([kind, text]) =>
  listedSequence(kindOf(kind), text),
);
sequenceAs(
  `${OPENING}${THAT}(?:first term|a_?1|a)${IS}N,? (?:and )?(?:an? |the |whose )?(?:common )?(difference|ratio|d|r)${IS}N`,
  ([kind, first, step = '', by]) => {
    const name = step.startsWith('d') ? 'arithmetic' : 'geometric';
    return kind && kindOf(kind) !== name ? decline() : call(name, number(first), number(by));
  },
);
sequenceAs(
  `${OPENING}${THAT}(?:NTH term|a_?\\(?(\\d+)\\)?)${IS}N,? and (?:the |whose )?(?:NTH term|a_?\\(?(\\d+)\\)?)${IS}N`,
  ([kind, i, at, a, j, then, b]) =>
    kindOf(kind) === 'arithmetic'
      ? call('arithmetic', place(i ?? at), number(a), place(j ?? then), number(b))
      : decline(),
);
sequenceAs(
  `${OPENING}(?:${THAT}(?:nth|general) term(?: is)?| given by| defined by)? (?:[atu]_?n ?= ?)?([-+*/^\\d(). n]*n[-+*/^\\d(). n]*)`,
  ([, formula = '']) => {
    const term = readExpression(formula) ?? decline();
    return subterms(term).every((part) => part.kind !== 'name' || part.name === 'n') ? term : decline();
  },
);

export function sequence(text = '', mayBeFormula = false): Term {
  const [pattern, make] = SEQUENCES.find(([wording]) => wording.test(text)) ?? decline();
  const term = make(pattern.exec(text)?.slice(1) ?? []);
  return mayBeFormula || isCall(term, 'terms', 'arithmetic', 'geometric') ? term : decline();
}

export const nextPlace = (text: string | undefined): Term =>
  isCall(sequence(text), 'terms') ? numeral(argumentsOf(sequence(text)).length + 1) : decline();

export function ofSequence(word: string, text: string | undefined, ...rest: Term[]): Reading {
  return { ask: call(word, sequence(text, word === 'term' || word === 'listTerms'), ...rest) };
}
