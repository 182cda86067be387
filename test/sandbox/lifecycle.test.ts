import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import { createSandboxClient } from '../../adapters/sandbox/client.js';
import { ownerLabels } from '../../services/sandbox/runners/docker-sweep.js';
import { commandOf, containersOf, isRunning, processesOf, statusField } from './leftovers.js';
import { cacheDirectory, docker, figureFrom, inCi, metric, PATIENTLY, skips, startService, TRIANGLE } from './setup.js';

const run = promisify(execFile);
const LOOP = 'while True: pass';

afterEach(() => vi.unstubAllEnvs());

for (const runner of ['bubblewrap', 'docker'] as const) {
  describe.skipIf(skips[runner])(`the life of a ${runner} service`, () => {
    const engine = runner === 'docker' ? docker : undefined;

    /** The service's processes, once one of them has a job, which shows as a filter more than its worker has. */
    async function processesDuringJob(pid: number): Promise<number[]> {
      return vi.waitFor(async () => {
        const processes = await processesOf(pid, engine);
        const [worker, job] = processes.filter((each) => /^\S*python/.test(commandOf(each)));
        expect(Number(statusField(job!, 'Seccomp_filters'))).toBeGreaterThan(
          Number(statusField(worker!, 'Seccomp_filters')),
        );
        return processes;
      }, PATIENTLY);
    }

    async function leftOf(pid: number, processes: number[]): Promise<unknown[]> {
      return [...processes.filter(isRunning), ...(engine ? await containersOf(pid, engine) : [])];
    }

    it.each(['parent', 'service'])('leaves nothing behind when its %s is killed during a job', async (victim) => {
      const parent = spawn(
        process.execPath,
        ['--import', 'tsx', packagePath('test/sandbox/parent.ts'), cacheDirectory],
        {
          env: { ...process.env, ITEMWRIGHT_SANDBOX_RUNNER: runner, ITEMWRIGHT_SANDBOX_TIMEOUT_SECONDS: '60' },
          stdio: ['ignore', 'pipe', 'inherit'],
        },
      );
      onTestFinished(() => void parent.kill('SIGKILL'));
      const service = JSON.parse((await once(createInterface(parent.stdout), 'line'))[0]);
      const client = createSandboxClient(service);
      await client.isolated();
      const job = client.render({ code: 'import time\ntime.sleep(1000)' }).catch((error) => error);
      const processes = await processesDuringJob(service.pid);
      process.kill(victim === 'parent' ? parent.pid! : service.pid, 'SIGKILL');
      expect(await job).toMatchObject({ temporary: true });
      await expect.poll(() => leftOf(service.pid, processes), { ...PATIENTLY, timeout: 45_000 }).toEqual([]);
      if (victim === 'parent') return;
      // The parent starts another at the same address.
      const drawn = () => client.render({ code: TRIANGLE }).catch((error) => error);
      await expect.poll(drawn, { ...PATIENTLY, timeout: 45_000 }).toMatchObject({ ok: true });
    });

    it('replaces an old or a killed worker, and finishes its job when it is stopped', async () => {
      const sandbox = await startService({ runner, jobsPerWorker: 2 });
      onTestFinished(sandbox.stop);
      await Promise.all([1, 2, 3].map(() => figureFrom(sandbox, TRIANGLE)));
      expect(await metric(sandbox, 'workers_replaced_total{reason="age"}')).toBe(1);

      const lost = sandbox.render({ code: LOOP }).catch((error) => error);
      const worker = (await processesDuringJob(sandbox.pid)).find((pid) => /^\S*python/.test(commandOf(pid)))!;
      if (engine) await engine.getContainer((await containersOf(sandbox.pid, engine))[0]!.Id).kill();
      else process.kill(worker, 'SIGKILL');
      expect(await lost).toMatchObject({ temporary: true, retryAfterMs: 2000 });
      await figureFrom(sandbox, TRIANGLE);

      const slow = sandbox.render({ code: `${TRIANGLE}import time\ntime.sleep(2)` });
      const processes = await processesDuringJob(sandbox.pid);
      await sandbox.stop();
      expect((await slow).ok).toBe(true);
      expect(await leftOf(sandbox.pid, processes)).toEqual([]);
    });
  });
}

describe.skipIf(skips.docker)('a shared Docker engine', () => {
  it("is swept of a dead service's containers, and of no others", async () => {
    const living = await startService({ runner: 'docker' });
    onTestFinished(living.stop);
    const { Id, Image } = (await containersOf(living.pid, docker!))[0]!;
    const deadPid = spawnSync('true').pid;
    const Labels = { ...ownerLabels, 'itemwright.sandbox.pid': String(deadPid) };
    await docker!.createContainer({ Image, Labels, NetworkDisabled: true });
    await (await startService({ runner: 'docker' })).stop();
    expect(await containersOf(deadPid, docker!)).toEqual([]);
    expect(await containersOf(living.pid, docker!)).toMatchObject([{ Id, State: 'running' }]);
  });

  it('is given the runtime that the settings name', async () => {
    await expect(startService({ runner: 'docker', runtime: 'not-installed' })).rejects.toThrow(
      /runtime.*not-installed/i,
    );
  });
});

// Restarting the shared engine would break the other tests, so this one starts its own and copies the image over.
describe.skipIf(!process.env.ITEMWRIGHT_TEST_ENGINE_DIRECTORY && !inCi)('a Docker engine that restarts', () => {
  it('gets new workers, while the service says that it is not ready', { timeout: 600_000 }, async () => {
    const first = await startService({ runner: 'docker' });
    const { Image } = (await containersOf(first.pid, docker!))[0]!;
    await first.stop();
    const directory = mkdtempSync(join(tmpdir(), 'itemwright-engine-'));
    const env = { ...process.env, ITEMWRIGHT_TEST_ENGINE_DIRECTORY: directory };
    const engine = (command: string) => run(packagePath('.ci/docker-engine'), [command], { env });
    onTestFinished(async () => {
      await engine('stop');
      rmSync(directory, { recursive: true, force: true });
    });
    await engine('start-empty');
    const host = `unix://${directory}/docker.sock`;
    await run('sh', ['-c', 'docker save "$0" | docker --host "$1" load', Image, host]);

    vi.stubEnv('DOCKER_HOST', host);
    const sandbox = await startService({ runner: 'docker' });
    onTestFinished(sandbox.stop);
    const readiness = async () => (await fetch(`${sandbox.url}/readyz`)).status;
    const before = await figureFrom(sandbox, TRIANGLE);
    await engine('stop');
    await expect.poll(readiness, PATIENTLY).toBe(503);
    await expect(sandbox.render({ code: TRIANGLE })).rejects.toMatchObject({ temporary: true });
    expect((await fetch(`${sandbox.url}/healthz`)).status).toBe(200);
    await engine('start-empty');
    await expect.poll(readiness, PATIENTLY).toBe(200);
    expect(await figureFrom(sandbox, TRIANGLE)).toEqual(before);
  });
});
