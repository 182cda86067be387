import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type Docker from 'dockerode';

const ANSWER_TIMEOUT_MS = 30_000;

/** Undefined where there is no sign of an engine, which spares most users the loading of dockerode. */
export async function connectToDocker(): Promise<Docker | undefined> {
  const { DOCKER_HOST, XDG_RUNTIME_DIR } = process.env;
  const sockets = [
    join(homedir(), '.docker/run/docker.sock'),
    ...(XDG_RUNTIME_DIR ? [join(XDG_RUNTIME_DIR, 'docker.sock')] : []),
    '/var/run/docker.sock',
  ];
  const socketPath = DOCKER_HOST ? undefined : sockets.find((path) => existsSync(path));
  if (!DOCKER_HOST && !socketPath) return undefined;
  const { default: Client } = await import('dockerode');
  return socketPath ? new Client({ socketPath }) : new Client();
}

/** A stuck daemon accepts a request and never answers it. */
export async function answered<T>(request: Promise<T>, timeoutMs = ANSWER_TIMEOUT_MS): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Docker did not answer in ${timeoutMs / 1000} s`)), timeoutMs);
  });
  try {
    return await Promise.race([request, late]);
  } finally {
    clearTimeout(timer);
  }
}
