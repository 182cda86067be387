import { optionValue } from '../checks/option-value.js';
import type { ChoiceItem } from '../checks/rule.js';
import { echoedWords } from '../checks/stem-echo.js';
import { countWords } from '../text/words.js';

const characters = (option: string): number => [...option].length;

/** Each strategy rates the options without the passage; its student picks the highest, at random among ties. */
const RATINGS = {
  longestInWords: ({ options }) => options.map(countWords),
  longestInCharacters: ({ options }) => options.map(characters),
  shortestInWords: ({ options }) => options.map((option) => -countWords(option)),
  shortestInCharacters: ({ options }) => options.map((option) => -characters(option)),
  echoesStem: (item) => echoedWords(item).map((words) => words.length),
  middleNumber: ({ options }) => closenessToMiddle(options),
} satisfies Record<string, (item: ChoiceItem) => number[]>;

export type Strategy = keyof typeof RATINGS | `position${number}`;

export interface Guessability {
  items: number;
  /** The expected score of guessing at random. This and all scores run from 0 to 1. */
  chance: number;
  /** Positions count from 1. */
  strategies: Record<Strategy, number>;
  best: { strategy: Strategy; score: number };
  /** How many keys have more characters than each of their distractors. */
  longestKeys: number;
}

/** Each strategy's chance of getting this item right. `positions` may ask for more positions than the item has. */
export function credits(item: ChoiceItem, positions = item.options.length): Record<Strategy, number> {
  const byCue = Object.entries(RATINGS).map(([strategy, rate]) => [strategy, credit(rate(item), item.key)]);
  const byPosition = Array.from({ length: positions }, (_, position) => [
    `position${position + 1}`,
    credit(
      item.options.map((_, index) => Number(index === position)),
      item.key,
    ),
  ]);
  return Object.fromEntries([...byCue, ...byPosition]);
}

/** What a test-wise student scores without reading. Where a strategy has nothing to go on, the student guesses. */
export function guessability(items: ChoiceItem[]): Guessability {
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
  const positions = items.reduce((most, { options }) => Math.max(most, options.length), 0);
  const rows = items.map((item) => credits(item, positions));
  const scores = (Object.keys(rows[0] ?? RATINGS) as Strategy[]).map((strategy) => ({
    strategy,
    score: mean(rows.map((row) => row[strategy] ?? 0)),
  }));
  return {
    items: items.length,
    chance: mean(items.map(({ options }) => 1 / options.length)),
    strategies: Object.fromEntries(scores.map(({ strategy, score }) => [strategy, score])) as Record<Strategy, number>,
    best: scores.reduce((best, entry) => (entry.score > best.score ? entry : best)),
    longestKeys: rows.filter((row) => row.longestInCharacters === 1).length,
  };
}

function credit(ratings: number[], key: number): number {
  const highest = Math.max(...ratings);
  return ratings[key] === highest ? 1 / ratings.filter((rating) => rating === highest).length : 0;
}

/** By rank, not by distance: of four numbers, the second and third tie. */
function closenessToMiddle(options: string[]): number[] {
  const values = options.map((option) => optionValue(option)?.value);
  const numbers = values.filter((value) => value !== undefined);
  if (numbers.length < 3) return options.map(() => 0);
  return values.map((value) =>
    value === undefined
      ? -options.length
      : -Math.abs(numbers.reduce((lean, other) => lean + Math.sign(other - value), 0)),
  );
}
