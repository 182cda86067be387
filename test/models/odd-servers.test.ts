import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import type { Environment, ModelReply } from '../../adapters/models/model.js';
import { modelWithoutDownloads, NEVER, requestFor } from './fixtures.js';
import { serveOnLoopback } from './loopback.js';

const JSON_TYPE = { 'content-type': 'application/json' };
const COMPLETION = JSON.stringify({ choices: [{ finish_reason: 'stop', message: { content: '{}' } }] });
const KEY = 'a-dummy-secret';

async function ask(name: string, listener: RequestListener, env?: (url: string) => Environment): Promise<ModelReply> {
  const { url } = await serveOnLoopback(listener);
  const settings = { OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY };
  const model = modelWithoutDownloads(name, { ...settings, ...env?.(url) });
  onTestFinished(() => model.close());
  return model.complete(requestFor(z.object({})), NEVER);
}

function answering(status: number, body: object, headers: Record<string, string> = {}): RequestListener {
  return (_, response) => response.writeHead(status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(body));
}

test('a server may send white space before its reply, and leave out the token counts', async () => {
  const reply = await ask('openai:any', async (_, response) => {
    response.writeHead(200, JSON_TYPE);
    for (let count = 0; count < 5; count++) await sleep(10, response.write(' '));
    response.end(COMPLETION);
  });
  expect(reply).toMatchObject({ text: '{}', stop: 'complete', usage: { input: 0, output: 0 } });
});

test('the timeout also ends a body that never finishes', async () => {
  const endless: RequestListener = (_, response) => response.writeHead(200, JSON_TYPE).write(' ');
  const reply = ask('openai:any', endless, () => ({ ITEMWRIGHT_MODEL_TIMEOUT_SECONDS: '1' }));
  await expect(reply).rejects.toThrow('within 1 s');
});

test.each([
  [undefined, undefined],
  ['its-own-key', 'Bearer its-own-key'],
])("a compatible server at its own address never gets OpenAI's credentials (own key: %s)", async (key, expected) => {
  for (const name of ['OPENAI_API_KEY', 'OPENAI_ADMIN_KEY', 'OPENAI_ORG_ID']) vi.stubEnv(name, KEY);
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', `x-gateway-key: ${KEY}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  let headers: IncomingHttpHeaders = {};
  const listener: RequestListener = (request, response) => {
    headers = request.headers;
    response.writeHead(200, JSON_TYPE).end(COMPLETION);
  };
  await ask('compatible:any', listener, (url) => ({
    ITEMWRIGHT_COMPATIBLE_BASE_URL: url,
    ITEMWRIGHT_COMPATIBLE_API_KEY: key,
  }));
  expect(headers.authorization).toBe(expected);
  expect(JSON.stringify(headers)).not.toContain(KEY);
});

test.each([
  ['openai', 400, {}, 'request'],
  ['openai', 403, {}, 'credentials'],
  ['openai', 403, { code: 'model_not_found' }, 'unknown-model'],
  ['openai', 408, {}, 'temporary'],
  ['openai', 409, {}, 'temporary'],
  ['openai', 422, {}, 'request'],
  ['openai', 429, { type: 'insufficient_quota' }, 'quota'],
  ['openai', 429, { code: 'project_spend_limit_exceeded' }, 'quota'],
  ['openai', 500, {}, 'temporary'],
  ['openai', 200, {}, 'temporary'],
  ['openai', 400, { code: 'billing_hard_limit_reached' }, 'quota'],
  ['anthropic', 400, { message: 'You have reached your specified workspace API usage limits.' }, 'quota'],
  ['anthropic', 402, {}, 'quota'],
  ['anthropic', 413, {}, 'request'],
  ['anthropic', 429, { details: { error_code: 'contract_spend_limit_reached' } }, 'quota'],
  ['anthropic', 429, { details: { error_code: 'ramp_limit_exceeded' } }, 'temporary'],
  ['anthropic', 429, { details: { error_code: 'schema_compilation_rate_limit_exceeded' } }, 'temporary'],
  ['anthropic', 503, {}, 'temporary'],
])('%s: status %i with %j is %s, on one line without the key', async (provider, status, fields, kind) => {
  const listener = answering(status, { error: { message: `You sent\n${KEY}.`, ...fields } });
  const error = await ask(`${provider}:gpt-6-sol`, listener).catch((thrown) => thrown);
  expect(error.kind).toBe(kind);
  expect(error.message).not.toMatch(new RegExp(`${KEY}|\n`));
});

