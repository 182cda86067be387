import { statfs } from 'node:fs/promises';

/** Less than a few writes of the database or of Temporal need. */
const LEAST_FREE_BYTES = 256 * 1024;

export function isOutOfSpace(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return /^(?:ENOSPC|EDQUOT|SQLITE_FULL)$/.test(`${(error as { code?: string }).code}`) || isOutOfSpace(error.cause);
}

/** Says so, if the disk that holds `folder` is full. Temporal's own errors do not. */
export async function fullDisk(folder: string, error?: unknown): Promise<string | undefined> {
  const disk = await statfs(folder).catch(() => undefined);
  // Some network file systems report no size at all.
  const full = disk && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_FREE_BYTES;
  return full || isOutOfSpace(error) ? `The disk that holds ${folder} is full.` : undefined;
}
