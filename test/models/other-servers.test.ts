// Ollama, Gemini and Azure. The sources of their behaviour are in test/scripted-model/other-servers.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { readLimits } from '../../adapters/models/limits.js';
import type { Environment, Model, ModelRequest } from '../../adapters/models/model.js';
import { BASE_PATHS } from '../scripted-model/other-servers.js';
import { type Respond, type ScriptedModel, startScriptedModel } from '../scripted-model/server.js';
import { modelWithoutDownloads, NEVER, requestFor } from './fixtures.js';
import { serveOnLoopback } from './loopback.js';

const schema = z.object({ key: z.int().min(0).max(3), options: z.array(z.string()).max(4) });
const images = [{ mediaType: 'image/png' as const, base64: 'aGk=' }];
/** Four characters a token. The request's own words are eight tokens. */
const promptOf = (tokens: number): Partial<ModelRequest> => ({ shared: 'beehive '.repeat(tokens / 2 - 4) });

let server: ScriptedModel;
let respond: Respond;
beforeAll(async () => {
  server = await startScriptedModel({ respond: (request) => respond(request) });
});
beforeEach(() => {
  respond = () => ({ key: 1 });
  server.requests.length = 0;
});
afterAll(() => server.close());

function open(name: string, path: string, env: Environment = {}): Model {
  const model = modelWithoutDownloads(name, { ...server.env, OPENAI_BASE_URL: server.url + path, ...env });
  onTestFinished(() => model.close());
  return model;
}

const ask = (model: Model, changes: Partial<ModelRequest> = {}) => model.complete(requestFor(schema, changes), NEVER);

describe('Ollama', () => {
  test('qwen3:4b needs no settings: it is small, blind and unthinking, and gets room for its prompt', async () => {
    const model = open('compatible:qwen3:4b', BASE_PATHS.ollama);
    await model.check();
    expect(model).toMatchObject({ small: true, vision: false });
    expect(await ask(model, promptOf(5000))).toMatchObject({ text: '{"key":1}', usage: { input: 5000 } });
    await ask(model);
    // The context does not shrink, which would load the model again.
    const body = { think: false, options: { num_ctx: 16_384 } };
    expect(server.requests).toMatchObject([{ body }, { body }]);
  });

  test('a model that sees gets the picture, and a prompt beyond its own context is refused', async () => {
    const model = open('compatible:seeing:12b', BASE_PATHS.ollama, { ITEMWRIGHT_REASONING_EFFORT: 'low' });
    await ask(model, { images });
    expect(server.requests).toMatchObject([{ images }]);
    const refusal = { kind: 'request', message: expect.stringContaining('only 8192 tokens') };
    await expect(ask(model, promptOf(9000))).rejects.toMatchObject(refusal);
  });

  test('a model that has not been pulled is named before the run', async () => {
    const error = { kind: 'unknown-model', message: expect.stringContaining('ollama pull qwen9:1b') };
    await expect(open('compatible:qwen9:1b', BASE_PATHS.ollama).check()).rejects.toMatchObject(error);
  });

  test.each([BASE_PATHS.ollama, BASE_PATHS.ollamaGateway])(
    'at %s, no reply is taken for one to a picture that was dropped',
    async (path) => {
      const model = open('compatible:qwen3:4b', path);
      await expect(ask(model, { images })).rejects.toMatchObject({ kind: 'temporary', retryAfterMs: 1 });
      expect(model.vision).toBe(false);
    },
  );

  test.each(['compatible:qwen3:4b', 'openai:qwen3:4b'])(
    '%s through Chat Completions: a cut prompt is refused, and one that just fits is not',
    async (name) => {
      const model = open(name, BASE_PATHS.ollamaGateway);
      for (const tokens of [4100, 5000, 40_000])
        await expect(ask(model, promptOf(tokens))).rejects.toMatchObject({
          kind: 'request',
          message: expect.stringMatching(/only 4096 tokens.*OLLAMA_CONTEXT_LENGTH/),
          usage: { input: 2 * 4096 },
        });
      for (const tokens of [2048, 4080]) expect((await ask(model, promptOf(tokens))).text).toBe('{"key":1}');
    },
  );

  test('calls that wait their turn at the server do not run out of time', async () => {
    let turn = Promise.resolve({});
    respond = () => (turn = turn.then(() => sleep(450, {})));
    const model = open('compatible:qwen3:4b', BASE_PATHS.ollama, { ITEMWRIGHT_MODEL_TIMEOUT_SECONDS: '2' });
    await model.check();
    expect(await Promise.all([1, 2, 3, 4, 5].map(() => ask(model)))).toHaveLength(5);
  });

  test('at its own port it gets one call at a time', () => {
    const env = { ITEMWRIGHT_COMPATIBLE_BASE_URL: 'http://127.0.0.1:11434/v1' };
    expect([readLimits(env, 'compatible').concurrency, readLimits(env, 'openai').concurrency]).toEqual([1, 16]);
    expect(readLimits({ ...env, ITEMWRIGHT_COMPATIBLE_CONCURRENCY: '4' }, 'compatible').concurrency).toBe(4);
  });
});

test.each([
  ['qwen3:0.6b', true],
  ['meta-llama/Llama-3.2-3B-Instruct', true],
  ['smollm2:135m', true],
  ['qwen3:8b', false],
  ['Qwen3-30B-A3B', false],
  ['mixtral:8x7b', false],
  ['qwen2.5-1m-14b', false],
  ['gemini-3-flash', false],
])('%s is small: %s', (name, small) => {
  expect(open(`compatible:${name}`, '/v1').small).toBe(small);
});

test('a server that refuses a picture is asked without from then on', async () => {
  const { url } = await serveOnLoopback((_, response) =>
    response.writeHead(500).end('{"error": {"message": "image input is not supported"}}'),
  );
  const model = open('compatible:any', '', { OPENAI_BASE_URL: url });
  await expect(ask(model, { images })).rejects.toMatchObject({ kind: 'temporary', retryAfterMs: 1 });
  expect(model.vision).toBe(false);
});

describe.each(['compatible', 'openai'])('%s', (provider) => {
  test('Gemini is asked without a seed', async () => {
    expect((await ask(open(`${provider}:gemini-3-flash`, BASE_PATHS.gemini))).text).toBe('{"key":1}');
  });

  test('Azure gets bounds in words', async () => {
    expect((await ask(open(`${provider}:my-deployment`, `${BASE_PATHS.azure}?api-version=preview`))).stop).toBe(
      'complete',
    );
    expect(JSON.stringify(server.requests[0]!.body)).toContain('"description":"(minimum 0, maximum 3)"');
  });
});
