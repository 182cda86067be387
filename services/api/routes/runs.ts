import { z } from 'zod';
import { SOURCES_NAMED } from '../../../domain/runs/name.js';
import type { ApiContext } from '../../../operations/host.js';
import { pageOf } from '../../../operations/page.js';
import { blaming } from '../../../operations/refusal.js';
import { listRuns, requireRun, runSpending } from '../../../operations/run-report.js';
import { reportView, stepView } from '../../../operations/run-views.js';
import { idParams, pageQuery } from '../../../schemas/common.js';
import {
  position,
  runPageSchema,
  runQuery,
  runReportSchema,
  slotPageSchema,
  stepPageSchema,
} from '../../../schemas/runs.js';
import type { Api } from '../api.js';

const tags = ['Runs'];
const positionQuery = z.strictObject({ ...pageQuery, cursor: position.optional() });

export function runRoutes(app: Api, { machine }: ApiContext): void {
  app.get(
    '/runs',
    {
      schema: {
        operationId: 'listRuns',
        tags,
        summary: 'List runs, newest first',
        querystring: runQuery,
        response: { 200: runPageSchema },
      },
    },
    async ({ query }) => {
      const store = await machine.store();
      const page = await blaming('cursor', () => listRuns(store, query));
      const runs = [];
      for (const { run: id, ...progress } of page.runs) {
        const { cost, unconfirmedCost } = await runSpending(store, await store.runs.get(id));
        const sources = await store.runs.totals.bySource(id, SOURCES_NAMED);
        runs.push({ id, ...progress, cost, unconfirmedCost, firstSources: sources.map(({ source }) => source) });
      }
      return { runs, nextCursor: page.nextCursor };
    },
  );

  app.get(
    '/runs/:id',
    {
      schema: {
        operationId: 'getRun',
        tags,
        summary: "A run's state, shortfalls, agents and spending",
        params: idParams,
        response: { 200: runReportSchema },
      },
    },
    ({ params }) => reportView(machine, params.id),
  );

  app.get(
    '/runs/:id/slots',
    {
      schema: {
        operationId: 'listRunSlots',
        tags,
        summary: 'Each item that the run was asked for, and what came of it',
        params: idParams,
        querystring: positionQuery,
        response: { 200: slotPageSchema },
      },
    },
    async ({ params, query: { cursor = '-1', limit } }) => {
      const store = await machine.store();
      const found = await store.runs.slotsAfter((await requireRun(store, params.id)).id, Number(cursor), limit + 1);
      const [page, nextCursor] = pageOf(found, limit, (slot) => slot.position);
      const slots = page.map(({ id, type, sourceName: source, itemId: item, failure }) => ({
        id,
        type,
        source,
        ...(item ? { item } : { failure }),
      }));
      return { slots, nextCursor };
    },
  );

  app.get(
    '/runs/:id/steps',
    {
      schema: {
        operationId: 'listRunSteps',
        tags,
        summary: "The run's timeline, oldest first",
        params: idParams,
        querystring: positionQuery,
        response: { 200: stepPageSchema },
      },
    },
    async ({ params, query: { cursor = '0', limit } }) => {
      const store = await machine.store();
      const found = await store.trail.events((await requireRun(store, params.id)).id, Number(cursor), limit + 1);
      const [page, nextCursor] = pageOf(found, limit, ({ id }) => id);
      return { steps: page.map(stepView), nextCursor };
    },
  );
}
