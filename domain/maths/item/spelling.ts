// What we write is spelt as its author spells, or as the run says.
import type { ItemContent } from '../../items/item.js';

export type Spelling = 'us' | 'uk';

const PAIRS: [us: string, uk: string][] = [
  ...['', 'milli', 'centi', 'kilo'].map((prefix): [string, string] => [`${prefix}meter`, `${prefix}metre`]),
  ...['', 'milli'].map((prefix): [string, string] => [`${prefix}liter`, `${prefix}litre`]),
  ...['', 'in', 'circum', 'ortho'].map((prefix): [string, string] => [`${prefix}center`, `${prefix}centre`]),
  ...'color colored favorite favorable unfavorable neighbor neighboring harbor flavor behavior'
    .split(' ')
    .map((word): [string, string] => [word, word.replace(/(?<=.{3})or/, 'our')]),
  ...'labeled labeling unlabeled traveled traveling traveler canceled canceling modeled modeling'
    .split(' ')
    .map((word): [string, string] => [word, word.replace(/l(?=ed$|ing$|er$)/, 'll')]),
  ...'factorize factorized factorizing factorization rationalize rationalized rationalizing recognize maximize minimize'
    .split(' ')
    .map((word): [string, string] => [word, word.replace('iz', 'is')]),
  ['centered', 'centred'],
  ['theater', 'theatre'],
  ['gray', 'grey'],
  ['counterclockwise', 'anticlockwise'],
  ['trapezoid', 'trapezium'],
];
const INTO: Record<Spelling, Map<string, string>> = {
  uk: new Map(PAIRS),
  us: new Map(PAIRS.map(([us, uk]) => [uk, us])),
};
/** Not spellings, but as sure a sign. */
const BRITISH = /£|\b(?:work out|write down|pence|petrol|maths|simultaneous equations|standard form|surds?)\b/i;

const wordsOf = (text: string): string[] => (text.toLowerCase().match(/[a-z]+/g) ?? []).map(singular);
const singular = (word: string): string => word.replace(/s$/, '');

export function spellingOf(text: string): Spelling {
  const count = (spelling: Spelling): number => wordsOf(text).filter((word) => INTO[spelling].has(word)).length;
  const lead = count('us') - count('uk');
  return lead > 0 || (lead === 0 && BRITISH.test(text)) ? 'uk' : 'us';
}

/** `own` are words whose spellings stand, as a British author's "parking meter" does. */
function respelt(text: string, spelling: Spelling, own = ''): string {
  const kept = wordsOf(own);
  return text.replace(/(?<![\\\w])[A-Za-z][a-z]+/g, (word) => {
    const base = singular(word.toLowerCase());
    const other = kept.includes(base) ? undefined : INTO[spelling].get(base);
    if (!other) return word;
    const whole = other + word.slice(base.length);
    return /^[A-Z]/.test(word) ? whole.charAt(0).toUpperCase() + whole.slice(1) : whole;
  });
}

/** `chosen` is the run's spelling. Without it, that of the `authors` words is followed. An author's stem is never respelt. */
export function inSpelling<Content extends ItemContent>(
  content: Content,
  chosen: Spelling | undefined,
  isOurStem: boolean,
  authors = content.stem,
): Content {
  const { stem, options, key, explanation, figure } = content;
  const spelling = chosen ?? spellingOf(authors);
  const spelt = (text: string): string => respelt(text, spelling, chosen ? '' : authors);
  // An answer in words may be a name or a label, such as "Gray".
  const answer = (text: string): string => (/\d/.test(text) || isOurStem ? spelt(text) : text);
  return {
    ...content,
    stem: isOurStem ? spelt(stem) : stem,
    options: options.map((option) => ({ ...option, text: answer(option.text), feedback: spelt(option.feedback) })),
    key: typeof key === 'string' || key.type === 'text' ? key : { ...key, text: answer(key.text) },
    explanation: spelt(explanation),
    figure: figure && { ...figure, alt: spelt(figure.alt) },
  };
}
