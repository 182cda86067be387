// What `npm run save-release` keeps of each release, in a folder named for it. A released folder is never changed.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { packagePath } from '../../adapters/package-root.js';

export interface SavedHistory {
  workflowId: string;
  type: string;
  /** In the JSON of `temporal workflow show`. */
  history: object;
}

const FOLDER = packagePath('test', 'release', 'saved');

export function savedReleases(): string[] {
  return readdirSync(FOLDER).filter((name) => /^\d/.test(name));
}

export function readSaved(release: string, name: string): Buffer {
  return gunzipSync(readFileSync(join(FOLDER, release, `${name}.gz`)));
}

export function writeSaved(release: string, name: string, content: string | Buffer): void {
  mkdirSync(join(FOLDER, release), { recursive: true });
  writeFileSync(join(FOLDER, release, `${name}.gz`), gzipSync(content, { level: 9 }));
}
