// Problems that a model is to write, where a count asks for what the library lacks: a topic in free words, or a chapter.
// Each is cross-checked as an author's would be, and its variants fill the rest of the count at no further call.
import { availableModels } from '../adapters/item-models.js';
import type { Tags } from '../domain/items/item.js';
import { matchingModels } from '../domain/maths/item-models/choose.js';
import type { Commission } from '../domain/maths/problem.js';
import { type LibraryOrder, shareOf } from '../domain/runs/library.js';
import type { RunSource } from '../domain/runs/plan.js';
import { NO_MODEL } from '../domain/runs/run.js';
import type { RunOptions } from '../schemas/new-run.js';
import type { Needs } from './host.js';
import { blaming, Refusal } from './refusal.js';
import { resolveSettings } from './run-settings.js';
import type { Given } from './sources.js';

/** One topic has about this many kinds of problem. Past it, a new one would be an old one in other words. */
const MOST_KINDS = 10;
/** A story has no more believable variants than this. */
const MOST_PER_PROBLEM = 20;
const PASSAGE_CHARACTERS = 6000;
const HOLDS_PROBLEMS = /\.(?:jsonl?|ndjson|[ct]sv|ya?ml)$/i;

interface Subject extends Pick<Commission, 'passage'> {
  name: string;
  topic?: string | undefined;
}

async function passagesOf(
  machine: Needs<'documents'>,
  file: Given['files'][number],
  options: RunOptions,
): Promise<Subject[]> {
  const { pages, password } = options;
  const { segments } = await machine.documents().read(file, { pages, password });
  const passages = [''];
  for (const { heading, sentences } of segments) {
    const text = [heading, sentences.map((sentence) => sentence.text).join(' ')].filter(Boolean).join('\n');
    const last = passages.pop() ?? '';
    passages.push(
      ...(last && last.length + text.length > PASSAGE_CHARACTERS ? [last, text] : [`${last}\n\n${text}`.trim()]),
    );
  }
  return passages.map((passage, index) => ({
    name: passages.length > 1 ? `${file.name}, part ${index + 1}` : file.name,
    passage,
    topic: options.library?.topics?.join(', '),
  }));
}

/** With no model, or none named and no key for the default, the library says what it has instead. */
async function hasModel(machine: Needs<'settings' | 'model'>, { model }: RunOptions): Promise<boolean> {
  const named = model ?? machine.settings.env.ITEMWRIGHT_MODEL;
  if (named) return named !== NO_MODEL;
  return resolveSettings(machine, { pipeline: 'math' }).then(
    () => true,
    () => false,
  );
}

async function subjectsOf(
  machine: Needs<'settings' | 'model' | 'documents'>,
  options: RunOptions,
  { files, problems = [] }: Given,
): Promise<Subject[]> {
  const { ids = [], topics = [] } = options.library ?? {};
  if (ids.length + problems.length > 0 || files.some(({ name }) => HOLDS_PROBLEMS.test(name))) return [];
  if (files.length === 0) {
    const models = (await availableModels(machine.settings)).files.map(({ model }) => model);
    if (topics.length === 0 || matchingModels(models, { topics }).length > 0) return [];
  }
  if (!(await hasModel(machine, options))) return [];
  const passages = await blaming('sources', () => Promise.all(files.map((file) => passagesOf(machine, file, options))));
  return files.length > 0 ? passages.flat() : topics.map((topic) => ({ name: topic, topic }));
}

function sourcesOn({ name, topic, passage }: Subject, count: number, order: LibraryOrder, seed: number): RunSource[] {
  const { standards = [], grades = [], difficulties = [] } = order;
  const of = Math.min(count, MOST_KINDS);
  return Array.from({ length: of }, (_, index) => {
    const inTurn = (values: (string | number)[]): string | undefined => values[index % values.length]?.toString();
    const facts = Object.entries({
      topic,
      standard: inTurn(standards),
      grade: inTurn(grades),
      difficulty: inTurn(difficulties),
    }).flatMap(([key, value]) => (value ? [[key, value] as const] : []));
    const tags: Tags = Object.fromEntries(facts.map(([key, value]) => [key, [value]]));
    const subject = facts.map((fact) => fact.join(': ')).join('\n');
    const commission: Commission = { subject, passage, number: ((index + seed) % of) + 1, of, seed };
    const types = ['problem', ...Array<string>(shareOf(count, index, of) - 1).fill('variant')];
    return {
      name: of > 1 ? `${name}, problem ${index + 1}` : name,
      content: JSON.stringify({ commission }),
      types,
      tags,
    };
  });
}

/** Undefined where the request is the library's to fill. */
export async function commissions(
  machine: Needs<'settings' | 'model' | 'documents'>,
  options: RunOptions,
  given: Given,
): Promise<RunSource[] | undefined> {
  const { library: order, variants, seed = 0 } = options;
  const all = order ? await subjectsOf(machine, options, given) : [];
  if (!order || all.length === 0) return undefined;
  if (variants) throw new Refusal(422, 'Variants fill the count. Ask for a higher one.', 'variants');
  const most = all.length * MOST_KINDS * MOST_PER_PROBLEM;
  if (order.count > most)
    throw new Refusal(422, `New problems on this can give ${most} items at most. Ask for fewer.`, 'library');
  // Fewer items than passages are spread over the whole chapter.
  const used = Math.min(all.length, order.count);
  const written = Array.from({ length: used }, (_, place) => {
    const subject = all[Math.floor(((place + 0.5) * all.length) / used)] as Subject;
    return sourcesOn(subject, shareOf(order.count, place, used), order, seed);
  }).flat();
  return [...written, ...given.unreadable.map(({ name, reason }) => ({ name, content: '', error: reason }))];
}
