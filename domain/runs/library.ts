// How a run or a night draws on item models. It loads no topic.
import { groupBy } from '../group-by.js';
import type { ModelFilter } from '../maths/item-models/choose.js';
import type { ItemModel } from '../maths/item-models/item-model.js';
import { seededRandom } from '../random.js';

/** The name of the source of items whose models came in no file of the request. */
export const LIBRARY = 'library';

export type LibraryOrder = ModelFilter & { count: number };

/** A stored source of item models. Each of its slots is a `variant`. */
export interface Shelf {
  itemModels: ItemModel[];
}

export const storedShelf = (itemModels: ItemModel[]): string => JSON.stringify({ itemModels } satisfies Shelf);

/** Undefined for a stored problem. */
export const modelsOn = (stored: Buffer | string): ItemModel[] | undefined =>
  (JSON.parse(stored.toString()) as Partial<Shelf>).itemModels;

export const MODEL_FILE_ENDINGS = ['.yaml', '.yml'];
export const isModelFile = (name: string): boolean => /\.ya?ml$/i.test(name);

/** A folder of problems may hold YAML that is none of ours. */
export const isOtherYaml = ({ name, bytes }: { name: string; bytes: Buffer }): boolean =>
  isModelFile(name) && !/\b(?:stem|slots)"?\s*:/.test(bytes.toString('latin1').replaceAll('\0', ''));

/** Topics take turns, so that the first few show the range. A new model hardly moves the others. */
export function inSpreadOrder(models: ItemModel[], seed: number): ItemModel[] {
  const luck = (name: string): number => seededRandom(seed, name)();
  return [...groupBy(models, ({ topic }) => topic)]
    .flatMap(([topic, own]) =>
      own.toSorted((a, b) => luck(a.id) - luck(b.id)).map((model, turn) => ({ model, place: turn + luck(topic) })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ model }) => model);
}

/** Of `count` items, how many fall to the model at this place among `models`. */
export const shareOf = (count: number, place: number, models: number): number =>
  Math.floor(count / models) + Number(place < count % models);
