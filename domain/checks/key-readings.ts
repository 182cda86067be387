// Which option a key names. "B" or "2" may be an option's place or its text, so the file's other keys are asked.
import { InputError } from '../input-error.js';
import { type ItemFields, LETTERS, textOf } from './item-fields.js';
import { quote } from './item-text.js';

export const KEY_STYLES = ['letter', 'text', 'from-1', 'from-0'] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

export interface KeyHabits {
  /** As the user has said. */
  style?: KeyStyle;
  /** Pairs such as `letter>text`: some key of the file can be read the first way and not the second. */
  shown: Set<string>;
}

/** Saying how the file's keys are written would settle it. */
export class UnclearKey extends InputError {}
export class SeveralKeys extends InputError {}

type Readings = Map<KeyStyle, number>;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const isNumber = (text: string): boolean => /^-?\d*\.?\d+$/.test(text);
const isTrueOrFalse = ({ options }: ItemFields): boolean => options.every(({ text }) => /^(?:true|false)$/i.test(text));

function byText(given: string, fields: ItemFields): number {
  const tests: ((text: string) => boolean)[] = [
    (text) => text === given,
    (text) => fold(text) === fold(given),
    (text) => isNumber(text) && isNumber(given) && Number(text) === Number(given),
    (text) => isTrueOrFalse(fields) && fold(text).charAt(0) === fold(given),
  ];
  const found = tests.map((test) => fields.options.findIndex(({ text }) => test(text)));
  return found.find((index) => index >= 0) ?? -1;
}

function readingsOf(fields: ItemFields): Readings {
  const { key, options, layout } = fields;
  const given = textOf(key);
  const [, word, name = '', rest] =
    /^(option|choice|answer)?[ _]?\(?(\w+?)(?:\.0)?(?:[).:]?|[).:]\s+(.+))$/s.exec(fold(given)) ?? [];
  // An empty column keeps its place.
  const places = options.map(({ label = '' }, index) =>
    layout === 'columns' ? (Number(label) || LETTERS.indexOf(label) + 1) - 1 : index,
  );
  const at = (place: number): number => {
    const index = places.indexOf(place);
    return rest === undefined || fold(options[index]?.text ?? '') === rest ? index : -1;
  };
  const isListed = layout === 'list' || layout === 'cell';
  const labelled = options.findIndex(({ label }) => !!label && [name, fold(given)].includes(fold(label)));
  const number = /^\d+$/.test(name) ? Number(name) : Number.NaN;
  const countsFromOne = !!word || rest !== undefined || (layout === 'columns' && isNumber(options[0]?.label ?? ''));
  const found: [KeyStyle, number][] =
    layout === 'apart'
      ? [['text', byText(given, fields)]]
      : isListed && typeof key === 'string' && labelled >= 0 && rest === undefined
        ? [['letter', labelled]]
        : [
            ['letter', at(LETTERS.indexOf(name))],
            ['text', byText(given, fields)],
            ['from-1', at(number - 1)],
            ['from-0', countsFromOne ? -1 : at(number)],
          ];
  return new Map(found.filter(([, index]) => index >= 0));
}

export function keyHabits(all: ItemFields[], style?: KeyStyle): KeyHabits {
  const shown = new Set<string>();
  // "True" is written out even in a file of letters.
  for (const fields of all.filter((one) => one.layout !== 'apart' && !isTrueOrFalse(one))) {
    const readings = readingsOf(fields);
    for (const fits of readings.keys())
      for (const other of KEY_STYLES) if (!readings.has(other)) shown.add(`${fits}>${other}`);
  }
  return { style, shown };
}

function unmatched(fields: ItemFields): InputError {
  const given = textOf(fields.key);
  const named = given.split(/\s*(?:[,;|&]|\band\b)\s*|\s+/).filter(Boolean);
  const parts = /^[A-J]{2,}$/.test(given) ? [...given] : named;
  if (new Set(parts).size > 1 && parts.every((key) => readingsOf({ ...fields, key }).size > 0))
    return new SeveralKeys(`the key ${quote(given)} names several options, and an item has one key.`);
  return new InputError(`the key ${quote(given)} matches no option. Give the right option's letter or its exact text.`);
}

export function keyIndex(fields: ItemFields, { style, shown }: KeyHabits): number {
  const { key, options, layout } = fields;
  if (Array.isArray(key) && key.length > 1) throw new SeveralKeys('it has several keys, and an item has one.');
  const given = textOf(key);
  if (given === '') throw new InputError('the item has no key. Give the right option in a "key" field.');
  if (style === 'from-0' && layout === 'columns' && isNumber(options[0]?.label ?? '') && options[Number(given)])
    return Number(given);
  const readings = readingsOf(fields);
  const chosen = style && readings.get(style);
  if (chosen !== undefined) return chosen;
  if (style) for (const other of ['from-0', 'from-1'] as const) readings.delete(other);

  // In a JSON list a number is an index, as programs count.
  if (layout === 'list' && !style) {
    readings.delete('from-1');
    const index = readings.get('from-0');
    if (typeof key === 'number' && index !== undefined) return index;
    if (typeof key === 'number')
      throw new UnclearKey(`the key ${key} is not an option's index. Count from 0: here 0 to ${options.length - 1}.`);
  }
  if (given === '0' && layout === 'columns' && readings.size === 0 && !style)
    throw new UnclearKey(
      'the key is 0, but the option columns count from 1. Count the keys from 1 too, or use letters.',
    );
  // Among keys that are written out, a number that no option has is a slip, and not a place.
  const isSlip = !readings.has('text') && isNumber(given) && options.every(({ text }) => isNumber(text));
  if (readings.size === 0 || (isSlip && shown.has('text>from-1') && shown.has('text>from-0'))) throw unmatched(fields);

  const beats = (one: KeyStyle, other: KeyStyle): boolean =>
    shown.has(`${one}>${other}`) && !shown.has(`${other}>${one}`);
  const left = [...readings].filter(([one]) => ![...readings.keys()].some((other) => beats(other, one)));
  const [index, ...others] = new Set((left.length > 0 ? left : [...readings]).map(([, found]) => found));
  if (index !== undefined && others.length === 0) return index;
  const meanings = [index ?? 0, ...others].map((reading) => quote(options[reading]?.text ?? '')).join(' or ');
  throw new UnclearKey(
    `the key ${quote(given)} could mean ${meanings}. Name the right option by its letter, as in "option B".`,
  );
}
