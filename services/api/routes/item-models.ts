import { z } from 'zod';
import { readModelFile } from '../../../adapters/item-models.js';
import type { ApiContext } from '../../../operations/host.js';
import {
  addModel,
  checkedModel,
  draftModel,
  listModels,
  modelDetail,
  removeModel,
} from '../../../operations/item-models.js';
import { blaming, Refusal } from '../../../operations/refusal.js';
import { idParams } from '../../../schemas/common.js';
import {
  itemModelCheckSchema,
  itemModelDetailSchema,
  itemModelFileSchema,
  itemModelListSchema,
  itemModelQuery,
  modelDraftSchema,
  sampleQuery,
} from '../../../schemas/item-models.js';
import type { Api } from '../api.js';

const tags = ['Item models'];
const fileOf = (id: string, source: string) =>
  blaming('source', () => readModelFile({ name: `${id}.yaml`, bytes: Buffer.from(source) }));

export function itemModelRoutes(app: Api, { machine }: ApiContext): void {
  const { settings } = machine;

  app.get(
    '/item-models',
    {
      schema: {
        operationId: 'listItemModels',
        tags,
        summary: "List the library's item models, and your own",
        querystring: itemModelQuery,
        response: { 200: itemModelListSchema },
      },
    },
    ({ query }) => listModels(settings, query),
  );

  app.get(
    '/item-models/:id',
    {
      schema: {
        operationId: 'getItemModel',
        tags,
        summary: "An item model's file, and sample items that are not stored",
        params: idParams,
        querystring: sampleQuery,
        response: { 200: itemModelDetailSchema },
      },
    },
    ({ params, query }) => modelDetail(settings, params.id, query),
  );

  app.post(
    '/item-models/check',
    {
      schema: {
        operationId: 'checkItemModel',
        tags,
        summary: 'Try an item model on 200 draws, and list its faults by field',
        querystring: sampleQuery,
        body: itemModelFileSchema,
        response: { 200: itemModelCheckSchema },
      },
    },
    async ({ body, query }) => checkedModel((await fileOf('model', body.source)).model, query),
  );

  app.post(
    '/item-models/draft',
    {
      schema: {
        operationId: 'draftItemModel',
        tags,
        summary: 'Write an item or a problem as the file of an item model',
        body: modelDraftSchema,
        response: { 200: z.object({ source: z.string() }) },
      },
    },
    async ({ body }) => ({ source: await draftModel(machine, body) }),
  );

  app.put(
    '/item-models/:id',
    {
      schema: {
        operationId: 'setItemModel',
        tags,
        summary: 'Keep an item model of your own, unless its items could be wrong',
        params: idParams,
        body: itemModelFileSchema,
        response: { 200: itemModelListSchema.shape.models.element },
      },
    },
    async ({ params: { id }, body }) => {
      const file = await fileOf(id, body.source);
      if (file.model.id !== id) throw new Refusal(422, `The file's id is ${file.model.id}, not ${id}.`, 'source');
      return blaming('source', () => addModel(settings, file));
    },
  );

  app.delete(
    '/item-models/:id',
    {
      schema: {
        operationId: 'deleteItemModel',
        tags,
        summary: 'Remove an item model of your own, and keep its items',
        params: idParams,
        response: { 204: z.null() },
      },
    },
    async ({ params }, reply) => {
      await removeModel(settings, params.id);
      return reply.code(204).send(null);
    },
  );
}
