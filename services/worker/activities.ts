// Turns agents into Temporal activities: heartbeats, cancellation, the kind of each failure, the trail and the log.
import { ApplicationFailure, Context } from '@temporalio/activity';
import type { Client } from '@temporalio/client';
import type { Logger } from 'pino';
import type { Result, World } from '../../activities/agent.js';
import { AGENTS } from '../../activities/index.js';
import type { Environment, Model } from '../../adapters/models/model.js';
import { InputError } from '../../domain/input-error.js';
import { type RunSettings, standsAlone } from '../../domain/runs/run.js';
import { GAVE_UP, isError } from '../../domain/runs/verdicts.js';
import { BATCH_SIGNALS } from '../../workflows/queues.js';
import type { CourierInput } from '../../workflows/vendor-batches.js';
import { askModel } from './ask-model.js';
import { batchCourier } from './batch-courier.js';
import { asActivityFailure, CallBatched, RunStopped } from './failures.js';
import type { Gate } from './gate.js';
import type { HeldReplies } from './held-replies.js';
import { countAgent } from './metrics.js';
import type { Caller } from './paid-call.js';
import { SharedWork } from './shared-work.js';

export interface Adapters extends Omit<World, 'ask' | 'sees'> {
  model(name: string): Model;
  logger: Logger;
}

interface Workplace {
  adapters: Adapters;
  gate: Gate;
  heldReplies: HeldReplies;
  foreground: boolean;
  client: Client;
  env: Environment;
  workflowQueue: string;
}

type Input = { runId?: string; slotId?: string; to?: number; steps?: { slotId: string }[] };
type Agent = (world: World, input: Input, ...rest: unknown[]) => Promise<Result>;
type Activity = (input: Input, ...rest: unknown[]) => Promise<Result>;

export const HEARTBEAT_INTERVAL_MS = 6000;
const DEFAULT_PRIORITY_KEY = 3;
/** They only look at the run, and do so often. */
const LEAVE_NO_TRAIL = ['runStatus', 'awaitReview', 'unfinishedWork', 'stillWanted', 'batchCourier'];

/** Far enough apart that no step of one attempt has the seed of a step of another. */
const SEEDS_PER = { round: 1009, repeat: 1_000_003 };

/** A signal that fires when the workflow cancels the activity, and not when Temporal merely gives it to another worker. */
function whenCancelled(context: Context): AbortSignal {
  const cancelled = new AbortController();
  const { cancellationSignal: signal } = context;
  signal.addEventListener(
    'abort',
    () => context.cancellationDetails?.cancelRequested && cancelled.abort(signal.reason),
  );
  return cancelled.signal;
}

