import type { Environment } from '../model.js';
import { readChoice, readWholeNumber } from '../settings.js';

/** Where a hosted model is, with the names of the settings that an error tells the user to change. */
export interface Endpoint {
  modelId: string;
  modelName: string;
  url: URL;
  urlSetting: string;
  key: string | undefined;
  keySetting: string;
}

export function isOpenai({ url }: Endpoint): boolean {
  return /(^|\.)api\.openai\.com$/.test(url.hostname);
}

export function isAzure({ url }: Endpoint): boolean {
  return /\.azure(?:-api)?\.(?:com|net|us|cn)$/.test(url.hostname);
}

export interface Reasoning {
  /** Added to the reply's limit, because reasoning is spent from the same budget. */
  tokens: number;
  /** Sent only when the user sets it: models differ in which efforts they accept. */
  effort: 'low' | 'medium' | 'high' | undefined;
}

export function readReasoning(env: Environment, defaultTokens: number): Reasoning {
  return {
    tokens: readWholeNumber(env, 'ITEMWRIGHT_REASONING_TOKENS', 0, 128_000) ?? defaultTokens,
    effort: readChoice(env, 'ITEMWRIGHT_REASONING_EFFORT', ['low', 'medium', 'high']),
  };
}
