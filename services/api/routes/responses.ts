import type { Api, ApiContext } from '../api.js';
import { blaming } from '../refusal.js';
import { bankParams } from '../schemas/common.js';
import { responseQuery, responseReportSchema } from '../schemas/responses.js';
import { filesBody, onlyOne, takeFiles, uploadQuery } from '../uploaded-files.js';

export async function responseRoutes(app: Api, context: ApiContext): Promise<void> {
  const filesOf = await takeFiles(app, context);
  const { machine } = context;

  app.post(
    '/banks/:bank/responses',
    {
      config: filesBody({ file: "One CSV file of learners' answers." }),
      schema: {
        operationId: 'importResponses',
        tags: ['Banks'],
        summary: "Analyse one test's responses, and flag suspect keys and dead distractors",
        params: bankParams,
        querystring: responseQuery.extend(uploadQuery),
        response: { 200: responseReportSchema },
      },
    },
    async (request) => {
      const { importResponses } = await import('../operations/learner-data.js');
      const [file, store] = [onlyOne(await filesOf(request)), await machine.store()];
      return blaming(file.field, () => importResponses(store, file, request.params.bank, request.query));
    },
  );
}
