import { createHash, timingSafeEqual } from 'node:crypto';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { renderRequestSchema } from '../../domain/sandbox-protocol.js';
import { Unavailable } from './job-queue.js';
import { LIMITS } from './limits.js';
import { createMetrics } from './metrics.js';
import type { Pool } from './pool.js';

const OPEN_ROUTES = ['/healthz', '/readyz'];
const RETRY_AFTER_SECONDS = { 429: 1, 503: 2 };

export function createServer(pool: Pool, token: string | undefined): FastifyInstance {
  const server = Fastify({ bodyLimit: LIMITS.codeBytes });
  const { registry, countJob } = createMetrics(pool);

  server.addHook('onRequest', async (request, reply) => {
    if (!token || OPEN_ROUTES.includes(request.routeOptions.url ?? '')) return;
    if (sameSecret(request.headers.authorization?.match(/^Bearer +(.*)$/i)?.[1] ?? '', token)) return;
    const message = 'Send the value of ITEMWRIGHT_SANDBOX_TOKEN as a bearer token.';
    return reply.code(401).header('www-authenticate', 'Bearer').send({ message });
  });

  // Closing waits for every connection, and a busy one would otherwise be kept alive after its answer.
  server.addHook('onSend', async (_request, reply) => {
    if (!server.server.listening) reply.header('connection', 'close');
  });

  server.setErrorHandler<FastifyError>((error, _request, reply) => {
    if (!(error instanceof Unavailable)) return reply.code(error.statusCode ?? 500).send({ message: error.message });
    return reply
      .code(error.status)
      .header('retry-after', RETRY_AFTER_SECONDS[error.status])
      .send({ message: error.message });
  });

  server.get('/healthz', async () => ({ ok: true }));
  server.get('/readyz', async (_request, reply) => reply.code(pool.status.ready ? 200 : 503).send(pool.status));
  server.get('/isolation', () => pool.isolation());
  server.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));

  server.post('/render', async (request, reply) => {
    const job = renderRequestSchema.safeParse(request.body).data;
    if (!job) return reply.code(400).send({ message: 'Send JSON of the form {"code": "PYTHON"}.' });
    const callerLeft = new AbortController();
    reply.raw.once('close', () => callerLeft.abort());
    const startedMs = performance.now();
    const count = (outcome: string) => countJob(outcome, (performance.now() - startedMs) / 1000);
    try {
      const result = await pool.render(job, callerLeft.signal);
      count(result.ok ? 'ok' : result.error.kind);
      return result;
    } catch (error) {
      count(error instanceof Unavailable && error.status === 429 ? 'overloaded' : 'unavailable');
      throw error;
    }
  });
  return server;
}

function sameSecret(given: string, wanted: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(wanted));
}
