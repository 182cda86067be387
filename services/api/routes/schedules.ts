import { z } from 'zod';
import { REASONS } from '../../../domain/nightly/report.js';
import { checkModelsAllowed } from '../allowed-models.js';
import type { Api, ApiContext } from '../api.js';
import { Refusal } from '../refusal.js';
import { bankParams } from '../schemas/common.js';
import {
  blueprintSchema,
  changePage,
  changeQuery,
  listQuery,
  nightPage,
  nightParams,
  nightSchema,
  replacementBody,
  schedulePage,
  scheduleSchema,
  triggerBody,
  triggeredSchema,
} from '../schemas/schedules.js';

const schedules = (): Promise<typeof import('../operations/schedules.js')> => import('../operations/schedules.js');
const nights = (): Promise<typeof import('../operations/nights.js')> => import('../operations/nights.js');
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
      const page = found.slice(0, limit);
      const { describeSchedule } = await schedules();
      return {
        schedules: await Promise.all(page.map((stored) => describeSchedule(machine, stored))),
        nextCursor: found.length > limit ? (page.at(-1)?.bank ?? null) : null,
      };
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
        summary: 'Start a night now, unless one is under way',
        body: triggerBody,
        response: { 202: triggeredSchema },
      },
    },
    async ({ params, body }, reply) =>
      reply.code(202).send(await (await nights()).triggerNight(machine, params.bank, body?.retry)),
  );

  nightRoutes(app, context);
}

function nightRoutes(app: Api, { machine }: ApiContext): void {
  const one = { tags, params: nightParams, response: { 200: nightSchema } };
  const badCursor = (): Refusal => new Refusal(400, 'This is not a cursor of this list.', 'cursor');

  app.get(
    '/banks/:bank/nights',
    {
      schema: {
        operationId: 'listNights',
        tags,
        summary: "The reports of a bank's nights",
        params: bankParams,
        querystring: listQuery,
        response: { 200: nightPage },
      },
    },
    async ({ params: { bank }, query: { cursor, limit } }) => {
      const store = await machine.store();
      const after = cursor === undefined ? undefined : await store.nights.find(cursor);
      if (cursor !== undefined && after?.bank !== bank) throw badCursor();
      const found = await store.nights.page(bank, limit + 1, after);
      const page = found.slice(0, limit);
      return { nights: page, nextCursor: found.length > limit ? (page.at(-1)?.id ?? null) : null };
    },
  );

  app.get(
    '/banks/:bank/nights/:night',
    { schema: { ...one, operationId: 'getNight', summary: "A night's report" } },
    async ({ params }) => {
      const { requireNight, currentReport } = await nights();
      const night = await requireNight(machine, params.bank, params.night);
      // While Temporal is down, the report is given as it stands.
      return currentReport(machine, night).catch(() => night);
    },
  );

  app.get(
    '/banks/:bank/nights/:night/changes',
    {
      schema: {
        ...one,
        operationId: 'listNightChanges',
        summary: 'What a night did to each item, and why',
        querystring: changeQuery,
        response: { 200: changePage },
      },
    },
    async ({ params, query: { cursor = '0', limit, change } }) => {
      if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
      const { id } = await (await nights()).requireNight(machine, params.bank, params.night);
      const found = await (await machine.store()).nights.lines(id, { after: Number(cursor), limit: limit + 1, change });
      const page = found.slice(0, limit);
      return {
        changes: page.map((line) => ({ ...line, message: REASONS[line.reason] })),
        nextCursor: found.length > limit ? `${page.at(-1)?.position}` : null,
      };
    },
  );

  app.post(
    '/banks/:bank/nights/:night/cancel',
    { config, schema: { ...one, operationId: 'cancelNight', summary: 'End a night, with the bank as it was' } },
    async ({ params }) => (await nights()).cancelNight(machine, params.bank, params.night),
  );
}
