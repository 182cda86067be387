// The conformance suite of the item models that ship.
import { basename, dirname } from 'node:path';
import { expect, it } from 'vitest';
import { libraryFiles } from '../../adapters/item-models.js';
import { checkModel, fillModel } from '../../domain/maths/index.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';

/**
 * Every draw is worded, solved and held to its model's own key, except that a plane figure or a graph takes ten times as
 * long to solve. Options, steps and pictures cost more still. `itemwright topics --check library` does all 200 of each.
 */
const effortFor = (model: ItemModel) => {
  const isSlow = ['plane', 'graphs'].includes(fillModel(model, 0)?.worked.topic.id ?? '');
  return { draws: 200, solved: isSlow ? 20 : 200, whole: 3 };
};
const STANDARD = /^(?:[6-8]\.(?:RP|NS|EE|F|G|SP)|HS[NAFGS]\.[A-Z]{1,3})\.[A-D]\.\d{1,2}[a-e]?$/;

const { files, errors } = await libraryFiles();

it('reads every file', () => {
  expect(errors).toEqual([]);
});

it.each(files.map((file) => [file.model.id, file] as const))('%s', (_, { name, model }) => {
  expect([basename(dirname(name)), model.key !== undefined]).toEqual([model.topic, true]);
  for (const code of model.standards) expect(code).toMatch(STANDARD);
  // Three items are too few for a share of estimates, which `npm run bench -- library` measures.
  expect(checkModel(model, effortFor(model)).faults.filter(({ message }) => !message.includes('estimates'))).toEqual(
    [],
  );
});
