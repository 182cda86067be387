import { InputError } from '../../domain/input-error.js';
import { sendChatCompletion } from './hosted/chat-completions.js';
import { type Endpoint, readReasoning } from './hosted/endpoint.js';
import { hostedModel } from './hosted/hosted-model.js';
import type { Environment, Model, ModelContext } from './model.js';
import { readKey, readSetting, readSwitch, readUrl } from './settings.js';

const URL_SETTING = 'ITEMWRIGHT_COMPATIBLE_BASE_URL';
const KEY_SETTING = 'ITEMWRIGHT_COMPATIBLE_API_KEY';

/** Any server that speaks Chat Completions: llama.cpp, Ollama, vLLM or a gateway. */
export function compatibleModel(modelName: string, { env }: ModelContext): Model {
  const endpoint = readEndpoint(modelName, env);
  // vLLM refuses a limit that does not fit its context, so there is less room for reasoning than at the vendors.
  const server = { endpoint, reasoning: readReasoning(env, 4000), limitField: 'max_tokens' } as const;
  return hostedModel(
    {
      endpoint,
      small: readSwitch(env, 'ITEMWRIGHT_COMPATIBLE_SMALL') ?? false,
      vision: readSwitch(env, 'ITEMWRIGHT_COMPATIBLE_VISION') ?? true,
      reasoningTokens: server.reasoning.tokens,
      send: (request, call) => sendChatCompletion(server, request, call),
    },
    env,
  );
}

function readEndpoint(modelName: string, env: Environment): Endpoint {
  const modelId = `compatible:${modelName}`;
  const ownAddress = readSetting(env, URL_SETTING) !== undefined;
  const urlSetting = ownAddress ? URL_SETTING : 'OPENAI_BASE_URL';
  const url = readUrl(env, urlSetting);
  if (!url) {
    throw new InputError(
      `${modelId} needs its server's address. Set ${URL_SETTING}, such as http://127.0.0.1:11434/v1.`,
    );
  }
  // OpenAI's key goes only where OpenAI's own setting points.
  const keySetting = ownAddress || readSetting(env, KEY_SETTING) ? KEY_SETTING : 'OPENAI_API_KEY';
  return { modelId, modelName, url, urlSetting, key: readKey(env, keySetting), keySetting };
}
