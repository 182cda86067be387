import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createSandboxClient } from '../../adapters/sandbox/client.js';
import { InputError } from '../../domain/input-error.js';
import { startEmbeddedSandbox } from '../../services/embedded/sandbox.js';
import { prepareRunner } from '../../services/embedded/sandbox-runners.js';
import { readSettings, type Settings } from '../../services/sandbox/settings.js';
import { cacheDirectory, metric, PATIENTLY, type Service, skips, startService, TRIANGLE, tools } from './setup.js';

const directory = mkdtempSync(join(tmpdir(), 'itemwright-sandbox-test-'));
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

describe('a service without isolation', () => {
  let sandbox: Service;
  beforeAll(async () => {
    vi.stubEnv('OPENAI_API_KEY', 'planted-key');
    sandbox = await startService({ runner: 'none', python: '/no/python' });
  });
  afterAll(() => sandbox.stop());
  const post = (body: string, token = sandbox.token) =>
    fetch(`${sandbox.url}/render`, {
      method: 'POST',
      body,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    });

  it('runs no code, whatever the request says of it', async () => {
    expect(await sandbox.isolated()).toBe(false);
    const answer = await post(JSON.stringify({ code: TRIANGLE, builtIn: true }));
    expect(await answer.json()).toMatchObject({ error: { kind: 'refused' } });
  });

  it.skipIf(process.platform !== 'linux')('is given no model key', () => {
    const environment = readFileSync(`/proc/${sandbox.pid}/environ`, 'utf8');
    expect(environment).toContain('ITEMWRIGHT_SANDBOX_RUNNER=none');
    expect(environment).not.toContain('planted-key');
  });

  it('wants its token for everything but health and readiness', async () => {
    const paths = ['/healthz', '/readyz', '/metrics', '/isolation'];
    const statuses = await Promise.all(paths.map(async (path) => (await fetch(sandbox.url + path)).status));
    expect(statuses).toEqual([200, 200, 401, 401]);
    await expect(createSandboxClient({ url: sandbox.url, token: 'wrong' }).render({ code: '' })).rejects.toMatchObject({
      temporary: false,
      message: expect.stringContaining('ITEMWRIGHT_SANDBOX_TOKEN'),
    });
  });

  it.each(['', '{', '[]', '{"code": 1}'])('answers 400 to the body %j', async (body) => {
    expect((await post(body)).status).toBe(400);
  });

  it('turns down code past the size limit', async () => {
    expect(await sandbox.render({ code: '#'.repeat(2 ** 20) })).toMatchObject({ error: { kind: 'output-limit' } });
  });

  it('names a port that is taken', async () => {
    const port = Number(new URL(sandbox.url).port);
    await expect(startService({ runner: 'none', port })).rejects.toThrow(InputError);
  });
});

describe.skipIf(skips.bubblewrap)('a busy service', () => {
  it('answers 429 past its queue, and frees the place of a caller who leaves', async () => {
    const sandbox = await startService({ maxQueue: 1, timeoutSeconds: 60 });
    const caller = new AbortController();
    const queued = () => metric(sandbox, 'queued_jobs');
    onTestFinished(sandbox.stop);
    await sandbox.isolated();
    const jobs = [1, 2].map(() =>
      sandbox.render({ code: 'import time\ntime.sleep(50)' }, caller.signal).catch((error) => error),
    );
    await expect.poll(queued, PATIENTLY).toBe(1);
    await expect(sandbox.render({ code: TRIANGLE })).rejects.toMatchObject({ temporary: true, retryAfterMs: 1000 });
    expect(await metric(sandbox, 'jobs_total{outcome="overloaded"}')).toBe(1);
    caller.abort();
    expect(await Promise.all(jobs)).toMatchObject([{ name: 'AbortError' }, { name: 'AbortError' }]);
    await expect.poll(queued, PATIENTLY).toBe(0);
  });
});

describe('choosing a runner', () => {
  const socket = join(directory, 'engine.sock');

  async function start(options: Partial<Settings> = {}) {
    vi.stubEnv('ITEMWRIGHT_SANDBOX_RUNNER', '');
    vi.stubEnv('DOCKER_HOST', `unix://${socket}`);
    const notices: string[] = [];
    const service = await startEmbeddedSandbox({ cacheDirectory, notify: (notice) => notices.push(notice) }, options);
    onTestFinished(service.stop);
    return { ...service, ...createSandboxClient(service), notices };
  }

  function script(name: string, body: string): string {
    const path = join(directory, name);
    writeFileSync(path, `#!/bin/bash\n${body}\n`);
    chmodSync(path, 0o755);
    return path;
  }

  it.skipIf(skips.bubblewrap)(
    'falls back to bubblewrap, with a notice, when Docker cannot build the image',
    async () => {
      const engine = createServer((request, response) => {
        request.resume().on('end', () => response.end(request.method === 'POST' ? '{"error":"pull denied"}\n' : '[]'));
      }).listen(socket);
      onTestFinished(() => void engine.close());
      const { runner, notices } = await start();
      expect(runner).toBe('bubblewrap');
      expect(notices).toContain('The sandbox cannot use docker: its image could not be built: pull denied.');
    },
  );

  it('says so when neither runner works', async () => {
    const { runner, notices } = await start({ bubblewrap: script('broken', 'echo "no namespaces" >&2; exit 1') });
    expect(runner).toBe('none');
    expect(notices.at(-1)).toMatch(/built-in drawing only.*docker: its engine does not answer.*bubblewrap: /);
  });

  it('does not fall back from a runner that was asked for', async () => {
    await expect(start({ runner: 'docker' })).rejects.toThrow(/cannot use docker.*unset ITEMWRIGHT_SANDBOX_RUNNER/);
  });

  it.skipIf(skips.bubblewrap)("refuses a model's code when the self-check finds a hole", async () => {
    const { bubblewrap } = await prepareRunner.bubblewrap(readSettings({}), tools);
    const leaky = script(
      'leaky',
      `exec ${bubblewrap} --setenv ITEMWRIGHT_LEAK 1 --dir /dev --perms 1777 --tmpfs /dev/shm "$@"`,
    );
    const sandbox = await start({ runner: 'bubblewrap', bubblewrap: leaky });
    expect(await sandbox.isolated()).toBe(false);
    expect(await sandbox.render({ code: TRIANGLE })).toMatchObject({
      error: {
        kind: 'refused',
        message: expect.stringContaining("sees the service's environment, can write to the system"),
      },
    });
    expect(sandbox.notices.at(-1)).toContain('built-in drawing only');
  });

  it.each([
    ['ITEMWRIGHT_SANDBOX_RUNNER', 'podman', 'must be docker, bubblewrap or none'],
    ['ITEMWRIGHT_SANDBOX_WORKERS', 'many', 'must be a whole number from 1 to 256'],
  ])('names a bad %s', async (name, value, fix) => {
    vi.stubEnv(name, value);
    await expect(startEmbeddedSandbox(tools)).rejects.toEqual(new InputError(`${name} ${fix}.`));
  });

  it('will not listen beyond loopback without a token', () => {
    expect(() => readSettings({ ITEMWRIGHT_SANDBOX_HOST: '0.0.0.0' })).toThrow(/Set ITEMWRIGHT_SANDBOX_TOKEN/);
  });
});
