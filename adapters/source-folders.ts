// The folders in which a blueprint that came through the API may name files.
import { realpath } from 'node:fs/promises';
import { delimiter, isAbsolute, resolve } from 'node:path';
import { isWithin } from '../domain/nightly/blueprint.js';

export const OUTSIDE_FOLDERS = 'it is outside the folders of ITEMWRIGHT_SOURCE_FOLDERS.';

function allowedFolders(env: NodeJS.ProcessEnv): string[] {
  return (env.ITEMWRIGHT_SOURCE_FOLDERS ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => resolve(folder));
}

/** By its name alone, since the API may not see the worker's disk. */
export function namesAllowedFolder(env: NodeJS.ProcessEnv, path: string): boolean {
  return isAbsolute(path) && allowedFolders(env).some((folder) => isWithin(resolve(path), folder));
}

/** By where it really is, so that a link cannot lead out. */
export async function liesInAllowedFolder(env: NodeJS.ProcessEnv, realPath: string): Promise<boolean> {
  const folders = await Promise.all(allowedFolders(env).map((folder) => realpath(folder).catch(() => folder)));
  return folders.some((folder) => isWithin(realPath, folder));
}
