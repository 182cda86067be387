import type { ApiContext } from '../../../operations/host.js';
import { itemHistoryUrl } from '../../../operations/item-history.js';
import { itemDetail, itemPage, wholeTrail } from '../../../operations/items.js';
import { tagItems } from '../../../operations/tags.js';
import { idParams } from '../../../schemas/common.js';
import { itemDetailSchema, itemPageSchema, itemQuery, itemTrailSchema } from '../../../schemas/items.js';
import { taggedSchema, taggingSchema } from '../../../schemas/tags.js';
import type { Api } from '../api.js';

const tags = ['Items'];

export function itemRoutes(app: Api, { machine, mode }: ApiContext): void {
  app.get(
    '/items',
    {
      schema: {
        operationId: 'listItems',
        tags,
        summary: 'List, filter and search items',
        querystring: itemQuery,
        response: { 200: itemPageSchema },
      },
    },
    async ({ query }) => itemPage(await machine.store(), query),
  );

  app.post(
    '/item-tags',
    {
      config: { role: 'review' },
      schema: {
        operationId: 'tagItems',
        tags,
        summary: "Change items' tags, with no new version and no change of status",
        body: taggingSchema,
        response: { 200: taggedSchema },
      },
    },
    async ({ body }) => tagItems(await machine.store(), body),
  );

  app.get(
    '/items/:id',
    {
      schema: {
        operationId: 'getItem',
        tags,
        summary: 'An item with its checks, versions, decisions and learner statistics',
        params: idParams,
        response: { 200: itemDetailSchema },
      },
    },
    async ({ params }) => {
      const item = await itemDetail(await machine.store(), params.id);
      // An imported item has no workflow until its first decision, and a command would start Temporal just for a link.
      if (mode === 'command' || (item.provenance.imported && item.decisions.length === 0)) return item;
      return { ...item, historyUrl: await itemHistoryUrl(machine, item.provenance) };
    },
  );

  app.get(
    '/items/:id/trail',
    {
      schema: {
        operationId: 'getItemTrail',
        tags,
        summary: "What an item's agents did, with every prompt and reply",
        params: idParams,
        response: { 200: itemTrailSchema },
      },
    },
    async ({ params }) => wholeTrail(await machine.store(), params.id),
  );
}
