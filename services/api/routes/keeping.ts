import type { ApiContext } from '../../../operations/host.js';
import { bankSources, deleteFromBank, mergeBank, pruneBanks, renameBank } from '../../../operations/keeping.js';
import { bankParams } from '../../../schemas/common.js';
import {
  bankSourcesSchema,
  deletionQuery,
  deletionSchema,
  mergingSchema,
  movedSchema,
  prunedSchema,
  pruningSchema,
  renamingSchema,
  sourceDeletionQuery,
} from '../../../schemas/keeping.js';
import type { Api } from '../api.js';

const tags = ['Banks'];

export function keepingRoutes(app: Api, { machine }: ApiContext): void {
  const ofBank = { tags, params: bankParams };
  const deleting = { ...ofBank, response: { 200: deletionSchema } };
  const moving = { ...ofBank, response: { 200: movedSchema } };

  app.get(
    '/banks/:bank/sources',
    {
      schema: {
        ...ofBank,
        operationId: 'listBankSources',
        summary: 'The files that a bank was made from',
        response: { 200: bankSourcesSchema },
      },
    },
    async ({ params }) => bankSources(await machine.store(), params.bank),
  );

  app.delete(
    '/banks/:bank/sources',
    {
      schema: {
        ...deleting,
        operationId: 'deleteSource',
        summary: 'Delete a source, its items and all of its text',
        querystring: sourceDeletionQuery,
      },
    },
    ({ params, query }) => deleteFromBank(machine, params.bank, query),
  );

  app.delete(
    '/banks/:bank',
    {
      schema: {
        ...deleting,
        operationId: 'deleteBank',
        summary: 'Delete a bank, and whatever only it used',
        querystring: deletionQuery,
      },
    },
    ({ params, query }) => deleteFromBank(machine, params.bank, query),
  );

  app.post(
    '/banks/:bank/rename',
    { schema: { ...moving, operationId: 'renameBank', summary: 'Rename a bank', body: renamingSchema } },
    ({ params, body }) => renameBank(machine, params.bank, body.to),
  );

  app.post(
    '/banks/:bank/merge',
    {
      schema: { ...moving, operationId: 'mergeBank', summary: 'Move all of a bank into another', body: mergingSchema },
    },
    ({ params, body }) => mergeBank(machine, params.bank, body.into),
  );

  app.post(
    '/prunings',
    {
      schema: {
        tags,
        operationId: 'prune',
        summary: 'Drop the prompts and drafts whose time is up',
        body: pruningSchema,
        response: { 200: prunedSchema },
      },
    },
    ({ body }) => pruneBanks(machine, body.includeEarlier),
  );
}
