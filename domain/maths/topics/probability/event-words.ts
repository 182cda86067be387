// Tests and events in words. `read-event.ts` reads each back.
import { displayTerm } from '../../expression/display-term.js';
import { rationalOf } from '../../expression/rational.js';
import { argument, isCall, type Term } from '../../expression/terms.js';
import { COMPARISONS, inWords, isLabel, labelOf, withArticle } from '../../text/prose.js';
import { TOTAL_WORDS } from './events.js';
import { keyOf, RANKS, SUITS } from './trials.js';

export const PLACES = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** A label that is not one plain word goes in quotation marks. */
export const plainLabel = (label: string): string =>
  /^[a-z]+$/i.test(label) && !/^(?:and|or|not|no|given)$/i.test(label) ? label : `“${label}”`;
export const resultWords = (term: Term): string => (isLabel(term) ? plainLabel(labelOf(term)) : displayTerm(term));

const isJoined = (term: Term): boolean => isCall(term, 'and', 'or');

/** `asNoun` gives "a king" for "king". */
export function testWords(test: Term, asNoun: boolean): string {
  const inner = (part: Term): string => (isJoined(part) ? `(${testWords(part, asNoun)})` : testWords(part, asNoun));
  const named = (noun: string): string => (asNoun ? withArticle(noun) : noun);
  if (isCall(test, 'not')) {
    const part = argument(test, 0);
    return isCall(part, 'or') && part.args.length === 2
      ? `neither ${part.args.map(inner).join(' nor ')}`
      : `not ${inner(part)}`;
  }
  if (isCall(test, 'and', 'or')) {
    // "Not red or blue" and "a multiple of 3 or 5" would each be read another way.
    const isMixed = test.args.some((part) => part.kind !== 'number');
    const parts = test.args.map((part, index) =>
      isCall(part, 'not') && index < test.args.length - 1
        ? `(${inner(part)})`
        : part.kind === 'number' && isMixed && index > 0
          ? `equal to ${part.text}`
          : inner(part),
    );
    return parts.join(` ${test.name} `);
  }
  if (isCall(test, 'multipleOf', 'factorOf'))
    return named(`${test.name.slice(0, -2)} of ${displayTerm(argument(test, 0))}`);
  if (isCall(test, ...Object.keys(COMPARISONS)))
    return `${COMPARISONS[test.name]?.words} ${displayTerm(argument(test, 1))}`;
  const key = isLabel(test) ? keyOf(labelOf(test)) : '';
  if (key === 'face') return named('face card');
  return [...RANKS, ...SUITS, 'vowel', 'consonant', 'square', 'boy', 'girl'].includes(key)
    ? named(key)
    : resultWords(test);
}

export interface Naming {
  /** Of one result, and of several. */
  noun: string;
  nouns: string;
  count: number;
  /** Of each trial, where they are of different kinds. */
  subjects?: string[];
}

function countWords(count: Term, test: Term, { noun, nouns }: Naming): string {
  const isCompared = isCall(count, ...Object.keys(COMPARISONS));
  if (!isCompared && count.kind !== 'number')
    return `the number of ${nouns} that are ${testWords(test, true)} is ${testWords(count, true)}`;
  const number = rationalOf(isCompared ? argument(count, 1) : count).valueOf();
  const lead =
    { '>': 'more than', '<': 'fewer than', '>=': 'at least', '<=': 'at most' }[isCompared ? count.name : ''] ??
    'exactly';
  if (number === 0 && lead === 'exactly') return `no ${noun} is ${testWords(test, true)}`;
  return `${lead} ${inWords(number)} of the ${nouns} ${number === 1 ? 'is' : 'are'} ${testWords(test, true)}`;
}

export function eventWords(event: Term, naming: Naming): string {
  const { noun, nouns, count, subjects } = naming;
  const test = (place: number): string => testWords(argument(event, place), true);
  const inner = (part: Term): string => eventWords(part, naming).replace(/^.* (?:and|or) .*$|^it is not.*$/, '($&)');
  if (isCall(event, 'nth')) {
    const place = rationalOf(argument(event, 0)).valueOf() - 1;
    return subjects ? `the ${subjects[place]} shows ${test(1)}` : `the ${PLACES[place]} ${noun} is ${test(1)}`;
  }
  if (isCall(event, 'every')) return `${count === 2 ? 'each' : 'every'} ${noun} is ${test(0)}`;
  if (isCall(event, 'howMany')) return countWords(argument(event, 1), argument(event, 0), naming);
  if (isCall(event, ...TOTAL_WORDS)) return `the ${event.name.slice(0, -2)} of the ${nouns} is ${test(0)}`;
  const alike = ['numbers', 'results', 'letters'].includes(nouns) ? 'the same' : 'of the same kind';
  if (isCall(event, 'allSame')) return `the ${nouns} are ${count > 2 ? 'all ' : ''}${alike}`;
  if (isCall(event, 'not') && isCall(event.args[0], 'allSame'))
    return `the ${nouns} are not ${count > 2 ? 'all ' : ''}${alike}`;
  if (count === 1) return `the ${noun} is ${testWords(event, true)}`;
  if (isCall(event, 'not')) return `it is not true that ${inner(argument(event, 0))}`;
  return isCall(event, 'and', 'or') ? event.args.map(inner).join(` ${event.name} `) : '';
}
