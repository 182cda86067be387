// The conformance suite of the item models that ship.
import { basename, dirname } from 'node:path';
import { expect, it } from 'vitest';
import { libraryFiles } from '../../adapters/item-models.js';
import { checkModel, fillModel } from '../../domain/maths/index.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';

/**
 * Every draw is worded. The first are also solved and held to their model's own key, as each is in a run; a plane figure or
 * a graph takes ten times as long, and options and pictures more still. `itemwright topics --check library` solves all 200.
 */
const effortFor = (model: ItemModel) => {
  const isSlow = ['plane', 'graphs'].includes(fillModel(model, 0)?.worked.topic.id ?? '');
  return { draws: 200, solved: isSlow ? 8 : 50, whole: 2 };
};
const STANDARD = /^(?:[6-8]\.(?:RP|NS|EE|F|G|SP)|HS[NAFGS]\.[A-Z]{1,3})\.[A-D]\.\d{1,2}[a-e]?$/;

const { files, errors } = await libraryFiles();

it('reads every file', () => {
  expect(errors).toEqual([]);
});

it.each(files.map((file) => [file.model.id, file] as const))('%s', (_, { name, model }) => {
  expect([basename(dirname(name)), model.key !== undefined]).toEqual([model.topic, true]);
  for (const code of model.standards) expect(code).toMatch(STANDARD);
  // Two items are too few for a share of estimates, which `npm run bench -- library` measures.
  expect(checkModel(model, effortFor(model)).faults.filter(({ message }) => !message.includes('estimates'))).toEqual(
    [],
  );
});
