// What an LMS is given: a bank as one plain quiz, or a test as quizzes with random groups.
import { quizzesOf } from '../../../../domain/assembly/draws.js';
import type { Export, ExportedTest, TestEntry } from '../format.js';
import { type Question, questions } from './question.js';

export interface TestQuiz {
  title: string;
  /** Absent when one quiz stands for every form. */
  form?: string;
  /** For each number, the questions of which a learner gets one. */
  draws: TestEntry[][];
}

export function testQuizzes({ title, forms }: ExportedTest): TestQuiz[] {
  return quizzesOf(forms.map(({ entries }) => entries)).map(({ form: place, draws }) => {
    const form = place === undefined && forms.length > 1 ? undefined : forms[place ?? 0]?.form;
    return { title: form ? `${title} · Form ${form}` : title, form, draws };
  });
}

/** The test's own and its sections', for an LMS that has one place for them. */
export function instructionsOf({ instructions, sections }: ExportedTest): string {
  const ofSections = sections.map(({ title, instructions: own }) => own && (title ? `${title}: ${own}` : own));
  return [instructions, ...ofSections].filter(Boolean).join('\n\n');
}

/** A slash would start a subcategory. */
function category(...names: string[]): string {
  return ['$course$/top', ...names.map((name) => name.replaceAll('/', '//').replace(/\s+/g, ' '))].join('/');
}

/** Moodle imports no quiz, only categories. Each random group gets one, to add a random question from. */
export async function* inCategories(source: Export): AsyncGenerator<Question | { category: string }> {
  const { test } = source;
  if (!test) {
    yield { category: category(source.bank) };
    yield* questions(source);
    return;
  }
  const quizzes = testQuizzes(test);
  const places = new Map<string, { entry: TestEntry; path: string; name: string }>();
  for (const { form, draws } of quizzes) {
    const isCommon = ({ id }: TestEntry): boolean =>
      quizzes.every((quiz) => quiz.draws.flat().some((it) => it.id === id));
    for (const [index, draw] of draws.entries()) {
      const name = `${index + 1}`.padStart(`${draws.length}`.length, '0');
      for (const entry of draw.filter(({ id }) => !places.has(id))) {
        const below = draw.length > 1 ? [`Question ${name}`] : isCommon(entry) ? [] : [`Form ${form}`];
        places.set(entry.id, { entry, path: category(test.name, ...below), name });
      }
    }
  }
  let last: string | undefined;
  const entries = [...places.values()].map(({ entry }) => entry);
  for await (const question of questions(source, entries)) {
    const { path = '', name } = places.get(question.item.id) ?? {};
    if (path !== last) yield { category: path };
    last = path;
    yield { ...question, number: name };
  }
}
