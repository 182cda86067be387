// Whose each row is, and which of a learner's attempts counts.
import type { TableRow } from '../../readers/csv-records.js';
import type { Columns, Role } from './columns.js';

export interface Sitter {
  /** What names the learner, however it is spelt. Empty when nothing does. */
  name: string;
  attempt?: number;
}

/** Scanners and gradebooks put such rows among the learners. */
const NOT_A_LEARNER =
  /^(?:(?:answer )?key|points possible|(?:overall |group )?average|mean|total|promedio general|média geral|moyenne globale|gesamtdurchschnitt)$/i;
/** The row of the sample file, which people leave above their own. */
export const EXAMPLE_LEARNER = 'Example learner';
const UNFINISHED = /^(?:in progress|never submitted|overdue|not (?:yet )?started)$/i;
const EMAIL = /^\S+@\S+\.\S+$/;

export function cellIn({ cells }: TableRow, at: number | undefined): string {
  const text = at === undefined ? '' : (cells[at] ?? '');
  return text === '-' ? '' : text.replace(/^'(?=[=+\-@])/, '');
}

export function isLearnerRow(row: TableRow, { roles, questions }: Columns): boolean {
  const first = questions[0]?.answer === 0 && (roles.id ?? roles.name) !== undefined ? undefined : 0;
  return ![first, roles.id, roles.name, roles.lastName].some((at) => NOT_A_LEARNER.test(cellIn(row, at)));
}

export const isUnfinished = (row: TableRow, { roles }: Columns): boolean => UNFINISHED.test(cellIn(row, roles.state));

/** A spreadsheet drops an id's leading zeros, and ZipGrade writes 0 for a paper without one. */
function sameForEachSpelling(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cc}]|\.$/gu, '')
    .replace(/^0*(\d*?)(?:[.,]0+)?$/, '$1');
}

/** Moodle's headings follow the site's language, but an address shows itself. */
export function withAddresses(columns: Columns, rows: TableRow[]): Columns {
  const at = rows[0]?.cells.findIndex((cell) => EMAIL.test(cell)) ?? -1;
  return columns.roles.id === undefined && at >= 0 ? { ...columns, roles: { ...columns.roles, id: at } } : columns;
}

/** `isCertain` when it has an id, since a name alone may be two learners'. */
export function sitterOf(row: TableRow, { roles }: Columns): Sitter & { isCertain: boolean; inClass: string } {
  const part = (role: Role): string => sameForEachSpelling(cellIn(row, roles[role]));
  const [id, name] = [part('id'), part('name') + part('firstName') + part('lastName')];
  const attempt = Number(/\d+/.exec(part('attempt'))?.[0]) || undefined;
  return {
    name: id || name,
    attempt,
    isCertain: !!id || /[\d@]/.test(name),
    // Two classes in one file may both number their learners from 1.
    inClass: id.includes('@') ? id : `${part('group')} ${id} ${name}`,
  };
}

/** A date such as 1/5/2026 is read both ways, and settles an order only where both agree. */
function isEarlier(a: string, b: string): boolean {
  const readings = (text: string): number[] => {
    const time = text
      .replace(/\s*(?:GMT|UTC)[+-]?[\d:]*$| [A-Z]{3,4}$/, '')
      .replace(/^(\d\d?)[.-](\d\d?)[.-]/, '$1/$2/');
    return [time, time.replace(/^(\d\d?)\/(\d\d?)\//, '$2/$1/')].map(Date.parse);
  };
  const [ofA, ofB] = [readings(a), readings(b)];
  const gaps = ofA.map((time, at) => time - (ofB[at] ?? Number.NaN)).filter((gap) => !Number.isNaN(gap));
  return gaps.length > 0 && gaps.every((gap) => gap < 0);
}

/**
 * Each learner's first attempt, since later ones have seen the answers. Rows are attempts only where the file shows
 * that they are; otherwise the same name twice is two learners. `part` tells apart the rows of one attempt.
 */
export function firstAttempts(
  rows: TableRow[],
  columns: Columns,
  part: (row: TableRow) => string,
): { kept: TableRow[]; notes: string[] } {
  const { roles, isFromTool } = columns;
  const firsts = new Map<string, { row: TableRow; attempt?: number }>();
  const later = new Set<TableRow>();
  const [retaking, namesakes] = [new Set<string>(), [] as number[]];
  for (const row of rows) {
    const { name, attempt, isCertain, inClass } = sitterOf(row, columns);
    if (!name) continue;
    const key = `${inClass} ${part(row)}`;
    const first = firsts.get(key);
    const isNumbered = attempt !== undefined && first?.attempt !== undefined && attempt !== first.attempt;
    if (!first) firsts.set(key, { row, attempt });
    else if (isNumbered || (isCertain && (isFromTool || roles.time !== undefined || attempt !== first.attempt))) {
      const comesBefore = isNumbered
        ? attempt < (first.attempt ?? 0)
        : isEarlier(cellIn(row, roles.time), cellIn(first.row, roles.time));
      later.add(comesBefore ? first.row : row);
      if (comesBefore) firsts.set(key, { row, attempt });
      retaking.add(inClass);
    } else namesakes.push(row.line);
  }
  const notes = [
    retaking.size > 0 && `${retaking.size} learner(s) took the test more than once. Only their first attempts count.`,
    namesakes.length > 0 &&
      `${namesakes.length} row(s) repeat a name, first on line ${namesakes[0]}, and count as other learners. If they are retakes, add a column "attempt".`,
  ];
  return { kept: rows.filter((row) => !later.has(row)), notes: notes.filter((note) => note !== false) };
}
