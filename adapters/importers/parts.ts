// An item as the parts that a file can change, so that two versions can be told apart part by part.
import { type ItemContent, keyText, optionLabel } from '../../domain/items/item.js';
import { asked, decimal } from '../exporters/formats/parts/question.js';
import { comparable } from './fingerprint.js';

export type Parts = Map<string, string>;

export interface Difference {
  part: string;
  from: string;
  to: string;
}

/** As an LMS shows them, since a row may have been through one. */
export function partsOf(content: ItemContent): Parts {
  const { stem, answer } = asked(content);
  const options = answer.shape === 'choice' ? answer.options : [];
  const key =
    answer.shape === 'choice'
      ? keyText(answer)
      : answer.shape === 'number'
        ? decimal(answer.value) + (answer.tolerance ? ` ± ${decimal(answer.tolerance)}` : '')
        : answer.accepted.join('; ');
  const parts: [string, string | undefined][] = [
    ['passage', content.passage],
    ['question', stem],
    ...options.map(({ text }, index): [string, string] => [`option ${optionLabel(index)}`, text]),
    ['key', key],
    ['explanation', content.explanation],
    ...options.map(({ feedback }, index): [string, string] => [`feedback ${optionLabel(index)}`, feedback]),
    ['figure', content.figure && `picture ${content.figure.file.slice(0, 8)}`],
    ['alt text', content.figure?.alt],
  ];
  return new Map(parts.map(([part, text]) => [part, comparable(text)]));
}

export function differences(before: Parts, after: Parts): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((part) => ({ part, from: before.get(part) ?? '', to: after.get(part) ?? '' }))
    .filter(({ from, to }) => from !== to);
}
