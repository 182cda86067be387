import { z } from 'zod';
import { ModelError, type ModelErrorKind, NO_USAGE } from '../model.js';
import type { ProxyServer } from '../network.js';
import type { Endpoint } from './endpoint.js';

const MOST_DETAIL_CHARACTERS = 240;

/** Most of these arrive as 429, but waiting does not help. A spending limit has a code for each thing it is set on. */
const BILLING_CODE =
  /^(?:insufficient_quota|credit_balance_exhausted|billing_\w+|\w+_(?:spend|usage)_limit_(?:exceeded|reached))$/;
/** Anthropic says these with a 400 and no code of their own. */
const BILLING_WORDS = /credit balance is too low|reached your specified (?:\w+ )?API usage limits?/i;
const TEMPORARY_STATUSES = new Set([408, 409, 429, 499]);
/** A gateway says these while the model behind it may still be working, and billing. */
const GAVE_UP_WAITING = new Set([408, 499, 502, 504, 524]);
const NEVER_SENT = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN']);
/** llama.cpp says this with a 500, which would otherwise be retried. */
const NO_VISION =
  /image input is not supported|does not support (?:image|multimodal|vision)|not a multimodal model|required for image input/i;
/** Gemini says this with a 400. */
const WRONG_KEY = /API key (?:not valid|expired)|pass a valid API key/i;
const PROXY_REFUSAL = /^Proxy response \((\d+)\)/;

const text = z.string().catch('');
/** The fields that the two SDKs' `APIError` classes have between them. */
const httpFailure = z.object({
  status: z.number(),
  message: text,
  apiMessage: text,
  type: text,
  code: text,
  errorCode: text,
  headers: z.custom<Headers>(),
});
type HttpFailure = z.infer<typeof httpFailure>;

/** The server's words, if it refused the request as it was written. */
export function refusalOf(error: unknown): string | undefined {
  const failure = httpFailure.safeParse(error).data;
  return failure?.status === 400 || failure?.status === 422 ? failure.message : undefined;
}

export function lacksVision(error: unknown): boolean {
  return NO_VISION.test(httpFailure.safeParse(error).data?.message ?? '');
}

/** Azure's filter answers a prompt with a 400. */
export function isFiltered(error: unknown): boolean {
  return httpFailure.safeParse(error).data?.code === 'content_filter';
}

function connectionFailure(error: unknown, endpoint: Endpoint, proxy: ProxyServer | undefined): ModelError {
  const { modelId, url } = endpoint;
  const cause = quote(rootCause(error), endpoint);
  const status = Number(PROXY_REFUSAL.exec(cause)?.[1]);
  if (proxy && status < 500) {
    const fix = `Check ${proxy.setting} and its password, or list the host in NO_PROXY.`;
    const message = `The proxy at ${proxy.url.host} refused a connection to ${url.host} (${status}). ${fix}`;
    return new ModelError('unreachable', message, undefined, NO_USAGE);
  }
  const way = proxy ? ` through the proxy at ${proxy.url.host}` : '';
  const message = `The connection to ${modelId} at ${url.origin}${way} failed (${cause}). Try again.`;
  return new ModelError('temporary', message, undefined, status || NEVER_SENT.has(cause) ? NO_USAGE : undefined);
}

export function toModelError(error: unknown, endpoint: Endpoint, proxy?: ProxyServer): ModelError {
  if (error instanceof ModelError) return error;
  const { modelId, url, urlSetting } = endpoint;
  if (error instanceof z.ZodError) {
    return new ModelError('request', `${url.origin} did not answer as a model server does. Check ${urlSetting}.`);
  }
  const failure = httpFailure.safeParse(error).data;
  if (!failure) return connectionFailure(error, endpoint, proxy);
  if (lacksVision(error)) {
    const fix = 'Name it with compatible: and set ITEMWRIGHT_COMPATIBLE_VISION=0';
    return new ModelError('request', `${modelId} cannot read images. ${fix}, or name a model that can.`);
  }
  const kind = kindOf(failure, endpoint);
  const retryAfterMs = kind === 'temporary' ? readRetryAfterMs(failure.headers) : undefined;
  const usage = GAVE_UP_WAITING.has(failure.status) ? undefined : NO_USAGE;
  return new ModelError(kind, explain(kind, failure, endpoint), retryAfterMs, usage);
}

function kindOf({ status, message, type, code, errorCode }: HttpFailure, { modelName }: Endpoint): ModelErrorKind {
  const billing = [type, code, errorCode].some((name) => BILLING_CODE.test(name));
  if (status === 402 || billing || BILLING_WORDS.test(message)) return 'quota';
  if (code === 'model_not_found' || code === 'DeploymentNotFound') return 'unknown-model';
  if (status === 401 || status === 403 || WRONG_KEY.test(message)) return 'credentials';
  // A wrong path in the base URL is a 404 too, but its message names no model.
  if (status === 404)
    return /\bmodel\b/i.test(message) || message.includes(modelName) ? 'unknown-model' : 'unreachable';
  if (TEMPORARY_STATUSES.has(status) || (status >= 500 && status !== 501)) return 'temporary';
  return 'request';
}

function explain(kind: ModelErrorKind, failure: HttpFailure, endpoint: Endpoint): string {
  const { modelId, modelName, url, urlSetting, keySetting } = endpoint;
  const { status } = failure;
  const detail = `${status}: ${quote(failure.apiMessage || failure.message.replace(/^\d+ /, ''), endpoint)}`;
  switch (kind) {
    case 'credentials':
      // Vendors quote part of a wrong key, so a 401's own words are left out.
      return `${url.host} refused the API key for ${modelId} (${status === 401 ? status : detail}). Set ${keySetting} to a valid key.`;
    case 'quota':
      return `The account behind ${keySetting} is out of credit or over its spending limit (${detail}). Add credit, raise the limit, or name another model.`;
    case 'unknown-model':
      return `${url.host} has no model "${modelName}" for this key. Check the name after the colon in ${modelId}.`;
    case 'unreachable':
      return `There is no model API at ${url.origin}${url.pathname} (${detail}). Check the path in ${urlSetting}.`;
    case 'temporary':
      return `${modelId} is ${status === 429 ? 'rate limited' : 'unavailable'} for now (${detail}). Try again later.`;
    case 'request':
      return `${modelId} rejected the request (${detail}). Check the model's settings, or name another model.`;
  }
}

/** A server's own words, on one short line and without the key. */
export function quote(words: string, { key }: Endpoint): string {
  // A placeholder such as "x" is no secret, and would match half of the message.
  const withoutKey = key && key.length >= 6 ? words.replaceAll(key, '[key]') : words;
  return withoutKey
    .replace(/\bsk-[\w*.-]+/g, '[key]')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/\.$/, '')
    .slice(0, MOST_DETAIL_CHARACTERS);
}

/** "fetch failed" says nothing; the innermost cause does. */
export function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return rootCause(error.cause);
  return 'code' in error && /^E[A-Z_]+$/.test(String(error.code)) ? String(error.code) : error.message;
}

function readRetryAfterMs(headers: Headers): number | undefined {
  const retryAfter = headers.get('retry-after') ?? '';
  return [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    Number.parseFloat(retryAfter) * 1000,
    Date.parse(retryAfter) - Date.now(),
  ].find((delayMs) => delayMs >= 0);
}
