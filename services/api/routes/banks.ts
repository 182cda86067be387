import { bankPage, bankReporter } from '../../../operations/banks.js';
import type { ApiContext } from '../../../operations/host.js';
import { bankTags } from '../../../operations/tags.js';
import { bankDetailSchema, bankPageSchema } from '../../../schemas/banks.js';
import { bankParams, listQuery } from '../../../schemas/common.js';
import { bankTagsSchema } from '../../../schemas/tags.js';
import type { Api } from '../api.js';
import { keepingRoutes } from './keeping.js';

const tags = ['Banks'];

export function bankRoutes(app: Api, context: ApiContext): void {
  const { machine } = context;
  keepingRoutes(app, context);
  const report = bankReporter();

  app.get(
    '/banks',
    {
      schema: {
        operationId: 'listBanks',
        tags,
        summary: 'List banks by name, with their counts',
        querystring: listQuery,
        response: { 200: bankPageSchema },
      },
    },
    async ({ query }) => bankPage(await machine.store(), query.cursor, query.limit),
  );

  app.get(
    '/banks/:bank',
    {
      schema: {
        operationId: 'getBank',
        tags,
        summary: "A bank's counts, type mix, guessability and cost",
        params: bankParams,
        response: { 200: bankDetailSchema },
      },
    },
    async ({ params }) => report(await machine.store(), params.bank),
  );

  app.get(
    '/banks/:bank/tags',
    {
      schema: {
        operationId: 'listBankTags',
        tags,
        summary: "A bank's tags, with their counts",
        params: bankParams,
        response: { 200: bankTagsSchema },
      },
    },
    async ({ params }) => bankTags(await machine.store(), params.bank),
  );
}
