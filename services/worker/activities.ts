// Turns agents into Temporal activities: heartbeats, cancellation, the kind of each failure, the trail and the log.
import { Context } from '@temporalio/activity';
import type { Logger } from 'pino';
import type { Result, World } from '../../activities/agent.js';
import { AGENTS } from '../../activities/index.js';
import type { Model } from '../../adapters/models/model.js';
import type { Store } from '../../adapters/store/store.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { askModel } from './ask-model.js';
import { asActivityFailure, RunStopped } from './failures.js';
import type { Gate } from './gate.js';
import { countAgent } from './metrics.js';
import type { Caller } from './paid-call.js';

export interface Adapters extends Omit<World, 'ask' | 'sees'> {
  model(name: string): Model;
  logger: Logger;
}

interface Workplace {
  adapters: Adapters;
  gate: Gate;
  foreground: boolean;
  settingsOf(runId: string): Promise<RunSettings | undefined>;
}

type Input = { runId?: string; slotId?: string; to?: number };
type Agent = (world: World, input: Input, ...rest: unknown[]) => Promise<Result>;
type Activity = (input: Input, ...rest: unknown[]) => Promise<Result>;

export const HEARTBEAT_INTERVAL_MS = 6000;
const DEFAULT_PRIORITY_KEY = 3;
const MOST_RUNS_REMEMBERED = 200;
/** They only look at the run, and do so often. */
const LEAVE_NO_TRAIL = ['runStatus', 'awaitReview'];

/** What a call needs of a run's settings never changes. Its caps do, and the ledger reads those itself. */
function rememberedSettings(store: Store): Workplace['settingsOf'] {
  const known = new Map<string, RunSettings>();
  return async (runId) => {
    const settings = known.get(runId) ?? (await store.runs.find(runId))?.settings;
    if (known.size >= MOST_RUNS_REMEMBERED) known.clear();
    if (settings) known.set(runId, settings);
    return settings;
  };
}

function asActivity(name: string, agent: Agent, { adapters, gate, foreground, settingsOf }: Workplace): Activity {
  const { store, sandbox, logger } = adapters;
  return async (input, ...rest) => {
    const context = Context.current();
    const { info, cancellationSignal: signal } = context;
    const { runId = '', slotId, to = 0 } = input ?? {};
    const actor = { runId, scope: slotId ?? runId, agent: name };
    const started = Date.now();
    let settings: RunSettings | undefined;
    let tokens = 0;

    const caller = (): Caller => {
      if (!settings) throw new RunStopped(`${name} belongs to no run, so it has no model`);
      const modelName = settings.agentModels[name] ?? settings.model;
      return {
        ...actor,
        modelName,
        model: adapters.model(modelName),
        settings,
        store,
        gate,
        rank: info.priority?.priorityKey || DEFAULT_PRIORITY_KEY,
        occasion: `${name} ${JSON.stringify(input)}`,
        // Each step has its own seed, or a local model would answer a second try as it did the first.
        seed: settings.seed + to,
        signal,
        onPaid(usage) {
          tokens += usage.input + usage.output;
        },
      };
    };
    const world: World = {
      ...adapters,
      async ask(prompt) {
        const reply = await askModel(caller(), prompt);
        // Temporal may have given the step to another worker meanwhile.
        signal.throwIfAborted();
        return reply;
      },
      sees: () => caller().model.vision,
      sandbox: { isolated: () => sandbox.isolated(), render: (request) => sandbox.render(request, signal) },
    };
    const record = async ({ verdict, detail = '' }: Partial<Result> = {}): Promise<void> => {
      const event = {
        attempt: info.attempt,
        verdict: verdict ?? 'done',
        detail,
        durationMs: Date.now() - started,
        tokens,
      };
      countAgent(name, event.verdict, event.durationMs);
      if (LEAVE_NO_TRAIL.includes(name)) return;
      logger.info({ runId, item: slotId, agent: name, ...event }, 'agent finished');
      if (settings) await store.trail.addEvent({ ...actor, ...event });
    };

    const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_INTERVAL_MS);
    try {
      settings = runId ? await settingsOf(runId) : undefined;
      const result = await agent(world, input, ...rest);
      await record(result);
      return result;
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      const paused = error instanceof RunStopped && error.paused;
      const detail = error instanceof Error ? error.message : String(error);
      // The database may be what has failed, and the log has the line in any case.
      await record(paused ? { verdict: 'paused' } : { verdict: 'error', detail }).catch(() => {});
      throw asActivityFailure(error, { agent: name, attempt: info.attempt, foreground });
    } finally {
      clearInterval(heartbeat);
    }
  };
}

export function createActivities(adapters: Adapters, gate: Gate, foreground: boolean): Record<string, Activity> {
  const workplace = { adapters, gate, foreground, settingsOf: rememberedSettings(adapters.store) };
  return Object.fromEntries(
    Object.entries(AGENTS).map(([name, agent]) => [name, asActivity(name, agent as unknown as Agent, workplace)]),
  );
}
