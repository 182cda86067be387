// The program that `startEngine` runs: it answers requests one at a time, in order of arrival.
import { rmSync } from 'node:fs';
import { ModelError, type ModelRequest } from '../model.js';
import type { EngineSettings, FromEngine, ToEngine } from './engine-messages.js';
import { loadGenerator } from './generator.js';

const [settingsJson = '', stateDirectory = ''] = process.argv.slice(2);
const settings: EngineSettings = JSON.parse(settingsJson);
const calls = new Map<number, AbortController>();
let generator: ReturnType<typeof loadGenerator> | undefined;
let queue = Promise.resolve();

async function answer(id: number, request: ModelRequest, signal: AbortSignal): Promise<FromEngine> {
  try {
    generator ??= loadGenerator(settings, stateDirectory);
    const generate = await generator;
    return { id, reply: await generate(request, signal) };
  } catch (error) {
    if (error instanceof ModelError) return { id, kind: error.kind, message: error.message };
    return { id, kind: 'temporary', message: `The local model failed (${String(error).split('\n')[0]}). Try again.` };
  } finally {
    calls.delete(id);
  }
}

function leave(): void {
  rmSync(stateDirectory, { recursive: true, force: true });
  // An orderly exit would wait for the batch that llama.cpp is working on.
  process.kill(process.pid, 'SIGKILL');
}

process.on('message', (message: ToEngine) => {
  if ('cancel' in message) return calls.get(message.id)?.abort();
  const call = new AbortController();
  calls.set(message.id, call);
  queue = queue.then(async () => {
    process.send?.(await answer(message.id, message.request, call.signal));
  });
});
for (const event of ['disconnect', 'SIGTERM', 'SIGHUP']) process.on(event, leave);
// Ctrl-C reaches the whole process group, and the parent decides what it means.
process.on('SIGINT', () => {});
if (!process.connected) leave();
