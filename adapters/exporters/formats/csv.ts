// One item a row, for spreadsheets.
import { type Item, optionLabel } from '../../../domain/items/item.js';
import { tagTexts } from '../../../domain/items/tags.js';
import { versionMark } from '../../../domain/items/version-mark.js';
import { expectedAnswer } from '../../../domain/learners/expected-answer.js';
import type { Export, Format } from './format.js';
import { pictureOf } from './parts/pictures.js';
import { decimal } from './parts/question.js';

/** Without it Excel reads UTF-8 as the system's code page. */
export const BYTE_ORDER_MARK = '\uFEFF';
const LEAST_OPTION_COLUMNS = 4;
/** The tags that have a column each. */
const OWN_COLUMNS = ['topic', 'standard', 'grade', 'difficulty', 'marks'];

/** A spreadsheet runs a cell that starts like a formula. An apostrophe stops that, and an import takes it off. */
export function csvRow(cells: string[]): string {
  const quoted = cells
    .map((cell) => cell.trim().replace(/^'*[=+\-@]/, "'$&"))
    .map((cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${quoted.join(',')}\r\n`;
}

function keyCells(item: Item): Record<string, string | undefined> {
  const { key, options } = item;
  if (typeof key === 'string') return { key: optionLabel(options.findIndex(({ id }) => id === key)) };
  const expected = expectedAnswer(item);
  // An exact key such as 5√13 stays exact here, and so needs no tolerance.
  const tolerance = expected.shape === 'number' && !expected.loss ? decimal(expected.tolerance) : undefined;
  return { key: key.text, key_type: key.type, tolerance, also_accepted: key.alsoAccepted?.join('\n') };
}

/** Values that an import would take apart are written as JSON. */
function tagCells({ tags = {} }: Item): Record<string, string> {
  const cell = (texts: string[], whole: unknown, divides: RegExp): string =>
    texts.some((text) => divides.test(text) || /^[[{]/.test(text)) ? JSON.stringify(whole) : texts.join('; ');
  const others = Object.fromEntries(Object.entries(tags).filter(([key]) => !OWN_COLUMNS.includes(key)));
  const own = OWN_COLUMNS.map((key) => [key, cell(tags[key] ?? [], tags[key], key === 'standard' ? /[;|,]/ : /[;|]/)]);
  return { ...Object.fromEntries(own), tags: cell(tagTexts(others), others, /[;|]|,.*=/) };
}

async function figurePath(item: Item, source: Export): Promise<string | undefined> {
  if (item.figure && !source.saveFigure)
    source.lose(item, 'A CSV file cannot hold its figure; only the alt text is there.');
  const picture = source.saveFigure && (await pictureOf(item, source));
  if (!picture) return undefined;
  await source.saveFigure?.(`figures/${picture.name}`, picture.bytes);
  return `figures/${picture.name}`;
}

export const csv: Format = {
  title: 'CSV',
  extension: '.csv',
  mediaType: 'text/csv; charset=utf-8',
  options: ['saveFigure'],
  async *write(source) {
    let widest = LEAST_OPTION_COLUMNS;
    for await (const { options } of source.read(source.entries)) widest = Math.max(widest, options.length);
    const letters = Array.from({ length: widest }, (_, index) => optionLabel(index));

    const columns = [
      ...['id', 'version', 'status', 'kind', 'type', 'stem', ...letters],
      ...[
        'key',
        'key_type',
        'tolerance',
        'also_accepted',
        'explanation',
        ...letters.map((letter) => `feedback_${letter}`),
      ],
      ...['figure', 'figure_alt', 'verification', 'passage', 'mark', ...OWN_COLUMNS, 'tags'],
    ];
    yield BYTE_ORDER_MARK + csvRow(columns);
    for await (const item of source.read(source.entries)) {
      const figure = await figurePath(item, source);
      const cells: Record<string, unknown> = {
        ...item,
        ...keyCells(item),
        ...tagCells(item),
        figure,
        figure_alt: item.figure?.alt,
        mark: versionMark(item),
      };
      for (const [index, { text, feedback }] of item.options.entries())
        Object.assign(cells, { [optionLabel(index)]: text, [`feedback_${optionLabel(index)}`]: feedback });
      yield csvRow(columns.map((column) => String(cells[column] ?? '')));
    }
  },
};
