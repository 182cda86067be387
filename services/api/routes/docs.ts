import type { Api } from '../api.js';
import type { OpenApiDocument } from '../docs/openapi.js';
import { docsPage } from '../docs/page.js';
import { DOCS_STYLE } from '../docs/style.js';

export function docsRoutes(app: Api, document: () => OpenApiDocument): void {
  app.get('/openapi.json', async () => document());
  app.get('/docs', async (_, reply) => reply.type('text/html; charset=utf-8').send(docsPage(document())));
  app.get('/docs.css', async (_, reply) => reply.type('text/css; charset=utf-8').send(DOCS_STYLE));
}
