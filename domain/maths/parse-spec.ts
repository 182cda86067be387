import { InputError } from '../input-error.js';
import { OPERATIONS } from './expression/arithmetic.js';
import { LIMITS } from './expression/limits.js';
import { parseTerm } from './expression/parse-term.js';
import { printTerm } from './expression/print-term.js';
import { hasManyDecimals, RELATIONS, subterms, type Term } from './expression/terms.js';
import type { FigureSpec } from './spec.js';
import type { Parsed, Word } from './topic.js';

export function checkCount(count: number, what: keyof typeof LIMITS, noun: string = what): void {
  if (count > LIMITS[what]) {
    throw new InputError(
      `The spec has ${count} ${noun}; the limit is ${LIMITS[what]}. Leave out what the key does not need.`,
    );
  }
}

/** The names that a bracket after them applies, rather than multiplies. */
export function definedNames(spec: Pick<FigureSpec, 'objects'>): string[] {
  return spec.objects.flatMap((text) => /^\s*(?:curve|conic)\s*\(\s*(\w+)/.exec(text)?.[1] ?? []);
}

export function parseSpec(spec: FigureSpec): Parsed {
  checkCount(spec.objects.length, 'objects');
  checkCount(spec.constraints.length, 'constraints');
  const texts = [...spec.objects, ...spec.constraints.map(({ fact }) => fact), spec.ask];
  // One overlong string gets the parser's own, more exact, message.
  const characters = texts.reduce((sum, text) => sum + Math.min(text.length, LIMITS.characters), 0);
  checkCount(characters, 'totalCharacters', 'characters');
  const curveNames = definedNames(spec);
  const parse = (text: string): Term => {
    const term = parseTerm(text, curveNames);
    for (const part of subterms(term)) if (part.kind === 'number' && hasManyDecimals(part.text)) part.isGiven = true;
    return term;
  };
  return {
    spec,
    objects: spec.objects.map(parse),
    facts: spec.constraints.map(({ fact }) => parse(fact)),
    ask: parse(spec.ask),
  };
}

export const nameOfWord = ({ usage }: Word): string => usage.slice(0, usage.indexOf('('));

function fits({ usage }: Word, given: number): boolean {
  // Brackets inside an argument's example hold no arguments of the word's own.
  const inside = usage.slice(usage.indexOf('(') + 1, -1).replace(/\([^()]*\)/g, '');
  const places = inside.split(',').filter((place) => place.trim());
  return inside.endsWith('…') ? given >= places.length - 1 : given === places.length;
}

/** Refuses a call that is neither arithmetic nor one of these words in one of its forms. */
export function checkWords({ objects, facts, ask }: Parsed, words: Word[]): void {
  for (const term of [...objects, ...facts, ask].flatMap(subterms)) {
    if (term.kind !== 'call' || OPERATIONS.has(term.name) || RELATIONS.includes(term.name)) continue;
    const forms = words.filter((word) => nameOfWord(word) === term.name);
    if (forms.some((word) => fits(word, term.args.length))) continue;
    const usages = (forms.length > 0 ? forms : words).map(({ usage }) => usage).join(', ');
    throw new InputError(`Cannot use "${printTerm(term)}" here. Write ${forms.length > 0 ? '' : 'one of '}${usages}.`);
  }
}
