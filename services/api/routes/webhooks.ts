import { z } from 'zod';
import type { ApiContext } from '../../../operations/host.js';
import { addWebhook, listWebhooks, requireWebhook, tryWebhook } from '../../../operations/webhooks.js';
import { idParams } from '../../../schemas/common.js';
import {
  newWebhookSchema,
  webhookSchema,
  webhookTrialSchema,
  webhookWithSecretSchema,
} from '../../../schemas/webhooks.js';
import type { Api } from '../api.js';

const tags = ['Webhooks'];

export function webhookRoutes(app: Api, { machine }: ApiContext): void {
  app.get(
    '/webhooks',
    {
      // An address often holds a token of its own.
      config: { role: 'admin' },
      schema: {
        operationId: 'listWebhooks',
        tags,
        summary: 'List webhooks, with their latest deliveries',
        response: { 200: z.object({ webhooks: z.array(webhookSchema) }) },
      },
    },
    async () => ({ webhooks: await listWebhooks(await machine.store()) }),
  );

  app.post(
    '/webhooks',
    {
      schema: {
        operationId: 'addWebhook',
        tags,
        summary: 'Have an address told when a run or a night ends or needs a person',
        body: newWebhookSchema,
        response: { 201: webhookWithSecretSchema },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await addWebhook(await machine.store(), body)),
  );

  app.post(
    '/webhooks/:id/test',
    {
      schema: {
        operationId: 'testWebhook',
        tags,
        summary: 'Send one notice of the type `test`',
        params: idParams,
        response: { 200: webhookTrialSchema },
      },
    },
    ({ params }) => tryWebhook(machine, params.id),
  );

  app.delete(
    '/webhooks/:id',
    {
      schema: {
        operationId: 'removeWebhook',
        tags,
        summary: 'Remove a webhook, and the notices that it is owed',
        params: idParams,
        response: { 200: z.object({ id: z.string() }) },
      },
    },
    async ({ params }) => {
      const store = await machine.store();
      const { id } = await requireWebhook(store, params.id);
      await store.webhooks.remove(id);
      return { id };
    },
  );
}
