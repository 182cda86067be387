import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type ZodType, z } from 'zod';
import { createModel } from '../../adapters/models/index.js';
import type { Environment, Model, ModelRequest } from '../../adapters/models/model.js';

export const NEVER = new AbortController().signal;

export function requestFor(schema: ZodType, changes: Partial<ModelRequest> = {}): ModelRequest {
  return {
    system: 'You write questions.',
    prompt: 'Write one.',
    schema: { name: 'question', json: z.toJSONSchema(schema) },
    maxReplyTokens: 200,
    seed: 7,
    ...changes,
  };
}

export function modelWithoutDownloads(name: string, env: Environment): Model {
  return createModel(name, { env, localFiles: () => Promise.reject(new Error('nothing may be downloaded')) });
}

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'itemwright-models-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
