import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParamsNonStreaming,
} from 'openai/resources/chat/completions';
import { z } from 'zod';
import { addUsage, ModelError, type ModelReply, type ModelRequest, NO_USAGE } from '../model.js';
import { type ChatDialect, withoutRefused } from './chat-dialect.js';
import { isSameCount, mayBeCut, PADDING, promptCut } from './cut-prompt.js';
import type { Endpoint, Reasoning } from './endpoint.js';
import { isFiltered, quote, refusalOf } from './errors.js';
import type { Call } from './hosted-model.js';
import type { OpenaiWire } from './openai-batch.js';
import { dataUrl, IMAGE_DETAIL, openaiClient, strictFormat } from './openai-wire.js';

type Reply = Omit<ModelReply, 'model'>;

export interface ChatServer {
  endpoint: Endpoint;
  reasoning: Reasoning;
  /** It changes as the server refuses things. */
  dialect: ChatDialect;
  /** Known once it has answered. */
  isOllama?: boolean;
}

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).nullish(),
});
const completion = z.object({
  system_fingerprint: z.unknown().optional(),
  choices: z.tuple([choice], choice),
  usage: z
    .object({
      prompt_tokens: z.number().nullish(),
      completion_tokens: z.number().nullish(),
      total_tokens: z.number().nullish(),
      prompt_tokens_details: z
        .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
        .nullish(),
    })
    .nullish(),
});
/** A gateway that has already sent its 200 can only report a failure in the body. */
const lateFailure = z.object({ error: z.object({ message: z.string() }) });

const FEWEST_REPLY_TOKENS = 16;
const LONGER_CONTEXT =
  'Give the server a longer context (for Ollama, OLLAMA_CONTEXT_LENGTH=16384), or name the model with compatible: and set ITEMWRIGHT_COMPATIBLE_SMALL=1.';

export async function sendChatCompletion(server: ChatServer, request: ModelRequest, call: Call): Promise<Reply> {
  const { endpoint, reasoning } = server;
  const reply = await ask(server, request, request.maxReplyTokens + reasoning.tokens, call);
  const { input } = reply.usage;
  if (!mayBeCut(endpoint, request, input, server.isOllama ?? false)) return reply;
  const padded = { ...request, prompt: request.prompt + PADDING };
  const again = await ask(server, padded, FEWEST_REPLY_TOKENS, call).catch((error) => {
    // A server that refuses the longer prompt does not cut prompts.
    if (refusalOf(error)) return { usage: NO_USAGE };
    // The first answer was paid for, so the call must not pass for one that cost nothing.
    throw new ModelError('temporary', `${endpoint.modelId} failed (${quote(error.message, endpoint)}). Try again.`);
  });
  const usage = addUsage(reply.usage, again.usage);
  if (isSameCount(input, again.usage.input)) throw promptCut(endpoint, input, LONGER_CONTEXT, usage);
  return { ...reply, usage };
}

export function chatWire(server: ChatServer): OpenaiWire {
  return {
    url: '/v1/chat/completions',
    body: (request) => chatBody(server, request, request.maxReplyTokens + server.reasoning.tokens),
    read: (body) => readCompletion(body, server),
  };
}

function chatBody(
  { endpoint, dialect, reasoning }: ChatServer,
  request: ModelRequest,
  limit: number,
): ChatCompletionCreateParamsNonStreaming {
  return {
    model: endpoint.modelName,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: userContent(request, dialect) },
    ],
    response_format: { type: 'json_schema', json_schema: strictFormat(request, dialect.schema) },
    [dialect.limitField]: limit,
    reasoning_effort: reasoning.effort ?? (dialect.stopsThinking ? 'none' : undefined),
    seed: dialect.seeded ? request.seed : undefined,
  };
}

/** A refused request costs nothing, so it is sent again at once without what the server named. */
async function ask(server: ChatServer, request: ModelRequest, limit: number, call: Call): Promise<Reply> {
  const { endpoint, dialect } = server;
  const client = await openaiClient(endpoint, call);
  let body: unknown;
  try {
    body = await client.chat.completions.create(chatBody(server, request, limit), { signal: call.signal });
  } catch (error) {
    if (isFiltered(error)) return { text: '', stop: 'refused', usage: NO_USAGE };
    const change = withoutRefused(dialect, error);
    if (!change) throw error;
    server.dialect = { ...server.dialect, ...change };
    return ask(server, request, limit, call);
  }
  return readCompletion(body, server);
}

function readCompletion(body: unknown, server: ChatServer): Reply {
  const { endpoint } = server;
  const failure = lateFailure.safeParse(body).data?.error.message;
  if (failure)
    throw new ModelError('temporary', `${endpoint.modelId} failed (${quote(failure, endpoint)}). Try again.`);

  const { choices, usage, system_fingerprint: fingerprint } = completion.parse(body);
  server.isOllama = fingerprint === 'fp_ollama';
  const [{ message, finish_reason: finish }] = choices;
  const refused = Boolean(message?.refusal || finish?.startsWith('content_filter'));
  const input = usage?.prompt_tokens ?? 0;
  return {
    text: message?.refusal || (message?.content ?? ''),
    stop: refused ? 'refused' : finish === 'length' ? 'truncated' : 'complete',
    usage: {
      input,
      cachedInput: usage?.prompt_tokens_details?.cached_tokens ?? 0,
      // Thinking is billed as output, and some servers count it only in the total.
      output: Math.max(usage?.completion_tokens ?? 0, (usage?.total_tokens ?? 0) - input),
    },
    cacheWriteTokens: usage?.prompt_tokens_details?.cache_write_tokens || undefined,
  };
}

/** One string unless there are images, since some servers take nothing else. */
function userContent(
  { shared, images = [], prompt }: ModelRequest,
  { detailed }: ChatDialect,
): string | ChatCompletionContentPart[] {
  if (images.length === 0) return shared ? `${shared}\n\n${prompt}` : prompt;
  const detail = detailed ? IMAGE_DETAIL : undefined;
  return [
    ...(shared ? [{ type: 'text' as const, text: shared }] : []),
    ...images.map(
      (image): ChatCompletionContentPart => ({ type: 'image_url', image_url: { url: dataUrl(image), detail } }),
    ),
    { type: 'text', text: prompt },
  ];
}
