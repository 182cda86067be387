import type { Anthropic } from '@anthropic-ai/sdk';
import type { MessageBatchResult, MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages';
import type { BatchApi, ModelReply, ModelRequest } from '../model.js';
import { answered, type BatchResult, CLOCK_MARGIN_MS, failedRequest, notAnswered } from './batch.js';
import type { Endpoint } from './endpoint.js';

/** A failed request of a batch has only its type. The rest are the vendor's own faults. */
const STATUSES: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  rate_limit_error: 429,
};

interface AnthropicWire {
  body(request: ModelRequest): MessageCreateParamsNonStreaming;
  read(body: unknown): Omit<ModelReply, 'model'>;
}

export function anthropicBatches(
  endpoint: Endpoint,
  wire: AnthropicWire,
  { messages: { batches } }: Anthropic,
  signal: AbortSignal,
): BatchApi {
  function resultOf(result: MessageBatchResult): BatchResult {
    if (result.type === 'succeeded') return answered(endpoint, () => wire.read(result.message));
    if (result.type !== 'errored') return notAnswered(endpoint, result.type);
    return failedRequest(endpoint, STATUSES[result.error.error.type] ?? 500, result.error.error);
  }

  async function holds(vendorId: string, callIds: string[]): Promise<boolean> {
    for await (const { custom_id } of await batches.results(vendorId, {}, { signal }))
      return callIds.includes(custom_id);
    return false;
  }

  return {
    async send(_, calls) {
      const requests = calls.map(({ id, request }) => ({ custom_id: id, params: wire.body(request) }));
      return (await batches.create({ requests }, { signal })).id;
    },
    // A batch takes no label here. One of the right size and age may be ours, and shows it only in its results.
    async find({ callIds, createdMs }) {
      let certain = true;
      for await (const batch of batches.list({ limit: 100 }, { signal })) {
        if (Date.parse(batch.created_at) < createdMs - CLOCK_MARGIN_MS) break;
        if (Object.values(batch.request_counts).reduce((sum, count) => sum + count) !== callIds.length) continue;
        if (batch.processing_status !== 'ended') certain = false;
        else if (batch.results_url && (await holds(batch.id, callIds))) return { vendorId: batch.id, certain: true };
      }
      return { certain };
    },
    async results(vendorId) {
      if ((await batches.retrieve(vendorId, {}, { signal })).processing_status !== 'ended') return undefined;
      const results = new Map<string, BatchResult>();
      for await (const line of await batches.results(vendorId, {}, { signal }))
        results.set(line.custom_id, resultOf(line.result));
      return (id) => results.get(id) ?? notAnswered(endpoint, 'no result');
    },
    async cancel(vendorId) {
      const { processing_status: status } = await batches.retrieve(vendorId, {}, { signal });
      if (status === 'in_progress') await batches.cancel(vendorId, {}, { signal });
    },
  };
}
