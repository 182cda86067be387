// Ollama's own API. Its Chat Completions cannot set the context, which is 4,096 tokens on most machines, and drops
// the start of a longer prompt, and any picture that the model cannot see, without a word.
import { z } from 'zod';
import { addUsage, ModelError, type ModelReply, type ModelRequest, NO_USAGE } from '../model.js';
import { promptCut, textOf } from './cut-prompt.js';
import type { Endpoint, Reasoning } from './endpoint.js';
import { refusalOf } from './errors.js';
import type { Call } from './hosted-model.js';
import { narrowSchema } from './narrow-schema.js';
import { openaiClient } from './openai-wire.js';

const SHOW_LIMIT_MS = 10_000;
/** Each change of the context loads the model again, so it only doubles and never shrinks. */
const FIRST_CONTEXT_TOKENS = 8192;
/** A guess on the safe side. A prompt that still does not fit is sent again. */
const BYTES_PER_TOKEN = 3;
const TOKENS_PER_IMAGE = 2000;
const SHORTER_PROMPTS = 'Name a model with a longer context, or set ITEMWRIGHT_COMPATIBLE_SMALL=1.';

const shown = z.object({
  capabilities: z.array(z.string()),
  model_info: z.record(z.string(), z.unknown()).nullish(),
});
const answer = z.object({
  message: z.object({ content: z.string() }),
  done_reason: z.string().nullish(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
});

export interface Ollama {
  vision: boolean;
  thinks: boolean;
  mostContextTokens: number;
  contextTokens: number;
}

async function post(endpoint: Endpoint, path: string, body: object, call: Call, timeout?: number): Promise<unknown> {
  const { origin, pathname } = endpoint.url;
  const url = origin + pathname.replace(/\/v1\/?$/, path);
  const options = { body: { model: endpoint.modelName, ...body }, signal: call.signal, ...(timeout && { timeout }) };
  return (await openaiClient(endpoint, call)).post(url, options);
}

/** `other` if the server is something else, and `undefined` if it could not tell just now. */
export async function findOllama(endpoint: Endpoint, call: Call): Promise<Ollama | 'other' | undefined> {
  const { url, modelName } = endpoint;
  if (!/\/v1\/?$/.test(url.pathname)) return 'other';
  try {
    const model = shown.safeParse(await post(endpoint, '/api/show', {}, call, SHOW_LIMIT_MS)).data;
    if (!model) return 'other';
    const facts = model.model_info ?? {};
    const mostContextTokens = Number(facts[`${facts['general.architecture']}.context_length`]) || 2 ** 17;
    return {
      vision: model.capabilities.includes('vision'),
      thinks: model.capabilities.includes('thinking'),
      mostContextTokens,
      contextTokens: Math.min(mostContextTokens, FIRST_CONTEXT_TOKENS),
    };
  } catch (error) {
    const { status = 500, message } = error as Error & { status?: number };
    if (status === 404 && message.includes(`'${modelName}' not found`)) {
      const fix = `Run \`ollama pull ${modelName}\` there, or check the name.`;
      throw new ModelError('unknown-model', `Ollama at ${url.host} has no model "${modelName}". ${fix}`);
    }
    return status < 500 && status !== 429 ? 'other' : undefined;
  }
}

export async function sendToOllama(
  { endpoint, reasoning }: { endpoint: Endpoint; reasoning: Reasoning },
  model: Ollama,
  request: ModelRequest,
  call: Call,
): Promise<Omit<ModelReply, 'model'>> {
  const { system, shared, images = [], prompt, schema, seed } = request;
  // Some models think even when told not to.
  const limit = request.maxReplyTokens + (model.thinks ? reasoning.tokens : 0);
  const content = shared ? `${shared}\n\n${prompt}` : prompt;
  const body = {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content, images: images.map(({ base64 }) => base64) },
    ],
    format: { title: schema.name, ...narrowSchema(schema.json, 'openai') },
    think: model.thinks && reasoning.effort !== undefined,
    stream: false,
    // An error in place of a cut prompt, and an early end in place of a prompt that is forgotten during the reply.
    truncate: false,
    shift: false,
  };
  let needed = Buffer.byteLength(textOf(request)) / BYTES_PER_TOKEN + images.length * TOKENS_PER_IMAGE + limit;
  for (let usage = NO_USAGE; ; ) {
    const size = Math.min(model.mostContextTokens, Math.max(model.contextTokens, 2 ** Math.ceil(Math.log2(needed))));
    model.contextTokens = size;
    const options = { num_ctx: size, num_predict: limit, seed };
    const reply = await post(endpoint, '/api/chat', { ...body, options }, call).then(answer.parse, unlessTooLong);
    const [input, output] = [reply?.prompt_eval_count ?? 0, reply?.eval_count ?? 0];
    usage = addUsage(usage, { input, cachedInput: 0, output });
    const stop = reply?.done_reason === 'length' ? 'truncated' : 'complete';
    // Versions that know neither `truncate` nor `shift` show a cut only by a full context.
    if (reply && (stop === 'truncated' || input + output < size)) return { text: reply.message.content, stop, usage };
    if (size === model.mostContextTokens) throw promptCut(endpoint, size, SHORTER_PROMPTS, usage);
    needed = 2 * size;
  }
}

function unlessTooLong(error: unknown): undefined {
  if (!/exceeds? .*context|longer than the context/i.test(refusalOf(error) ?? '')) throw error;
}
