import { fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../package-root.js';
import { ModelError, type ModelReply, type ModelRequest } from '../model.js';
import type { EngineSettings, FromEngine, ToEngine } from './engine-messages.js';

export interface Engine {
  isRunning(): boolean;
  generate(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
  stop(): Promise<void>;
}

/** A process of its own keeps llama.cpp's pauses away from Temporal's heartbeats, and its crashes from the worker. */
export function startEngine(settings: EngineSettings): Engine {
  const stateDirectory = mkdtempSync(join(tmpdir(), 'itemwright-prefixes-'));
  const program = packagePath('dist', 'adapters', 'models', 'local', 'engine-process.js');
  const child = fork(program, [JSON.stringify(settings), stateDirectory], {
    cwd: packagePath(),
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const waiting = new Map<number, (result: ModelReply | ModelError) => void>();
  let running = true;
  let nextId = 0;
  let lastWords = '';

  child.stderr?.on('data', (chunk) => {
    lastWords = `${lastWords}${chunk}`.replace(/\s+/g, ' ').slice(-200);
  });
  // A message to a process that has just died is an error; `close` reports the death itself.
  child.on('error', () => {});
  child.on('message', (message: FromEngine) => {
    waiting.get(message.id)?.('reply' in message ? message.reply : new ModelError(message.kind, message.message));
  });
  const ended = new Promise<void>((resolve) => {
    child.once('close', (code, signal) => {
      running = false;
      rmSync(stateDirectory, { recursive: true, force: true });
      const cause = `${signal ?? `exit ${code}`} ${lastWords}`.trim();
      const message = `The local model stopped (${cause}). If memory ran out, lower ITEMWRIGHT_LOCAL_CONTEXT_TOKENS or name a smaller model.`;
      for (const settle of waiting.values()) settle(new ModelError('temporary', message));
      resolve();
    });
  });
  const send = (message: ToEngine) => child.send(message);

  return {
    isRunning: () => running,
    generate: (request, signal) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        const cancel = () => send({ id, cancel: true });
        signal.addEventListener('abort', cancel, { once: true });
        waiting.set(id, (result) => {
          waiting.delete(id);
          signal.removeEventListener('abort', cancel);
          if (result instanceof ModelError) reject(result);
          else resolve(result);
        });
        send({ id, request });
      }),
    stop() {
      child.kill('SIGKILL');
      return ended;
    },
  };
}
