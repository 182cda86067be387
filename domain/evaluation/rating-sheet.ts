// The sheet that raters fill in, and the key that says what its rows are.
import { optionLabel } from '../items/item.js';
import { seededRandom } from '../random.js';
import type { RequestaReport } from './requesta.js';

export const SHEET_COLUMNS = ['item', 'type', 'chapter', 'question'];
export const KEY_COLUMNS = ['item', 'arm', 'system', 'generator', 'run'];

/** No vowels and no digits, so that a spreadsheet takes no code for a word, a date or a number. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** An item keeps its code when the run goes on, so sheets that are already out can still be read. */
function itemCode(...identity: (string | number)[]): string {
  const random = seededRandom(...identity);
  return Array.from({ length: 7 }, () => CODE_LETTERS[Math.floor(random() * CODE_LETTERS.length)]).join('');
}

export function chapterFile(source: number): string {
  return `chapter-${source + 1}.txt`;
}

/** Both as rows under a header. The order is that of the random codes, and so mixes arms, types and chapters. */
export function ratingSheet({ run, generator, trials }: RequestaReport): { sheet: string[][]; key: string[][] } {
  const rows = trials
    .flatMap(({ source, entries }) =>
      entries.flatMap(({ item, arm, type }, index) =>
        item ? { code: itemCode(run, source, index, item.question), source, item, arm, type } : [],
      ),
    )
    .sort((a, b) => (a.code < b.code ? -1 : 1));
  const widest = Math.max(0, ...rows.map(({ item }) => item.options.length));
  const letters = Array.from({ length: widest }, (_, index) => optionLabel(index));
  return {
    sheet: [
      [...SHEET_COLUMNS, ...letters, 'answer'],
      ...rows.map(({ code, source, item }) => [
        ...[code, '', chapterFile(source), item.question],
        ...letters.map((_, index) => item.options[index] ?? ''),
        optionLabel(item.key),
      ]),
    ],
    key: [KEY_COLUMNS, ...rows.map(({ code, arm, type }) => [code, arm, type, generator, run])],
  };
}
