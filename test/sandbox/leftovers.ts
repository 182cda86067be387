// What a service has running, as the host sees it. The soak benchmark uses this too.
import { readdirSync, readFileSync } from 'node:fs';
import type Docker from 'dockerode';

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

export function statusField(pid: number, name: string): string | undefined {
  return readProc(pid, 'status').match(new RegExp(`^${name}:\\s*(.*)$`, 'm'))?.[1];
}

export function isRunning(pid: number): boolean {
  return /^[^ZX]/.test(statusField(pid, 'State') ?? '');
}

export function commandOf(pid: number): string {
  return readProc(pid, 'cmdline').replaceAll('\0', ' ');
}

/** Memory with shared pages counted once. Only root may read that of a worker, so others get the resident size. */
export function memoryMegabytes(pid: number): number {
  const kilobytes = readProc(pid, 'smaps_rollup').match(/^Pss:\s*(\d+)/m)?.[1] ?? statusField(pid, 'VmRSS') ?? '0';
  return Number.parseInt(kilobytes, 10) / 1024;
}

export function containersOf(servicePid: number, docker: Docker): Promise<Docker.ContainerInfo[]> {
  return docker.listContainers({ all: true, filters: { label: [`itemwright.sandbox.pid=${servicePid}`] } });
}

/** The service, its descendants and the processes in its containers, each before its children. */
export async function processesOf(servicePid: number, docker?: Docker): Promise<number[]> {
  const found = [servicePid];
  for (const { Id } of docker ? await containersOf(servicePid, docker) : []) {
    const details = await docker
      ?.getContainer(Id)
      .inspect()
      .catch(() => undefined);
    if (details?.State.Pid) found.push(details.State.Pid);
  }
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  const parents = pids.map((pid) => Number(statusField(pid, 'PPid')));
  for (const parent of found) found.push(...pids.filter((_, index) => parents[index] === parent));
  return found;
}
