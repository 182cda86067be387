import type { Option } from '../items/item.js';
import { fractionsBehind } from './mangled-fraction.js';
import { writtenNumber } from './written-number.js';

export const fold = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replaceAll('−', '-').replace(/\s+/g, ' ');

/** What is left of a text on its way through a learning system: no case, spacing, quotes or formula delimiters. */
export function bareText(text: string): string {
  return fold(text)
    .replace(/[‐-―]/g, '-')
    .replaceAll('⁄', '/')
    .replace(/(?<=\d)[.,](?=\d)/g, '·')
    .replace(/[^\p{L}\p{N}\p{M}\p{Sm}·/-]/gu, '');
}

const LABEL = /^\(?[a-z][).:]\s+/i;

/** The option that a cell spells out, also with a letter before it, or as a spreadsheet has changed it. */
export function optionByText<T extends Pick<Option, 'text'>>(cell: string, options: T[]): T | undefined {
  const only = (test: (text: string) => boolean): T | undefined => {
    const [found, another] = options.filter(({ text }) => test(text));
    return another ? undefined : found;
  };
  const spelt = (given: string): T | undefined => {
    const bare = bareText(given);
    return (
      options.find(({ text }) => text === given) ??
      options.find(({ text }) => fold(text) === fold(given)) ??
      (bare ? only((text) => bareText(text) === bare) : undefined)
    );
  };
  const [value, fractions] = [writtenNumber(cell), fractionsBehind(cell)];
  return (
    spelt(cell) ??
    (LABEL.test(cell) ? spelt(cell.replace(LABEL, '')) : undefined) ??
    (value === undefined ? undefined : only((text) => writtenNumber(text) === value)) ??
    only((text) => fractions.includes(text))
  );
}
