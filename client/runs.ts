import type { PageQuery } from '../schemas/common.js';
import type { Estimate, NewRun, Resumption, Retry } from '../schemas/new-run.js';
import type { Run, RunEvent, RunPage, RunQuery, RunReport, SlotPage, StepPage } from '../schemas/runs.js';
import { type FollowOptions, runEvents } from './events.js';
import { type Http, path } from './http.js';

export interface RunCalls {
  /** The same request gives the same run, unless it is `fresh`. With an `idempotencyKey`, a fresh one does too. */
  start(run: NewRun, options?: { idempotencyKey?: string }): Promise<Run>;
  /** Calls no model, and starts nothing. */
  estimate(run: NewRun): Promise<Estimate>;
  list(query?: RunQuery): Promise<RunPage>;
  get(id: string): Promise<RunReport>;
  slots(id: string, query?: PageQuery): Promise<SlotPage>;
  steps(id: string, query?: PageQuery): Promise<StepPage>;
  events(id: string, options?: FollowOptions): AsyncGenerator<RunEvent>;
  /** Resolves when the run has ended or is paused, so look at its `status`. */
  wait(id: string, options?: Pick<FollowOptions, 'signal' | 'reconnectMs'>): Promise<RunReport>;
  cancel(id: string): Promise<Run>;
  pause(id: string): Promise<Run>;
  /** A cap that is given replaces the run's, and counts from the run's start. */
  resume(id: string, changes?: Resumption): Promise<Run>;
  /** Opens the run again for its failed items, and pays only for what is new. */
  retry(id: string, changes?: Retry): Promise<Run>;
}

export function runCalls(http: Http): RunCalls {
  const get = (id: string): Promise<RunReport> => http.json('GET', path`/runs/${id}`);
  return {
    start: (body, { idempotencyKey: key } = {}) =>
      http.json('POST', '/runs', { body, headers: key === undefined ? {} : { 'idempotency-key': key } }),
    estimate: (run) => http.json('POST', '/runs', { body: { ...run, dryRun: true } }),
    list: (query) => http.json('GET', '/runs', { query }),
    get,
    slots: (id, query) => http.json('GET', path`/runs/${id}/slots`, { query }),
    steps: (id, query) => http.json('GET', path`/runs/${id}/steps`, { query }),
    events: (id, options) => runEvents(http, id, options),
    async wait(id, options) {
      for await (const { event, data } of runEvents(http, id, { ...options, steps: false }))
        if (event === 'progress' && data.status === 'paused') break;
      return get(id);
    },
    cancel: (id) => http.json('POST', path`/runs/${id}/cancel`),
    pause: (id) => http.json('POST', path`/runs/${id}/pause`),
    resume: (id, body = {}) => http.json('POST', path`/runs/${id}/resume`, { body }),
    retry: (id, body = {}) => http.json('POST', path`/runs/${id}/retry`, { body }),
  };
}
