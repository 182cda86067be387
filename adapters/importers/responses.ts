// A table of learners' answers: long, with a row for each answer, or wide, with a column for each item.
import { InputError } from '../../domain/input-error.js';
import { readCsvRecords } from '../readers/csv-records.js';
import { decodeText } from '../readers/decode-text.js';
import type { Input, NumberedRecord } from '../readers/reader.js';

/** Each role's column names, the likeliest to be meant first. */
const ROLES = {
  learner: [
    ...['learner', 'student', 'user', 'respondent', 'participant', 'examinee', 'candidate', 'person'].map(
      (who) => `${who}id`,
    ),
    ...['learner', 'student', 'user', 'respondent', 'participant', 'examinee', 'candidate', 'person'],
    ...['email', 'emailaddress', 'username', 'studentname', 'name', 'id'],
  ],
  item: ['itemid', 'questionid', 'item', 'question'],
  response: ['response', 'answer', 'choice', 'option', 'selected', 'chosen'],
  score: ['correct', 'iscorrect', 'score', 'points'],
  version: ['itemversion', 'version'],
  form: ['form', 'testform'],
};
const ROLE_NAMES = new Set(Object.values(ROLES).flat());
/** Marks the columns that are items, since one may be called "score". */
const ITEM_PREFIX = 'item ';
/** Scanners and gradebooks put such rows among the learners. */
const NOT_A_LEARNER = /^(?:(?:answer )?key|points possible|(?:overall )?average|mean|total)$/i;
const NOT_SHOWN = /^(?:NA|N\/A|#N\/A|NULL|NaN)$/;

export interface Cell {
  line: number;
  learner: string;
  /** As the file names it. */
  item: string;
  version?: string;
  form?: string;
  /** Empty when left unanswered. */
  text: string;
}

export interface ResponseTable {
  layout: 'long' | 'wide';
  cells: Cell[];
  /** Whether the cells come from a column of scores. */
  areScores: boolean;
  ignoredColumns: string[];
}

type Columns = Partial<Record<keyof typeof ROLES, string>>;

function cellIn({ record }: NumberedRecord, column: string | undefined): string {
  const text = column ? String(record[column] ?? '') : '';
  return text === '-' ? '' : text.replace(/^'(?=[=+\-@])/, '');
}

function sameForEachSpelling(learner: string): string {
  return learner
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cc}]|\.$/gu, '');
}

function longCells(name: string, rows: NumberedRecord[], columns: Columns): Cell[] {
  return rows.map((row) => {
    const [learner = '', item = '', version, form] = [columns.learner, columns.item, columns.version, columns.form].map(
      (column) => cellIn(row, column),
    );
    if (!learner || !item)
      throw new InputError(
        `${name}, line ${row.line}: the row names no ${learner ? 'item' : 'learner'}. Fill it in or remove the row.`,
      );
    return {
      line: row.line,
      learner: sameForEachSpelling(learner),
      item,
      version,
      form,
      text: cellIn(row, columns.response ?? columns.score),
    };
  });
}

function wideCells(rows: NumberedRecord[], columns: Columns, items: string[]): Cell[] {
  return (
    rows
      .filter((row) => !NOT_A_LEARNER.test(cellIn(row, columns.learner)))
      // A row without one answer is a learner who was absent, or a note under the table.
      .filter((row) => items.some((column) => cellIn(row, column)))
      .flatMap((row) => {
        // Namesakes are different learners, so the row is what tells them apart.
        const shared = { line: row.line, learner: `line ${row.line}`, form: cellIn(row, columns.form) };
        return items.map((column) => ({
          ...shared,
          item: column.slice(ITEM_PREFIX.length),
          text: cellIn(row, column),
        }));
      })
  );
}

export function readResponseTable(input: Input, isItem: (name: string) => boolean): ResponseTable {
  const knownName = (field: string): string | undefined => {
    const heading = field
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim();
    const plain = heading.toLowerCase().replace(/[^a-z0-9]/g, '');
    return ROLE_NAMES.has(plain) ? plain : isItem(heading) ? ITEM_PREFIX + heading : undefined;
  };
  const rows = readCsvRecords(input.name, decodeText(input), knownName, ['learner', 'item', 'response']);
  const headings = new Set<string>();
  for (const { record } of rows) for (const heading in record) headings.add(heading);
  const columns: Columns = Object.fromEntries(
    Object.entries(ROLES).map(([role, names]) => [role, names.find((candidate) => headings.has(candidate))]),
  );
  const items = [...headings].filter(
    (heading) => heading.startsWith(ITEM_PREFIX) && isItem(heading.slice(ITEM_PREFIX.length)),
  );
  const isLong = !!columns.item && !!(columns.response ?? columns.score);
  if (rows.length === 0) throw new InputError(`${input.name}: the file has no responses.`);
  if (!isLong && items.length === 0) {
    throw new InputError(
      `${input.name}: no column is named after an item of this bank. Head each column with an item's id, or give the columns learner, item and response. For the question numbers of a printed test, add --numbered.`,
    );
  }
  const cells = isLong ? longCells(input.name, rows, columns) : wideCells(rows, columns, items);
  const used = new Set(
    isLong
      ? [columns.learner, columns.item, columns.response ?? columns.score, columns.version]
      : [columns.learner, ...items],
  );
  return {
    layout: isLong ? 'long' : 'wide',
    cells: cells.filter(({ text }) => !NOT_SHOWN.test(text)),
    areScores: isLong && !columns.response,
    ignoredColumns: [...headings].filter((heading) => !used.has(heading) && heading !== columns.form),
  };
}
