import { Readable } from 'node:stream';
import { z } from 'zod';
import type { Api, ApiContext } from '../api.js';
import type { PreparedExport } from '../operations/export-bank.js';
import { bankParams } from '../schemas/common.js';
import { type ExportOptions, exportQuery, exportReportSchema } from '../schemas/exports.js';

function attachment(name: string): string {
  const encoded = [...Buffer.from(name.replace(/[\\/]/g, '_'))].map((byte) => `%${byte.toString(16).padStart(2, '0')}`);
  return `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded.join('')}`;
}

export function exportRoutes(app: Api, { machine }: ApiContext): void {
  const common = { tags: ['Banks'], params: bankParams, querystring: exportQuery };
  const prepare = async (bank: string, options: ExportOptions): Promise<PreparedExport> =>
    (await import('../operations/export-bank.js')).prepareExport(await machine.store(), { bank, ...options });

  app.get(
    '/banks/:bank/export',
    {
      exposeHeadRoute: false,
      schema: {
        ...common,
        operationId: 'exportBank',
        summary: "Download a bank's approved items",
        response: { 200: { description: 'The file, as it is written.', content: { '*/*': { schema: z.any() } } } },
      },
    },
    async ({ params: { bank }, query }, reply) => {
      const { blocks, extension, mediaType } = await prepare(bank, query);
      // An error before the first block is still answered as a problem. A later one breaks the connection.
      return reply
        .type(mediaType)
        .header('content-disposition', attachment(bank + extension))
        .send(Readable.from(blocks));
    },
  );

  app.get(
    '/banks/:bank/export-report',
    {
      schema: {
        ...common,
        operationId: 'getExportReport',
        summary: 'What the same export holds, and what its format cannot carry',
        response: { 200: exportReportSchema },
      },
    },
    async ({ params: { bank }, query }) => {
      const { blocks, report } = await prepare(bank, query);
      for await (const _ of blocks);
      return report();
    },
  );
}
