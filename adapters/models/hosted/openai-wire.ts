import type OpenAI from 'openai';
import type { JsonSchema } from '../json-schema.js';
import type { ModelImage, ModelRequest } from '../model.js';
import type { Endpoint } from './endpoint.js';
import type { Call } from './hosted-model.js';
import { narrowSchema } from './narrow-schema.js';

/** Every credential is given outright, so that the SDK takes none from the process's environment. */
export async function openaiClient({ key, url }: Endpoint, { clientOptions }: Call): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  return new OpenAI({
    ...clientOptions,
    apiKey: key ?? 'none',
    adminAPIKey: null,
    defaultHeaders: { Authorization: key ? `Bearer ${key}` : null },
    ...(!isOpenaiItself(url) && { organization: null, project: null }),
  });
}

export function isOpenaiItself(url: URL): boolean {
  return /(^|\.)api\.openai\.com$/.test(url.hostname);
}

export function strictFormat({ schema }: ModelRequest): { name: string; strict: true; schema: JsonSchema } {
  const name = schema.name.replace(/[^\w-]/g, '_').slice(0, 64);
  return { name, strict: true, schema: narrowSchema(schema.json, 'openai') };
}

export function dataUrl({ mediaType, base64 }: ModelImage): string {
  return `data:${mediaType};base64,${base64}`;
}
