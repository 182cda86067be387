import { open } from 'node:fs/promises';
import { InputError } from '../../domain/input-error.js';
import { type Engine, startEngine } from './local/engine.js';
import { modelSource } from './local/model-source.js';
import { type Model, type ModelContext, ModelError } from './model.js';
import { readSwitch, readWholeNumber } from './settings.js';

/** llama.cpp in a process of its own, started by the first call. */
export function localModel(name: string, { env, localFiles }: ModelContext): Model {
  const id = `local:${name}`;
  const source = modelSource(name);
  const settings = {
    contextTokens: readWholeNumber(env, 'ITEMWRIGHT_LOCAL_CONTEXT_TOKENS', 256, 1_000_000) ?? 8192,
    threads: readWholeNumber(env, 'ITEMWRIGHT_LOCAL_THREADS', 1, 1024),
    gpu: readSwitch(env, 'ITEMWRIGHT_LOCAL_GPU') ?? true,
  };
  const closed = new AbortController();
  let engine: Engine | undefined;

  return {
    id,
    small: readSwitch(env, 'ITEMWRIGHT_LOCAL_SMALL') ?? true,
    vision: false,
    reasoningTokens: 0,
    async check() {
      if (source.kind === 'file' && !(await isGguf(source.path))) {
        throw new ModelError('unknown-model', `${source.path} is not a readable GGUF file. Give the path of one.`);
      }
    },
    async complete(request, callerSignal) {
      const signal = AbortSignal.any([callerSignal, closed.signal]);
      if (!engine?.isRunning()) {
        // A download outlasts a cancelled call, since the next call needs it too.
        const files = await unlessAborted(() => localFiles(name).catch(asModelError), signal);
        if (!engine?.isRunning()) engine = startEngine({ ...files, ...settings });
      }
      const running = engine;
      return unlessAborted(() => running.generate({ ...request, images: [] }, signal), signal);
    },
    async close() {
      closed.abort(new ModelError('temporary', `${id} was shut down during a call. Run the command again.`));
      await engine?.stop();
    },
  };
}

async function isGguf(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return buffer.toString() === 'GGUF';
}

function asModelError(error: Error): never {
  if (error instanceof ModelError) throw error;
  if (error instanceof InputError) throw new ModelError('unknown-model', error.message);
  throw new ModelError('unreachable', `The local model could not be set up: ${error.message.replace(/\s+/g, ' ')}`);
}

function unlessAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort, { once: true });
    void work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}
