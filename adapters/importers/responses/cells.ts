// A table of learners' answers: long, with a row for each answer, or wide, with a column for each question.
import { InputError } from '../../../domain/input-error.js';
import { optionLabel } from '../../../domain/items/item.js';
import type { Cell, Question } from '../../../domain/learners/answer-cell.js';
import type { CellMeaning } from '../../../domain/learners/cell-meanings.js';
import { MOST_FORMS } from '../../../domain/learners/forms.js';
import { writtenNumber } from '../../../domain/learners/written-number.js';
import type { TableRow } from '../../readers/csv-records.js';
import {
  cellIn,
  EXAMPLE_LEARNER,
  firstAttempts,
  isLearnerRow,
  isUnfinished,
  type Sitter,
  sitterOf,
} from './attempts.js';
import { type Columns, type QuestionColumns, questionNumber, withoutEntities } from './columns.js';

const NOT_SHOWN = /^(?:NA|N\/A|#N\/A|NULL|NaN)$/;
const FORM_LETTERS = Array.from({ length: MOST_FORMS }, (_, at) => optionLabel(at));

export interface Responses {
  layout: 'long' | 'wide';
  cells: Cell[];
  /** By `Cell.learner`. */
  sitters: Map<string, Sitter>;
  usual?: CellMeaning;
  areScores: boolean;
  notes: string[];
}

function formOf(row: TableRow, at: number | undefined): Pick<Cell, 'form' | 'isFormless'> {
  const form = cellIn(row, at);
  const index = FORM_LETTERS.indexOf((form || 'A').replace(/^(?:form|version|key)\s*/i, '').toUpperCase());
  if (index < 0)
    throw new InputError(`line ${row.line}: the form "${form}" is not a letter. Give the one on the test.`);
  return { form: index, isFormless: !form };
}

/** The same question is the same object, wherever it is named. */
function namer(): (name: string, number?: number) => Question {
  const known = new Map<string, Question>();
  return (name, number) => {
    const question = known.get(name) ?? { name, number };
    known.set(name, question);
    return question;
  };
}

export function longResponses(rows: TableRow[], columns: Columns): Responses {
  const { roles } = columns;
  const { kept, notes } = firstAttempts(rows, columns, (row) => cellIn(row, roles.item).toLowerCase());
  const [named, sitters] = [namer(), new Map<string, Sitter>()];
  const cells = kept.flatMap((row): Cell | [] => {
    const [sitter, item] = [sitterOf(row, columns), cellIn(row, roles.item)];
    if (!sitter.name || !item)
      throw new InputError(
        `line ${row.line}: the row names no ${sitter.name ? 'item' : 'learner'}. Fill it in or remove the row.`,
      );
    const text = cellIn(row, roles.response ?? roles.score);
    if (NOT_SHOWN.test(text)) return [];
    sitters.set(sitter.inClass, sitter);
    const [version, form] = [cellIn(row, roles.version), formOf(row, roles.form)];
    return {
      line: row.line,
      learner: sitter.inClass,
      question: named(item, questionNumber(item)),
      version,
      ...form,
      text,
    };
  });
  return { layout: 'long', cells, sitters, areScores: roles.response === undefined, notes };
}

/** A column of points as 1 and 0. Part of the points is not right. */
function scorer(rows: TableRow[], { answer, fullPoints }: QuestionColumns): (text: string) => string {
  const full = fullPoints ?? rows.reduce((most, row) => Math.max(most, writtenNumber(cellIn(row, answer)) ?? 0), 0);
  return (text) => {
    const points = writtenNumber(text);
    return points === undefined ? text : String(Number(points > 0 && points >= full));
  };
}

export function wideResponses(all: TableRow[], columns: Columns): Responses {
  const { roles, questions, usual, arePoints } = columns;
  const learners = all.filter(
    (row) => isLearnerRow(row, columns) && (all.length === 1 || row.cells[0] !== EXAMPLE_LEARNER),
  );
  const rows = learners.filter((row) => !isUnfinished(row, columns));
  const isLettered = (at: number | undefined): boolean => rows.every((row) => /^[A-Z]$/i.test(cellIn(row, at)));
  const formAt = roles.form ?? (isLettered(roles.version) ? roles.version : undefined);
  const scorers = questions.map((question) => (arePoints && !question.points ? scorer(rows, question) : undefined));
  const { kept, notes } = firstAttempts(rows, columns, () => '');
  const [named, sitters] = [namer(), new Map<string, Sitter>()];

  const cells = kept.flatMap((row) => {
    const [{ line }, { form, isFormless }] = [row, formOf(row, formAt)];
    const learner = `line ${line}`;
    sitters.set(learner, sitterOf(row, columns));
    return questions.flatMap((own, index): Cell | [] => {
      const [given, points] = [cellIn(row, own.answer), cellIn(row, own.points)];
      // Canvas leaves both cells empty for a question that this learner did not draw.
      if (usual === 'texts' ? own.points && !given && !points : NOT_SHOWN.test(given)) return [];
      const text = scorers[index]?.(given) ?? (usual === 'texts' ? withoutEntities(given) : given);
      const wording = cellIn(row, own.wording);
      const isCredited = (writtenNumber(points) ?? 0) > 0;
      const key = cellIn(row, own.key) || (isCredited ? text : undefined);
      return { line, learner, question: wording ? named(wording) : own.question, form, isFormless, text, key };
    });
  });
  const unfinished = learners.length - rows.length;
  if (unfinished > 0) notes.push(`${unfinished} attempt(s) were not finished, and were left out.`);
  return {
    layout: 'wide',
    cells,
    sitters,
    usual,
    areScores: arePoints && cells.every(({ text }) => !/^[a-z]$/i.test(text)),
    notes,
  };
}
