import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import { packagePath } from '../../../adapters/package-root.js';
import type { Api } from '../api.js';

/** Nothing inline, nothing from elsewhere, and no string that a browser would parse as markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  // Figures are fetched with the token, and shown as blobs.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** The review page, at the root and open to anybody: it holds no data. */
export async function webRoutes(app: Api): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist', 'web', 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', { schema: { hide: true } }, async (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
      .send(await readFile(packagePath('dist', 'web', 'index.html'))),
  );
}
