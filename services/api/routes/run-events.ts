import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import type { ApiContext } from '../../../operations/host.js';
import { requireRun } from '../../../operations/run-report.js';
import { runEvents } from '../../../operations/run-views.js';
import { idParams } from '../../../schemas/common.js';
import { eventQuery, position, type RunEvent } from '../../../schemas/runs.js';
import type { Api } from '../api.js';

/** Proxies close a connection that is silent for a minute or so. */
const KEEP_ALIVE_MS = 15_000;

async function* asText(events: AsyncIterable<RunEvent>): AsyncGenerator<string> {
  for await (const { event, data } of events)
    yield `${event === 'step' ? `id: ${data.id}\n` : ''}event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}

export function runEventRoutes(app: Api, { machine, stopping }: ApiContext): void {
  app.get(
    '/runs/:id/events',
    {
      exposeHeadRoute: false,
      schema: {
        operationId: 'followRun',
        tags: ['Runs'],
        summary: 'Follow a run, as server-sent events',
        description:
          '`progress` holds a `Run`, first and whenever it changes. `step` holds a `Step`, and has its id. ' +
          '`end` holds the final `Run`. A stream that closes without `end` should be opened again.',
        params: idParams,
        querystring: eventQuery,
        headers: z.looseObject({ 'last-event-id': position.optional().describe('Only the steps after this one.') }),
        response: { 200: { description: 'The events', content: { 'text/event-stream': { schema: z.any() } } } },
      },
    },
    async ({ params: { id }, query: { steps }, headers, log }, reply) => {
      const store = await machine.store();
      await requireRun(store, id);
      const stream = new PassThrough();
      const until = new AbortController();
      const stop = (): void => until.abort();
      const keepAlive = setInterval(() => stream.writable && stream.write(': keep-alive\n\n'), KEEP_ALIVE_MS);
      stopping.addEventListener('abort', stop);
      if (stopping.aborted) stop();
      stream.on('close', stop);
      const events = runEvents(store, id, { after: Number(headers['last-event-id'] ?? 0), steps, until: until.signal });
      void pipeline(asText(events), stream)
        .catch((error) => error.code === 'ERR_STREAM_PREMATURE_CLOSE' || log.warn({ err: error }, 'a stream broke'))
        .finally(() => {
          clearInterval(keepAlive);
          stopping.removeEventListener('abort', stop);
        });
      return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(stream);
    },
  );
}
