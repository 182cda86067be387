import { homedir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import Docker from 'dockerode';
import { createSandboxClient, type Sandbox } from '../../adapters/sandbox/client.js';
import type { Scene } from '../../domain/sandbox-protocol.js';
import { type EmbeddedSandbox, startEmbeddedSandbox } from '../../services/embedded/sandbox.js';
import { prepareRunner } from '../../services/embedded/sandbox-runners.js';
import { readSettings, type Settings } from '../../services/sandbox/settings.js';

export const cacheDirectory = process.env.ITEMWRIGHT_CACHE ?? join(homedir(), '.cache', 'itemwright');
export const tools = { cacheDirectory, notify: () => {} };
export const inCi = process.env.CI === 'true';

/** Tests use only an engine that DOCKER_HOST names, such as the one from .ci/docker-engine. */
export const docker = process.env.DOCKER_HOST ? new Docker() : undefined;

const hasBubblewrap = await prepareRunner.bubblewrap(readSettings({}), tools).catch(() => undefined);
const hasDocker = await docker?.ping().catch(() => undefined);

/** In CI nothing is skipped: a missing runner fails when its suite starts. */
export const skips = { bubblewrap: !hasBubblewrap && !inCi, docker: !hasDocker && !inCi };

export type Service = EmbeddedSandbox & Sandbox & { pid: number };

/** With no runner named, the best one that does not need Docker. */
export async function startService(options: Partial<Settings> = {}): Promise<Service> {
  if (options.runner === 'docker' && !docker) throw new Error('Run `eval "$(.ci/docker-engine start)"` first.');
  const service = await startEmbeddedSandbox(tools, { runner: 'bubblewrap', ...options });
  return { ...service, ...createSandboxClient(service), pid: service.pid! };
}

export const AXES = 'import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\n';
export const TRIANGLE = `${AXES}ax.plot([0, 4, 1, 0], [0, 0, 3, 0])\nax.axis('off')\n`;

export async function figureFrom(sandbox: Sandbox, code: string): Promise<{ png: string; scene: Scene }> {
  const result = await sandbox.render({ code });
  if (!result.ok) throw new Error(`Expected a figure, and got ${result.error.kind}: ${result.error.message}`);
  return result;
}

export async function failureFrom(sandbox: Sandbox, code: string): Promise<{ kind: string; message: string }> {
  const result = await sandbox.render({ code });
  if (result.ok) throw new Error('Expected a failure, and got a figure.');
  return result.error;
}

export async function metric(service: EmbeddedSandbox, name: string): Promise<number> {
  const response = await fetch(`${service.url}/metrics`, { headers: { authorization: `Bearer ${service.token}` } });
  const line = (await response.text()).split('\n').find((each) => each.startsWith(`itemwright_sandbox_${name} `));
  return Number(line?.split(' ')[1] ?? 0);
}

/** The places of all dark pixels. The sandbox's PNGs have one IDAT chunk and no row filters. */
export function inkOf(base64: string): { width: number; height: number; ink: [number, number][] } {
  const png = Buffer.from(base64, 'base64');
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const rows = inflateSync(png.subarray(41, -16));
  const ink: [number, number][] = [];
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) if (rows[y * (1 + width * 4) + 1 + x * 4]! < 128) ink.push([x + 0.5, y + 0.5]);
  }
  return { width, height, ink };
}

/** For `expect.poll` and `vi.waitFor`: the limit only catches a hang. */
export const PATIENTLY = { timeout: 90_000, interval: 50 };
