// The flags of `review edit`. They name options by the letters that `items` shows.

import { readFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Changes } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import { type ItemContent, optionLabel } from '../domain/items/item.js';
import { feedbackPart } from '../domain/items/stale.js';
import { plainIssue } from '../domain/plain-issue.js';
import { wholeNumber } from './flags.js';

type ByLetter = Record<string, string>;

export interface EditFlags {
  stem?: string;
  option?: ByLetter;
  optionFeedback?: ByLetter;
  key?: string;
  explanation?: string;
  alt?: string;
  evidence?: string[];
  figure?: Changes['figure'];
  confirm?: string[];
  base?: number;
  changes?: string;
}

function byLetter(text: string, earlier: ByLetter = {}): ByLetter {
  const [, letter, words = ''] = /^\s*([a-z])\s*=(.*)$/is.exec(text) ?? [];
  if (!letter) throw new InvalidArgumentError('Give a letter and its text, such as "B=the kelp".');
  return { ...earlier, [letter.toUpperCase()]: words };
}

const collected = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function withEditFlags(command: Command): Command {
  return command
    .option('--stem <text>', 'the new question')
    .option('--option <letter=text>', 'an option; the next letter adds one, and no text removes one', byLetter)
    .option('--option-feedback <letter=text>', 'why an option is right or wrong', byLetter)
    .option('--key <answer>', "the right option's letter, or the answer of an item without options")
    .option('--explanation <text>', 'the explanation or worked solution')
    .option('--alt <text>', "the figure's alt text")
    .option('--evidence <words>', 'words of a sentence that backs the key; repeat it for each', collected)
    .addOption(
      new Option('--figure <what>', 'have code draw the figure again, or remove it').choices(['redraw', 'remove']),
    )
    .option(
      '--confirm <part>',
      'a stale part that is right as it stands, such as explanation, feedback:B or all; or key, where an import doubts it',
      collected,
    )
    .option('--base <n>', 'the version that you began on; what was done since is merged', wholeNumber(1, 1_000_000))
    .option('--changes <file>', 'a JSON file of changes as the API takes them; other flags override it');
}

async function readChanges(file: string): Promise<Changes> {
  const { changesSchema } = await import('../domain/items/decision.js');
  const { decodeText } = await import('../adapters/readers/decode-text.js');
  const bytes = await readFile(file).catch((error) => {
    throw new InputError(`Cannot read ${file} (${error.code}).`);
  });
  let value: unknown;
  try {
    value = JSON.parse(decodeText({ name: file, bytes }));
  } catch (error) {
    throw new InputError(`${file} is not JSON: ${(error as Error).message}`);
  }
  const { data, error } = changesSchema.safeParse(value);
  if (!data)
    throw new InputError(
      `${file}: ${error.issues[0]?.path.join('.') || 'its value'}: ${error.issues.slice(0, 1).map(plainIssue)}`,
    );
  return data;
}

function confirmed(names: string[], ids: Map<string, string>): string[] {
  return names
    .flatMap((text) => text.split(','))
    .map((text) => {
      const id = ids.get(/^\s*feedback:(.)\s*$/i.exec(text)?.[1]?.toUpperCase() ?? '');
      return id ? feedbackPart({ id }) : text.trim();
    });
}

export async function changesFrom(flags: EditFlags, { options }: Pick<ItemContent, 'options'>): Promise<Changes> {
  const { stem, option = {}, optionFeedback = {}, key, explanation, alt, evidence, figure, confirm, base } = flags;
  const ids = new Map(options.map(({ id }, index) => [optionLabel(index), id]));
  for (let next = optionLabel(ids.size); option[next]; next = optionLabel(ids.size)) ids.set(next, `new ${next}`);
  const named = Object.keys({ ...option, ...optionFeedback });
  const unknown = named.find((letter) => !ids.has(letter));
  if (unknown) throw new InputError(`The item has no option ${unknown}.`);
  const changed = [...ids]
    .filter(([letter]) => option[letter]?.trim() !== '')
    .map(([letter, id]) => ({ id, text: option[letter], feedback: optionFeedback[letter] }));
  const given = {
    stem,
    options: named.length > 0 ? changed : undefined,
    key: ids.get(key?.trim().toUpperCase() ?? '') ?? key,
    explanation,
    alt,
    evidence: evidence?.filter((words) => words.trim()),
    figure,
    confirm: confirm && confirmed(confirm, ids),
    base,
  };
  const fromFile = flags.changes ? await readChanges(flags.changes) : {};
  return { ...fromFile, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
