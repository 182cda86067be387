// Turns agents into Temporal activities: heartbeats, cancellation, the kind of each failure, the trail and the log.
import { Context } from '@temporalio/activity';
import type { Logger } from 'pino';
import type { Result, World } from '../../activities/agent.js';
import { AGENTS } from '../../activities/index.js';
import type { Model } from '../../adapters/models/model.js';
import type { Actor } from '../../adapters/store/trail.js';
import { askModel } from './ask-model.js';
import { asActivityFailure } from './failures.js';

export interface Adapters extends Omit<World, 'ask' | 'sees'> {
  model(name: string): Model;
  logger: Logger;
}

type Input = { runId: string; slotId?: string; to?: number };
type Agent = (world: World, input: Input, ...rest: unknown[]) => Promise<Result>;
type Activity = (input: Input, ...rest: unknown[]) => Promise<Result>;

export const HEARTBEAT_INTERVAL_MS = 2000;

async function worldOf(adapters: Adapters, actor: Actor, input: Input, signal: AbortSignal): Promise<World> {
  const { store, sandbox } = adapters;
  const { settings } = await store.runs.get(actor.runId);
  const model = (): Model => adapters.model(settings.agentModels[actor.agent] ?? settings.model);
  const occasion = `${actor.agent} ${JSON.stringify(input)}`;
  // Each step has its own seed, or a local model would answer a second try as it did the first.
  const seed = settings.seed + (input.to ?? 0);
  return {
    ...adapters,
    ask: (prompt) =>
      askModel({ ...actor, model: model(), settings, trail: store.trail, occasion, seed, signal }, prompt),
    sees: () => model().vision,
    sandbox: { isolated: () => sandbox.isolated(), render: (request) => sandbox.render(request, signal) },
  };
}

function asActivity(name: string, agent: Agent, adapters: Adapters): Activity {
  return async (input, ...rest) => {
    const context = Context.current();
    const { attempt } = context.info;
    const actor = { runId: input.runId, scope: input.slotId ?? input.runId, agent: name };
    const started = Date.now();
    const record = async ({ verdict, detail = '' }: Result): Promise<void> => {
      const event = { attempt, verdict, detail, durationMs: Date.now() - started, tokens: 0 };
      adapters.logger.info({ runId: input.runId, item: input.slotId, agent: name, ...event }, 'agent finished');
      await adapters.store.trail.addEvent({ ...actor, ...event });
    };
    const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_INTERVAL_MS);
    try {
      const result = await agent(await worldOf(adapters, actor, input, context.cancellationSignal), input, ...rest);
      await record(result);
      return result;
    } catch (error) {
      if (context.cancellationSignal.aborted) throw context.cancellationSignal.reason;
      await record({ verdict: 'error', detail: error instanceof Error ? error.message : String(error) });
      throw asActivityFailure(error);
    } finally {
      clearInterval(heartbeat);
    }
  };
}

export function createActivities(adapters: Adapters): Record<string, Activity> {
  return Object.fromEntries(
    Object.entries(AGENTS).map(([name, agent]) => [name, asActivity(name, agent as unknown as Agent, adapters)]),
  );
}
