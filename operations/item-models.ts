// The item models that a run may draw on.
import { availableModels, type ModelFile } from '../adapters/item-models.js';
import type { Settings } from '../adapters/settings.js';
import { type ModelFilter, matchingModels, whyNoModels } from '../domain/maths/item-models/choose.js';
import type { ItemModel } from '../domain/maths/item-models/item-model.js';
import { Refusal } from './refusal.js';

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
    (await import('../domain/maths/index.js')).requireSound(model, name);
  return chosen;
}
