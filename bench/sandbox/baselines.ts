// The other ways to draw the figure. Each resolves with its milliseconds.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';
import type Docker from 'dockerode';
import { packagePath } from '../../adapters/package-root.js';
import { containerOptions } from '../../services/sandbox/runners/docker.js';
import { removeContainer } from '../../services/sandbox/runners/docker-sweep.js';
import { FIGURE } from './setup.js';

export interface Contender {
  name: string;
  /** Figures a round: slow contenders get fewer. */
  share: number;
  draw(): Promise<number>;
  stop(): Promise<void>;
}

// It gets the image's font cache, as a warm worker does, and does not load sympy.
const NEW_PYTHON = [
  '/opt/venv/bin/python',
  '-c',
  `import shutil; shutil.copytree('/opt/font-cache', '/tmp/matplotlib', dirs_exist_ok=True)${FIGURE}plt.savefig('/tmp/figure.png')`,
];

export async function timed(run: () => Promise<void>): Promise<number> {
  const startedMs = performance.now();
  await run();
  return performance.now() - startedMs;
}

export function inProcess(python: string, share: number): Contender {
  const child = spawn(python, [packagePath('bench/sandbox/in_process.py'), FIGURE], {
    env: { ...process.env, MPLBACKEND: 'agg', OPENBLAS_NUM_THREADS: '1' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name: 'in-process matplotlib',
    share,
    async draw() {
      child.stdin.write('\n');
      return Number((await lines.next()).value);
    },
    stop: async () => void child.stdin.end(),
  };
}

function hardened(docker: Docker, image: string, command: string[]): Promise<Docker.Container> {
  const options = containerOptions(image);
  const HostConfig = { ...options.HostConfig, AutoRemove: false };
  return docker.createContainer({ ...options, HostConfig, Entrypoint: command, Cmd: [] });
}

export function containerPerJob(docker: Docker, image: string): Contender {
  async function run(): Promise<void> {
    const container = await hardened(docker, image, NEW_PYTHON);
    await container.start();
    const { StatusCode } = await container.wait();
    await container.remove();
    if (StatusCode !== 0) throw new Error(`The container exited with status ${StatusCode}.`);
  }
  return { name: 'container per job', share: 1, draw: () => timed(run), stop: async () => {} };
}

export async function reusedContainer(docker: Docker, image: string): Promise<Contender> {
  const container = await hardened(docker, image, ['sleep', '3600']);
  await container.start();
  async function run(): Promise<void> {
    const exec = await container.exec({ Cmd: NEW_PYTHON, AttachStdout: true, AttachStderr: true });
    await finished((await exec.start({})).resume(), { writable: false });
    const { ExitCode } = await exec.inspect();
    if (ExitCode) throw new Error(`Python exited with status ${ExitCode}.`);
  }
  const name = 'new Python in a reused container';
  return { name, share: 1, draw: () => timed(run), stop: () => removeContainer(container) };
}
