import { randomBytes } from 'node:crypto';

/** A script can make hundreds of runs in one second, so the random part alone must tell them apart. */
export function newRunId(kind: string): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${kind}-${stamp}-${randomBytes(4).toString('hex')}`;
}
