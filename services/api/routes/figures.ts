import { z } from 'zod';
import { imageHeader } from '../../../adapters/pictures/image-header.js';
import { isPictureSvg } from '../../../domain/maths/picture/svg.js';
import type { ApiContext } from '../../../operations/host.js';
import { Refusal } from '../../../operations/refusal.js';
import { idParams } from '../../../schemas/common.js';
import type { Api } from '../api.js';

export function figureRoutes(app: Api, { machine }: ApiContext): void {
  app.get(
    '/figures/:id',
    {
      schema: {
        operationId: 'getFigure',
        tags: ['Items'],
        summary: "An item's figure",
        params: idParams,
        response: {
          200: {
            description: 'A PNG or an SVG, or the JPEG or GIF of an imported item.',
            content: { 'image/*': { schema: z.any() } },
          },
        },
      },
    },
    async ({ params: { id } }, reply) => {
      const bytes = await (await machine.store()).files.find(id);
      // Documents and prompts are kept in the same table, and are not to be had here.
      const isSvg = bytes && isPictureSvg(bytes.toString('utf8', 0, 200));
      const mediaType = isSvg ? 'image/svg+xml' : bytes && imageHeader(bytes)?.mediaType;
      if (!mediaType) throw new Refusal(404, `There is no figure "${id}".`, 'id');
      // An upload could open as our SVG does, so a browser is told to run and fetch nothing for it.
      if (isSvg) reply.header('content-security-policy', "default-src 'none'; sandbox");
      // An id is the hash of the content.
      return reply.type(mediaType).header('cache-control', 'private, max-age=31536000, immutable').send(bytes);
    },
  );
}
