// The sources of a run that draws on item models: the user's files among its sources, or else the library.
import type { Settings } from '../adapters/settings.js';
import { suitsFigure } from '../domain/maths/index.js';
import { matchingModels, whyNoModels } from '../domain/maths/item-models/choose.js';
import type { ItemModel } from '../domain/maths/item-models/item-model.js';
import { inSpreadOrder, isModelFile, LIBRARY, type LibraryOrder, storedShelf } from '../domain/runs/library.js';
import type { RunSource } from '../domain/runs/plan.js';
import type { RunSettings } from '../domain/runs/run.js';
import { MOST_ITEMS_PER_SOURCE } from '../domain/runs/size.js';
import { chooseModels } from './item-models.js';
import { Refusal } from './refusal.js';

type Choices = Partial<Pick<RunSettings, 'figure' | 'seed'>>;

const IN_FIGURE = 'its givens in the figure alone, so it cannot go without one';

/** In the order in which they take their turns. Those `given` have been checked as they were read. */
export async function modelsFor(
  settings: Settings,
  { count: _, ...filter }: LibraryOrder,
  { figure, seed = 0 }: Choices,
  given: ItemModel[] = [],
): Promise<ItemModel[]> {
  const matching = given.length > 0 ? matchingModels(given, filter) : await chooseModels(settings, filter);
  if (matching.length === 0) throw new Refusal(422, whyNoModels(given, filter), 'library');
  const twin = matching.find(({ id }, index) => matching.findIndex((other) => other.id === id) < index);
  if (twin) throw new Refusal(422, `Two item models have the id ${twin.id}. Rename one.`, 'sources');
  const models = matching.filter((model) => suitsFigure(model, figure));
  if (models.length === 0) throw new Refusal(422, `Each item model that matches has ${IN_FIGURE}.`, 'figure');
  return inSpreadOrder(models, seed);
}

/** With no `order`, a file's model gives as many items as a problem would. `types` are the run's. */
export async function withItemModels(
  settings: Settings,
  sources: RunSource[],
  types: string[],
  { library: order, ...choices }: Choices & { library?: LibraryOrder },
): Promise<RunSource[]> {
  if (!order)
    return sources.map((source) => {
      if (!source.itemModel) return source;
      const error = suitsFigure(source.itemModel, choices.figure) ? undefined : `${source.name} has ${IN_FIGURE}.`;
      return { ...source, error: source.error ?? error, types: (source.types ?? types).map(() => 'variant') };
    });
  // Its share would go to the others, or to the library, with no word of it.
  const unread = sources.find(({ name, error }) => error && isModelFile(name));
  if (unread?.error) throw new Refusal(422, unread.error, 'sources');
  const own = sources.filter(({ itemModel }) => itemModel);
  const given = own.flatMap(({ itemModel }) => itemModel ?? []);
  const content = storedShelf(await modelsFor(settings, order, choices, given));
  const name = own.length > 1 ? 'item models' : (own[0]?.name ?? LIBRARY);
  const shelves = Array.from({ length: Math.ceil(order.count / MOST_ITEMS_PER_SOURCE) }, (_, index) => {
    const count = Math.min(MOST_ITEMS_PER_SOURCE, order.count - index * MOST_ITEMS_PER_SOURCE);
    return { name, content, types: Array<string>(count).fill('variant') };
  });
  return [...sources.filter(({ itemModel }) => !itemModel), ...shelves];
}
