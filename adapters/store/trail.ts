import type { ModelReply, ModelRequest, TokenUsage } from '../models/model.js';
import { Files } from './files.js';
import type { Database } from './tables.js';

/** Who did something: the agent, and the run or slot that it worked for. */
export interface Actor {
  runId: string;
  scope: string;
  agent: string;
}

export interface AgentEvent extends Actor {
  attempt: number;
  verdict: string;
  detail: string;
  durationMs: number;
}

export interface CallTotal extends TokenUsage {
  agent: string;
  model: string;
  promptHash: string;
  calls: number;
}

export function totalUsage(totals: TokenUsage[]): TokenUsage {
  const sum = (field: keyof TokenUsage): number => totals.reduce((tokens, total) => tokens + total[field], 0);
  return { input: sum('input'), cachedInput: sum('cachedInput'), output: sum('output') };
}

/** What each agent did, and every prompt and reply. It outlives Temporal's histories. */
export class Trail {
  constructor(private readonly database: Database) {}

  async addEvent({ runId, durationMs, ...event }: AgentEvent): Promise<void> {
    await this.database
      .insertInto('events')
      .values({ ...event, run_id: runId, duration_ms: durationMs, created_at: new Date().toISOString() })
      .execute();
  }

  async events(runId: string, afterId = 0): Promise<(AgentEvent & { id: number })[]> {
    return this.database
      .selectFrom('events')
      .select(['id', 'run_id as runId', 'scope', 'agent', 'attempt', 'verdict', 'detail', 'duration_ms as durationMs'])
      .where('run_id', '=', runId)
      .where('id', '>', afterId)
      .orderBy('id')
      .execute();
  }

  async addCall(id: string, actor: Actor, promptHash: string, request: ModelRequest, reply: ModelReply): Promise<void> {
    const files = new Files(this.database);
    await this.database
      .insertInto('model_calls')
      .values({
        id,
        run_id: actor.runId,
        scope: actor.scope,
        agent: actor.agent,
        model: reply.model,
        prompt_hash: promptHash,
        system_file: await files.put(request.system),
        shared_file: request.shared ? await files.put(request.shared) : null,
        prompt: request.prompt,
        reply: reply.text,
        stop: reply.stop,
        input_tokens: reply.usage.input,
        cached_input_tokens: reply.usage.cachedInput,
        output_tokens: reply.usage.output,
        created_at: new Date().toISOString(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async findReply(id: string): Promise<Pick<ModelReply, 'text' | 'stop'> | undefined> {
    return this.database
      .selectFrom('model_calls')
      .select(['reply as text', 'stop'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  /** By agent and model, for a run or for one of its slots. */
  async callTotals(runId: string, scope?: string): Promise<CallTotal[]> {
    const query = this.database
      .selectFrom('model_calls')
      .select(({ fn }) => [
        'agent',
        'model',
        fn.max('prompt_hash').as('promptHash'),
        fn.countAll<number>().as('calls'),
        fn.sum<number>('input_tokens').as('input'),
        fn.sum<number>('cached_input_tokens').as('cachedInput'),
        fn.sum<number>('output_tokens').as('output'),
      ])
      .where('run_id', '=', runId)
      .groupBy(['agent', 'model']);
    return (scope === undefined ? query : query.where('scope', '=', scope)).execute();
  }
}
