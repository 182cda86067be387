// Tags describe an item and are no part of any version, so changing them needs no second review.
import { InputError } from '../input-error.js';
import type { ItemContent, Provenance, Tags } from './item.js';

const MOST_KEY_LENGTH = 40;
const MOST_VALUE_LENGTH = 200;
const MOST_TAGS = 100;
const KEY = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]*$/u;
const KEY_ALIASES = new Map([
  ['topics', 'topic'],
  ['standards', 'standard'],
  ['grades', 'grade'],
]);

/** An item has one value of these, so a new one takes the place of the old. */
export const hasOneValue = (key: string): boolean => key === 'difficulty' || key === 'marks';

const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

function tagKey(typed: string): string {
  const key = tidy(typed).toLowerCase();
  if (!KEY.test(key) || key.length > MOST_KEY_LENGTH)
    throw new InputError(
      `"${key.slice(0, 60)}" cannot name a tag. Use up to ${MOST_KEY_LENGTH} letters, digits, spaces, dots and dashes.`,
    );
  return KEY_ALIASES.get(key) ?? key;
}

/** What values are compared by. */
export const tagTerm = (value: string): string => tidy(value).toLowerCase();

/** Repeats are dropped, whatever their case. */
export function tagsFrom(pairs: Iterable<readonly [key: string, value: string]>): Tags {
  const tags = new Map<string, string[]>();
  for (const [key, value] of pairs) {
    const values = tags.get(key) ?? [];
    if (!values.some((other) => tagTerm(other) === tagTerm(value))) tags.set(key, [...values, value]);
  }
  return Object.fromEntries(tags);
}

export const tagPairs = (tags: Tags = {}): [key: string, value: string][] =>
  Object.entries(tags).flatMap(([key, values]) => values.map((value): [string, string] => [key, value]));

/** A user's key may be any word, "constructor" too. */
export const tagValues = (tags: Tags | undefined, key: string): string[] =>
  tags && Object.hasOwn(tags, key) ? (tags[key] ?? []) : [];

function cleanPair([typedKey, typed]: readonly [string, unknown]): [string, string] {
  const key = tagKey(typedKey);
  const value = typeof typed === 'object' ? '' : tidy(String(typed ?? ''));
  if (!value || value.length > MOST_VALUE_LENGTH)
    throw new InputError(`The tag "${key}" needs a value of 1 to ${MOST_VALUE_LENGTH} characters.`);
  // A spreadsheet may save 8 as 8.0, and 1.5 as 1,5.
  const number = (key === 'marks' || key === 'grade') && /^\d+(?:[.,]\d+)?$/.test(value);
  if (key === 'marks' && !(number && Number(value.replace(',', '.')) > 0))
    throw new InputError(`The tag "marks" must be a number above 0, not "${value}".`);
  if (key === 'marks') return [key, `${Number(value.replace(',', '.'))}`];
  return [key, number ? value.replace(/[.,]0+$/, '') : value];
}

function cleanPairs(pairs: (readonly [string, unknown])[]): Tags {
  if (pairs.length > MOST_TAGS) throw new InputError(`Give at most ${MOST_TAGS} tags.`);
  return tagsFrom(pairs.map(cleanPair));
}

/** From JSON, where a value may be a number, or stand without its list. */
export function cleanTags(given: Record<string, unknown>): Tags {
  return cleanPairs(
    Object.entries(given).flatMap(([key, values]) => [values].flat().map((one) => [key, one] as const)),
  );
}

/** From texts such as "topic=circles". */
export function parseTags(texts: readonly string[]): Tags {
  return cleanPairs(
    texts.map((text) => {
      const at = text.indexOf('=');
      if (at < 1) throw new InputError(`"${text.slice(0, 60)}" is no tag. Write KEY=VALUE, as in topic=circles.`);
      return [text.slice(0, at), text.slice(at + 1)];
    }),
  );
}

/** Without a value, it is all of the key's. */
export interface Removal {
  key: string;
  value?: string;
}

export function parseRemoval(text: string): Removal {
  const [[key, value] = [tagKey(text)]] = text.includes('=') ? tagPairs(parseTags([text])) : [];
  return { key, value };
}

export const tagTexts = (tags?: Tags): string[] => tagPairs(tags).map(([key, value]) => `${key}=${value}`);

/** Besides itself, a standard finds those under it (8.G finds 8.G.B.7), and a source's name finds it in any folder. */
export function widerMatch(key: string, term: string): { starts: string } | { ends: string } | undefined {
  if (key === 'standard') return { starts: `${term}.` };
  return key === 'source' ? { ends: `/${term}` } : undefined;
}

/** An item must have every key that is asked for, with any of that key's values. */
export function matchesTags(tags: Tags | undefined, wanted: Tags): boolean {
  return Object.entries(wanted).every(([key, values]) => {
    const terms = tagValues(tags, key).map(tagTerm);
    return values.map(tagTerm).some((term) => {
      const wider = widerMatch(key, term);
      const isUnder = (own: string): boolean =>
        wider !== undefined && ('starts' in wider ? own.startsWith(wider.starts) : own.endsWith(wider.ends));
      return terms.some((own) => own === term || isUnder(own));
    });
  });
}

/** The file that a slot's source is, or is a problem of. */
export const sourceOf = (sourceName: string): string =>
  tidy(sourceName.replace(/, (?:problem .+|line \d+)$/s, '').replaceAll('\\', '/')).replace(/^\.\//, '');

/** What is known of an item that nobody has tagged: its file, and its branch of maths or its section's heading. */
export function evidentTags(
  { kind, type, evidence }: Pick<ItemContent, 'kind' | 'type' | 'evidence'>,
  { source, imported }: Pick<Provenance, 'source' | 'imported'>,
): Tags {
  const topic = kind === 'reading' ? evidence[0]?.heading : imported ? undefined : type;
  const pairs = [
    ['topic', tidy(topic ?? '').slice(0, MOST_VALUE_LENGTH)],
    ['source', sourceOf(source).slice(-MOST_VALUE_LENGTH)],
  ] as const;
  return tagsFrom(pairs.filter(([, value]) => value));
}
