import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { failed, ok, type Verdict, warning } from './finding.js';

const LITTLE_GIGABYTES = 1;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK | constants.X_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function checkFolder(path: string, variable: string): Verdict {
  const existing = nearestExisting(path);
  if (!isWritableFolder(existing)) return failed(`Cannot write to ${path}. Set ${variable} to a folder of your own.`);
  const { bavail, bsize } = statfsSync(existing);
  const gigabytes = (bavail * bsize) / 1e9;
  const detail = `${path}, ${gigabytes.toFixed(1)} GB free`;
  return gigabytes < LITTLE_GIGABYTES ? warning(`${detail}. Make room, or set ${variable}.`) : ok(detail);
}
