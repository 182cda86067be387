import { z } from 'zod';
import type { Upload } from '../../../adapters/store/uploads.js';
import type { ApiContext } from '../../../operations/host.js';
import { sourceSchema } from '../../../schemas/sources.js';
import type { Api } from '../api.js';
import { filesBody, spoolFiles, uploadQuery } from '../uploaded-files.js';

export async function sourceRoutes(app: Api, context: ApiContext): Promise<void> {
  const withFiles = await spoolFiles(app, context);
  app.post(
    '/sources',
    {
      config: filesBody({ file: 'Documents, files of problems, or their pictures.' }),
      schema: {
        operationId: 'uploadSources',
        tags: ['Runs'],
        summary: 'Upload files for runs to use',
        querystring: z.strictObject(uploadQuery),
        response: { 201: z.object({ sources: z.array(sourceSchema).describe('In the order sent.') }) },
      },
    },
    async (request, reply) => {
      const sources: Upload[] = [];
      await withFiles(request, async (files) => {
        const { uploads } = await context.machine.store();
        for (const file of files) sources.push(await uploads.add(file));
      });
      return reply.code(201).send({ sources });
    },
  );
}
