// A stored test on its way out: the versions that it froze, whatever the bank holds now.
import type { Export, ExportedTest, Format, TestEntry } from '../adapters/exporters/formats/format.js';
import { testQuizzes } from '../adapters/exporters/formats/parts/quizzes.js';
import type { Store } from '../adapters/store/store.js';
import { asAsked } from '../domain/assembly/test.js';
import type { Item } from '../domain/items/item.js';
import type { ExportOptions } from '../schemas/exports.js';
import { type exportable, keyDoubts } from './export-selection.js';
import { Refusal } from './refusal.js';
import { changesSince, frozenItems, presentItems, requireTest } from './tests.js';

/** These choose or shuffle a bank's items. */
const NOT_FOR_A_TEST = [
  ...(['forms', 'changedSince', 'skipSuspectKeys', 'ids', 'tag', 'run'] as const),
  ...(['status', 'kind', 'type', 'verification', 'flagged', 'q'] as const),
];

interface FrozenExport extends Pick<Export, 'read'> {
  exportable: Awaited<ReturnType<typeof exportable>>;
  test: ExportedTest;
  warnings: string[];
}

export async function frozenExport(
  store: Store,
  request: ExportOptions & { bank: string },
  name: string,
): Promise<FrozenExport> {
  const stray = NOT_FOR_A_TEST.find((option) => request[option] !== undefined);
  if (stray) throw new Refusal(422, `A test's questions and forms are fixed. Leave out \`${stray}\`.`, stray);
  const whole = await requireTest(store, name);
  const { bank, blueprint } = whole;
  if (bank !== request.bank) throw new Refusal(404, `The test "${name}" is from the bank "${bank}".`, 'bank');
  const forms = whole.forms.filter(({ form }) => form === (request.form ?? form));
  if (forms.length === 0)
    throw new Refusal(422, `The test has only form ${whole.forms.map(({ form }) => form).join(', ')}.`, 'form');

  const present = await presentItems(store, whole);
  const items = await frozenItems(
    store,
    bank,
    forms.flatMap(({ questions }) => questions),
  );
  const withEntries = forms.map(({ form, questions }) => ({
    form: whole.forms.length > 1 ? form : undefined,
    entries: questions.map((question): TestEntry => {
      const [item, now] = [items.get(question.id), present.get(question.id)];
      if (!item || !now) throw new Refusal(409, `The test's item ${question.id} has been deleted.`, 'test');
      items.set(item.id, asAsked(item, question));
      const { status, passage, givesAway = [] } = item;
      return { ...question, status, passage, passageFile: passage ?? null, givesAway, family: now.family };
    }),
  }));
  const fit = [...new Map(withEntries.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry])).values()];
  const doubts = (await keyDoubts(store, bank, fit)).map((doubt) => ({ ...doubt, leftOut: false }));
  const drafts = fit.filter(({ status }) => status === 'draft').length;
  const { title = name, instructions, sections } = blueprint;
  return {
    exportable: { fit, doubts, draftsLeftOut: 0, staleLeftOut: [], unfitLeftOut: [] },
    warnings: [
      ...changesSince(whole, present),
      ...(drafts > 0 ? [`Nobody has approved ${drafts} of its questions.`] : []),
    ],
    test: { name, title, instructions, sections, forms: withEntries },
    async *read(entries): AsyncGenerator<Item> {
      for (const { id } of entries) yield items.get(id) as Item;
    },
  };
}

/** What a teacher must do in the LMS for each learner to get one form, or one question of each group. */
export function testAdvice({ importsTwice, title }: Format, test: ExportedTest): string | undefined {
  const quizzes = testQuizzes(test);
  const hasGroups = quizzes.some(({ draws }) => draws.some(({ length }) => length > 1));
  if (importsTwice)
    return [
      `Moodle imports questions, and no quiz. Make ${quizzes.length > 1 ? 'one for each form' : 'one'} from the category "${test.name}", whose questions are named by number.`,
      hasGroups && 'For each subcategory "Question N", add one random question from it.',
    ]
      .filter(Boolean)
      .join(' ');
  return quizzes.length > 1 && title.startsWith('Canvas')
    ? "The forms' questions cannot be mixed, so each form is a quiz of its own. Assign each to a part of the class."
    : undefined;
}
