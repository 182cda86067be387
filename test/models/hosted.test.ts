import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import type { Environment, Model, ModelReply, ModelRequest } from '../../adapters/models/model.js';
import { faults, type Respond, type ScriptedModel, startScriptedModel } from '../scripted-model/server.js';
import { modelWithoutDownloads, NEVER, requestFor } from './fixtures.js';

const question = z.object({
  stem: z.string().min(5).max(200),
  options: z.array(z.string()).length(4),
  key: z.int().min(0).max(3),
  note: z.string().optional(),
  marks: z.number().default(1),
  point: z.tuple([z.number(), z.number()]),
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('quote'), sentence: z.int().positive() }),
    z.object({ kind: z.literal('none'), reason: z.string().nullable() }),
  ]),
});

let server: ScriptedModel;
let respond: Respond;
const opened: Model[] = [];

beforeAll(async () => {
  server = await startScriptedModel({ respond: (request) => respond(request) });
});
beforeEach(() => {
  respond = () => ({ stem: 'Why?' });
  server.requests.length = 0;
});
afterAll(async () => {
  await Promise.all([server.close(), ...opened.map((model) => model.close())]);
});

function open(name: string, env: Environment = {}): Model {
  const model = modelWithoutDownloads(name, { ...server.env, ...env });
  opened.push(model);
  return model;
}

describe.each([
  { provider: 'openai', api: 'responses', env: { ITEMWRIGHT_OPENAI_API: 'responses' } },
  { provider: 'openai', api: 'chat', env: {} },
  { provider: 'compatible', api: 'chat', env: {} },
  { provider: 'anthropic', api: 'messages', env: {} },
])('$provider through $api', ({ provider, api, env }) => {
  const name = `${provider}:gpt-6-sol`;
  const ask = (changes: Partial<ModelRequest> = {}, settings: Environment = {}): Promise<ModelReply> =>
    open(name, { ...env, ...settings }).complete(requestFor(question, changes), NEVER);

  test('a schema with bounds, a tuple, a union and an optional field is accepted, with its texts and image', async () => {
    const images = [{ mediaType: 'image/png' as const, base64: 'aGVsbG8=' }];
    expect(await ask({ shared: 'The passage.', images })).toMatchObject({
      text: '{"stem":"Why?"}',
      stop: 'complete',
      model: name,
      usage: { input: 11, output: 4 },
    });
    expect(server.requests).toMatchObject([
      { api, schemaName: 'question', system: 'You write questions.', text: 'The passage.\n\nWrite one.', images },
    ]);
  });

  // Sources in test/scripted-model/prompt-cache.ts.
  test('a long prefix is read from the cache once a response to it has begun, for the same schema only', async () => {
    const prefix = { system: `${provider} ${api}`.padEnd(512, '.'), shared: 'word'.repeat(1024) };
    const cached = async (changes: Partial<ModelRequest>) => (await ask({ ...prefix, ...changes })).usage.cachedInput;
    respond = () => vi.waitFor(() => expect(server.requests.length).toBeGreaterThan(1), 60_000).then(() => ({}));
    expect(await Promise.all([cached({ prompt: 'One.' }), cached({ prompt: 'Two.' })])).toEqual([0, 0]);
    // It still counts as input.
    const { usage } = await ask({ ...prefix, prompt: 'Three.' });
    expect(usage).toMatchObject({ input: 1154, cachedInput: 1152 });
    expect(await cached({ schema: requestFor(z.object({ other: z.string() })).schema })).toBe(0);
    expect([await cached({ shared: 'Short.' }), await cached({ shared: 'Short.' })]).toEqual([0, 0]);
  });

  // OpenAI's guide to images and vision: `auto`, which is the default, keeps a picture's size on GPT-5.5 and later.
  if (api !== 'messages')
    test('a picture is scaled down to what a cap reserves for it', async () => {
      await ask({ images: [{ mediaType: 'image/jpeg', base64: 'aGVsbG8=' }] });
      expect(JSON.stringify(server.requests[0]!.body)).toContain('"detail":"high"');
    });

  test.each([
    ['refused', faults.refusal()],
    ['truncated', faults.truncation()],
  ])('a %s reply is a result that keeps its token count', async (stop, fault) => {
    respond = () => fault;
    expect(await ask()).toMatchObject({ stop, usage: { input: 8 } });
  });

  test.each([
    [faults.rateLimit(90), { kind: 'temporary', retryAfterMs: 90_000 }],
    [faults.overloaded(), { kind: 'temporary', retryAfterMs: undefined }],
    [faults.disconnect(), { kind: 'temporary' }],
    [faults.quota(), { kind: 'quota' }],
    [faults.ownLimit(), { kind: 'quota' }],
  ])('%o fails as %o, after one attempt', async (fault, error) => {
    respond = () => fault;
    await expect(ask()).rejects.toMatchObject(error);
    expect(server.requests).toHaveLength(1);
  });

  test('a wrong key is named by its setting and never quoted', async () => {
    const error = await ask({}, { OPENAI_API_KEY: 'wrong-secret', ANTHROPIC_API_KEY: 'wrong-secret' }).catch((e) => e);
    expect(error).toMatchObject({ kind: 'credentials', message: expect.stringMatching(/Set \w+_API_KEY/) });
    expect(error.message).not.toContain('wrong-secret');
  });

  test('an unknown model is told apart from a wrong path', async () => {
    const unknown = open(`${provider}:unknown-model`, env).complete(requestFor(question), NEVER);
    await expect(unknown).rejects.toMatchObject({ kind: 'unknown-model' });
    const wrongPath = { OPENAI_BASE_URL: `${server.url}/v9`, ANTHROPIC_BASE_URL: `${server.url}/v9` };
    await expect(ask({}, wrongPath)).rejects.toMatchObject({
      kind: 'unreachable',
      message: expect.stringContaining('BASE_URL'),
    });
  });

  test('a cancelled call ends with the reason it was given', async () => {
    const caller = new AbortController();
    respond = () => {
      caller.abort(new Error('cancelled by the caller'));
      return faults.hang();
    };
    await expect(open(name, env).complete(requestFor(question), caller.signal)).rejects.toThrow('by the caller');
  });
});

