import { isError } from '../../domain/runs/verdicts.js';
import type { ModelReply, ModelRequest, TokenUsage } from '../models/model.js';
import { Files } from './files.js';
import { partOfTotal, sharesOf } from './shared-calls.js';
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
  /** Of the replies that this attempt paid for. */
  tokens: number;
}

export interface StoredEvent extends AgentEvent {
  /** Rises in the order of commits, so that a follower who asks for later ids misses none. */
  id: number;
  createdAt: string;
}

export interface AgentTotal {
  agent: string;
  attempts: number;
  /** Attempts that ended in an error. */
  errors: number;
  verdicts: Record<string, number>;
  tokens: number;
  durationMs: number;
}

export interface StoredCall extends Actor, Pick<ModelReply, 'model' | 'stop' | 'usage'> {
  promptHash: string;
  system: string;
  shared?: string;
  prompt: string;
  reply: string;
  createdAt: string;
}

export interface CallTotal extends TokenUsage {
  agent: string;
  model: string;
  promptHash: string;
  calls: number;
  /** Those of `calls` that an earlier run paid for. */
  reused: number;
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

  private selectEvents() {
    return this.database
      .selectFrom('events')
      .select(['id', 'run_id as runId', 'scope', 'agent', 'attempt', 'verdict', 'detail', 'tokens'])
      .select(['duration_ms as durationMs', 'created_at as createdAt'])
      .orderBy('id');
  }

  async events(runId: string, afterId = 0, limit?: number): Promise<StoredEvent[]> {
    const query = this.selectEvents().where('run_id', '=', runId).where('id', '>', afterId);
    return (limit === undefined ? query : query.limit(limit)).execute();
  }

  async eventsOf(scope: string): Promise<StoredEvent[]> {
    return this.selectEvents().where('scope', '=', scope).execute();
  }

  /** Newest first. */
  latestEvents(runId: string, limit: number): Promise<StoredEvent[]> {
    return this.selectEvents().clearOrderBy().orderBy('id', 'desc').where('run_id', '=', runId).limit(limit).execute();
  }

  async lastEventId(runId: string): Promise<number> {
    const query = this.database.selectFrom('events').select(({ fn }) => fn.max('id').as('id'));
    return (await query.where('run_id', '=', runId).executeTakeFirst())?.id ?? 0;
  }

  /** In the order in which the agents first acted. */
  async agentTotals(runId: string): Promise<AgentTotal[]> {
    const rows = await this.database
      .selectFrom('events')
      .select(({ fn }) => [
        'agent',
        'verdict',
        fn.countAll<number>().as('count'),
        fn.sum<number>('tokens').as('tokens'),
        fn.sum<number>('duration_ms').as('durationMs'),
      ])
      .where('run_id', '=', runId)
      .groupBy(['agent', 'verdict'])
      .orderBy(({ fn }) => fn.min('id'))
      .execute();
    const totals = new Map<string, AgentTotal>();
    for (const { agent, verdict, count, tokens, durationMs } of rows) {
      const total = totals.get(agent) ?? { agent, attempts: 0, errors: 0, verdicts: {}, tokens: 0, durationMs: 0 };
      total.attempts += count;
      total.tokens += tokens;
      total.durationMs += durationMs;
      if (isError(verdict)) total.errors += count;
      else total.verdicts[verdict] = count;
      totals.set(agent, total);
    }
    return [...totals.values()];
  }

  /** How often each list of findings sent work back or ended it. */
  async setbacks(runId: string): Promise<{ detail: string; count: number }[]> {
    return this.database
      .selectFrom('events')
      .select(({ fn }) => ['detail', fn.countAll<number>().as('count')])
      .where('run_id', '=', runId)
      .where('verdict', 'in', ['revise', 'rejected'])
      .groupBy('detail')
      .orderBy(({ fn }) => fn.min('id'))
      .execute();
  }

  /** Every prompt and reply of one slot, with those that it shares, oldest first. */
  async callsOf(runId: string, scope: string): Promise<StoredCall[]> {
    const query = this.database.selectFrom('model_calls').selectAll().where('run_id', '=', runId);
    const scopes = [...(await sharesOf(this.database, scope)).keys()];
    const rows = await query.where('scope', 'in', scopes).orderBy('created_at').orderBy('id').execute();
    const text = async (file: string): Promise<string> => (await new Files(this.database).get(file)).toString();
    return Promise.all(
      rows.map(async ({ agent, model, prompt, reply, stop, ...row }) => ({
        runId,
        scope,
        agent,
        model,
        promptHash: row.prompt_hash,
        system: await text(row.system_file),
        shared: row.shared_file ? await text(row.shared_file) : undefined,
        prompt,
        reply,
        stop,
        usage: { input: row.input_tokens, cachedInput: row.cached_input_tokens, output: row.output_tokens },
        createdAt: row.created_at,
      })),
    );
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

  /** Takes another run's reply to the very same request as this call's own, at no cost, unless it has one already. */
  async reuseReply(
    id: string,
    { runId, scope, agent }: Actor,
    { model, promptHash }: { model: string; promptHash: string },
  ): Promise<Pick<ModelReply, 'text' | 'stop'> | undefined> {
    const paid = await this.database
      .selectFrom('model_calls')
      .selectAll()
      .where('prompt_hash', '=', promptHash)
      .where('model', '=', model)
      .where('run_id', '!=', runId)
      .where('reused', '=', 0)
      .limit(1)
      .executeTakeFirst();
    if (!paid) return undefined;
    const free = { reused: 1, input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };
    await this.database
      .insertInto('model_calls')
      .values({ ...paid, ...free, id, run_id: runId, scope, agent, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.findReply(id);
  }

  /** By agent and model for a run. For one of its slots, with its part of each call that it shares. */
  async callTotals(runId: string, scope?: string): Promise<CallTotal[]> {
    const query = this.database
      .selectFrom('model_calls')
      .select(({ fn }) => [
        'agent',
        'model',
        fn.max('prompt_hash').as('promptHash'),
        fn.countAll<number>().as('calls'),
        fn.sum<number>('reused').as('reused'),
        fn.sum<number>('input_tokens').as('input'),
        fn.sum<number>('cached_input_tokens').as('cachedInput'),
        fn.sum<number>('output_tokens').as('output'),
      ])
      .where('run_id', '=', runId)
      .groupBy(['agent', 'model']);
    if (scope === undefined) return query.execute();
    const shares = await sharesOf(this.database, scope);
    const rows = await query
      .select('scope')
      .groupBy('scope')
      .where('scope', 'in', [...shares.keys()])
      .execute();
    return rows.map((row) => partOfTotal(row, shares.get(row.scope)));
  }
}
