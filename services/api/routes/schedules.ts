import { z } from 'zod';
import { checkModelsAllowed } from '../../../operations/allowed-models.js';
import type { ApiContext } from '../../../operations/host.js';
import { pageOf } from '../../../operations/page.js';
import { bankParams, listQuery } from '../../../schemas/common.js';
import {
  blueprintSchema,
  replacementBody,
  schedulePage,
  scheduleSchema,
  triggerBody,
  triggeredSchema,
} from '../../../schemas/schedules.js';
import type { Api } from '../api.js';

const schedules = (): Promise<typeof import('../../../operations/schedules.js')> =>
  import('../../../operations/schedules.js');
const nights = (): Promise<typeof import('../../../operations/nights.js')> => import('../../../operations/nights.js');
const config = { temporal: true };
const tags = ['Schedules'];

export function scheduleRoutes(app: Api, context: ApiContext): void {
  const { machine } = context;
  const one = { tags, params: bankParams, response: { 200: scheduleSchema } };

  app.get(
    '/schedules',
    {
      config,
      schema: {
        operationId: 'listSchedules',
        tags,
        summary: 'List the scheduled banks',
        querystring: listQuery,
        response: { 200: schedulePage },
      },
    },
    async ({ query: { cursor = '', limit } }) => {
      const found = await (await machine.store()).blueprints.page(cursor, limit + 1);
      const [page, nextCursor] = pageOf(found, limit, ({ bank }) => bank);
      const { describeSchedule } = await schedules();
      return { schedules: await Promise.all(page.map((stored) => describeSchedule(machine, stored))), nextCursor };
    },
  );

  app.get(
    '/schedules/:bank',
    {
      config,
      schema: { ...one, operationId: 'getSchedule', summary: "A bank's blueprint, next times and last night" },
    },
    async ({ params }) => (await schedules()).getSchedule(machine, params.bank),
  );

  app.put(
    '/schedules/:bank',
    {
      config,
      schema: {
        ...one,
        operationId: 'setSchedule',
        summary: "Set a bank's blueprint and times",
        body: blueprintSchema,
      },
    },
    async ({ params, body }) => {
      checkModelsAllowed(context, body);
      return (await schedules()).setSchedule(context, params.bank, body);
    },
  );

  app.delete(
    '/schedules/:bank',
    {
      config,
      schema: {
        ...one,
        operationId: 'deleteSchedule',
        summary: 'Delete a schedule, and keep its items and reports',
        response: { 204: z.null() },
      },
    },
    async ({ params }, reply) => {
      await (await schedules()).deleteSchedule(machine, params.bank);
      return reply.code(204).send(null);
    },
  );

  app.post(
    '/schedules/:bank/sources',
    {
      config,
      schema: {
        ...one,
        operationId: 'replaceSources',
        summary: 'Replace uploaded sources by name',
        body: replacementBody,
      },
    },
    async ({ params, body }) => (await schedules()).replaceSources(machine, params.bank, body.uploads),
  );

  for (const [action, summary] of [
    ['pause', 'Start no more nights until resumed'],
    ['resume', 'Start nights on schedule again'],
  ]) {
    app.post(
      `/schedules/:bank/${action}`,
      { config, schema: { ...one, operationId: `${action}Schedule`, summary } },
      async ({ params }) => (await schedules()).setPaused(machine, params.bank, action === 'pause'),
    );
  }

  app.post(
    '/schedules/:bank/trigger',
    {
      config,
      schema: {
        ...one,
        operationId: 'triggerNight',
        summary: 'Start a night now, unless one is under way; or a dry run',
        body: triggerBody,
        response: { 202: triggeredSchema },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(202).send(await (await nights()).triggerNight(machine, params.bank, body ?? {})),
  );
}
