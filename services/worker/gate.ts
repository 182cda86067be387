// This worker's line of calls for each provider. The store decides who may go; the line decides who asks first.
import { randomUUID } from 'node:crypto';
import type { ProviderLimits } from '../../adapters/store/gates.js';
import type { Admission, Ledger, Reservation } from '../../adapters/store/ledger.js';
import { providerOf } from '../../domain/runs/run.js';
import { RunStopped, WorkerStopped } from './failures.js';

type Entry = Exclude<Admission, { outcome: 'busy' | 'later' }>;

interface Waiter {
  call: Reservation;
  rank: number;
  sinceMs: number;
  notBeforeMs: number;
  signal: AbortSignal;
  resolve(entry: Entry): void;
  reject(error: unknown): void;
}

interface Line {
  waiters: Waiter[];
  /** Admitted, with what aborts each. */
  inFlight: Map<Reservation, AbortController>;
  serving: boolean;
  /** A call has come or gone while the line was being served. */
  stirred: boolean;
  timer?: NodeJS.Timeout;
}

/** Other workers' calls end unannounced, so a waiting line asks the store again. */
const POLL_MS = 50;
const LATER_MS = 250;
const RENEW_MS = 1000;

export class Gate {
  private readonly worker = randomUUID();
  private readonly lines = new Map<string, Line>();
  private readonly renewal = setInterval(() => void this.renew(), RENEW_MS).unref();
  private renewing = false;
  private closed = false;
  private readonly stopping = new AbortController();

  constructor(
    private readonly ledger: Ledger,
    private readonly limitsOf: (provider: string) => ProviderLimits,
  ) {}

  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  get isClosed(): boolean {
    return this.closed;
  }

  get callsInFlight(): number {
    return [...this.lines.values()].reduce((sum, { inFlight }) => sum + inFlight.size, 0);
  }

  /** Waits for the call's turn. After `admitted`, the caller must `leave`. */
  enter(call: Reservation, rank: number, signal: AbortSignal): Promise<Entry> {
    return new Promise((resolve, reject) => {
      const { waiters } = this.lineOf(call);
      const behind = waiters.findLastIndex((other) => other.rank <= rank);
      waiters.splice(behind + 1, 0, { call, rank, sinceMs: Date.now(), notBeforeMs: 0, signal, resolve, reject });
      void this.serve(providerOf(call.model));
    });
  }

  /** Fires when the admitted call's run is cancelled, or this worker stops. */
  signalOf(call: Reservation): AbortSignal {
    return this.lineOf(call).inFlight.get(call)?.signal ?? this.stopped;
  }

  leave(call: Reservation): void {
    const line = this.lineOf(call);
    line.inFlight.delete(call);
    const next = line.waiters.find((waiter) => waiter.call.runId === call.runId);
    if (next) next.notBeforeMs = 0;
    void this.serve(providerOf(call.model));
  }

  /** Turns away the calls that wait. Those in flight go on until `stop`. */
  close(): void {
    this.closed = true;
    for (const provider of this.lines.keys()) void this.serve(provider);
  }

  stop(): void {
    this.close();
    clearInterval(this.renewal);
    this.stopping.abort(new WorkerStopped());
    for (const { inFlight } of this.lines.values())
      for (const call of inFlight.values()) call.abort(this.stopped.reason);
  }

  private lineOf({ model }: Pick<Reservation, 'model'>): Line {
    const line = this.lines.get(providerOf(model)) ?? {
      waiters: [],
      inFlight: new Map(),
      serving: false,
      stirred: false,
    };
    this.lines.set(providerOf(model), line);
    return line;
  }

  private async serve(provider: string): Promise<void> {
    const line = this.lineOf({ model: provider });
    line.stirred = true;
    if (line.serving) return;
    line.serving = true;
    clearTimeout(line.timer);
    for (let going = true; going || line.stirred; ) {
      line.stirred = false;
      going = await this.serveFirst(line, provider);
    }
    line.serving = false;
    if (line.waiters.length > 0) line.timer = setTimeout(() => void this.serve(provider), POLL_MS);
  }

  /** Says whether the next in line should be tried at once. */
  private async serveFirst(line: Line, provider: string): Promise<boolean> {
    const remove = (waiter: Waiter): unknown => line.waiters.splice(line.waiters.indexOf(waiter), 1);
    for (const gone of line.waiters.filter(({ signal }) => this.closed || signal.aborted)) {
      remove(gone);
      gone.reject(gone.signal.reason ?? new WorkerStopped());
    }
    const waiter = line.waiters.find(({ notBeforeMs }) => notBeforeMs <= Date.now());
    if (!waiter) return false;
    try {
      const limits = this.limitsOf(provider);
      if (line.inFlight.size >= limits.concurrency) return false;
      const { call, rank, sinceMs } = waiter;
      const admission = await this.ledger.admit(call, limits, { worker: this.worker, rank, sinceMs });
      if (admission.outcome === 'busy') return false;
      if (admission.outcome === 'later') {
        waiter.notBeforeMs = Date.now() + LATER_MS;
        return true;
      }
      if (admission.outcome === 'admitted') line.inFlight.set(call, new AbortController());
      waiter.resolve(admission);
    } catch (error) {
      waiter.reject(error);
    }
    remove(waiter);
    return true;
  }

  private async renew(): Promise<void> {
    const calls = new Map([...this.lines.values()].flatMap(({ inFlight }) => [...inFlight]));
    if (calls.size === 0 || this.renewing) return;
    this.renewing = true;
    // While the database is down nobody is admitted either, so a missed renewal harms nothing.
    const unwanted = await this.ledger.renew([...calls.keys()]).catch(() => []);
    this.renewing = false;
    for (const call of unwanted) calls.get(call)?.abort(new RunStopped('the run was cancelled'));
  }
}
