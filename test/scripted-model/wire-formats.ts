import { z } from 'zod';
import type { JsonSchema } from '../../adapters/models/json-schema.js';
import type { ModelImage, ModelReply } from '../../adapters/models/model.js';

export interface WireRequest {
  model: string;
  schemaName: string;
  schema: JsonSchema;
  system: string;
  parts: Part[];
  /** OpenAI then caches only at breakpoints. */
  explicitCache?: boolean;
  /** What the server has room for, and whether it cuts a longer prompt or refuses it. */
  context?: { tokens: number; cuts: boolean };
}

export interface WireFormat {
  vendor: 'openai' | 'anthropic';
  api: 'chat' | 'responses' | 'messages' | 'ollama';
  keyless?: boolean;
  /** Throws a ZodError for a body that the vendor would refuse. */
  read(body: unknown): WireRequest;
  write(reply: ModelReply): object;
}

interface Part {
  text?: string;
  image?: ModelImage;
  /** The prompt cache ends after this part. */
  breakpoint?: boolean;
}

const mediaType = z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']);
const imageUrl = z
  .string()
  .transform((url) => ({ .../^data:(?<mediaType>[^;]+);base64,(?<base64>.+)$/.exec(url)?.groups }) as unknown)
  .pipe(z.object({ mediaType, base64: z.string() }));
const schema = z.custom<JsonSchema>((value) => typeof value === 'object' && value !== null);
const strictFormat = { name: z.string().regex(/^[\w-]{1,64}$/), strict: z.literal(true), schema };
const limit = z.int().positive();
const marker = z.object({}).optional();

const part = {
  chat: z.union([
    z.object({ type: z.literal('text'), text: z.string() }).transform(({ text }): Part => ({ text })),
    z
      .object({ type: z.literal('image_url'), image_url: z.object({ url: imageUrl }) })
      .transform(({ image_url }): Part => ({ image: image_url.url })),
  ]),
  responses: z.union([
    z
      .object({ type: z.literal('input_text'), text: z.string(), prompt_cache_breakpoint: marker })
      .transform(({ text, prompt_cache_breakpoint }): Part => ({ text, breakpoint: Boolean(prompt_cache_breakpoint) })),
    z
      .object({ type: z.literal('input_image'), image_url: imageUrl, detail: z.string() })
      .transform(({ image_url }): Part => ({ image: image_url })),
  ]),
  messages: z.union([
    z
      .object({ type: z.literal('text'), text: z.string().regex(/\S/), cache_control: marker })
      .transform(({ text, cache_control }): Part => ({ text, breakpoint: Boolean(cache_control) })),
    z
      .object({ type: z.literal('image'), source: z.object({ media_type: mediaType, data: z.string() }) })
      .transform(({ source }): Part => ({ image: { mediaType: source.media_type, base64: source.data } })),
  ]),
};

function content(api: keyof typeof part): z.ZodType<Part[]> {
  return z.union([z.string().transform((text) => [{ text }]), z.array(part[api])]);
}

function conversation(api: keyof typeof part): z.ZodType<{ system: string; parts: Part[] }> {
  return z.array(z.object({ role: z.string(), content: content(api) })).transform((messages) => ({
    system: textOf(messages.flatMap(({ role, content }) => (role === 'user' ? [] : content))),
    parts: messages.flatMap(({ role, content }) => (role === 'user' ? content : [])),
  }));
}

export function textOf(parts: Part[]): string {
  return parts.flatMap(({ text }) => text ?? []).join('\n\n');
}

// Strict objects, so that a sampling parameter is refused as reasoning models refuse it.
const chatBody = z.strictObject({
  model: z.string(),
  messages: conversation('chat'),
  response_format: z.object({ type: z.literal('json_schema'), json_schema: z.object(strictFormat) }),
  max_tokens: limit.optional(),
  max_completion_tokens: limit.optional(),
  reasoning_effort: z.string().optional(),
  seed: z.int().optional(),
});
const responsesBody = z.strictObject({
  model: z.string(),
  input: conversation('responses'),
  text: z.object({ format: z.object({ type: z.literal('json_schema'), ...strictFormat }) }),
  max_output_tokens: limit.optional(),
  store: z.boolean().optional(),
  reasoning: marker,
  prompt_cache_options: marker,
});
const messagesBody = z.strictObject({
  model: z.string(),
  system: content('messages'),
  messages: conversation('messages'),
  max_tokens: limit,
  output_config: z.object({ format: z.strictObject({ type: z.literal('json_schema'), schema }) }),
});

export const chat: WireFormat = {
  vendor: 'openai',
  api: 'chat',
  read(body) {
    const { model, messages, response_format } = chatBody.parse(body);
    const { name, schema } = response_format.json_schema;
    return { model, schemaName: name, schema, ...messages };
  },
  write: ({ model, text, stop, usage }) => ({
    id: 'chatcmpl-scripted',
    object: 'chat.completion',
    model,
    choices: [
      {
        index: 0,
        finish_reason: stop === 'truncated' ? 'length' : 'stop',
        message: { role: 'assistant', ...(stop === 'refused' ? { content: null, refusal: text } : { content: text }) },
      },
    ],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cachedInput },
    },
  }),
};

const responses: WireFormat = {
  vendor: 'openai',
  api: 'responses',
  read(body) {
    const { model, input, text, prompt_cache_options } = responsesBody.parse(body);
    return {
      model,
      schemaName: text.format.name,
      schema: text.format.schema,
      explicitCache: Boolean(prompt_cache_options),
      ...input,
    };
  },
  write: ({ model, text, stop, usage }) => ({
    id: 'resp_scripted',
    object: 'response',
    model,
    status: stop === 'truncated' ? 'incomplete' : 'completed',
    incomplete_details: stop === 'truncated' ? { reason: 'max_output_tokens' } : null,
    output: [
      { type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text: 'Thinking first.' }] },
      {
        type: 'message',
        role: 'assistant',
        content: [stop === 'refused' ? { type: 'refusal', refusal: text } : { type: 'output_text', text }],
      },
    ],
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      input_tokens_details: { cached_tokens: usage.cachedInput },
    },
  }),
};

const messages: WireFormat = {
  vendor: 'anthropic',
  api: 'messages',
  read(body) {
    const { model, system, messages, output_config } = messagesBody.parse(body);
    const { schema } = output_config.format;
    // This format has no field for the name, so the adapter sends it as the schema's title.
    return { model, schemaName: String(schema.title), schema, system: textOf(system), parts: messages.parts };
  },
  write: ({ model, text, stop, usage }) => ({
    id: 'msg_scripted',
    type: 'message',
    role: 'assistant',
    model,
    content:
      stop === 'refused'
        ? []
        : [
            { type: 'thinking', thinking: 'Thinking first.', signature: '' },
            { type: 'text', text },
          ],
    stop_reason: { complete: 'end_turn', truncated: 'max_tokens', refused: 'refusal' }[stop],
    usage: {
      input_tokens: usage.input - usage.cachedInput,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: usage.cachedInput,
      output_tokens: usage.output,
    },
  }),
};

export const WIRE_FORMATS = new Map([
  ['/v1/chat/completions', chat],
  ['/v1/responses', responses],
  ['/v1/messages', messages],
]);
