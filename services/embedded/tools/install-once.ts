import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';

const MARKER = '.installed';

export function isInstalled(directory: string): boolean {
  return existsSync(join(directory, MARKER));
}

/** Runs `install` until it has succeeded once, one process at a time. It may find an interrupted attempt's files. */
export async function installOnce(directory: string, install: () => Promise<void>): Promise<string> {
  if (isInstalled(directory)) return directory;
  await mkdir(directory, { recursive: true });
  const release = await lock(directory, {
    stale: 20_000,
    retries: { forever: true, minTimeout: 200, maxTimeout: 1000 },
    // A late refresh on a busy machine is no reason to abandon a long download.
    onCompromised: () => {},
  });
  try {
    if (!isInstalled(directory)) {
      await install();
      await writeFile(join(directory, MARKER), '');
    }
    return directory;
  } finally {
    await release().catch(() => {});
  }
}
