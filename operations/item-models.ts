// Item models: those that a run may draw on, their previews and checks, and the user's own.
import { availableModels, forgetModel, keepModel, type ModelFile } from '../adapters/item-models.js';
import type { Settings } from '../adapters/settings.js';
import { deal } from '../domain/items/options.js';
import { type ModelFilter, matchingModels, whyNoModels } from '../domain/maths/item-models/choose.js';
import type { ItemModel } from '../domain/maths/item-models/item-model.js';
import { pictureSvg } from '../domain/maths/picture/svg.js';
import type {
  ItemModelCheck,
  ItemModelDetail,
  ItemModelList,
  ItemModelQuery,
  ItemModelSample,
  ItemModelSummary,
  ModelDraft,
} from '../schemas/item-models.js';
import type { Needs } from './host.js';
import { Refusal } from './refusal.js';

const OPTION_COUNT = 4;
/** The topics take a moment to load, which most requests need not wait for. */
const maths = () => import('../domain/maths/index.js');

export interface Sampling {
  samples: number;
  seed: number;
}

/**
 * Those that match, among the `given` files if there are any, and otherwise among the library and the user's own.
 * Throws an InputError when none does, or when one of the user's could make a wrong item.
 */
export async function chooseModels(
  settings: Settings,
  filter: ModelFilter,
  given: ModelFile[] = [],
): Promise<ItemModel[]> {
  const { files, errors } = given.length > 0 ? { files: given, errors: [] } : await availableModels(settings);
  if (errors[0]) throw new Refusal(422, errors[0]);
  const models = files.map(({ model }) => model);
  const chosen = matchingModels(models, filter);
  if (chosen.length === 0) throw new Refusal(422, whyNoModels(models, filter));
  for (const { name, model } of files.filter(({ model }) => !model.isShipped && chosen.includes(model)))
    (await maths()).requireSound(model, name);
  return chosen;
}

async function summaryOf(model: ItemModel): Promise<ItemModelSummary> {
  const { id, topic, standards, grade, difficulty, figure, isShipped } = model;
  return {
    id,
    topic,
    standards,
    grade,
    difficulty,
    figure,
    own: !isShipped,
    example: (await maths()).exampleOf(model),
  };
}

export async function listModels(
  settings: Settings,
  { topic, standard, grade, difficulty }: ItemModelQuery,
): Promise<ItemModelList> {
  const { files, errors } = await availableModels(settings);
  const each = <T>(values: T | T[] | undefined): T[] =>
    Array.isArray(values) ? values : values === undefined ? [] : [values];
  const filter = {
    topics: each(topic),
    standards: each(standard),
    grades: each(grade),
    difficulties: each(difficulty),
  };
  const models = matchingModels(
    files.map(({ model }) => model),
    filter,
  );
  models.sort((a, b) => a.topic.localeCompare(b.topic) || a.grade - b.grade || a.id.localeCompare(b.id));
  return { models: await Promise.all(models.map(summaryOf)), errors };
}

async function samplesOf(model: ItemModel, { samples, seed }: Sampling): Promise<ItemModelSample[]> {
  const { fillModel, itemOf } = await maths();
  const made = new Set<string>();
  return Array.from({ length: samples }).flatMap((_, index) => {
    const filled = fillModel(model, `${seed} ${index}`, ({ givens }) => made.has(givens));
    if (!filled) return [];
    made.add(filled.problem.givens);
    const keyRank = deal(index, OPTION_COUNT, seed, model.id);
    const { content, picture } = itemOf(filled, { optionCount: OPTION_COUNT, keyRank, seed });
    const { stem, options, key, explanation } = content;
    return {
      stem,
      options,
      key: String(key),
      explanation,
      figure: picture && { svg: pictureSvg(picture), alt: picture.alt },
    };
  });
}

async function fileOf(settings: Settings, id: string): Promise<ModelFile> {
  const file = (await availableModels(settings)).files.find(({ model }) => model.id === id);
  if (!file) throw new Refusal(404, `There is no item model "${id}".`, 'id');
  return file;
}

export async function modelDetail(settings: Settings, id: string, sampling: Sampling): Promise<ItemModelDetail> {
  const { name, source, model } = await fileOf(settings, id);
  if (!model.isShipped && sampling.samples > 0) (await maths()).requireSound(model, name);
  return { ...(await summaryOf(model)), source, samples: await samplesOf(model, sampling) };
}

export async function checkedModel(model: ItemModel, sampling: Sampling, draws = 200): Promise<ItemModelCheck> {
  const report = (await maths()).checkModel(model, { draws, whole: Math.max(12, draws / 8) });
  return {
    id: model.id,
    ...report,
    samples: report.draws > 0 && report.distinct > 0 ? await samplesOf(model, sampling) : [],
  };
}

/** Keeps it among the user's own, unless its items could be wrong. */
export async function addModel(settings: Settings, file: ModelFile): Promise<ItemModelSummary> {
  (await maths()).requireSound(file.model, file.name);
  await keepModel(settings, file);
  return summaryOf(file.model);
}

export async function removeModel(settings: Settings, id: string): Promise<void> {
  const file = await fileOf(settings, id);
  if (file.model.isShipped) throw new Refusal(409, `${id} is of the library, and only your own can be removed.`, 'id');
  await forgetModel(file);
}

/** The file of an item model that has this item, or this problem, among its own. */
export async function draftModel(host: Needs<'store'>, draft: ModelDraft): Promise<string> {
  const { figureSpecSchema, measure, problemFromTypedText, readProblem, modelFileOf } = await maths();
  if ('problem' in draft) {
    const { text = '' } = problemFromTypedText(draft.problem);
    const spec = readProblem(text);
    const worked = 'doubt' in spec ? undefined : measure(spec);
    if (worked) return modelFileOf(worked, text);
    throw new Refusal(
      422,
      'Code cannot solve this problem alone. Generate an item from it with a model, and name that.',
      'problem',
    );
  }
  const item = await (await host.store()).items.find(draft.item);
  if (!item) throw new Refusal(404, `There is no item "${draft.item}".`, 'item');
  const spec = item.verification === 'unverified' ? undefined : figureSpecSchema.safeParse(item.spec).data;
  const worked = spec && measure(spec);
  if (!worked) throw new Refusal(422, 'Only a maths item whose key code measured has an item model.', 'item');
  return modelFileOf(worked, item.stem, item.tags);
}
