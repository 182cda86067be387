// Which item each of a file's questions is. A wrong match would flag right keys, so a doubt stops the file.
import { InputError } from '../input-error.js';
import type { Item } from '../items/item.js';
import type { Cell, Question } from './answer-cell.js';
import type { BankQuestions } from './bank-questions.js';
import { NeedsChoice } from './needs-choice.js';
import type { PrintedTest } from './printed-test.js';
import { fitOf } from './question-texts.js';

export interface MatchOptions {
  numbered?: boolean;
  byId?: boolean;
  includeDrafts?: boolean;
}

export interface Match {
  /** Undefined for a column that is no item of the bank. */
  itemOf(question: Question, form: number): Item | undefined;
  /** Whether nothing but the bank's order says which item is which. */
  isByOrder: boolean;
  notes: string[];
}

/** The different answers that each question got on each form. */
type Answers = Map<Question, Map<number, Set<string>>>;

const SAY_WHICH = 'Add --numbered for the numbers on the printed test, or --by-id for the ids.';

function answersOf(cells: Cell[]): Answers {
  const answers: Answers = new Map();
  for (const { question, form, text, key } of cells) {
    const forms = answers.get(question) ?? new Map<number, Set<string>>();
    const given = forms.get(form) ?? new Set<string>();
    if (text) given.add(text);
    if (key) given.add(key);
    answers.set(question, forms.set(form, given));
  }
  return answers;
}

const allOf = (forms: Map<number, Set<string>> | undefined): string[] => [
  ...new Set([...(forms?.values() ?? [])].flatMap((given) => [...given])),
];

/** Whether the answers spell out the options of the items that this match gives them. */
function isBorneOut(answers: Answers, itemOf: Match['itemOf']): boolean {
  const fits = [...answers].flatMap(([question, forms]) =>
    [...forms].flatMap(([form, given]) => {
      const item = itemOf(question, form);
      return item?.options.length && given.size > 0 ? fitOf(item, [...given]) : [];
    }),
  );
  return fits.length > 0 && fits.every((fit) => fit >= 0.5);
}

/** One item more or fewer than was printed shifts the numbers, so the count must be the test's. */
function printedTest(answers: Answers, bank: BankQuestions, { includeDrafts }: MatchOptions): PrintedTest | undefined {
  const last = (questions: Question[]): number => questions.reduce((most, { number = 0 }) => Math.max(most, number), 0);
  const questions = [...answers.keys()];
  // An answer sheet may have more rows than the test has questions.
  const counts = [last(questions), last(questions.filter((question) => allOf(answers.get(question)).length > 0))];
  const tests = bank.tests().filter(({ print }) => !includeDrafts || print.withDrafts !== false);
  return counts.flatMap((count) => tests.filter(({ items }) => count > 0 && items.length === count))[0];
}

function byOrder(test: PrintedTest, answers: Answers, isStated: boolean): Match {
  const itemOf: Match['itemOf'] = ({ number = 0 }, form) => test.at(number, form);
  const { printedAt, withDrafts } = test.print;
  const order = printedAt
    ? `the test exported on ${printedAt.slice(0, 10)}`
    : `the bank's order${withDrafts ? ', drafts included' : ''}`;
  const note = `Questions were matched by number to ${order}: 1 is ${test.at(1, 0)?.id}, and so on.`;
  return { itemOf, isByOrder: !isBorneOut(answers, itemOf), notes: isStated ? [] : [note] };
}

/** For a quiz that was put together elsewhere, from some of the bank or in another order. */
function byAnswers(answers: Answers, bank: BankQuestions): Match | undefined {
  // Single digits may count the options, and a shuffled form puts several items in one column.
  const areSpelt = [...answers.values()].some((forms) => allOf(forms).some(({ length }) => length > 1));
  if (!areSpelt || [...answers.values()].some((forms) => forms.size > 1)) return undefined;
  const items = new Map([...answers].map(([question, forms]) => [question, bank.texts.byAnswers(allOf(forms))]));
  const found = [...items.values()].flatMap((item) => item?.id ?? []);
  if (found.length * 2 < items.size || new Set(found).size < found.length) return undefined;
  const notes = ["Questions were matched by the options that their answers spell out, not by the bank's order."];
  return { itemOf: (question) => items.get(question), isByOrder: false, notes };
}

