import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createModel, DEFAULT_MODEL } from '../../adapters/models/index.js';
import { InputError } from '../../domain/input-error.js';
import { modelWithoutDownloads, NEVER, requestFor, temporaryDirectory } from './fixtures.js';

const KEY = { OPENAI_API_KEY: 'dummy' };

test.each([
  ['gpt-6-sol', {}, 'PROVIDER:NAME'],
  ['openai:', KEY, 'PROVIDER:NAME'],
  ['scripted:any', {}, 'anthropic, openai, compatible, local'],
  ['openai:gpt-6-sol', { OPENAI_API_KEY: ' ' }, 'Set OPENAI_API_KEY'],
  ['anthropic:any', KEY, 'Set ANTHROPIC_API_KEY'],
  ['openai:any', { OPENAI_API_KEY: 'two\nlines' }, 'OPENAI_API_KEY holds a character'],
  ['compatible:any', KEY, 'Set ITEMWRIGHT_COMPATIBLE_BASE_URL'],
  ['openai:any', { ...KEY, OPENAI_BASE_URL: 'localhost:8080' }, 'OPENAI_BASE_URL must be an http'],
  ['openai:any', { ...KEY, OPENAI_BASE_URL: 'http://me:secret@127.0.0.1' }, 'user name or password'],
  ['openai:any', { ...KEY, ITEMWRIGHT_OPENAI_API: 'soap' }, 'one of responses, chat'],
  ['openai:any', { ...KEY, ITEMWRIGHT_MODEL_TIMEOUT_SECONDS: '10m' }, 'whole number'],
  ['local:./missing.gguf', {}, 'neither a file that exists nor a hub name'],
  ['local:models/missing.gguf', {}, 'neither a file that exists nor a hub name'],
  ['local:owner/../other', {}, 'neither a file that exists nor a hub name'],
])('%s with %j is refused with %j', (name, env, words) => {
  expect(() => modelWithoutDownloads(name, env)).toThrow(InputError);
  expect(() => modelWithoutDownloads(name, env)).toThrow(words);
});

test("a model's name may hold colons of its own", () => {
  const env = { ITEMWRIGHT_COMPATIBLE_BASE_URL: 'http://127.0.0.1/v1' };
  expect(modelWithoutDownloads('compatible:qwen3:4b', env).id).toBe('compatible:qwen3:4b');
});

test('the default is a small local model, whatever keys are set, and checking it downloads nothing', async () => {
  const model = modelWithoutDownloads(DEFAULT_MODEL, KEY);
  await model.check();
  expect(model).toMatchObject({ id: 'local:Qwen/Qwen3-4B-GGUF', small: true, vision: false });
});

test('a local file that is not GGUF fails its check', async () => {
  const path = join(temporaryDirectory(), 'model.gguf');
  writeFileSync(path, '<html>');
  await expect(modelWithoutDownloads(`local:${path}`, {}).check()).rejects.toMatchObject({ kind: 'unknown-model' });
});

test('a local call can be cancelled, or its model closed, while the weights are still arriving', async () => {
  const model = createModel(DEFAULT_MODEL, { env: {}, localFiles: () => new Promise(() => {}) });
  const caller = new AbortController();
  const cancelled = model.complete(requestFor(z.object({})), caller.signal);
  const abandoned = model.complete(requestFor(z.object({})), NEVER);
  caller.abort(new Error('cancelled by the caller'));
  await expect(cancelled).rejects.toThrow('by the caller');
  await Promise.all([expect(abandoned).rejects.toMatchObject({ kind: 'temporary' }), model.close()]);
});

test('a runtime that cannot be loaded is a permanent failure that names its folder', async () => {
  const runtimeDirectory = temporaryDirectory();
  const files = { name: 'any', weightsFile: 'any.gguf', runtimeDirectory };
  const model = createModel(DEFAULT_MODEL, { env: {}, localFiles: async () => files });
  const error = await model.complete(requestFor(z.object({})), NEVER).catch((thrown) => thrown);
  await model.close();
  expect(error).toMatchObject({ kind: 'request', message: expect.stringContaining(runtimeDirectory) });
});
