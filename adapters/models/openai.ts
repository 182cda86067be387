import { chatWire, sendChatCompletion } from './hosted/chat-completions.js';
import { firstDialect } from './hosted/chat-dialect.js';
import { type Endpoint, isOpenai, readReasoning } from './hosted/endpoint.js';
import { hostedModel } from './hosted/hosted-model.js';
import { openaiBatches } from './hosted/openai-batch.js';
import { responsesWire, sendResponse } from './hosted/responses.js';
import type { Model, ModelContext } from './model.js';
import { readChoice, readUrl, requireKey } from './settings.js';

export function openaiModel(modelName: string, { env }: ModelContext): Model {
  const modelId = `openai:${modelName}`;
  const endpoint: Endpoint = {
    modelId,
    modelName,
    url: readUrl(env, 'OPENAI_BASE_URL') ?? new URL('https://api.openai.com/v1'),
    urlSetting: 'OPENAI_BASE_URL',
    key: requireKey(env, 'OPENAI_API_KEY', modelId),
    keySetting: 'OPENAI_API_KEY',
  };
  // GPT-4 models do not reason, and refuse a limit above their own.
  const reasoning = readReasoning(env, modelName.startsWith('gpt-4') ? 0 : 16_000);
  // Other servers lack Responses, or imitate it without its schemas.
  const api =
    readChoice(env, 'ITEMWRIGHT_OPENAI_API', ['responses', 'chat']) ?? (isOpenai(endpoint) ? 'responses' : 'chat');
  const dialect = firstDialect(endpoint, { limitField: 'max_completion_tokens', stopsThinking: false });
  const server = { endpoint, reasoning, dialect };
  const send = api === 'responses' ? sendResponse : sendChatCompletion;
  const wire = (api === 'responses' ? responsesWire : chatWire)(server);
  return hostedModel(
    {
      endpoint,
      small: false,
      vision: true,
      reasoningTokens: reasoning.tokens,
      send: (request, call) => send(server, request, call),
      batches: (call) => openaiBatches(endpoint, wire, call),
    },
    env,
  );
}
