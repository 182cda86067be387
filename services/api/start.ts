import { setMaxListeners } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Registry } from 'prom-client';
import { readAllowance, stopReading } from '../../adapters/readers/apart/index.js';
import { InputError } from '../../domain/input-error.js';
import { Availability } from '../../operations/availability.js';
import type { ApiContext, Host } from '../../operations/host.js';
import { mostUploadBytes } from '../../operations/limits.js';
import { workerMetrics } from '../worker/metrics.js';
import { isLoopback, readTokens } from './access.js';
import { addVersionOne, createApp } from './app.js';
import { observe } from './metrics.js';
import { describeRoutes } from './openapi.js';
import { docsRoutes } from './routes/docs.js';
import { healthRoutes } from './routes/health.js';
import { webRoutes } from './routes/web.js';

export interface ApiOptions {
  port: number;
  host?: string;
  mode: 'together' | 'apart';
}

export interface RunningApi {
  url: string;
  /** Ends streams and readings, and lets other requests finish. */
  stop(): Promise<void>;
}

const GRACE_MS = 10_000;

export async function startApi(machine: Host, { port, host = '127.0.0.1', mode }: ApiOptions): Promise<RunningApi> {
  const tokens = readTokens(machine.settings.env);
  if (tokens.length === 0 && !isLoopback(host)) {
    const advice = 'Set ITEMWRIGHT_API_TOKENS to NAME:ROLE:TOKEN, or leave out --host.';
    throw new InputError(`Other machines can reach ${host}, so the API needs a token there. ${advice}`);
  }
  const stopping = new AbortController();
  // Each open stream listens to it.
  setMaxListeners(0, stopping.signal);
  const context: ApiContext = { machine, mode, stopping: stopping.signal };
  mostUploadBytes(context);
  readAllowance(machine.settings.env);

  const availability = new Availability(machine);
  const app = createApp(context, tokens, availability);
  const metrics = Registry.merge([observe(app, availability), ...(mode === 'together' ? [workerMetrics] : [])]);
  await describeRoutes(app);
  await addVersionOne(app, context);
  healthRoutes(app, availability, metrics);
  await docsRoutes(app);
  await app.register(webRoutes);

  await app.listen({ port, host, listenTextResolver: () => 'listening' }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    const cause = error.code === 'EADDRINUSE' ? 'another program has that port' : error.code;
    throw new InputError(`Cannot listen on ${host}:${port}: ${cause}. Choose another --port or --host.`);
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
    async stop() {
      stopping.abort();
      stopReading();
      const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
      const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
      await app.close();
      clearTimeout(impatience);
      clearInterval(sweep);
    },
  };
}
