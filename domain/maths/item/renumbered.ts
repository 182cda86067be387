// A story that code cannot read, with other numbers. That is safe only where its numbers and those of its spec pair off.
import type { Random } from '../../random.js';
import type { FigureSpec } from '../spec.js';
import {
  countsBehindOrdinals,
  lastPlace,
  NUMBER_IN_WORDS,
  numberOf,
  numbersInDigits,
  numbersInLetters,
  numeralsOf,
  withNumerals,
} from './numerals.js';

export interface Story {
  text: string;
  spec: FigureSpec;
}

const FORMULAS_OWN = [0, 1, 100];
const times = (values: number[], value: number): number => values.filter((other) => other === value).length;
const written = (text: string): string[] => text.match(NUMBER_IN_WORDS) ?? [];

/** The numbers that can change in both. None, if the spec holds a number that may have been worked out from them. */
function freeNumbers({ text, spec }: Story): number[] {
  const inDigits = written(text).map(numberOf);
  const inWords = [...inDigits, ...numbersInLetters(text)];
  const numerals = numeralsOf(spec).filter(({ value, isExponent }) => !isExponent || inWords.includes(value));
  const inSpec = numerals.map(({ value }) => value);
  const pairOff =
    `${inDigits}` === `${numbersInDigits(text)}` &&
    inDigits.every((value) => inSpec.includes(value)) &&
    inSpec.every(
      (value) =>
        FORMULAS_OWN.includes(value) ||
        times(inSpec, value) <= times(inWords, value) ||
        (value > 12 && inWords.includes(value)),
    );
  return pairOff ? inDigits.filter((value) => times(inWords, value) === 1 && !FORMULAS_OWN.includes(value)) : [];
}

const withValues = (spec: FigureSpec, fresh: Map<number, number>): FigureSpec =>
  withNumerals(spec, ({ value }) => fresh.get(value));

/** The spec of words that differ from the story's in free numbers alone. */
export function renumberedSpec(story: Story, text: string): FigureSpec | undefined {
  if (text.replace(NUMBER_IN_WORDS, '#') !== story.text.replace(NUMBER_IN_WORDS, '#')) return undefined;
  const fresh = written(text).map(numberOf);
  const changes = written(story.text)
    .map((old, index): [number, number] => [numberOf(old), fresh[index] ?? 0])
    .filter(([old, next]) => old !== next);
  const free = freeNumbers(story);
  return changes.every(([old]) => free.includes(old)) ? withValues(story.spec, new Map(changes)) : undefined;
}

/** What follows a number that the world fixes, or that would need other words: "52 cards", "3rd", "6-sided", "3/4". */
const FIXED = /^(?:(?:st|nd|rd|th)\b|-sided|[/}]|:\d\d| ?[ap]\.?m\b| (?:playing )?cards)/;
const isVowelSound = (value: number): boolean => /^(?:8|1[18](?:\d{3})*(?:\.|$))/.test(String(value));

/** Within a third of itself, or two steps, and as round as it was. */
function near(value: number, random: Random): number {
  const finest = lastPlace(value);
  const isRound = (step: number): boolean =>
    value >= 4 * step && Math.round(value / finest) % Math.round(step / finest) === 0;
  const step = [1000, 100, 50, 10, 5].map((round) => round * finest).find(isRound) ?? finest;
  const reach = Math.max(2, Math.floor(value / step / 3));
  return Number((value + step * Math.round((2 * random() - 1) * reach)).toPrecision(12));
}

/** Where a number stands among those of a story, and against 0, 1 and 100, which bound counts, chances and scores. */
export function rankIn(text: string, value: number): string {
  const others = [...numbersInDigits(text), ...numbersInLetters(text), ...FORMULAS_OWN];
  return others.map((other) => Math.sign(Number(value.toPrecision(9)) - other)).join();
}

/** It never ends, unless no number can change. The numbers keep their order of size, so a part stays less than its whole. */
export function* retold(story: Story, random: Random): Generator<Story | undefined> {
  const free = freeNumbers(story).filter((value) => !countsBehindOrdinals(story.text).includes(value));
  const places = [...story.text.matchAll(NUMBER_IN_WORDS)].map(({ 0: digits, index }) => ({
    value: numberOf(digits),
    before: story.text.slice(0, index),
    after: story.text.slice(index + digits.length),
  }));
  const moving = places.filter(
    ({ value, before, after }) => free.includes(value) && !FIXED.test(after) && !/(?:[/{]|\d:)$/.test(before),
  );
  while (moving.length > 0) {
    const fresh = new Map(moving.map(({ value }) => [value, near(value, random)]));
    const text = story.text.replace(NUMBER_IN_WORDS, (digits) => {
      const decimals = digits.split('.')[1]?.length ?? 0;
      const style = { useGrouping: digits.includes(','), minimumFractionDigits: decimals, maximumFractionDigits: 10 };
      return fresh.get(numberOf(digits))?.toLocaleString('en-US', style) ?? digits;
    });
    const fits = moving.every(({ value, before }) => {
      const now = fresh.get(value) ?? value;
      const keepsArticle = !/\ban? [$£€]?$/i.test(before) || isVowelSound(value) === isVowelSound(now);
      return keepsArticle && rankIn(text, now) === rankIn(story.text, value);
    });
    yield fits ? { text, spec: withValues(story.spec, fresh) } : undefined;
  }
}
