// Starts the runs that make what a blueprint's sections lack: maths from item models, and reading from the documents
// that the section's questions came from.
import type { Store } from '../adapters/store/store.js';
import { type Section, sectionName, type TestBlueprint } from '../domain/assembly/blueprint.js';
import { type Candidate, fits } from '../domain/assembly/candidate.js';
import type { Shortfall } from '../domain/assembly/shortfall.js';
import { groupBy } from '../domain/group-by.js';
import { InputError } from '../domain/input-error.js';
import type { Tags } from '../domain/items/item.js';
import { matchesTags } from '../domain/items/tags.js';
import type { ItemModel } from '../domain/maths/item-models/item-model.js';
import { seededRandom, shuffled } from '../domain/random.js';
import { QUESTION_TYPES } from '../domain/reading/question-types/index.js';
import { NO_MODEL } from '../domain/runs/run.js';
import { MOST_ITEMS_PER_SOURCE } from '../domain/runs/size.js';
import type { NewRun } from '../schemas/new-run.js';
import type { TestRequest } from '../schemas/tests.js';
import type { ApiContext } from './host.js';
import { chooseModels } from './item-models.js';
import { planUploadedRun, startUploadedRun } from './uploaded-run.js';

/** Item models are chosen by these. */
const MODEL_TAGS = ['topic', 'standard', 'grade', 'difficulty'];

interface Need {
  section: Section;
  blueprint: TestBlueprint;
  count: number;
  /** Every item of the bank. */
  items: Candidate[];
}

const typesOf = ({ type = [] }: Section): string[] => [type].flat();

function isReading({ section, items }: Need): boolean {
  if (section.kind) return section.kind === 'reading';
  if (section.type) return QUESTION_TYPES.some(({ id }) => typesOf(section).includes(id));
  const fitting = items.filter(fits(section));
  return fitting.filter(({ kind }) => kind === 'reading').length > fitting.length / 2;
}

/** As few as give each form a variant of each: those new to the bank first, then those of the difficulty aimed at. */
function fewest(models: ItemModel[], { section, blueprint, count, items }: Need): string[] {
  const held = new Set(items.map(({ family }) => family));
  const aim = section.difficulty ?? blueprint.difficulty;
  const rank = ({ id, difficulty }: ItemModel): number =>
    2 * Number(held.has(`model ${id}`)) + Number(difficulty !== aim);
  return shuffled(models, seededRandom(blueprint.seed ?? 0, items.length))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, Math.ceil(count / (blueprint.forms ?? 1)))
    .map(({ id }) => id);
}

async function mathsRun({ machine }: ApiContext, need: Need): Promise<NewRun> {
  const { tags = {} } = need.section;
  const topics = tags.topic ?? typesOf(need.section).map((type) => (type === 'geometry' ? 'plane' : type));
  const filter = { topics, standards: tags.standard, grades: tags.grade?.map(Number), difficulties: tags.difficulty };
  const own = Object.keys(tags).filter((key) => !MODEL_TAGS.includes(key) && key !== 'marks');
  let models = await chooseModels(machine.settings, filter);
  if (own.length > 0) {
    // Only a person knows what their own tag means, so it goes to variants of the questions that have it.
    const tagged = new Set(need.items.filter(fits(need.section)).map(({ family }) => family));
    models = models.filter(({ id }) => tagged.has(`model ${id}`));
    if (models.length === 0) throw new InputError(`No item model is known to suit its tag "${own[0]}".`);
  }
  // The library may spell a topic or a standard otherwise, and the new items must fit the section as it is written.
  const given = Object.entries(tags).filter(([key, values]) => values.length === 1 || !MODEL_TAGS.includes(key));
  return {
    pipeline: 'math',
    model: NO_MODEL,
    library: { count: need.count, ids: fewest(models, need) },
    tags: Object.fromEntries(given.map(([key, values]) => [key, values.slice(0, 1)])),
  };
}

