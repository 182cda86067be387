// Items from item models: the flags that `generate math` and `schedule set` share.
import type { Command } from 'commander';
import { InputError } from '../domain/input-error.js';
import { MOST_ITEMS_PER_RUN } from '../domain/runs/size.js';
import type { LibraryRequest } from '../schemas/library.js';
import { shortText, wholeNumber } from './flags.js';

export interface LibraryFlags {
  count?: number;
  topic?: string[];
  standard?: string[];
  grade?: number[];
  difficulty?: string[];
  itemModel?: string[];
}

/** Without its count there is no request. */
export const FIELD_OF_LIBRARY_FLAG: Record<string, string> = {
  count: 'library',
  topic: 'topics',
  standard: 'standards',
  grade: 'grades',
  difficulty: 'difficulties',
  'item-model': 'ids',
};

/** The flag may be repeated, or list its values with commas. */
const listOf =
  <T>(parse: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, ...text.split(',').map((value) => parse(value.trim()))];

export function withLibraryFlags(command: Command): Command {
  const names = listOf(shortText(100));
  return command
    .option(
      '--count <n>',
      'items from the library, or from your own item models, at no model call; with a model, also from a chapter or a topic in free words',
      wholeNumber(1, MOST_ITEMS_PER_RUN),
    )
    .option('--topic <name>', 'with --count: only this topic (see `itemwright topics`); repeatable', names)
    .option('--standard <code>', 'with --count: only this standard, such as 8.G.B.7 or 8.G; repeatable', names)
    .option('--grade <n>', 'with --count: only this grade; repeatable', listOf(wholeNumber(1, 12)))
    .option('--difficulty <level>', 'with --count: easy, medium or hard; repeatable', names)
    .option('--item-model <id>', 'with --count: only this item model; repeatable', names);
}

/** A flag that is left out keeps its `earlier` value. */
export function libraryRequest(flags: LibraryFlags, earlier?: LibraryRequest): LibraryRequest | undefined {
  const { count = earlier?.count, topic, standard, grade, difficulty, itemModel } = flags;
  const lists = { topics: topic, standards: standard, grades: grade, difficulties: difficulty, ids: itemModel };
  const filter = Object.entries(lists).filter(([, values]) => values);
  if (count !== undefined) return { ...earlier, ...Object.fromEntries(filter), count };
  if (filter.length > 0)
    throw new InputError('Say how many library items you want with --count N. To tag your own problems, use --tag.');
  return undefined;
}
