import type { ChatCompletionContentPart } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { ModelError, type ModelReply, type ModelRequest } from '../model.js';
import type { Endpoint, Reasoning } from './endpoint.js';
import { quote } from './errors.js';
import type { Call } from './hosted-model.js';
import { dataUrl, openaiClient, strictFormat } from './openai-wire.js';

interface ChatServer {
  endpoint: Endpoint;
  reasoning: Reasoning;
  /** OpenAI's reasoning models refuse the old name, and Ollama ignores the new one. */
  limitField: 'max_completion_tokens' | 'max_tokens';
}

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const completion = z.object({
  choices: z.tuple([choice], choice),
  usage: z
    .object({
      prompt_tokens: z.number().nullish(),
      completion_tokens: z.number().nullish(),
      prompt_tokens_details: z
        .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
        .nullish(),
    })
    .nullish(),
});
/** A gateway that has already sent its 200 can only report a failure in the body. */
const lateFailure = z.object({ error: z.object({ message: z.string() }) });

export async function sendChatCompletion(
  { endpoint, reasoning, limitField }: ChatServer,
  request: ModelRequest,
  call: Call,
): Promise<Omit<ModelReply, 'model'>> {
  const client = await openaiClient(endpoint, call);
  const body = await client.chat.completions.create(
    {
      model: endpoint.modelName,
      messages: [
        { role: 'system', content: request.system },
        { role: 'user', content: userContent(request) },
      ],
      response_format: { type: 'json_schema', json_schema: strictFormat(request) },
      [limitField]: request.maxReplyTokens + reasoning.tokens,
      reasoning_effort: reasoning.effort,
      seed: request.seed,
    },
    { signal: call.signal },
  );
  const failure = lateFailure.safeParse(body).data?.error.message;
  if (failure)
    throw new ModelError('temporary', `${endpoint.modelId} failed (${quote(failure, endpoint)}). Try again.`);

  const { choices, usage } = completion.parse(body);
  const [{ message, finish_reason: finish }] = choices;
  const refused = Boolean(message.refusal) || finish === 'content_filter';
  return {
    text: message.refusal || (message.content ?? ''),
    stop: refused ? 'refused' : finish === 'length' ? 'truncated' : 'complete',
    usage: {
      input: usage?.prompt_tokens ?? 0,
      cachedInput: usage?.prompt_tokens_details?.cached_tokens ?? 0,
      output: usage?.completion_tokens ?? 0,
    },
    cacheWriteTokens: usage?.prompt_tokens_details?.cache_write_tokens || undefined,
  };
}

/** One string unless there are images, since some servers take nothing else. */
function userContent({ shared, images = [], prompt }: ModelRequest): string | ChatCompletionContentPart[] {
  if (images.length === 0) return shared ? `${shared}\n\n${prompt}` : prompt;
  return [
    ...(shared ? [{ type: 'text' as const, text: shared }] : []),
    ...images.map((image) => ({ type: 'image_url' as const, image_url: { url: dataUrl(image) } })),
    { type: 'text', text: prompt },
  ];
}
