// From one table of a file to its marks: which item each question is, and which option each cell.
import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Responses } from '../adapters/importers/responses/cells.js';
import { batches } from '../adapters/store/batches.js';
import type { PastExport } from '../adapters/store/exports.js';
import type { NewFile } from '../adapters/store/learners.js';
import type { Store } from '../adapters/store/store.js';
import type { Test } from '../domain/assembly/test.js';
import { InputError } from '../domain/input-error.js';
import type { Item } from '../domain/items/item.js';
import type { Cell } from '../domain/learners/answer-cell.js';
import { type BankQuestions, namesVersion } from '../domain/learners/bank-questions.js';
import { checkKeys, checkScores, shuffledOtherwise, shuffleOf } from '../domain/learners/check-match.js';
import { classAnswers } from '../domain/learners/class-answers.js';
import { type Marking, markResponses, type Response } from '../domain/learners/mark-responses.js';
import { type Match, matchQuestions } from '../domain/learners/match-questions.js';
import { checkForms, matchTest } from '../domain/learners/match-test.js';
import type { Shuffle } from '../domain/learners/shuffles.js';
import type { ResponseOptions } from '../schemas/responses.js';

/** Enough to tell a class's learners apart, and too little to stand for any one person. */
const WHO_CHARACTERS = 5;
const MOST_COLUMNS_NAMED = 20;

const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

function cellsDigest({ cells, sitters }: Responses): string {
  const hash = createHash('sha256');
  for (const batch of batches(cells))
    hash.update(
      batch
        .map(
          ({ learner, question, form, text }) =>
            `${sitters.get(learner)?.name} ${question.name.slice(-40)} ${form} ${text}\n`,
        )
        .join(''),
    );
  return hash.digest('base64url');
}

function itemOf(cell: Cell, match: Match, bank: BankQuestions): Item | undefined {
  try {
    const item = match.itemOf(cell.question, cell.form);
    return item && cell.version ? bank.inVersion(item, cell.version) : item;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`line ${cell.line}: ${error.message}`) : error;
  }
}

function withItems(
  { cells, layout }: Responses,
  match: Match,
  bank: BankQuestions,
): { responses: Response[]; unused: string[] } {
  const firstLines = new Map<string, Map<Item, number>>();
  const unused = new Set<string>();
  const responses: Response[] = [];
  for (const cell of cells) {
    const { line, learner, question, form, text, key } = cell;
    const item = itemOf(cell, match, bank);
    if (!item && layout === 'long')
      throw new InputError(
        `line ${line}: the bank "${bank.name}" has no item "${question.name}". Check the id and the bank.`,
      );
    if (!item) {
      if (text) unused.add(question.name.replace(/\s+/g, ' ').slice(0, 60));
      continue;
    }
    const own = firstLines.get(learner) ?? new Map<Item, number>();
    const earlier = own.get(item);
    if (earlier === line) throw new InputError(`line ${line}: two columns are both ${item.id}. Rename or remove one.`);
    if (earlier) {
      throw new InputError(
        `line ${line}: this learner answered ${item.id} on line ${earlier} too. Keep one attempt, or add a column "attempt".`,
      );
    }
    firstLines.set(learner, own.set(item, line));
    responses.push({ line, learner, item, form, text, key });
  }
  return { responses, unused: [...unused] };
}

/** A learner without one answer was absent, and an item without one was not given. Either would lower the figures. */
function whoAnswered(all: Response[]): { responses: Response[]; notes: string[] } {
  const given = all.filter(({ text }) => text);
  const [present, asked] = [new Set(given.map(({ learner }) => learner)), new Set(given.map(({ item }) => item))];
  const absent = new Map(
    all.filter(({ learner }) => !present.has(learner)).map(({ learner, line }) => [learner, line]),
  );
  const unasked = [...new Set(all.filter(({ item }) => !asked.has(item)).map(({ item }) => item.id))];
  const [line] = absent.values();
  const notes = [
    absent.size > 0 && `${absent.size} learner(s) gave no answers and were left out, the first on line ${line}.`,
    unasked.length > 0 &&
      `Nobody answered ${unasked.length} item(s), which were left out: ${unasked.slice(0, MOST_COLUMNS_NAMED).join(', ')}.`,
  ];
  return {
    responses: all.filter(({ learner, item }) => present.has(learner) && asked.has(item)),
    notes: notes.filter((note) => note !== false),
  };
}

