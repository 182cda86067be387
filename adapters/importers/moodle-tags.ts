// The tags of a question in either of Moodle's formats.
import type { Tags } from '../../domain/items/item.js';
import { labelPair, readTags } from '../readers/record-tags.js';

interface Labelled {
  labels: string[];
  /** The path of the category that it stands in. */
  category: string;
  /** We exported it, so its category is its bank, and its label without a key is its type. */
  isOurs: boolean;
  grade?: string;
}

export function moodleTags({ labels, category, isOurs, grade = '1' }: Labelled): Tags | undefined {
  const name = isOurs
    ? ''
    : (category
        .trim()
        .split(/(?<!\/)\/(?!\/)/)
        .at(-1) ?? '');
  return readTags([
    ...labels.filter((label) => !isOurs || label.includes('=')).map(labelPair),
    ['category', /^(?:top|\$\w+\$|Default for .*)$/.test(name) ? '' : name.replaceAll('//', '/')],
    ['marks', Number(grade) === 1 ? '' : grade],
  ]).tags;
}
