import { z } from 'zod';
import type { ApiContext } from '../../../operations/host.js';
import { blaming } from '../../../operations/refusal.js';
import { bankParams } from '../../../schemas/common.js';
import {
  calibrationQuery,
  calibrationSchema,
  responseFileParams,
  responseFileSchema,
  responseQuery,
  responseReportSchema,
  sampleQuery,
} from '../../../schemas/responses.js';
import type { Api } from '../api.js';
import { filesBody, onlyOne, takeFiles, uploadQuery } from '../uploaded-files.js';

export async function responseRoutes(app: Api, context: ApiContext): Promise<void> {
  const filesOf = await takeFiles(app, context);
  const { machine } = context;

  app.post(
    '/banks/:bank/responses',
    {
      config: filesBody({ file: "One CSV or .xlsx file of learners' answers." }),
      schema: {
        operationId: 'importResponses',
        tags: ['Banks'],
        summary:
          "Pool a test's responses with earlier classes', calibrate its items, and flag suspect keys and dead distractors",
        params: bankParams,
        querystring: responseQuery.extend(uploadQuery),
        response: { 200: responseReportSchema },
      },
    },
    async (request) => {
      const { importResponses } = await import('../../../operations/learner-data.js');
      const [file, store] = [onlyOne(await filesOf(request)), await machine.store()];
      return blaming(file.field, () => importResponses(store, file, request.params.bank, request.query));
    },
  );

  const files = () => import('../../../operations/response-files.js');
  const common = { tags: ['Banks'], params: bankParams };

  app.get(
    '/banks/:bank/responses',
    {
      schema: {
        ...common,
        operationId: 'listResponseFiles',
        summary: "The files of responses that a bank's figures are pooled from, oldest first",
        response: { 200: z.object({ files: z.array(responseFileSchema) }) },
      },
    },
    async ({ params }) => ({ files: await (await files()).responseFiles(await machine.store(), params.bank) }),
  );

  app.delete(
    '/banks/:bank/responses/:file',
    {
      schema: {
        ...common,
        params: responseFileParams,
        operationId: 'removeResponseFile',
        summary: 'Take a file of responses out of the figures',
        response: { 200: responseFileSchema },
      },
    },
    async ({ params }) => (await files()).removeResponseFile(await machine.store(), params.bank, params.file),
  );

  app.get(
    '/banks/:bank/calibration',
    {
      schema: {
        ...common,
        operationId: 'getCalibration',
        summary: "The figures and parameters of a bank's or a test's items, and each form's information",
        querystring: calibrationQuery,
        response: { 200: calibrationSchema },
      },
    },
    async ({ params, query }) => {
      const { calibrationOf } = await import('../../../operations/calibration.js');
      return calibrationOf(await machine.store(), params.bank, query);
    },
  );

  app.get(
    '/banks/:bank/responses-sample',
    {
      schema: {
        ...common,
        operationId: 'getResponseSample',
        summary: "A CSV file to fill in, with a column for each of the bank's items or the test's questions",
        querystring: sampleQuery,
        response: { 200: { description: 'The file.', content: { 'text/csv': { schema: z.string() } } } },
      },
    },
    async ({ params, query }, reply) => {
      const sample = await (await files()).responseSample(await machine.store(), params.bank, query.test);
      return reply.type('text/csv; charset=utf-8').send(sample);
    },
  );
}