function wrongCount(answers: Answers, bank: BankQuestions): string {
  const last = Math.max(...[...answers.keys()].map(({ number = 0 }) => number));
  const [approved, all] = bank.tests().flatMap(({ print, items }) => (print.printedAt ? [] : items.length));
  const count = approved === all || approved === 0 ? all : `${approved}, or ${all} with its drafts`;
  return `the last question is number ${last}, but the bank would now print ${count}.`;
}

/** For headings such as `Q1`, which may be places on a test or the ids of imported items. */
function matchNumbers(answers: Answers, bank: BankQuestions, options: MatchOptions): Match {
  const questions = [...answers.keys()];
  const test = printedTest(answers, bank, options);
  const ordered = test && byOrder(test, answers, !!options.numbered);
  const countFromOne = questions.every(({ number = 0 }) => number >= 1 && number <= questions.length);
  const ids = questions.filter(({ name }) => bank.hasId(name)).length;
  const areIds = !options.numbered && (ids === questions.length || (ids > 0 && !test && !countFromOne));
  if (ordered && (options.numbered || !ordered.isByOrder)) return ordered;
  const spelt = options.numbered ? undefined : byAnswers(answers, bank);
  if (!areIds) {
    const match = spelt ?? ordered;
    if (match) return match;
    throw new InputError(
      `${wrongCount(answers, bank)} If the test is not the whole bank, head each column with its item's id or its question's text.`,
    );
  }

  const span = questions.length > 1 ? `${questions[0]?.name} to ${questions.at(-1)?.name}` : questions[0]?.name;
  const notes = [`The columns ${span} were taken as the ids of items, not as numbers on a test.`];
  const named: Match = { itemOf: ({ name }) => bank.byId(name), isByOrder: false, notes };
  const isId = (question: Question, item: Item | undefined): boolean => !!item && bank.isIdOf(question.name, item);
  const agree =
    ordered &&
    [...answers].every(([question, forms]) =>
      [...forms.keys()].every((form) => isId(question, ordered.itemOf(question, form))),
    );
  if (agree)
    return {
      ...ordered,
      isByOrder: false,
      notes: [`The columns ${span} are both the items' ids and their numbers on the printed test.`],
    };
  if (spelt) return spelt;
  if (!ordered && (!countFromOne || questions.every(({ name }) => bank.hasExactId(name)))) return named;
  if (!ordered) {
    throw new NeedsChoice(
      'numbered',
      `the columns ${span} look like numbers on a test, and ${wrongCount(answers, bank)} Some items have such ids, but may be other questions. Add --by-id if they are those items.`,
    );
  }
  throw new NeedsChoice(
    'numbered',
    `the columns ${span} could be numbers on the printed test or the ids of items, and those are different questions. ${SAY_WHICH}`,
  );
}

function matchNames(answers: Answers, bank: BankQuestions): Match {
  const items = new Map<Question, Item | undefined>();
  const notes: string[] = [];
  for (const [question, forms] of answers) {
    const [{ name }, given] = [question, allOf(forms)];
    const exact = bank.hasId(name) ? bank.byId(name) : bank.texts.byText(name, given);
    const near = exact ? undefined : bank.texts.byAnswers(given, name);
    if (near)
      notes.push(`"${name.slice(0, 60)}" was taken for ${near.id}, which has its answers and most of its words.`);
    items.set(question, exact ?? near);
  }
  return { itemOf: (question) => items.get(question), isByOrder: false, notes };
}

const only = (answers: Answers, areNumbered: boolean): Answers =>
  new Map([...answers].filter(([{ number }]) => (number !== undefined) === areNumbered));

/** Undefined when the questions go by number. */
export function matchByName(cells: Cell[], bank: BankQuestions, options: MatchOptions): Match | undefined {
  const answers = answersOf(cells);
  if (only(answers, true).size === 0 || options.byId) return matchNames(answers, bank);
  if (options.numbered) return undefined;
  // Beside columns that name their items, a number is an id too.
  const named = matchNames(only(answers, false), bank);
  return [...answers.keys()].some((question) => named.itemOf(question, 0)) ? matchNames(answers, bank) : undefined;
}

export function matchQuestions(cells: Cell[], bank: BankQuestions, options: MatchOptions): Match {
  const named = matchByName(cells, bank, options);
  if (named) return named;
  const numbered = only(answersOf(cells), true);
  const match = matchNumbers(numbered, bank, options);
  return { ...match, itemOf: (question, form) => (numbered.has(question) ? match.itemOf(question, form) : undefined) };
}
