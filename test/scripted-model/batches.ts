// Both vendors' batch routes. A batch stays in progress until its test ends it, or ends at once with `unattended`.
import type { IncomingMessage } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { z } from 'zod';
import { Rejection } from './other-servers.js';

/** The status and body that the request would have got if it had been sent alone. */
type Answer = (path: string, body: unknown) => Promise<{ status: number; body: { error?: object } }>;
type Ending = 'completed' | 'expired' | 'cancelled' | 'failed';

export interface ScriptedBatch {
  id: string;
  vendor: 'openai' | 'anthropic';
  calls: { id: string; path: string; body: unknown; result?: Awaited<ReturnType<Answer>> }[];
  metadata?: object;
  createdAt: Date;
  cancelling?: boolean;
  ending?: Ending;
}

const customId = z.string().regex(/^[\w-]{1,64}$/);
const inputLine = z.strictObject({
  custom_id: customId,
  method: z.literal('POST'),
  url: z.string(),
  body: z.unknown(),
});
const openaiBatch = z.object({
  input_file_id: z.string(),
  endpoint: z.enum(['/v1/responses', '/v1/chat/completions']),
  completion_window: z.literal('24h'),
  metadata: z.record(z.string(), z.string()).optional(),
});
const anthropicBatch = z.strictObject({
  requests: z.array(z.strictObject({ custom_id: customId, params: z.unknown() })).min(1),
});
const ERROR_TYPES: Record<number, string> = { 400: 'invalid_request_error', 404: 'not_found_error' };
const ROUTE = /^\/v1\/(files|batches|messages\/batches)(?:\/([\w-]+))?(?:\/(content|cancel|results))?$/;

const jsonLines = (lines: object[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

export class ScriptedBatches {
  readonly all: ScriptedBatch[] = [];
  unattended = true;
  /** Called before a new batch is acknowledged. If it throws, the connection is dropped. */
  onCreated?: (batch: ScriptedBatch) => Promise<void> | void;
  private readonly files = new Map<string, string>();

  constructor(private readonly answer: Answer) {}

  /** Only the first `answered` calls get an answer. */
  async end(batch: ScriptedBatch, ending: Ending = 'completed', answered = batch.calls.length): Promise<void> {
    for (const call of batch.calls.slice(0, answered)) call.result = await this.answer(call.path, call.body);
    batch.ending = ending;
  }

  serves(path: string): boolean {
    return ROUTE.test(path);
  }

  /** Text is a file of lines. Undefined means that the connection is to be dropped. */
  async serve(path: string, incoming: IncomingMessage): Promise<object | string | undefined> {
    const [, resource, id, action] = ROUTE.exec(path) ?? [];
    if (resource === 'files') return id ? this.files.get(id) : this.upload(incoming);
    const vendor = resource === 'batches' ? 'openai' : 'anthropic';
    const own = this.all.filter((batch) => batch.vendor === vendor);
    const show = (batch: ScriptedBatch): object =>
      vendor === 'openai' ? this.asOpenai(batch) : asAnthropic(batch, `http://${incoming.headers.host}`);
    if (!id && incoming.method === 'GET') return { object: 'list', data: own.toReversed().map(show), has_more: false };
    const batch = id ? own.find((one) => one.id === id) : await this.create(vendor, await json(incoming));
    if (!batch && !id) return undefined;
    if (!batch) throw new Rejection(404, { error: { type: 'not_found_error', message: `No batch ${id}.` } });
    if (action === 'cancel') batch.cancelling = true;
    return action === 'results' ? anthropicResults(batch) : show(batch);
  }

  private async upload(incoming: IncomingMessage): Promise<object> {
    const headers = { 'content-type': incoming.headers['content-type'] ?? '' };
    const form = await new Response(new Uint8Array(await buffer(incoming)), { headers }).formData();
    z.literal('batch').parse(form.get('purpose'));
    const id = `file-${this.files.size}`;
    this.files.set(id, await (form.get('file') as File).text());
    return { id, object: 'file', purpose: 'batch' };
  }

  private async create(vendor: ScriptedBatch['vendor'], body: unknown): Promise<ScriptedBatch | undefined> {
    const batch: ScriptedBatch = { id: `batch_${this.all.length}`, vendor, calls: [], createdAt: new Date() };
    if (vendor === 'anthropic') {
      const { requests } = anthropicBatch.parse(body);
      batch.calls = requests.map(({ custom_id, params }) => ({ id: custom_id, path: '/v1/messages', body: params }));
    } else {
      const { input_file_id, endpoint, metadata } = openaiBatch.parse(body);
      const lines = (this.files.get(input_file_id) ?? '').trim().split('\n');
      const calls = lines.map((line) => inputLine.extend({ url: z.literal(endpoint) }).parse(JSON.parse(line)));
      Object.assign(batch, { metadata, calls: calls.map((call) => ({ id: call.custom_id, path: call.url, ...call })) });
    }
    this.all.push(batch);
    if (this.unattended) await this.end(batch);
    try {
      await this.onCreated?.(batch);
      return batch;
    } catch {
      return undefined;
    }
  }

  private asOpenai({ id, calls, metadata, createdAt, cancelling, ending }: ScriptedBatch): object {
    const file = (name: string, succeeded: boolean): string | undefined => {
      const own = calls.filter(({ result }) => (result?.status === 200) === succeeded).toReversed();
      if (!ending || ending === 'failed' || own.length === 0) return undefined;
      const lines = own.map(({ id: custom_id, result }) => ({
        custom_id,
        response: result ? { status_code: result.status, body: result.body } : null,
        error: result ? null : { code: `batch_${ending}`, message: 'This request was not executed.' },
      }));
      this.files.set(`${id}-${name}`, jsonLines(lines));
      return `${id}-${name}`;
    };
    const full = { code: 'token_limit_exceeded', message: 'Enqueued token limit reached.' };
    return {
      id,
      object: 'batch',
      status: ending ?? (cancelling ? 'cancelling' : 'in_progress'),
      created_at: Math.floor(createdAt.getTime() / 1000),
      metadata,
      errors: ending === 'failed' ? { object: 'list', data: [full] } : null,
      output_file_id: file('output', true) ?? null,
      error_file_id: file('errors', false) ?? null,
    };
  }
}

function asAnthropic({ id, calls, createdAt, cancelling, ending }: ScriptedBatch, origin: string): object {
  const succeeded = calls.filter(({ result }) => ending && result?.status === 200).length;
  const rest = calls.length - succeeded;
  return {
    id,
    type: 'message_batch',
    processing_status: ending ? 'ended' : cancelling ? 'canceling' : 'in_progress',
    created_at: createdAt.toISOString(),
    request_counts: { processing: ending ? 0 : rest, succeeded, errored: ending ? rest : 0, canceled: 0, expired: 0 },
    results_url: ending ? `${origin}/v1/messages/batches/${id}/results` : null,
  };
}

function anthropicResults({ calls, ending }: ScriptedBatch): string {
  const resultOf = ({ result }: ScriptedBatch['calls'][number]): object => {
    if (!result) return { type: ending === 'cancelled' ? 'canceled' : 'expired' };
    if (result.status === 200) return { type: 'succeeded', message: result.body };
    const error = { ...result.body.error, type: ERROR_TYPES[result.status] ?? 'api_error' };
    return { type: 'errored', error: { type: 'error', error } };
  };
  return jsonLines(calls.toReversed().map((call) => ({ custom_id: call.id, result: resultOf(call) })));
}
