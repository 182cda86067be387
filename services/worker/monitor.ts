// A worker's only port: health for whatever restarts it, and metrics. Nothing here holds a document, key or item.
import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { InputError } from '../../domain/input-error.js';
import { Availability } from '../../operations/availability.js';
import type { Host } from '../../operations/host.js';
import { workerMetrics } from './metrics.js';

/** Start it once the worker polls. A worker that breaks down ends its process, so an answer means that it lives. */
export async function startMonitor(
  machine: Host,
  { port, host = '127.0.0.1' }: { port: number; host?: string },
): Promise<{ url: string; stop(): Promise<void> }> {
  const processMetrics = new Registry();
  collectDefaultMetrics({ register: processMetrics });
  const metrics = Registry.merge([workerMetrics, processMetrics]);
  const availability = new Availability(machine);
  const server = Fastify({ forceCloseConnections: true });

  server.get('/healthz', async () => ({ ok: true }));
  server.get('/metrics', async (_request, reply) => reply.type(metrics.contentType).send(await metrics.metrics()));
  server.get('/readyz', async (_request, reply) => {
    const [database, temporal] = await Promise.all([availability.isUp('database'), availability.isUp('temporal')]);
    return reply.code(database && temporal ? 200 : 503).send({ database, temporal });
  });

  await server.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot listen on ${host}:${port}: ${error.code}. Choose another --port or --host.`);
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.server.address() as AddressInfo).port}`,
    stop: () => server.close(),
  };
}
