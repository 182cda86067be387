import type OpenAI from 'openai';
import type { JsonSchema } from '../json-schema.js';
import type { ModelImage, ModelRequest } from '../model.js';
import type { Endpoint } from './endpoint.js';
import type { Call } from './hosted-model.js';
import { narrowSchema } from './narrow-schema.js';

export async function openaiClient({ key, urlSetting }: Endpoint, { clientOptions }: Call): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  // The SDK reads OpenAI's other settings from the environment by itself, and they are not for another server.
  const elsewhere = urlSetting !== 'OPENAI_BASE_URL';
  const customHeaders = (elsewhere && process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm)) || [];
  return new OpenAI({
    ...clientOptions,
    apiKey: key ?? 'none',
    adminAPIKey: null,
    defaultHeaders: {
      ...Object.fromEntries(customHeaders.map((name) => [name.trim().toLowerCase(), null])),
      authorization: key ? `Bearer ${key}` : null,
    },
    ...(elsewhere && { organization: null, project: null }),
  });
}

export function strictFormat({ schema }: ModelRequest): { name: string; strict: true; schema: JsonSchema } {
  const name = schema.name.replace(/[^\w-]/g, '_').slice(0, 64);
  return { name, strict: true, schema: narrowSchema(schema.json, 'openai') };
}

export function dataUrl({ mediaType, base64 }: ModelImage): string {
  return `data:${mediaType};base64,${base64}`;
}