function asActivity(name: string, agent: Agent, workplace: Workplace): Activity {
  const { adapters, gate, heldReplies, foreground, client, workflowQueue } = workplace;
  const { store, sandbox, logger } = adapters;
  return async (input, ...rest) => {
    const context = Context.current();
    const { info, cancellationSignal: signal } = context;
    const { runId = '', slotId, to = 0 } = input ?? {};
    const actor = { runId, scope: slotId ?? runId, agent: name };
    const shared = new SharedWork(store, actor, input?.steps);
    const started = Date.now();
    let settings: RunSettings | undefined;
    let tokens = 0;
    let unusable: string | undefined;
    const unwanted = whenCancelled(context);

    const modelOf = (): Pick<Caller, 'settings' | 'modelName' | 'model'> => {
      if (!settings) throw new RunStopped(`${name} belongs to no run, so it has no model`);
      const modelName = settings.agentModels[name] ?? settings.model;
      try {
        return { settings, modelName, model: adapters.model(modelName) };
      } catch (error) {
        if (error instanceof InputError) unusable = modelName;
        throw error;
      }
    };
    const caller = async (slots?: string[]): Promise<Caller> => {
      const chosen = modelOf();
      const { seed, repeat = 0, fresh } = chosen.settings;
      const { scope, round, delivered } = await shared.attempt(slots);
      return {
        ...actor,
        scope,
        ...chosen,
        store,
        gate,
        heldReplies,
        rank: info.priority?.priorityKey || DEFAULT_PRIORITY_KEY,
        occasion: `${name} ${JSON.stringify(input)}`,
        // Each step has its own seed, or a local model would answer a second try as it did the first.
        seed: (seed + to + round * SEEDS_PER.round + repeat * SEEDS_PER.repeat) % 2 ** 31,
        // A night, a reviewer and a second round want something new, and an evaluation measures what it costs.
        reuses: standsAlone(chosen.settings) && !fresh && !delivered && round === 0,
        signal,
        unwanted,
        onPaid(usage) {
          tokens += usage.input + usage.output;
          shared.pay(usage.input + usage.output, slots);
        },
        workflowId: info.workflowExecution?.workflowId ?? runId,
        callCourier: () =>
          client.workflow.signalWithStart('vendorBatches', {
            workflowId: `${runId}/vendor-batches/${chosen.modelName}`,
            taskQueue: workflowQueue,
            // The workers of this queue hold the model's key.
            args: [{ runId, model: chosen.modelName }, info.taskQueue],
            signal: BATCH_SIGNALS.queued,
            staticSummary: `The vendor's batches of ${runId}`,
          }),
      };
    };
    const world: World = {
      ...adapters,
      async ask(prompt) {
        const reply = await askModel(await caller(prompt.slots), prompt);
        // Temporal may have given the step to another worker meanwhile.
        signal.throwIfAborted();
        return reply;
      },
      sees: () => modelOf().model.vision,
      sandbox: { isolated: () => sandbox.isolated(), render: (request) => sandbox.render(request, signal) },
    };
    const record = async ({
      verdict,
      detail = '',
      each,
    }: Partial<Result> & { each?: Result[] } = {}): Promise<void> => {
      const event = {
        attempt: info.attempt,
        verdict: verdict ?? 'done',
        detail,
        durationMs: Date.now() - started,
        tokens,
      };
      for (const own of each ?? [event])
        countAgent(name, isError(own.verdict) ? 'error' : own.verdict, event.durationMs);
      if (LEAVE_NO_TRAIL.includes(name)) return;
      logger.info({ runId, item: slotId, agent: name, ...event }, 'agent finished');
      if (settings) await shared.record(event, each);
    };

    /** This worker has no key or no address for the run's model, which no other call of the run would have either. */
    const withoutModel = async (model: string, error: Error): Promise<Error> =>
      (await store.ledger.pauseFor(actor, { cause: 'credentials', reason: error.message, model }))
        ? new RunStopped(error.message, true)
        : error;

    const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_INTERVAL_MS);
    try {
      settings = runId ? (await store.runs.find(runId))?.settings : undefined;
      const result = await agent(world, input, ...rest);
      await record(result);
      return result;
    } catch (thrown) {
      if (signal.aborted) throw signal.reason;
      const error = unusable ? await withoutModel(unusable, thrown as Error) : thrown;
      const waits = error instanceof CallBatched ? 'batched' : error instanceof RunStopped && error.paused && 'paused';
      const detail = error instanceof Error ? error.message : String(error);
      const failure = asActivityFailure(error, { agent: name, attempt: info.attempt, foreground });
      const verdict = failure instanceof ApplicationFailure && failure.nonRetryable ? GAVE_UP : 'error';
      // The database may be what has failed, and the log has the line in any case.
      await record(waits ? { verdict: waits } : { verdict, detail }).catch(() => {});
      throw failure;
    } finally {
      clearInterval(heartbeat);
    }
  };
}

export function createActivities(workplace: Workplace): Record<string, Activity> {
  const { adapters, client, env } = workplace;
  const courier = (_: World, input: CourierInput) => batchCourier(adapters, client, env, input);
  return Object.fromEntries(
    Object.entries({ ...AGENTS, batchCourier: courier }).map(([name, agent]) => [
      name,
      asActivity(name, agent as unknown as Agent, workplace),
    ]),
  );
}
