// These fetch SmolLM2-135M and llama.cpp into the tools cache, so `npm test` leaves them out.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { createModel } from '../../adapters/models/index.js';
import { parseReply } from '../../adapters/models/parse-reply.js';
import { localFiles } from '../../services/embedded/local-model/index.js';
import { NEVER, requestFor } from './fixtures.js';

const NAME = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const tools = { cacheDirectory: process.env.ITEMWRIGHT_CACHE ?? join(homedir(), '.cache', 'itemwright'), notify() {} };
const capital = z.object({ capital: z.enum(['Berlin', 'Madrid', 'Paris', 'Rome']) });
const story = z.object({ story: z.string().min(1) });

describe.runIf(process.env.ITEMWRIGHT_TEST_DOWNLOADS === '1')('with real weights', () => {
  const fetchFiles = localFiles(tools);
  // One thread, because llama.cpp's threads spin while other tests hold the cores.
  const env = { ITEMWRIGHT_LOCAL_CONTEXT_TOKENS: '512', ITEMWRIGHT_LOCAL_THREADS: '1' };
  const model = createModel(`local:${NAME}`, { env, localFiles: fetchFiles });
  beforeAll(() => fetchFiles(NAME));
  afterAll(() => model.close());

  test('the converted model reads its prompt, and answers calls that arrive together', async () => {
    const cities = ['Paris', 'Rome', 'Madrid'];
    const replies = await Promise.all(
      cities.map((city) => {
        const request = { system: 'Answer from the text.', prompt: `The capital is ${city}. What is the capital?` };
        return model.complete(requestFor(z.object({ capital: z.string() }), request), NEVER);
      }),
    );
    expect(replies.map(({ text }) => JSON.parse(text).capital)).toEqual(cities);
    expect(replies[0]).toMatchObject({ stop: 'complete', model: `local:${NAME}` });
  });

  test.each([1, 2, 3])('the grammar holds the reply to its schema (seed %i)', async (seed) => {
    const schema = z.object({
      flag: z.boolean().optional(),
      sentences: z.array(z.int().min(7).max(12)).min(2).max(3),
      point: z.tuple([z.number().min(0), z.int().positive()]),
      step: z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('say "∠"'), to: z.enum(['a\\b']).nullable() }),
        z.object({ kind: z.literal('stop'), at: z.int().optional(), by: z.null().optional() }),
      ]),
    });
    const { text } = await model.complete(requestFor(schema, { seed, prompt: 'Write only blank lines.' }), NEVER);
    expect(parseReply(text, schema)).toEqual({ ok: true, value: JSON.parse(text) });
    expect(text).not.toMatch(/\n| {2}/);
  });

  test('a seed repeats its reply, which is cut off at the limit', async () => {
    const request = requestFor(story, { prompt: 'Tell a long story about a fox.', maxReplyTokens: 8 });
    const [first, second] = [await model.complete(request, NEVER), await model.complete(request, NEVER)];
    expect(first).toMatchObject({ stop: 'truncated', usage: { output: 8 }, text: second.text });
  });

  test('a shared prefix is evaluated once, even when another agent comes between', async () => {
    const ask = (system: string, shared: string, prompt: string) =>
      model.complete(requestFor(capital, { system, shared, prompt }), NEVER);
    const rome = 'The capital is Rome. Remember that the capital is Rome.';
    const first = await ask('Read, then answer.', rome, 'Name it.');
    await ask('Use the passage.', rome.replaceAll('Rome', 'Berlin'), 'Name it.');
    const again = await ask('Read, then answer.', rome, 'Which is it?');
    expect(first.usage.cachedInput).toBeLessThan(5);
    expect(again.usage.input - again.usage.cachedInput).toBeLessThan(12);
    expect(JSON.parse(again.text)).toEqual({ capital: 'Rome' });
  });

  test('a cancelled call and a prompt beyond the context leave the model working', async () => {
    const long = requestFor(story, { prompt: 'word '.repeat(300) });
    await expect(model.complete(long, AbortSignal.timeout(1))).rejects.toMatchObject({ name: 'TimeoutError' });
    const tooLong = model.complete({ ...long, shared: long.prompt }, NEVER);
    await expect(tooLong).rejects.toMatchObject({
      kind: 'request',
      message: expect.stringContaining('context of 512'),
    });
    expect(await model.complete(requestFor(capital), NEVER)).toMatchObject({ stop: 'complete' });
  });
});
