import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../../adapters/package-root.js';
import type { ToolContext } from '../tools/tool-context.js';
import { temporalBinary } from './binary.js';
import { type ServerAddresses, serverPlaces } from './places.js';

export interface Lease extends ServerAddresses {
  /** Settles when the server has gone. */
  lost: Promise<void>;
  /** If this was the last lease, waits for the server to stop. */
  release(): Promise<void>;
}

const START_TIMEOUT_MS = 120_000;

/** Joins this home's Temporal server, and starts it if no other command has. */
export async function leaseServer(home: string, tools: ToolContext): Promise<Lease> {
  const places = serverPlaces(home);
  mkdirSync(places.directory, { recursive: true });
  let supervisor: ChildProcess | undefined;
  let deadline = Number.POSITIVE_INFINITY;
  while (Date.now() < deadline && !supervisor?.exitCode) {
    const lease = await tryLease(connect(places.socket));
    if (lease) return lease;
    if (!supervisor || supervisor.exitCode === 0) supervisor = startSupervisor(home, await temporalBinary(tools));
    deadline = Math.min(deadline, Date.now() + START_TIMEOUT_MS);
    await sleep(25);
  }
  const cause = readFileSync(places.log, 'utf8').trim().split('\n').at(-1)?.slice(0, 300) || 'it did not answer';
  throw new Error(`The Temporal server did not start: ${cause}. See ${places.log}.`);
}

function startSupervisor(home: string, binary: string): ChildProcess {
  const log = openSync(serverPlaces(home).log, 'a');
  const script = packagePath('dist', 'services', 'embedded', 'temporal', 'supervisor.js');
  // Detached, since other commands may outlive this one. It needs none of our keys or Temporal's client settings.
  const env = { PATH: process.env.PATH, HOME: home };
  const child = spawn(process.execPath, ['--max-semi-space-size=1', '--no-opt', script, home, binary], {
    detached: true,
    stdio: ['ignore', 'ignore', log],
    env,
  });
  closeSync(log);
  child.unref();
  return child;
}

async function tryLease(socket: Socket): Promise<Lease | undefined> {
  const lost = new Promise<void>((resolve) => socket.on('error', () => {}).on('close', () => resolve()));
  const greeting = await Promise.race([once(socket, 'data'), lost]).catch(() => undefined);
  if (!greeting) return undefined;
  const release = (): Promise<void> => {
    socket.end();
    return lost;
  };
  return { ...(JSON.parse(String(greeting[0])) as ServerAddresses), lost, release };
}