async function readingRuns(store: Store, { section, blueprint, count, items }: Need): Promise<NewRun[]> {
  const reading = items.filter(({ kind }) => kind === 'reading');
  const bySource = groupBy(reading, ({ tags }) => tags.source?.[0]);
  const documents = [];
  for (const made of bySource.values()) {
    const sample = made.findLast(fits({ tags: section.tags }));
    const [first] = sample ? await store.catalogue.slots(sample.id) : [];
    const [item] = sample ? await store.catalogue.read([sample.id], { passages: false }) : [];
    if (first && item && !item.provenance.imported) documents.push({ made, slot: await store.runs.slot(first.id) });
    if (documents.length >= Math.min(count, blueprint.forms ?? 1)) break;
  }
  if (documents.length === 0) throw new InputError('The bank has no document that such questions were made from.');

  const usual = QUESTION_TYPES.filter(({ defaultCount }) => defaultCount > 1).map(({ id }) => id);
  const types = section.type ? typesOf(section) : usual;
  const each = Math.min(MOST_ITEMS_PER_SOURCE, Math.ceil(count / documents.length));
  const asked = groupBy(Array.from({ length: each }).keys(), (index) => types[index % types.length]);
  const runs: NewRun[] = [];
  for (const { made, slot } of documents) {
    const { model, agentModels, pages, audience, language, optionCount } = (await store.runs.get(slot.runId)).settings;
    const upload = await store.uploads.add({ name: slot.sourceName, bytes: await store.files.get(slot.sourceFile) });
    // A tag that every question from a document has describes the document.
    const tags: Tags = Object.fromEntries(
      Object.entries(made[0]?.tags ?? {})
        .filter(([key]) => key !== 'source' && key in (section.tags ?? {}))
        .filter(([key, values]) => made.every((item) => matchesTags(item.tags, { [key]: values }))),
    );
    runs.push({
      ...{
        pipeline: 'reading',
        sources: [upload.id],
        model,
        agentModels,
        pages,
        audience,
        language,
        optionCount,
        tags,
      },
      counts: Object.fromEntries([...asked].map(([type, { length }]) => [type, length])),
      objectives: section.tags?.topic,
    });
  }
  return runs;
}

/** Starts nothing unless every section can be filled. `reasons` then says which cannot. */
export async function fill(
  context: ApiContext,
  { bank, blueprint }: TestRequest,
  shortfalls: Shortfall[],
): Promise<{ runs: string[]; reasons: string[] }> {
  const store = await context.machine.store();
  const items = await store.tests.candidates(bank);
  const [requests, reasons, runs]: [NewRun[], string[], string[]] = [[], [], []];
  for (const { section: number, lacks, unit } of shortfalls) {
    const section = blueprint.sections[number - 1] as Section;
    const count = Math.ceil(unit === 'marks' ? lacks / (section.marksEach ?? 1) : lacks);
    const need = { section, blueprint, count, items };
    try {
      for (const run of isReading(need) ? await readingRuns(store, need) : [await mathsRun(context, need)]) {
        const request = { ...run, bank, fresh: true, seed: (items.length + 1000 * number) % 2 ** 31 };
        await planUploadedRun(context, request);
        requests.push(request);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reasons.push(`${sectionName(section, number - 1)} cannot be filled. ${error.message}`);
    }
  }
  if (reasons.length === 0)
    for (const request of requests) runs.push((await startUploadedRun(context, request)).run.id);
  return { runs, reasons };
}

/** Why the runs of an earlier fill did not make all that they were asked for. */
export async function whyUnfilled(store: Store, runs: string[]): Promise<string[]> {
  const reasons = [];
  for (const id of runs) {
    const pause = (await store.runs.find(id))?.pause;
    const failure = (await store.runs.slots(id)).find((slot) => slot.failure)?.failure;
    if (pause) reasons.push(`The run ${id} is paused: ${pause.reason}`);
    else if (failure) reasons.push(`The run ${id} fell short: ${failure.reason}`);
  }
  return reasons;
}
