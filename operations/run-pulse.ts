// Tells a run's followers when it may have changed, with one query for all of them.
import { EventEmitter, once } from 'node:events';
import type { Store } from '../adapters/store/store.js';

export const POLL_MS = 200;
/** A change that leaves no step and no status, such as a new cap, is seen within this. */
const LONGEST_QUIET_MS = 60_000;

const PULSES = new WeakMap<Store, Pulse>();

class Pulse {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private marks = new Map<string, string>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly store: Store) {}

  /** Waits until the run's mark is another than `seen`, and gives it. */
  async next(runId: string, seen: string | undefined, until: AbortSignal): Promise<string | undefined> {
    const known = this.marks.get(runId);
    if (known !== undefined && known !== seen) return known;
    const changed = once(this.changes, `run ${runId}`, { signal: until });
    this.timer ??= setTimeout(() => void this.poll(), POLL_MS);
    const [mark] = await changed.catch(() => [seen]);
    return mark;
  }

  private async poll(): Promise<void> {
    const watched = this.changes.eventNames().flatMap((name) => /^run (.*)/s.exec(String(name))?.[1] ?? []);
    // Where the store fails, the followers wake and meet the failure themselves.
    const found = await this.store.runs.marks(watched).catch(() => undefined);
    const before = this.marks;
    const period = Math.floor(Date.now() / LONGEST_QUIET_MS);
    this.marks = new Map(watched.map((id) => [id, `${found ? found.get(id) : Date.now()} ${period}`]));
    for (const [id, mark] of this.marks) if (mark !== before.get(id)) this.changes.emit(`run ${id}`, mark);
    const isWatched = this.changes.eventNames().length > 0 || watched.length > 0;
    this.timer = isWatched ? setTimeout(() => void this.poll(), POLL_MS) : undefined;
  }
}

export function pulseOf(store: Store): Pulse {
  const pulse = PULSES.get(store) ?? new Pulse(store);
  PULSES.set(store, pulse);
  return pulse;
}
