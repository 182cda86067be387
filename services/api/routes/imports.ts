import type { ApiContext } from '../../../operations/host.js';
import { blaming } from '../../../operations/refusal.js';
import { bankParams } from '../../../schemas/common.js';
import { importChoicesSchema, importReportSchema } from '../../../schemas/imports.js';
import type { Api } from '../api.js';
import { filesBody, onlyOne, takeFiles, uploadQuery } from '../uploaded-files.js';

export async function importRoutes(app: Api, context: ApiContext): Promise<void> {
  const filesOf = await takeFiles(app, context);
  const { machine } = context;

  app.post(
    '/banks/:bank/imports',
    {
      config: filesBody({
        file: 'One file: JSONL, CSV, Excel, Moodle XML, GIFT, Aiken, a Canvas package, or a zipped folder with its figures.',
        figure: 'Figures, each named by its path in the file.',
      }),
      schema: {
        operationId: 'importItems',
        tags: ['Banks'],
        summary: "Add a file's questions as drafts, or report what that would do",
        params: bankParams,
        querystring: importChoicesSchema.extend(uploadQuery),
        response: { 200: importReportSchema },
      },
    },
    async (request) => {
      const { importBank } = await import('../../../operations/import-bank.js');
      const files = await filesOf(request);
      const file = onlyOne(files.filter(({ field }) => field !== 'figure'));
      const figures = new Map(files.filter((other) => other !== file).map(({ name, bytes }) => [name, bytes]));
      return blaming(file.field, () => importBank(machine, file, request.params.bank, { ...request.query, figures }));
    },
  );
}
