import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { PreparedExport } from '../../../operations/export-bank.js';
import type { ApiContext } from '../../../operations/host.js';
import { Refusal } from '../../../operations/refusal.js';
import { bankParams } from '../../../schemas/common.js';
import {
  chosenItemsSchema,
  type ExportOptions,
  type ExportReport,
  exportQuery,
  exportReportSchema,
  pastExportsSchema,
} from '../../../schemas/exports.js';
import type { Api } from '../api.js';

function attachment(name: string): string {
  const encoded = [...Buffer.from(name.replace(/[\\/]/g, '_'))].map((byte) => `%${byte.toString(16).padStart(2, '0')}`);
  return `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded.join('')}`;
}

export function exportRoutes(app: Api, { machine }: ApiContext): void {
  const common = { tags: ['Banks'], params: bankParams, querystring: exportQuery };
  const prepare = async (bank: string, options: ExportOptions): Promise<PreparedExport> =>
    (await import('../../../operations/export-bank.js')).prepareExport(await machine.store(), { bank, ...options });

  const file = { 200: { description: 'The file, as it is written.', content: { '*/*': { schema: z.any() } } } };

  async function download(reply: FastifyReply, bank: string, options: ExportOptions): Promise<FastifyReply> {
    const { items, suspectKeys, blocks, record, extension, mediaType } = await prepare(bank, options);
    if (items === 0) throw new Refusal(422, 'No item is new or changed, so there is no file.', 'changedSince');
    async function* recorded(): AsyncGenerator<Uint8Array> {
      yield* blocks;
      await record();
    }
    // An error before the first block is still answered as a problem. A later one breaks the connection.
    return reply
      .type(mediaType)
      .header('content-disposition', attachment(bank + extension))
      .header('itemwright-suspect-keys', suspectKeys)
      .send(Readable.from(recorded()));
  }

  async function describe(bank: string, options: ExportOptions): Promise<ExportReport> {
    const { blocks, report } = await prepare(bank, options);
    for await (const _ of blocks);
    return report();
  }

  app.get(
    '/banks/:bank/export',
    {
      exposeHeadRoute: false,
      schema: {
        ...common,
        operationId: 'exportBank',
        summary: "Download a bank's approved items, or a selection of them",
        description:
          'The header `Itemwright-Suspect-Keys` counts the items whose key is in doubt. The report names them.',
        response: file,
      },
    },
    ({ params, query }, reply) => download(reply, params.bank, query),
  );

  app.post(
    '/banks/:bank/export',
    {
      config: { role: 'read' },
      schema: {
        ...common,
        body: chosenItemsSchema,
        operationId: 'exportItems',
        summary: 'Download the chosen items',
        response: file,
      },
    },
    ({ params, query, body }, reply) => download(reply, params.bank, { ...query, ...body }),
  );

  const reported = { ...common, response: { 200: exportReportSchema } };

  app.get(
    '/banks/:bank/export-report',
    {
      schema: {
        ...reported,
        operationId: 'getExportReport',
        summary: 'What the same export holds, and what its format cannot carry',
      },
    },
    ({ params, query }) => describe(params.bank, query),
  );

  app.post(
    '/banks/:bank/export-report',
    {
      config: { role: 'read' },
      schema: {
        ...reported,
        body: chosenItemsSchema,
        operationId: 'getItemsExportReport',
        summary: 'The same for the chosen items',
      },
    },
    ({ params, query, body }) => describe(params.bank, { ...query, ...body }),
  );

  app.get(
    '/banks/:bank/exports',
    {
      schema: {
        tags: ['Banks'],
        params: bankParams,
        operationId: 'listExports',
        summary: "A bank's last 20 exports, for `changedSince`",
        response: { 200: pastExportsSchema },
      },
    },
    async ({ params: { bank } }) => ({ exports: await (await machine.store()).exports.list(bank) }),
  );
}
