// The tags in a row of a problem file, a manifest or a bank's table.
import { InputError } from '../../domain/input-error.js';
import type { Tags } from '../../domain/items/item.js';
import { cleanTags, tagPairs, tagsFrom } from '../../domain/items/tags.js';

type Pair = readonly [key: string, value: unknown];

const KEY_OF_COLUMN = new Map([
  ...['topic', 'standard', 'grade', 'difficulty', 'marks', 'unit', 'chapter'].map((key) => [key, key] as const),
  ['topics', 'topic'],
  ['standards', 'standard'],
  ['grade_level', 'grade'],
  ['points', 'marks'],
]);
export const TAG_COLUMNS = [...KEY_OF_COLUMN.keys(), 'tags'];

export interface ReadTags {
  /** Absent when there are none. */
  tags?: Tags;
  /** Why a value was left out. A bad tag costs no question. */
  faults: string[];
}

/** A label such as Moodle's, which need not have a key. */
export function labelPair(label: string): Pair {
  const at = label.indexOf('=');
  return at > 0 ? [label.slice(0, at), label.slice(at + 1)] : ['tag', label];
}

export function readTags(pairs: Pair[]): ReadTags {
  const faults: string[] = [];
  const given = pairs.filter(([, value]) => `${value ?? ''}`.trim());
  const good = given.flatMap(([key, value]) => {
    try {
      return tagPairs(cleanTags({ [key]: value }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  return { tags: good.length > 0 ? tagsFrom(good) : undefined, faults };
}

function jsonIn(cell: unknown): unknown {
  if (typeof cell !== 'string' || !/^\s*[[{]/.test(cell)) return cell;
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

/** A comma may be part of a topic, or of a number. */
function valuesIn(key: string, cell: unknown): unknown[] {
  if (typeof cell !== 'string') return [cell].flat();
  return cell.split(key === 'standard' ? /[;,|\n]/ : /[;|\n]/);
}

function ownPairs(cell: unknown): Pair[] {
  if (Array.isArray(cell))
    return cell.map((label) => (typeof label === 'object' ? ['tag', label] : labelPair(`${label}`)));
  if (typeof cell === 'object')
    return Object.entries(cell ?? {}).flatMap(([key, values]) => [values].flat().map((value): Pair => [key, value]));
  const text = `${cell ?? ''}`;
  return text.split(text.includes('=') ? /[;|\n]|,(?=[^,;=]+=)/ : /[;,|\n]/).map(labelPair);
}

export function recordTags(record: Record<string, unknown>): ReadTags {
  const named = [...KEY_OF_COLUMN].flatMap(([column, key]) => {
    const values = valuesIn(key, jsonIn(record[column]));
    // Geometry data sets list a figure's points under this name.
    return (column === 'points' ? values.filter((value) => Number(value) > 0) : values).map(
      (value): Pair => [key, value],
    );
  });
  return readTags([...named, ...ownPairs(jsonIn(record.tags))]);
}
