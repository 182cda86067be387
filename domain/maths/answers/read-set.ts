// Sets of numbers in interval, roster, set-builder and inequality notation.

import { readNumber } from '../expression/read-expression.js';
import type { Interval } from './answer.js';
import { ALL_NUMBERS, interval, only, union } from './intervals.js';

const LETTER = /^(?:[a-df-zA-Z]|[a-z]\([a-z]\))$/;
export const NO_MEMBERS =
  /^(?:∅|\{ ?\}|(?:the )?empty set|(?:there (?:is|are) )?no (?:real )?(?:solutions?|roots?|zeros?))$/i;

/** `text` is in plain notation. */
export function readSet(text: string): Interval[] | undefined {
  if (NO_MEMBERS.test(text)) return [];
  if (
    /^(?:[Ii]nfinitely many(?: solutions)?|[Aa]ll reals?(?: numbers| values)?(?: of)?(?: [a-z])?|(?:[a-z] ?∈ ?)?[ℝR])$/.test(
      text,
    )
  )
    return [ALL_NUMBERS];
  const rule = /^\{ ?[a-z] ?[|:] ?(.+)\}$/.exec(text)?.[1] ?? text;
  const parts = rule.split(/∪|(?<=[)\]]) ?U ?(?=[([])|\bor\b/).map((part) => readPart(part.trim()));
  return parts.every((part) => part !== undefined) ? union(parts.flat()) : undefined;
}

/** Splits at the commas that no bracket encloses. */
export function splitList(text: string): string[] {
  const parts = [];
  let [depth, start] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const letter = text.charAt(index);
    depth += Number('([{'.includes(letter)) - Number(')]}'.includes(letter));
    if (letter !== ',' || depth !== 0) continue;
    parts.push(text.slice(start, index));
    start = index + 1;
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

function readPart(text: string): Interval[] | undefined {
  return readInterval(text.replace(/^[a-z] ?∈ ?/, '')) ?? readInequality(text) ?? readBoth(text) ?? readRoster(text);
}

function readInterval(text: string): Interval[] | undefined {
  if (!/^[([].*[)\]]$/.test(text)) return undefined;
  const ends = splitList(text.slice(1, -1)).map(readEnd);
  return ends.length === 2 ? between(ends[0], ends[1], text.startsWith('['), text.endsWith(']')) : undefined;
}

function readInequality(text: string): Interval[] | undefined {
  const [letter = '', excluded] = text.split(/ ?!= ?/, 2);
  if (excluded !== undefined) {
    const gaps = LETTER.test(letter) && text.split('!=').length === 2 ? readRoster(excluded) : undefined;
    const cuts = gaps && union(gaps).map(({ from }) => from);
    return cuts && [null, ...cuts].map((from, index) => ({ ...ALL_NUMBERS, from, to: cuts[index] ?? null }));
  }
  if (text.includes('<') === text.includes('>')) return undefined;
  const tokens = text.split(/ ?([<>]=?) ?/);
  if (text.includes('>')) tokens.reverse();
  if (LETTER.test(tokens[0] ?? '')) tokens.unshift('-∞', '<');
  else if (tokens.length === 3) tokens.push('<', '∞');
  const [from = '', lower = '', middle = '', upper = '', to = ''] = tokens;
  if (tokens.length !== 5 || !LETTER.test(middle)) return undefined;
  return between(readEnd(from), readEnd(to), lower.endsWith('='), upper.endsWith('='));
}

/** `x > 1 and x <= 4`, or `x != 1 and x != 4`. */
function readBoth(text: string): Interval[] | undefined {
  if (/^(\w) ?!=[^=]+(?:(?:,| and) ?\1 ?!=[^=]+)+$/.test(text))
    return readInequality(text.replace(/(?:,| and) ?\w ?!=/g, ','));
  const sides = text.split(' and ').map((side) => readInequality(side));
  const [lower, upper] = (['to', 'from'] as const).map((end) => sides.find((side) => side?.[0]?.[end] === null)?.[0]);
  if (sides.length !== 2 || sides.flat().length !== 2 || !lower || !upper) return undefined;
  return between(lower.from ?? undefined, upper.to ?? undefined, lower.fromClosed, upper.toClosed);
}

/** The values in `x = 1 or x = 2`, `{1, 2}` or `1 ± sqrt(2)`. */
export function membersOf(text: string): string[] {
  return splitList(text.replace(/^\{(.*)\}$/, '$1').replace(/,? (?:and|or) |;/g, ',')).flatMap((member) => {
    const value = member.replace(/^[a-zA-Z](?:_?\d)? ?[=≈] ?/, '').replace(/\+\/?-/, '±');
    return value.includes('±') ? [value.replace('±', '-'), value.replace('±', '+')] : [value];
  });
}

function readRoster(text: string): Interval[] | undefined {
  const numbers = membersOf(text).map(readNumber);
  return numbers.every((value) => value !== undefined) ? numbers.map(only) : undefined;
}

function readEnd(text: string): number | undefined {
  if (/^[-+]? ?(?:∞|inf|infinity)$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return readNumber(text.replace(/°$/, ''));
}

function between(
  from: number | undefined,
  to: number | undefined,
  fromClosed: boolean,
  toClosed: boolean,
): Interval[] | undefined {
  return from !== undefined && to !== undefined && from < to ? [interval(from, to, fromClosed, toClosed)] : undefined;
}
