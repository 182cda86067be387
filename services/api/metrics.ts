import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Availability } from '../../operations/availability.js';
import type { Api } from './api.js';

/** Counts and logs every request of `app`. A route is named by its pattern, so no id or query is kept. */
export function observe(app: Api, availability: Availability): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const seconds = new Histogram({
    name: 'itemwright_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  new Gauge({
    name: 'itemwright_dependency_up',
    help: 'Whether the API can reach it.',
    labelNames: ['dependency'],
    registers,
    async collect() {
      const names = ['database', 'temporal'] as const;
      await Promise.all(names.map(async (name) => this.set({ dependency: name }, +(await availability.isUp(name)))));
    },
  });
  app.addHook('onResponse', async ({ method, routeOptions, caller, log }, { statusCode: status, elapsedTime }) => {
    const route = routeOptions.url ?? 'unknown';
    seconds.observe({ method, route, status }, elapsedTime / 1000);
    const level = method === 'GET' && status < 400 ? 'debug' : 'info';
    log[level]({ method, route, status, caller: caller?.name, durationMs: Math.round(elapsedTime) }, 'request');
  });
  return registry;
}
