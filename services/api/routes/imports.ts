import { z } from 'zod';
import type { Api, ApiContext } from '../api.js';
import { blaming, Refusal } from '../refusal.js';
import { bankParams } from '../schemas/common.js';
import { importReportSchema, responseQuery, responseReportSchema } from '../schemas/transfers.js';
import { filesBody, takeFiles, type UploadedFile, uploadQuery } from '../uploaded-files.js';

function onlyOne([file, another]: UploadedFile[]): UploadedFile {
  if (!file || another) throw new Refusal(400, 'Send one file as "file".', 'file');
  return file;
}

export async function importRoutes(app: Api, context: ApiContext): Promise<void> {
  const filesOf = await takeFiles(app, context);
  const { machine } = context;

  app.post(
    '/banks/:bank/imports',
    {
      config: filesBody({
        file: 'One file: JSONL, CSV, Moodle XML, GIFT, Aiken, a Canvas package, or a zipped folder with its figures.',
        figure: 'Figures, each named by its path in the file.',
      }),
      schema: {
        operationId: 'importItems',
        tags: ['Banks'],
        summary: "Add a file's questions as drafts: all of them or, when a row is bad, none",
        params: bankParams,
        querystring: z.strictObject(uploadQuery),
        response: { 200: importReportSchema },
      },
    },
    async (request) => {
      const { importBank } = await import('../operations/import-bank.js');
      const [files, store] = [await filesOf(request), await machine.store()];
      const file = onlyOne(files.filter(({ field }) => field !== 'figure'));
      const figures = new Map(files.map(({ name, bytes }) => [name, bytes]));
      return blaming(file.field, () => importBank(store, file, request.params.bank, (path) => figures.get(path)));
    },
  );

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