test('a server that is said to have vision, and has none, is a permanent failure that names the setting', async () => {
  const listener = answering(500, { error: { message: 'image input is not supported' } });
  const error = await ask('compatible:any', listener, () => ({ ITEMWRIGHT_COMPATIBLE_VISION: '1' })).catch((e) => e);
  expect(error).toMatchObject({ kind: 'request', message: expect.stringContaining('ITEMWRIGHT_COMPATIBLE_VISION=0') });
});

test.each([
  [400, [{ error: { code: 400, message: 'The model is retired.' } }], 'request', 'The model is retired'],
  [400, [{ error: { code: 400, message: 'Please pass a valid API key' } }], 'credentials', 'OPENAI_API_KEY'],
  [400, { object: 'error', message: 'The prompt is too long.' }, 'request', 'The prompt is too long'],
  [404, { error: { code: 'DeploymentNotFound', message: 'No such deployment.' } }, 'unknown-model', 'no model "any"'],
])('status %i with %j is %s, and says why', async (status, body, kind, words) => {
  const reply = ask('compatible:any', answering(status, body));
  await expect(reply).rejects.toMatchObject({ kind, message: expect.stringContaining(words) });
});

test('a filtered prompt is a refusal, and thinking that only the total counts is output', async () => {
  const filtered = answering(400, { error: { code: 'content_filter', message: 'Filtered.' } });
  expect((await ask('openai:any', filtered)).stop).toBe('refused');
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 };
  expect((await ask('openai:any', answering(200, { ...JSON.parse(COMPLETION), usage }))).usage.output).toBe(105);
});

test('retry-after-ms wins over retry-after', async () => {
  const listener = answering(429, {}, { 'retry-after': '2', 'retry-after-ms': '1500' });
  await expect(ask('openai:any', listener)).rejects.toMatchObject({ retryAfterMs: 1500 });
});

test.each(['openai', 'anthropic'])('%s: a web page in place of an API is a permanent failure', async (provider) => {
  const page: RequestListener = (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>');
  const error = await ask(`${provider}:any`, page).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'request', message: expect.stringContaining('BASE_URL') });
});

test("Anthropic's cache writes count as input, and a failed schema is sent again with its cost kept", async () => {
  const usage = { input_tokens: 1, cache_creation_input_tokens: 20, cache_read_input_tokens: 300, output_tokens: 4 };
  const stopping = (stop_reason: string) => ask('anthropic:any', answering(200, { content: [], stop_reason, usage }));
  const counted = { input: 321, cachedInput: 300, output: 4 };
  expect(await stopping('model_context_window_exceeded')).toMatchObject({ stop: 'truncated', usage: counted });
  await expect(stopping('schema_enforcement_failed')).rejects.toMatchObject({ kind: 'temporary', usage: counted });
});

test('a filtered response is a refusal, and a failed one is temporary only if the server was at fault', async () => {
  const responding = (body: object) =>
    ask('openai:any', answering(200, { output: [], ...body }), () => ({ ITEMWRIGHT_OPENAI_API: 'responses' }));
  const failing = (code: string) => responding({ status: 'failed', error: { code, message: 'No.' } });
  const filtered = await responding({ status: 'incomplete', incomplete_details: { reason: 'content_filter' } });
  expect(filtered.stop).toBe('refused');
  await expect(failing('server_error')).rejects.toMatchObject({ kind: 'temporary' });
  await expect(failing('invalid_image')).rejects.toMatchObject({ kind: 'request' });
});
