import type {
  ResponseCreateParamsNonStreaming,
  ResponseInput,
  ResponseInputContent,
} from 'openai/resources/responses/responses';
import { z } from 'zod';
import { ModelError, type ModelReply, type ModelRequest } from '../model.js';
import { type Endpoint, isAzure, type Reasoning } from './endpoint.js';
import { quote } from './errors.js';
import type { Call } from './hosted-model.js';
import type { OpenaiWire } from './openai-batch.js';
import { dataUrl, IMAGE_DETAIL, openaiClient, strictFormat } from './openai-wire.js';

const TEMPORARY_CODES = ['server_error', 'rate_limit_exceeded'];

const part = z.object({ type: z.string(), text: z.string().optional(), refusal: z.string().optional() });
const response = z.object({
  status: z.string(),
  error: z.object({ code: z.string(), message: z.string() }).nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.object({ type: z.string(), content: z.array(part).nullish() })),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z.object({ cached_tokens: z.number(), cache_write_tokens: z.number().nullish() }).nullish(),
    })
    .nullish(),
});

interface Server {
  endpoint: Endpoint;
  reasoning: Reasoning;
}

function responseBody({ endpoint, reasoning }: Server, request: ModelRequest): ResponseCreateParamsNonStreaming {
  const explicitCache = chargesForCacheWrites(endpoint.modelName);
  return {
    model: endpoint.modelName,
    input: input(request, explicitCache),
    text: { format: { type: 'json_schema', ...strictFormat(request, isAzure(endpoint) ? 'azure' : 'openai') } },
    max_output_tokens: request.maxReplyTokens + reasoning.tokens,
    store: false,
    ...(reasoning.effort && { reasoning: { effort: reasoning.effort } }),
    ...(explicitCache && { prompt_cache_options: { mode: 'explicit' } }),
  };
}

export async function sendResponse(
  server: Server,
  request: ModelRequest,
  call: Call,
): Promise<Omit<ModelReply, 'model'>> {
  const client = await openaiClient(server.endpoint, call);
  const body = await client.responses.create(responseBody(server, request), { signal: call.signal });
  return readResponse(response.parse(body), server.endpoint);
}

export function responsesWire(server: Server): OpenaiWire {
  return {
    url: '/v1/responses',
    body: (request) => responseBody(server, request),
    read: (body) => readResponse(response.parse(body), server.endpoint),
  };
}

/** From GPT-5.6 on, the default would also pay to cache the part of the prompt that is never sent again. */
function chargesForCacheWrites(modelName: string): boolean {
  const [, major = 0, minor = 0] = /^gpt-(\d+)(?:\.(\d+))?/.exec(modelName) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

function input({ system, shared, images = [], prompt }: ModelRequest, explicitCache: boolean): ResponseInput {
  const cached = (text: string): ResponseInputContent => ({
    type: 'input_text',
    text,
    ...(explicitCache && { prompt_cache_breakpoint: { mode: 'explicit' } }),
  });
  // The shared text is a user's document, so it does not get the developer's authority.
  const content: ResponseInputContent[] = [
    ...(shared ? [cached(shared)] : []),
    ...images.map(
      (image): ResponseInputContent => ({ type: 'input_image', image_url: dataUrl(image), detail: IMAGE_DETAIL }),
    ),
    { type: 'input_text', text: prompt },
  ];
  return [
    { role: 'developer', content: [cached(system)] },
    { role: 'user', content },
  ];
}

function readResponse(body: z.infer<typeof response>, endpoint: Endpoint): Omit<ModelReply, 'model'> {
  const usage = {
    input: body.usage?.input_tokens ?? 0,
    cachedInput: body.usage?.input_tokens_details?.cached_tokens ?? 0,
    output: body.usage?.output_tokens ?? 0,
  };
  if (body.status !== 'completed' && body.status !== 'incomplete') {
    const kind = !body.error || TEMPORARY_CODES.includes(body.error.code) ? 'temporary' : 'request';
    const cause = quote(body.error?.message ?? body.status, endpoint);
    throw new ModelError(
      kind,
      `${endpoint.modelId} failed (${cause}). Try again, or name another model.`,
      undefined,
      usage,
    );
  }
  const parts = body.output.flatMap((item) => (item.type === 'message' ? (item.content ?? []) : []));
  const refused = parts.some(({ type }) => type === 'refusal') || body.incomplete_details?.reason === 'content_filter';
  return {
    text: parts.map(({ text, refusal }) => text ?? refusal ?? '').join(''),
    stop: refused ? 'refused' : body.status === 'incomplete' ? 'truncated' : 'complete',
    usage,
    cacheWriteTokens: body.usage?.input_tokens_details?.cache_write_tokens || undefined,
  };
}
