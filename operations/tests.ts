// Stored tests as they are listed and shown.
import type { Store } from '../adapters/store/store.js';
import type { Candidate } from '../domain/assembly/candidate.js';
import { totalMarks } from '../domain/assembly/marks.js';
import { expectedShare, informationSpread, warningsOf } from '../domain/assembly/measures.js';
import { BARS } from '../domain/assembly/shortfall.js';
import { asAsked, type Test, type TestQuestion } from '../domain/assembly/test.js';
import type { Item } from '../domain/items/item.js';
import type { TestList, Test as TestView } from '../schemas/tests.js';
import { Refusal } from './refusal.js';

const MOST_NAMED = 20;

export async function requireTest(store: Store, name: string): Promise<Test> {
  const test = await store.tests.find(name);
  if (test) return test;
  const names = (await store.tests.list()).slice(0, MOST_NAMED).map((other) => other.name);
  const advice = names.length > 0 ? `There are: ${names.join(', ')}.` : 'Assemble one first.';
  throw new Refusal(404, `There is no test "${name}". ${advice}`, 'test');
}

function headingOf({
  name,
  bank,
  blueprint,
  createdAt,
}: Test): Pick<TestView, 'test' | 'bank' | 'title' | 'createdAt'> {
  return { test: name, bank, title: blueprint.title ?? name, createdAt };
}

export async function listTests(store: Store, bank?: string): Promise<TestList> {
  const tests = (await store.tests.list(bank)).map((test) => ({
    ...headingOf(test),
    forms: test.forms.length,
    questions: test.forms[0]?.questions.length ?? 0,
  }));
  return { tests };
}

export async function deleteTest(store: Store, name: string): Promise<void> {
  await store.tests.remove((await requireTest(store, name)).id);
}

/** A test's items as they are now, by id. */
export async function presentItems(store: Store, { bank, forms }: Test): Promise<Map<string, Candidate>> {
  const ids = new Set(forms.flatMap(({ questions }) => questions.map(({ id }) => id)));
  return new Map((await store.tests.candidates(bank, [...ids])).map((item) => [item.id, item]));
}

/** The frozen versions, by id. Each has the status that its item has now. */
export async function frozenItems(
  store: Store,
  bank: string,
  questions: Pick<TestQuestion, 'id' | 'version'>[],
): Promise<Map<string, Item>> {
  const versions = new Map(questions.map(({ id, version }) => [id, version]));
  const now = await store.catalogue.read([...versions.keys()], { passages: false });
  const entries = now.map(({ id, status }) => ({ id, status, version: versions.get(id) ?? 0 }));
  const items = new Map<string, Item>();
  for await (const item of store.banks.read(bank, entries)) items.set(item.id, item);
  return items;
}

/** What has become of a test's items since it was frozen. */
export function changesSince({ forms }: Test, present: Map<string, Candidate>): string[] {
  return forms.flatMap(({ form, questions }) =>
    questions.flatMap(({ id, version }, index) => {
      const item = present.get(id);
      const question = `Question ${index + 1}${forms.length > 1 ? ` of form ${form}` : ''} (${id})`;
      if (item && item.version !== version) return `${question} has been changed since. The test has the old version.`;
      const bar = item ? item.bar : 'withdrawn';
      if (bar === 'suspect') return `${question} has a suspect key. Check it before you mark by it.`;
      return bar ? `${question} is now ${BARS[bar]}.` : [];
    }),
  );
}

export async function testView(store: Store, test: Test, withItems = false): Promise<TestView> {
  const { bank, blueprint, forms } = test;
  const present = await presentItems(store, test);
  const all = forms.flatMap(({ questions }) => questions);
  const items = withItems ? await frozenItems(store, bank, all) : undefined;
  const seats = forms.map(({ questions }) =>
    questions.flatMap(({ id, section, marks }) => {
      const item = present.get(id);
      return item ? { item: { ...item, tags: { ...item.tags, marks: [`${marks}`] } }, section } : [];
    }),
  );
  const idsByForm = forms.map(({ questions }) => new Set(questions.map(({ id }) => id)));
  return {
    ...headingOf(test),
    blueprint,
    forms: forms.map(({ form, questions }, index) => ({
      form,
      items: questions.map(({ id }) => id),
      marks: totalMarks(questions.map(({ marks }) => marks)),
      expectedShare: expectedShare(seats[index] ?? []) ?? null,
      questions: questions.map((question) => {
        const item = items?.get(question.id);
        const anchor = forms.length > 1 && idsByForm.every((ids) => ids.has(question.id));
        return { ...question, anchor, item: item && asAsked(item, question) };
      }),
    })),
    informationSpread: informationSpread(seats) ?? null,
    warnings: [...changesSince(test, present), ...warningsOf(blueprint, seats)],
  };
}
