import { InputError } from '../../domain/input-error.js';
import { type ChatServer, sendChatCompletion } from './hosted/chat-completions.js';
import { firstDialect } from './hosted/chat-dialect.js';
import { type Endpoint, readReasoning } from './hosted/endpoint.js';
import { lacksVision } from './hosted/errors.js';
import { type Call, hostedModel } from './hosted/hosted-model.js';
import { findOllama, type Ollama, sendToOllama } from './hosted/ollama.js';
import {
  type Environment,
  type Model,
  type ModelContext,
  ModelError,
  type ModelReply,
  type ModelRequest,
  NO_USAGE,
} from './model.js';
import { readKey, readSetting, readSwitch, readUrl } from './settings.js';

const URL_SETTING = 'ITEMWRIGHT_COMPATIBLE_BASE_URL';
const KEY_SETTING = 'ITEMWRIGHT_COMPATIBLE_API_KEY';

/** A name such as `qwen3:4b` gives its billions of parameters. In `30b-a3b` and `8x7b` the last number is only a part. */
const BILLIONS = /(?<![\w.])(\d+(?:\.\d+)?)(b|m)(?![a-z\d])/i;
const FEWEST_CAPABLE_BILLIONS = 7;

function isSmallByName(modelName: string): boolean {
  const [, count, unit = ''] = BILLIONS.exec(modelName) ?? [];
  // "1m" is a context of a million tokens.
  return unit.toLowerCase() === 'm' ? Number(count) >= 50 : Number(count) < FEWEST_CAPABLE_BILLIONS;
}

/** Any server that speaks Chat Completions: llama.cpp, Ollama, vLLM, Gemini, Azure or a gateway. */
export function compatibleModel(modelName: string, { env }: ModelContext): Model {
  const endpoint = readEndpoint(modelName, env);
  const small = readSwitch(env, 'ITEMWRIGHT_COMPATIBLE_SMALL') ?? isSmallByName(modelName);
  const statedVision = readSwitch(env, 'ITEMWRIGHT_COMPATIBLE_VISION');
  // vLLM refuses a limit that does not fit its context, so there is less room for reasoning than at the vendors.
  const reasoning = readReasoning(env, 4000);
  const dialect = firstDialect(endpoint, { limitField: 'max_tokens', stopsThinking: small });
  const server: ChatServer = { endpoint, reasoning, dialect };
  let ollama: Ollama | 'other' | undefined;
  let refusedPictures = false;

  /** Without its own API, Ollama does not say whether it has dropped a picture. */
  const sees = (): boolean =>
    statedVision ?? (typeof ollama === 'object' ? ollama.vision : !refusedPictures && !server.isOllama);

  async function inspect(call: Call): Promise<void> {
    const found = ollama ?? (await findOllama(endpoint, call));
    ollama ??= found;
  }

  /** The agent wrote its prompt for a model that sees, so it must start again. */
  function checkSight({ images = [] }: ModelRequest, usage = NO_USAGE): void {
    if (images.length === 0 || sees()) return;
    throw new ModelError('temporary', `${endpoint.modelId} cannot see pictures, so it is asked without.`, 1, usage);
  }

  async function send(request: ModelRequest, call: Call): Promise<Omit<ModelReply, 'model'>> {
    await inspect(call);
    checkSight(request);
    if (typeof ollama === 'object') return sendToOllama(server, ollama, request, call);
    const reply = await sendChatCompletion(server, request, call).catch((error) => {
      refusedPictures ||= lacksVision(error);
      checkSight(request);
      throw error;
    });
    checkSight(request, reply.usage);
    return reply;
  }

  const vision = statedVision ?? true;
  return {
    ...hostedModel({ endpoint, small, vision, reasoningTokens: reasoning.tokens, mayQueue: true, inspect, send }, env),
    get vision() {
      return sees();
    },
  };
}

/** Ollama answers one call at a time unless told otherwise, and this is its port. */
export function isAtOllamasPort(env: Environment): boolean {
  return /:11434(?:\/|$)/.test(readSetting(env, URL_SETTING) ?? readSetting(env, 'OPENAI_BASE_URL') ?? '');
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
