import type { Pool } from './pool.js';

const PREFIX = 'itemwright_sandbox_';
const BUCKETS_SECONDS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, Number.POSITIVE_INFINITY];

export interface Metrics {
  /** `outcome` is `ok`, a failure's kind, `overloaded` or `unavailable`. */
  countJob(outcome: string, seconds: number): void;
  /** In Prometheus's text format. */
  text(): string;
}

export function createMetrics(pool: Pool): Metrics {
  const jobs = new Map<string, number>();
  const retirements = new Map<string, number>();
  const buckets = new Map(BUCKETS_SECONDS.map((bound) => [bound, 0]));
  let totalSeconds = 0;
  pool.on('retired', (reason) => increment(retirements, reason));
  return {
    countJob(outcome, seconds) {
      increment(jobs, outcome);
      for (const bound of BUCKETS_SECONDS) if (seconds <= bound) increment(buckets, bound);
      totalSeconds += seconds;
    },
    text: () =>
      [
        family('jobs_total', 'counter', labelled('outcome', jobs)),
        family('workers_replaced_total', 'counter', labelled('reason', retirements)),
        family('job_seconds', 'histogram', [
          ...labelled('le', buckets).map((sample) => `_bucket${sample.replace('Infinity', '+Inf')}`),
          `_sum ${totalSeconds}`,
          `_count ${buckets.get(Number.POSITIVE_INFINITY)}`,
        ]),
        family('workers', 'gauge', [` ${pool.status.workers}`]),
        family('queued_jobs', 'gauge', [` ${pool.status.queued}`]),
        family('resident_bytes', 'gauge', [` ${process.memoryUsage.rss()}`]),
      ].join(''),
  };
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function labelled(label: string, counts: Map<string | number, number>): string[] {
  return [...counts].map(([value, count]) => `{${label}="${value}"} ${count}`);
}

function family(name: string, type: string, samples: string[]): string {
  return `# TYPE ${PREFIX}${name} ${type}\n${samples.map((sample) => `${PREFIX}${name}${sample}\n`).join('')}`;
}
