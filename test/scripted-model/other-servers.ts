// Servers that speak Chat Completions with a difference, each under a path of its own.
import { z } from 'zod';
import type { JsonSchema } from '../../adapters/models/json-schema.js';
import { chat, WIRE_FORMATS, type WireFormat, type WireRequest } from './wire-formats.js';

/** An error in a server's own form. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly body: object,
  ) {
    super(JSON.stringify(body));
  }
}

/** What to put after the scripted server's address, for ITEMWRIGHT_COMPATIBLE_BASE_URL or OPENAI_BASE_URL. */
export const BASE_PATHS = {
  gemini: '/gemini/v1beta/openai/',
  azure: '/azure/openai/v1/',
  ollama: '/ollama/v1',
  /** Ollama behind a gateway that passes on nothing but Chat Completions. */
  ollamaGateway: '/gateway/v1',
};

// The refusal and its list are quoted in github.com/Vali-98/ChatterUI/issues/227.
const gemini: WireFormat = {
  ...chat,
  read(body) {
    if (!('seed' in Object(body))) return chat.read(body);
    const message = 'Invalid JSON payload received. Unknown name "seed": Cannot find field.';
    throw new Rejection(400, [{ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }]);
  },
};

// The keywords are those that github.com/MicrosoftDocs/azure-ai-docs lists as unsupported, in
// articles/ai-foundry/openai/how-to/structured-outputs.md. It does not quote the refusal, so the words are ours.
const azure: WireFormat = {
  ...chat,
  read(body) {
    const wire = chat.read(body);
    const [, keyword] =
      /"((?:min|max)(?:imum|Items|Length)|multipleOf|pattern)":[\d"]/.exec(JSON.stringify(wire.schema)) ?? [];
    const message = keyword
      ? `Invalid schema for response_format '${wire.schemaName}': '${keyword}' is not permitted.`
      : 'max_tokens' in Object(body) && "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    if (message) throw new Rejection(400, { error: { message, type: 'invalid_request_error' } });
    return wire;
  },
};

// As Ollama 0.24 answered when run: a prompt that is too long is cut to the context, with status 200 and the context's
// size as its count, unless `truncate` is false; a picture for a model that cannot see is dropped; and thinking is
// refused for a model that cannot think. Its 4,096 tokens on Chat Completions, whatever the request says, are measured
// in github.com/ralphgrewe/TradingAgents/issues/168.
const OLLAMA_CONTEXT_TOKENS = 4096;
const OLLAMA_MODELS: Record<string, { capabilities: string[]; context: number }> = {
  'qwen3:4b': { capabilities: ['completion', 'tools', 'thinking'], context: 262_144 },
  'seeing:12b': { capabilities: ['completion', 'vision'], context: 8192 },
};

function ollamaModel(name: string): (typeof OLLAMA_MODELS)[string] {
  const model = OLLAMA_MODELS[name];
  if (!model) throw new Rejection(404, { error: `model '${name}' not found` });
  return model;
}

export function showOllamaModel(body: unknown): object {
  const { capabilities, context } = ollamaModel(z.object({ model: z.string() }).parse(body).model);
  return { capabilities, model_info: { 'general.architecture': 'scripted', 'scripted.context_length': context } };
}

function seenBy(wire: WireRequest): WireRequest {
  const sees = ollamaModel(wire.model).capabilities.includes('vision');
  return { ...wire, parts: wire.parts.filter(({ image }) => sees || !image) };
}

const ollamaChat: WireFormat = {
  ...chat,
  keyless: true,
  read: (body) => ({ ...seenBy(chat.read(body)), context: { tokens: OLLAMA_CONTEXT_TOKENS, cuts: true } }),
  write: (reply) => ({ ...chat.write(reply), system_fingerprint: 'fp_ollama' }),
};

const ollamaBody = z.strictObject({
  model: z.string(),
  messages: z.tuple([
    z.object({ content: z.string() }),
    z.object({ content: z.string(), images: z.array(z.base64()) }),
  ]),
  format: z.custom<JsonSchema>(),
  stream: z.literal(false),
  think: z.boolean().optional(),
  truncate: z.boolean().default(true),
  shift: z.boolean().optional(),
  options: z.object({ num_ctx: z.int().default(OLLAMA_CONTEXT_TOKENS) }),
});

const ollama: WireFormat = {
  vendor: 'openai',
  api: 'ollama',
  keyless: true,
  read(body) {
    const { model, messages, format, think, truncate, options } = ollamaBody.parse(body);
    const [{ content: system }, { content: text, images }] = messages;
    const { capabilities, context } = ollamaModel(model);
    if (think && !capabilities.includes('thinking'))
      throw new Rejection(400, { error: `"${model}" does not support thinking` });
    const parts = [{ text }, ...images.map((base64) => ({ image: { mediaType: 'image/png' as const, base64 } }))];
    const room = { tokens: Math.min(context, options.num_ctx), cuts: truncate };
    return seenBy({ model, schemaName: String(format.title), schema: format, system, parts, context: room });
  },
  write: ({ model, text, stop, usage }) => ({
    model,
    message: { role: 'assistant', content: text },
    done_reason: stop === 'truncated' ? 'length' : 'stop',
    prompt_eval_count: usage.input,
    eval_count: usage.output,
  }),
};

export const FORMATS_BY_PATH = new Map([
  ...WIRE_FORMATS,
  [`${BASE_PATHS.gemini}chat/completions`, gemini],
  [`${BASE_PATHS.azure}chat/completions`, azure],
  [`${BASE_PATHS.ollama}/chat/completions`, ollamaChat],
  [`${BASE_PATHS.ollamaGateway}/chat/completions`, ollamaChat],
  ['/ollama/api/chat', ollama],
]);
