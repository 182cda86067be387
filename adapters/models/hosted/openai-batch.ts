import { z } from 'zod';
import type { BatchApi, ModelReply, ModelRequest } from '../model.js';
import { answered, type BatchResult, CLOCK_MARGIN_MS, failedRequest, notAnswered } from './batch.js';
import type { Endpoint } from './endpoint.js';
import type { Call } from './hosted-model.js';
import { openaiClient } from './openai-wire.js';

/** The files hold users' documents, so the vendor is told to drop them. */
const EXPIRY = { anchor: 'created_at', seconds: 14 * 24 * 3600 } as const;
const ENDED = ['completed', 'failed', 'expired', 'cancelled'];
/** Why a whole batch fails when too many tokens are waiting in others. */
const QUEUE_IS_FULL = 'token_limit_exceeded';

const failure = z.object({ message: z.string().optional(), code: z.unknown().optional() });
const resultLine = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.looseObject({ error: failure.nullish() }) }).nullish(),
  error: failure.nullish(),
});

export interface OpenaiWire {
  url: '/v1/responses' | '/v1/chat/completions';
  body(request: ModelRequest): object;
  read(body: unknown): Omit<ModelReply, 'model'>;
}

export async function openaiBatches(endpoint: Endpoint, wire: OpenaiWire, call: Call): Promise<BatchApi> {
  const client = await openaiClient(endpoint, call);
  const options = { signal: call.signal };

  function resultOf({ response, error }: z.infer<typeof resultLine>): BatchResult {
    if (!response) return notAnswered(endpoint, String(error?.code));
    if (response.status_code === 200) return answered(endpoint, () => wire.read(response.body));
    return failedRequest(endpoint, response.status_code, response.body.error ?? {});
  }

  return {
    async send(id, calls) {
      const lines = calls.map(
        (one) =>
          `${JSON.stringify({ custom_id: one.id, method: 'POST', url: wire.url, body: wire.body(one.request) })}\n`,
      );
      const file = new File(lines, `itemwright-${id}.jsonl`);
      const upload = await client.files.create({ file, purpose: 'batch', expires_after: EXPIRY }, options);
      const batch = await client.batches.create(
        {
          input_file_id: upload.id,
          endpoint: wire.url,
          completion_window: '24h',
          metadata: { itemwright: id },
          output_expires_after: EXPIRY,
        },
        options,
      );
      return batch.id;
    },
    async find({ id, createdMs }) {
      for await (const batch of client.batches.list({ limit: 100 }, options)) {
        if (batch.metadata?.itemwright === id) return { vendorId: batch.id, certain: true };
        if (1000 * batch.created_at < createdMs - CLOCK_MARGIN_MS) break;
      }
      return { certain: true };
    },
    async results(vendorId) {
      const { status, errors, output_file_id, error_file_id } = await client.batches.retrieve(vendorId, options);
      if (!ENDED.includes(status)) return undefined;
      const results = new Map<string, BatchResult>();
      for (const file of [output_file_id, error_file_id]) {
        const text = file ? await (await client.files.content(file, options)).text() : '';
        for (const json of text.split('\n').filter(Boolean)) {
          const line = resultLine.parse(JSON.parse(json));
          results.set(line.custom_id, resultOf(line));
        }
      }
      const [refusal] = errors?.data ?? [];
      const otherwise = refusal
        ? failedRequest(endpoint, refusal.code === QUEUE_IS_FULL ? 429 : 400, refusal)
        : notAnswered(endpoint, status);
      return (id) => results.get(id) ?? otherwise;
    },
    async cancel(vendorId) {
      const { status } = await client.batches.retrieve(vendorId, options);
      if (status === 'validating' || status === 'in_progress') await client.batches.cancel(vendorId, options);
    },
  };
}