/** The newest first. */
export async function printedExports(store: Store, bank: string): Promise<PastExport[]> {
  const prints = await Promise.all(['docx', 'html'].map((format) => store.exports.list(bank, { format })));
  return prints.flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

async function shuffleUsed(store: Store, responses: Response[], marking: Marking): Promise<Shuffle> {
  for (const doubtful of marking.stated === 'scores' ? [] : shuffledOtherwise(responses)) {
    const { id, bank } = doubtful.item;
    if (!(await store.learners.isFromBefore(id))) continue;
    return shuffleOf(doubtful, responses, marking, (await printedExports(store, bank)).length > 0);
  }
  return 'current';
}

/** Undefined when none of its columns is an item of the bank. */
export async function markTable(
  store: Store,
  name: string,
  table: Responses,
  bank: BankQuestions,
  options: ResponseOptions,
  test?: Test,
): Promise<{ file: NewFile; notes: string[] } | undefined> {
  // Each stage is slow on a large file, and the server has others to answer meanwhile.
  await setImmediate();
  const ofTest = test && matchTest(table.cells, test, bank, options);
  const match = ofTest ?? matchQuestions(table.cells, bank, options);
  await setImmediate();
  const { responses: all, unused } = withItems({ ...table, cells: ofTest?.cells ?? table.cells }, match, bank);
  if (all.length === 0 && table.cells.length > 0) return undefined;
  const { responses, notes: absences } = whoAnswered(all);

  const cells = { stated: table.areScores ? ('scores' as const) : options.cells, usual: table.usual };
  const marking: Marking = ofTest
    ? { ...cells, optionsOf: ofTest.optionsOf }
    : { ...cells, shuffle: options.printedBy ?? (await shuffleUsed(store, responses, cells)) };
  await setImmediate();
  const isUnchecked = match.isByOrder && !options.numbered;
  const keys = checkKeys(responses, marking, isUnchecked);
  const { marks, notes: oddities } = markResponses(responses, marking);
  if (isUnchecked && !responses.some(({ key }) => key)) checkScores(marks);
  if (test && !options.numbered) checkForms(test, responses, marks);

  await setImmediate();
  const id = randomBytes(4).toString('hex');
  let count = 0;
  const answers = classAnswers(marks, (learner) => {
    const { name: who, attempt } = table.sitters.get(learner) ?? {};
    return {
      who: who ? digestOf(`${bank.name}\n${who}`).slice(0, WHO_CHARACTERS) : '',
      attempt,
      sitting: `${id}.${++count}`,
    };
  });
  const namesVersions = !!test || table.cells.some(({ question, version }) => version || namesVersion(question.name));
  const revised = namesVersions
    ? 0
    : answers.items.filter((item) => item.version > 1 && bank.byId(item.id)?.version === item.version).length;
  const outdated = namesVersions
    ? 0
    : answers.items.filter((item) => bank.byId(item.id)?.version !== item.version).length;
  const notes = [
    ...match.notes,
    unused.length > 0 && `These columns were not used: ${unused.slice(0, MOST_COLUMNS_NAMED).join(', ')}.`,
    ...table.notes,
    ...absences,
    ...oddities,
    ...keys,
    outdated > 0 && `${outdated} item(s) were given in an earlier version, and the figures are that version's.`,
    marking.shuffle === '0.1' &&
      !options.printedBy &&
      'Its forms were marked as Itemwright 0.1 printed them, with options such as "All of these" shuffled.',
    revised > 0 &&
      `${revised} item(s) have been revised, and their current versions were assumed. Name an earlier one as ID@1.`,
  ];
  return { file: { id, name, digest: cellsDigest(table), ...answers }, notes: notes.filter((note) => note !== false) };
}
