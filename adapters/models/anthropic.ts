import type { Anthropic } from '@anthropic-ai/sdk';
import type {
  ContentBlockParam,
  MessageCreateParamsNonStreaming,
  TextBlockParam,
} from '@anthropic-ai/sdk/resources/messages';
import { z } from 'zod';
import { anthropicBatches } from './hosted/anthropic-batch.js';
import { type Endpoint, readReasoning } from './hosted/endpoint.js';
import { type Call, hostedModel } from './hosted/hosted-model.js';
import { narrowSchema } from './hosted/narrow-schema.js';
import { type Model, type ModelContext, ModelError, type ModelReply, type ModelRequest } from './model.js';
import { readUrl, requireKey } from './settings.js';

/** The rest (`schema_enforcement_failed`, `pause_turn`, `tool_use`) leave no usable reply, and are sent again. */
const STOPS = new Map<string | null, ModelReply['stop']>([
  ['end_turn', 'complete'],
  ['stop_sequence', 'complete'],
  ['max_tokens', 'truncated'],
  ['model_context_window_exceeded', 'truncated'],
  ['refusal', 'refused'],
]);

const message = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullable(),
  usage: z.object({
    input_tokens: z.number(),
    output_tokens: z.number(),
    cache_creation_input_tokens: z.number().nullish(),
    cache_read_input_tokens: z.number().nullish(),
  }),
});

export function anthropicModel(modelName: string, { env }: ModelContext): Model {
  const modelId = `anthropic:${modelName}`;
  const endpoint: Endpoint = {
    modelId,
    modelName,
    url: readUrl(env, 'ANTHROPIC_BASE_URL') ?? new URL('https://api.anthropic.com'),
    urlSetting: 'ANTHROPIC_BASE_URL',
    key: requireKey(env, 'ANTHROPIC_API_KEY', modelId),
    keySetting: 'ANTHROPIC_API_KEY',
  };
  const reasoning = readReasoning(env, 16_000);

  const wire = {
    body: (request: ModelRequest): MessageCreateParamsNonStreaming => ({
      model: modelName,
      system: [cached(request.system)],
      messages: [{ role: 'user', content: userContent(request) }],
      max_tokens: request.maxReplyTokens + reasoning.tokens,
      output_config: {
        format: {
          type: 'json_schema',
          schema: { title: request.schema.name, ...narrowSchema(request.schema.json, 'anthropic') },
        },
        effort: reasoning.effort,
      },
    }),
    read: (body: unknown) => readMessage(message.parse(body), modelId),
  };

  async function clientFor({ clientOptions }: Call): Promise<Anthropic> {
    const sdk = await import('@anthropic-ai/sdk');
    return new sdk.Anthropic({ ...clientOptions, apiKey: endpoint.key });
  }

  return hostedModel(
    {
      endpoint,
      small: false,
      vision: true,
      reasoningTokens: reasoning.tokens,
      send: async (request, call) =>
        wire.read(await (await clientFor(call)).messages.create(wire.body(request), { signal: call.signal })),
      batches: async (call) => anthropicBatches(endpoint, wire, await clientFor(call), call.signal),
    },
    env,
  );
}

function cached(text: string): TextBlockParam {
  return { type: 'text', text, cache_control: { type: 'ephemeral' } };
}

function userContent({ shared, images = [], prompt }: ModelRequest): ContentBlockParam[] {
  return [
    ...(shared ? [cached(shared)] : []),
    ...images.map(
      ({ mediaType, base64 }): ContentBlockParam => ({
        type: 'image',
        source: { type: 'base64', media_type: mediaType, data: base64 },
      }),
    ),
    { type: 'text', text: prompt },
  ];
}

function readMessage(body: z.infer<typeof message>, modelId: string): Omit<ModelReply, 'model'> {
  const cachedInput = body.usage.cache_read_input_tokens ?? 0;
  // Anthropic's `input_tokens` leaves out what was written to or read from the cache.
  const input = body.usage.input_tokens + (body.usage.cache_creation_input_tokens ?? 0) + cachedInput;
  const usage = { input, cachedInput, output: body.usage.output_tokens };
  const stop = STOPS.get(body.stop_reason);
  if (!stop) {
    throw new ModelError('temporary', `${modelId} stopped early (${body.stop_reason}). Try again.`, undefined, usage);
  }
  const text = body.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  return { text, stop, usage, cacheWriteTokens: body.usage.cache_creation_input_tokens || undefined };
}
