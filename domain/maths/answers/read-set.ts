// Sets of numbers in interval, roster, set-builder and inequality notation.

import { readNumber } from '../expression/read-expression.js';
import type { Interval } from './answer.js';
import { ALL_NUMBERS, interval, only, union } from './intervals.js';

const LETTER = /^(?:[a-df-z]|[a-z]\([a-z]\))$/;

/** `text` is in plain notation. */
export function readSet(text: string): Interval[] | undefined {
  if (/^(?:∅|\{ ?\}|(?:the )?empty set|no (?:real )?(?:solutions?|roots?|zeros?))$/i.test(text)) return [];
  if (/^(?:[Aa]ll reals?(?: numbers| values)?(?: of)?(?: [a-z])?|(?:[a-z] ?∈ ?)?[ℝR])$/.test(text))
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
  return readInterval(text.replace(/^[a-z] ?∈ ?/, '')) ?? readInequality(text) ?? readRoster(text);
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

function readRoster(text: string): Interval[] | undefined {
  const values = splitList(text.replace(/^\{(.*)\}$/, '$1').replaceAll(' and ', ',')).flatMap((member) => {
    const value = member.replace(/^[a-z](?:_?\d)? ?= ?/, '');
    return value.includes('±') ? [value.replace('±', '-'), value.replace('±', '+')] : [value];
  });
  const numbers = values.map(readNumber);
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
