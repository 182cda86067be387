// Speed and prefix reuse of a local model: `npm run bench -- local-model [local:NAME]`.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { z } from 'zod';
import { createModel, DEFAULT_MODEL } from '../adapters/models/index.js';
import { parseReply } from '../adapters/models/parse-reply.js';
import { localFiles } from '../services/embedded/local-model/index.js';

const PASSAGE =
  'Passage: Tide pools form where the sea leaves water in hollows of the rock. At low tide the sun warms the pools, ' +
  'and evaporation makes them saltier. Mussels close their shells to keep moisture in, while crabs shelter under ' +
  'seaweed. When the tide returns, it brings cool water, oxygen and food.';

const writer = {
  system: 'Write a question on the passage, as JSON with its "question", its "answer" and three "wrong" answers.',
  schema: z.object({ question: z.string().min(1), answer: z.string().min(1), wrong: z.array(z.string()).length(3) }),
};
const judge = {
  system: 'Say whether the passage supports the claim. Reply as JSON with a "verdict" of "yes" or "no".',
  schema: z.object({ verdict: z.enum(['yes', 'no']) }),
};
const CALLS: { system: string; schema: z.ZodType; prompt: string }[] = [
  { ...judge, prompt: 'Claim: Crabs hide under seaweed.' },
  { ...writer, prompt: 'Ask about mussels.' },
  { ...judge, prompt: 'Claim: The sun cools the pools.' },
  { ...writer, prompt: 'Ask about salt.' },
];

const cacheDirectory = process.env.ITEMWRIGHT_CACHE ?? join(homedir(), '.cache', 'itemwright');
const model = createModel(process.argv[2] ?? DEFAULT_MODEL, {
  env: process.env,
  localFiles: localFiles({ cacheDirectory, notify: console.error }),
});
const delays = monitorEventLoopDelay();
delays.enable();
try {
  for (const [seed, { system, schema, prompt }] of CALLS.entries()) {
    const json = z.toJSONSchema(schema);
    const request = { system, shared: PASSAGE, prompt, schema: { name: 'reply', json }, maxReplyTokens: 200, seed };
    const startMs = performance.now();
    const { text, usage } = await model.complete(request, new AbortController().signal);
    const seconds = Number(((performance.now() - startMs) / 1000).toFixed(1));
    console.log(JSON.stringify({ seconds, ...usage, valid: parseReply(text, schema).ok }), text);
  }
  console.log(`Longest pause of the event loop: ${Math.round(delays.max / 1e6)} ms`);
} finally {
  await model.close();
}
