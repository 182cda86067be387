import { z } from 'zod';
import type { ApiContext } from '../../../operations/host.js';
import { text } from '../../../schemas/common.js';
import { estimateSchema, newRunSchema } from '../../../schemas/new-run.js';
import { runSchema } from '../../../schemas/runs.js';
import type { Api } from '../api.js';

/** Enough for the ids of as many sources as a run may have. */
const MOST_BODY_BYTES = 16 * 2 ** 20;

export function newRunRoutes(app: Api, context: ApiContext): void {
  app.post(
    '/runs',
    {
      config: { temporal: true },
      bodyLimit: MOST_BODY_BYTES,
      schema: {
        operationId: 'startRun',
        tags: ['Runs'],
        summary: 'Start a run, or estimate one',
        description:
          'It answers 201 with the run, or for `dryRun` 200 with an estimate. Unless `fresh` is set, a request for the same items as an earlier one gets that run.',
        headers: z.looseObject({
          'idempotency-key': text(255)
            .optional()
            .describe('The same key and body give the same run, with the header `Idempotent-Replayed: true`.'),
        }),
        body: newRunSchema,
        response: { 200: estimateSchema, 201: runSchema },
      },
    },
    async ({ body: { dryRun, ...request }, headers: { 'idempotency-key': key }, caller }, reply) => {
      const { planUploadedRun, startUploadedRun } = await import('../../../operations/uploaded-run.js');
      if (dryRun) {
        const { estimateRun } = await import('../../../operations/estimate-run.js');
        return estimateRun(context.machine, await planUploadedRun(context, request, true));
      }
      const { runView } = await import('../../../operations/run-views.js');
      const { run, repeated, replayed } = await startUploadedRun(
        context,
        request,
        key ? { key, caller: caller.name } : undefined,
      );
      if (replayed) reply.header('idempotent-replayed', 'true');
      const view = await runView(await context.machine.store(), run.id);
      return reply
        .code(201)
        .header('location', `/v1/runs/${run.id}`)
        .send({ ...view, repeated: repeated || undefined });
    },
  );
}