test('a call that hangs ends at the timeout, as a temporary failure', async () => {
  respond = faults.hang;
  const model = open('anthropic:any', { ITEMWRIGHT_MODEL_TIMEOUT_SECONDS: '1' });
  const error = await model.complete(requestFor(question), NEVER).catch((e) => e);
  expect(error).toMatchObject({ kind: 'temporary', message: expect.stringContaining('within 1 s') });
});

test('a schema that the vendor refuses is a permanent failure that gives the reason', async () => {
  const tree: z.ZodType = z.object({ children: z.array(z.lazy(() => tree)) });
  const error = await open('anthropic:any')
    .complete(requestFor(tree), NEVER)
    .catch((e) => e);
  expect(error).toMatchObject({ kind: 'request', message: expect.stringContaining('recursive') });
});

test('a limit that Anthropic cannot enforce reaches the model in words', async () => {
  await open('anthropic:any').complete(requestFor(z.object({ key: z.int().min(1).describe('Which.') })), NEVER);
  expect(JSON.stringify(server.requests[0]!.body)).toContain('"description":"Which. (minimum 1)"');
});

test('OpenAI is told not to store replies, and only models that have explicit caching are asked for it', async () => {
  for (const name of ['openai:gpt-5.6-sol', 'openai:gpt-4o']) {
    await open(name, { ITEMWRIGHT_OPENAI_API: 'responses' }).complete(requestFor(question), NEVER);
  }
  const [recent, old] = server.requests.map(({ body }) => body);
  expect(recent).toMatchObject({ store: false, max_output_tokens: 16_200, prompt_cache_options: { mode: 'explicit' } });
  expect(old).toMatchObject({ store: false, max_output_tokens: 200 });
  expect(JSON.stringify(old)).not.toContain('prompt_cache');
});

test('a compatible model marked as small and without vision is sent no image', async () => {
  const model = open('compatible:any', { ITEMWRIGHT_COMPATIBLE_SMALL: '1', ITEMWRIGHT_COMPATIBLE_VISION: '0' });
  await model.complete(requestFor(question, { images: [{ mediaType: 'image/png', base64: 'aGk=' }] }), NEVER);
  expect(model).toMatchObject({ small: true, vision: false });
  expect(server.requests).toMatchObject([{ images: [], body: { max_tokens: 4200 } }]);
});

test('check sends no request, and fails once the server has gone; a call then fails as temporary', async () => {
  const passing = await startScriptedModel({ respond: () => ({}) });
  const model = open('openai:any', passing.env);
  await model.check();
  expect(passing.requests).toEqual([]);
  await passing.close();
  await expect(model.check()).rejects.toMatchObject({
    kind: 'unreachable',
    message: expect.stringContaining(passing.url),
  });
  await expect(model.complete(requestFor(question), NEVER)).rejects.toMatchObject({ kind: 'temporary' });
});
