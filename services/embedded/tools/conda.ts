import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { installOnce, isInstalled } from './install-once.js';
import { findProgram, runProgram } from './programs.js';
import type { ToolContext } from './tool-context.js';

interface CondaProgram {
  program: string;
  condaPackage: string;
  /** For the user: what it is and how large. */
  description: string;
}

/** A program from PATH, from the cache, or from conda-forge where a conda client exists. */
export async function findOrInstallProgram(wanted: CondaProgram, tools: ToolContext): Promise<string | undefined> {
  const found = findProgram(wanted.program);
  if (found) return found;
  const directory = join(tools.cacheDirectory, wanted.condaPackage);
  const prefix = join(directory, 'prefix');
  if (!isInstalled(directory)) {
    const client = findProgram('micromamba', 'mamba', 'conda');
    if (!client) return undefined;
    await installOnce(directory, async () => {
      tools.notify(`Downloading ${wanted.description} from conda-forge.`);
      await rm(prefix, { recursive: true, force: true });
      await runProgram(client, [
        'create',
        '-y',
        '-p',
        prefix,
        '--override-channels',
        '-c',
        'conda-forge',
        wanted.condaPackage,
      ]);
    });
  }
  return join(prefix, 'bin', wanted.program);
}
