import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Pool } from './pool.js';

const PREFIX = 'itemwright_sandbox_';

export interface Metrics {
  /** `outcome` is `ok`, a failure's kind, `overloaded` or `unavailable`. */
  countJob(outcome: string, seconds: number): void;
  registry: Registry;
}

export function createMetrics(pool: Pool): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: PREFIX + name,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });

  const jobs = new Counter({ ...named('jobs_total', 'Jobs, by outcome.'), labelNames: ['outcome'] });
  const jobSeconds = new Histogram({
    ...named('job_seconds', 'Time from a request to its answer.'),
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
  });
  const replaced = new Counter({ ...named('workers_replaced_total', 'Workers, by reason.'), labelNames: ['reason'] });
  pool.on('retired', (reason) => replaced.inc({ reason }));
  gauge('workers', 'Python workers that are running.', () => pool.status.workers);
  gauge('queued_jobs', 'Jobs that wait for a worker.', () => pool.status.queued);
  gauge('resident_bytes', "The service's own memory, without its workers.", () => process.memoryUsage.rss());
  return {
    registry,
    countJob(outcome, seconds) {
      jobs.inc({ outcome });
      jobSeconds.observe(seconds);
    },
  };
}
