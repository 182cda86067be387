import type { Registry } from 'prom-client';
import { z } from 'zod';
import { type Availability, DOWN } from '../../../operations/availability.js';
import type { Api } from '../api.js';
import { problem, sendProblem } from '../problems.js';

const tags = ['Server'];
const response = { 200: z.object({ status: z.literal('ok') }) };
const OK = { status: 'ok' } as const;

export function healthRoutes(app: Api, availability: Availability, metrics: Registry): void {
  app.get('/healthz', { schema: { operationId: 'getHealth', tags, summary: 'The process is up', response } }, () => OK);
  app.get(
    '/readyz',
    { schema: { operationId: 'getReadiness', tags, summary: 'The database and Temporal answer', response } },
    async (_, reply) => {
      const down = await availability.firstDown(['database', 'temporal'], true);
      return down ? sendProblem(reply, problem(503, DOWN[down])) : OK;
    },
  );
  app.get(
    '/metrics',
    {
      config: { role: 'read' },
      schema: {
        operationId: 'getMetrics',
        tags,
        summary: 'Metrics for Prometheus',
        response: { 200: { description: 'The text format.', content: { 'text/plain': { schema: z.string() } } } },
      },
    },
    async (_, reply) => reply.type(metrics.contentType).send(await metrics.metrics()),
  );
}
