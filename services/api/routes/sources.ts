import { z } from 'zod';
import type { Api, ApiContext } from '../api.js';
import { sourceSchema } from '../schemas/sources.js';
import { filesBody, takeFiles, uploadQuery } from '../uploaded-files.js';

export async function sourceRoutes(app: Api, context: ApiContext): Promise<void> {
  const filesOf = await takeFiles(app, context);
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
      const [files, store] = [await filesOf(request), await context.machine.store()];
      const sources = [];
      for (const file of files) sources.push(await store.uploads.add(file));
      return reply.code(201).send({ sources });
    },
  );
}
