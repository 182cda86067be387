// An activity may serve several items at once. Each still has its own line in the trail, and its share of the cost.
import type { Result } from '../../activities/agent.js';
import { partOf, shareCalls } from '../../adapters/store/shared-calls.js';
import type { Store } from '../../adapters/store/store.js';
import type { Actor, AgentEvent } from '../../adapters/store/trail.js';

export class SharedWork {
  private readonly tokens = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly actor: Actor,
    private readonly steps?: { slotId: string }[],
  ) {}

  /** Where a call for these slots is stored, and how often they have been tried before. */
  async attempt(slots = [this.actor.scope]): Promise<{ scope: string; round: number; delivered: boolean }> {
    const { store, actor } = this;
    const attempts = await Promise.all(slots.map((slot) => store.runs.retries.attempt(slot)));
    return {
      scope: slots.length > 1 ? await shareCalls(store.work, actor.runId, slots) : (slots[0] ?? actor.scope),
      round: attempts.reduce((sum, attempt) => sum + (attempt?.round ?? 0), 0),
      delivered: attempts.some((attempt) => attempt?.delivered),
    };
  }

  pay(tokens: number, slots: string[] = []): void {
    for (const [place, slot] of slots.entries())
      this.tokens.set(slot, (this.tokens.get(slot) ?? 0) + partOf(tokens, { place, among: slots.length }));
  }

  /** `each` has a result for each step, unless the activity failed for all. */
  async record(event: Omit<AgentEvent, keyof Actor>, each?: Result[]): Promise<void> {
    const { store, actor, steps } = this;
    if (!steps) return store.trail.addEvent({ ...actor, ...event });
    for (const [place, { slotId: scope }] of steps.entries()) {
      const { verdict, detail = '' } = each?.[place] ?? event;
      const durationMs = partOf(event.durationMs, { place, among: steps.length });
      const tokens = this.tokens.get(scope) ?? 0;
      await store.trail.addEvent({ ...actor, ...event, scope, verdict, detail, durationMs, tokens });
    }
  }
}
