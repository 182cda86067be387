import type OpenAI from 'openai';
import type { JsonSchema } from '../json-schema.js';
import type { ModelImage, ModelRequest } from '../model.js';
import { type Endpoint, isAzure } from './endpoint.js';
import type { Call } from './hosted-model.js';
import { narrowSchema } from './narrow-schema.js';

/**
 * With `auto`, recent models take a picture at its full size, and a phone's photo costs more than a cap reserves for
 * it. `high` scales it to at most 2,500 patches, about 3,000 tokens.
 */
export const IMAGE_DETAIL = 'high';

export async function openaiClient(endpoint: Endpoint, { clientOptions }: Call): Promise<OpenAI> {
  const { key, url, urlSetting } = endpoint;
  const { OpenAI } = await import('openai');
  // The SDK reads OpenAI's other settings from the environment by itself, and they are not for another server.
  const elsewhere = urlSetting !== 'OPENAI_BASE_URL';
  const customHeaders = (elsewhere && process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm)) || [];
  return new OpenAI({
    ...clientOptions,
    apiKey: key ?? 'none',
    adminAPIKey: null,
    // Such as Azure's `api-version`.
    defaultQuery: Object.fromEntries(url.searchParams),
    defaultHeaders: {
      ...Object.fromEntries(customHeaders.map((name) => [name.trim().toLowerCase(), null])),
      authorization: key ? `Bearer ${key}` : null,
      ...(key && isAzure(endpoint) && { 'api-key': key }),
    },
    ...(elsewhere && { organization: null, project: null }),
  });
}

export function strictFormat(
  { schema }: ModelRequest,
  vendor: 'openai' | 'azure',
): { name: string; strict: true; schema: JsonSchema } {
  const name = schema.name.replace(/[^\w-]/g, '_').slice(0, 64);
  return { name, strict: true, schema: narrowSchema(schema.json, vendor) };
}

export function dataUrl({ mediaType, base64 }: ModelImage): string {
  return `data:${mediaType};base64,${base64}`;
}
