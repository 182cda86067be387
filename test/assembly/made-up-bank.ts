// Banks with known tags, families, passages and parameters, and a check of forms that shares no code with assembly.
import { openDatabase, openStore } from '../../adapters/store/store.js';
import type { Candidate } from '../../domain/assembly/candidate.js';
import { withIds } from '../../domain/items/options.js';
import { seededRandom } from '../../domain/random.js';
import { NO_MODEL } from '../../domain/runs/run.js';

export const TOPICS = ['circles', 'ratio', 'solids', 'oceans'];

/** In tens: two families of five variants, or for `oceans` a passage's questions. One in ten gives the next away. */
export function madeUpBank(size: number, seed = 0): Candidate[] {
  const random = seededRandom('bank', seed);
  return Array.from({ length: size }, (_, index) => {
    const [id, ten] = [`q${index}`, Math.floor(index / 10)];
    const topic = TOPICS[ten % TOPICS.length]!;
    const isReading = topic === 'oceans';
    const family = isReading ? id : `model-${Math.floor(index / 5)}`;
    const level = Math.floor(3 * seededRandom(seed, family)());
    return {
      ...{ id, version: 1, family, isDraft: false, isFreeForm: false },
      kind: isReading ? 'reading' : 'math',
      type: isReading ? ['text-based', 'inferential'][index % 2]! : 'geometry',
      passage: isReading ? `Passage ${ten} is about the sea.` : undefined,
      tags: { topic: [topic], difficulty: [['easy', 'medium', 'hard'][level]!] },
      givesAway: random() < 0.1 ? [`q${index + 1}`] : [],
      parameters: { a: 0.6 + 1.4 * random(), b: level - 1 + 2 * (random() - random()) },
    };
  });
}

/** Approved, unless `isDraft`. The key is always the first option. */
export async function storeBank(location: string, bank: string, items: Candidate[]): Promise<void> {
  const [store, database] = [await openStore(location), await openDatabase(location)];
  const settings = { bank, seed: 0, model: NO_MODEL, agentModels: {}, small: false, optionCount: 4, revisions: 0 };
  const versions = items.map(({ id, kind, type, passage, tags, givesAway, isDraft }) => {
    const options = withIds(['north', 'east', 'south', 'west'].map((way) => ({ text: `${way} ${id}`, feedback: '' })));
    const content = { kind, type, passage, tags, givesAway, options, key: options[0]!.id, evidence: [], warnings: [] };
    return {
      ...{ id, version: 1, sourceId: null, fingerprint: `${id} ${id}` },
      content: {
        ...content,
        stem: `Which way is ${id}?`,
        explanation: `Why ${id}.`,
        verification: 'computed' as const,
      },
      status: isDraft ? ('draft' as const) : ('approved' as const),
    };
  });
  const createdAt = new Date().toISOString();
  const run = { id: `seed-${bank}`, status: 'finished' as const, createdAt };
  await store.imports.add({ ...run, settings: { ...settings, pipeline: 'reading' } }, 'seeded.jsonl', versions);
  await database.transaction().execute(async (transaction) => {
    const { provenance } = await transaction
      .selectFrom('item_versions')
      .select('provenance')
      .where('item_id', '=', items[0]!.id)
      .executeTakeFirstOrThrow();
    for (const { id, family, parameters, bar } of items) {
      const own = { item_id: id, version: 1 };
      const withModel = { provenance: JSON.stringify({ ...JSON.parse(provenance), itemModel: family }) };
      const figures = { learners: 500, omitted: 0, difficulty: 0.5, discrimination: 0.3, pointBiserial: 0.4 };
      const body = JSON.stringify({ id, version: 1, ...figures, options: [], flags: [], parameters });
      if (family !== id)
        await transaction.updateTable('item_versions').set(withModel).where('item_id', '=', id).execute();
      if (parameters)
        await transaction
          .insertInto('item_statistics')
          .values({ ...own, body, created_at: createdAt })
          .execute();
      if (bar === 'suspect')
        await transaction
          .insertInto('item_flags')
          .values({ ...own, rule: 'suspect_key' })
          .execute();
    }
  });
  await Promise.all([store.close(), database.destroy()]);
}

/** What forms with `each` questions on every topic break. */
export function brokenRules(forms: Candidate[][], each: number, anchors: number): string[] {
  const uses = (id: string): number => forms.filter((form) => form.some((item) => item.id === id)).length;
  const shared = new Set(forms.flat().flatMap(({ id }) => (uses(id) > 1 ? id : [])));
  const mix = (form: Candidate[]): string => `${form.map(({ type, tags }) => type + tags.topic).sort()}`;
  const levels = (form: Candidate[]): string => `${form.map(({ tags }) => tags.difficulty).sort()}`;
  const everyForm: Record<string, (form: Candidate[]) => boolean> = {
    counts: (form) => TOPICS.every((topic) => form.filter(({ tags }) => tags.topic?.[0] === topic).length === each),
    'only anchors are shared': () => shared.size === anchors && [...shared].every((id) => uses(id) === forms.length),
    'one of each family': (form) => new Set(form.map(({ family }) => family)).size === form.length,
    'none is given away': (form) => form.every(({ givesAway }) => !form.some(({ id }) => givesAway.includes(id))),
    'no suspect key': (form) => form.every(({ bar }) => !bar),
    'passages are together': (form) =>
      form.every(
        ({ passage }, index) =>
          !passage || form[index - 1]?.passage === passage || form.findIndex((it) => it.passage === passage) === index,
      ),
    'same content': (form) => mix(form) === mix(forms[0]!),
    'same levels': (form) => levels(form) === levels(forms[0]!),
  };
  return Object.keys(everyForm).filter((rule) => !forms.every(everyForm[rule]!));
}

/** The largest ratio between two forms' information, less 1, at 401 abilities from −2 to 2. */
export function worstSpread(forms: Candidate[][]): number {
  let worst = 0;
  for (let theta = -2; theta < 2.001; theta += 0.01) {
    const sums = forms.map((form) =>
      form.reduce(
        (sum, { parameters }) =>
          sum + (parameters!.a / 2 / Math.cosh((parameters!.a * (theta - parameters!.b)) / 2)) ** 2,
        0,
      ),
    );
    worst = Math.max(worst, Math.max(...sums) / Math.min(...sums) - 1);
  }
  return worst;
}
