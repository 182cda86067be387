// One Temporal server and one sandbox for all the tests that need them. Each workshop has a task queue of its own.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { readSettings } from '../../adapters/settings.js';
import { startEmbeddedSandbox } from '../../services/embedded/sandbox.js';
import { leaseServer } from '../../services/embedded/temporal/lease.js';

declare module 'vitest' {
  interface ProvidedContext {
    temporalFolder: string;
    sandboxEnv: Record<string, string>;
  }
}

export default async function start(project: TestProject): Promise<() => Promise<void>> {
  const home = mkdtempSync(join(tmpdir(), 'itemwright-shared-'));
  const tools = { cacheDirectory: readSettings().cache, notify: () => {} };
  const [server, sandbox] = await Promise.all([leaseServer(home, tools), startEmbeddedSandbox(tools)]);
  project.provide('temporalFolder', join(home, 'temporal'));
  project.provide('sandboxEnv', { ITEMWRIGHT_SANDBOX_URL: sandbox.url, ITEMWRIGHT_SANDBOX_TOKEN: sandbox.token });
  return async () => {
    await Promise.all([server.release(), sandbox.stop()]);
    rmSync(home, { recursive: true, force: true });
  };
}
