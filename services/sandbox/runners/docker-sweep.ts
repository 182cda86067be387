import { existsSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import type Docker from 'dockerode';
import { answered } from './docker-engine.js';

const PLACE_LABEL = 'itemwright.sandbox.place';
const PID_LABEL = 'itemwright.sandbox.pid';
const ABANDONED_AFTER_SECONDS = 300;

// A process id means something only on one host and in one namespace.
const NAMESPACE = '/proc/self/ns/pid';
const place = `${hostname()} ${existsSync(NAMESPACE) ? readlinkSync(NAMESPACE) : ''}`;

export const ownerLabels = { [PLACE_LABEL]: place, [PID_LABEL]: String(process.pid) };

/**
 * A worker exits and is removed when its service dies. This removes the rest: containers that were never started, and
 * those that a daemon kept through a restart. Other services may share the engine, and theirs are left alone.
 */
export async function sweepContainers(docker: Docker): Promise<void> {
  const containers = await answered(docker.listContainers({ all: true, filters: { label: [PID_LABEL] } }));
  await Promise.all(containers.filter(isOrphan).map(({ Id }) => removeContainer(docker.getContainer(Id))));
}

function isOrphan({ Labels, State, Created }: Docker.ContainerInfo): boolean {
  if (State === 'exited' || State === 'dead') return true;
  if (Labels[PLACE_LABEL] === place) return !isAlive(Number(Labels[PID_LABEL]));
  return State === 'created' && Date.now() / 1000 - Created > ABANDONED_AFTER_SECONDS;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Never rejects: the container may be gone already, or the daemon may be, and then a later sweep removes it. */
export async function removeContainer(container: Docker.Container): Promise<void> {
  // Forcing races with automatic removal, and whichever loses fails at once. Waiting covers both.
  await answered(container.remove({ force: true }))
    .catch(() => answered(container.wait({ condition: 'removed' }), 5000))
    .catch(() => {});
}
