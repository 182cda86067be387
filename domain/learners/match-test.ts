// Responses to a stored test: its forms, its questions' numbers and its options' letters, as they were printed.
import { asAsked, type Form, type Test } from '../assembly/test.js';
import { groupBy } from '../group-by.js';
import { InputError } from '../input-error.js';
import { type Item, type Option, optionLabel } from '../items/item.js';
import type { Cell } from './answer-cell.js';
import type { BankQuestions } from './bank-questions.js';
import { guessedShare } from './check-match.js';
import type { Mark } from './item-analysis.js';
import type { Response } from './mark-responses.js';
import { type Match, type MatchOptions, matchByName } from './match-questions.js';
import { NeedsChoice } from './needs-choice.js';

export interface TestMatch extends Match {
  /** Each with its learner's form, and without the empty cells of other forms' questions. */
  cells: Cell[];
  optionsOf(item: Item, form: number): Option[];
}

const LETTER = /^\W*\w\W*$/;

/** Whether learners who saw one version answered the other too, as when only the key or a note has been corrected. */
export function asksTheSame(one: Item, other: Item): boolean {
  const asked = ({ stem, options, figure }: Item): string =>
    JSON.stringify([stem, options.map(({ id }) => id).sort(), figure?.alt]);
  return asked(one) === asked(other);
}

const lettersOf = ({ forms }: Test): string => forms.map(({ form }) => form).join(', ');
const questionOn = (form: Form | undefined, id: string | undefined): Form['questions'][number] | undefined =>
  form?.questions.find((question) => question.id === id);

/** One learner's form. Where the file does not say, columns that name their items show it by which were answered. */
function formOf(test: Test, answered: Cell[], named: Match | undefined, stated: number | undefined): number {
  const first = answered[0] as Cell;
  if (!first.isFormless) {
    if (!test.forms[first.form])
      throw new InputError(
        `line ${first.line}: the test has no form ${optionLabel(first.form)}, only ${lettersOf(test)}.`,
      );
    return first.form;
  }
  if (stated !== undefined || test.forms.length === 1) return stated ?? 0;
  const held = test.forms.map(
    (form) => answered.filter(({ question }) => questionOn(form, named?.itemOf(question, 0)?.id)).length,
  );
  const most = Math.max(...held);
  const isTie = held.indexOf(most) !== held.lastIndexOf(most);
  if (named && !(isTie && most > 0 && answered.some(({ text }) => LETTER.test(text)))) return held.indexOf(most);
  throw new NeedsChoice(
    'form',
    `line ${first.line}: it does not say which form this learner took. Give each learner's letter (${lettersOf(test)}) in a column "form". If all took the same one, name it with --form.`,
  );
}

/** `bank` holds the test's items alone, each in the version that its answers count for. */
export function matchTest(
  all: Cell[],
  test: Test,
  bank: BankQuestions,
  options: MatchOptions & { form?: string },
): TestMatch {
  const stated = options.form ? test.forms.findIndex(({ form }) => form === options.form) : undefined;
  if (stated === -1) throw new InputError(`the test has no form ${options.form}, only ${lettersOf(test)}.`);
  const named = matchByName(all, bank, options);
  const itemOf: Match['itemOf'] = (question, form) => {
    const id = named ? named.itemOf(question, form)?.id : test.forms[form]?.questions[(question.number ?? 0) - 1]?.id;
    return id === undefined ? undefined : bank.byId(id);
  };
  const cells = [...groupBy(all, ({ learner }) => learner).values()].flatMap((own) => {
    const answered = own.filter(({ text }) => text);
    const form = answered.length > 0 ? formOf(test, answered, named, stated) : 0;
    const { questions, form: letter } = test.forms[form] as Form;
    const stray = !named && answered.find(({ question: { number = 1 } }) => number < 1 || number > questions.length);
    if (stray) {
      throw new InputError(
        `line ${stray.line}: it answers question ${stray.question.number}, but form ${letter} of "${test.name}" has ${questions.length}. Check that the file is of this test.`,
      );
    }
    const asked = new Set<string | undefined>(questions.map(({ id }) => id));
    return own.flatMap((cell) =>
      cell.text || asked.has(itemOf(cell.question, form)?.id) ? { ...cell, form, version: undefined } : [],
    );
  });
  const columns = new Set(all.map(({ question }) => question.number));
  const lacking = (test.forms[0]?.questions ?? []).flatMap((_, at) => (columns.has(at + 1) ? [] : at + 1));
  return {
    cells,
    itemOf,
    isByOrder: false,
    notes:
      named?.notes ?? (lacking.length > 0 ? [`The file has no column for question(s) ${lacking.join(', ')}.`] : []),
    optionsOf(item, form) {
      const [question] = [test.forms[form], ...test.forms].flatMap((each) => questionOn(each, item.id) ?? []);
      return question ? asAsked(item, question).options : item.options;
    },
  };
}

/** Papers that are marked by another form's key would put right keys in doubt. */
export function checkForms(test: Test, responses: Response[], marks: Mark[]): void {
  for (const [index, { form }] of test.forms.entries()) {
    const share = guessedShare(marks.filter((_, at) => responses[at]?.form === index));
    if (share === undefined) continue;
    throw new NeedsChoice(
      'numbered',
      `only ${Math.round(100 * share)}% of the answers to form ${form} are right, as with guessing, so they seem to be of another form or test. Check the file. If it is right all the same, add --numbered.`,
    );
  }
}
