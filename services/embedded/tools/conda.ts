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

export function condaClient(): string | undefined {
  return findProgram('micromamba', 'mamba', 'conda');
}

/** A program from PATH or from the cache. */
export function installedProgram(wanted: Omit<CondaProgram, 'description'>, tools: ToolContext): string | undefined {
  const directory = join(tools.cacheDirectory, wanted.condaPackage);
  const cached = isInstalled(directory) ? join(directory, 'prefix', 'bin', wanted.program) : undefined;
  return findProgram(wanted.program) ?? cached;
}

/** An installed program, or one from conda-forge where a conda client exists. */
export async function findOrInstallProgram(wanted: CondaProgram, tools: ToolContext): Promise<string | undefined> {
  const found = installedProgram(wanted, tools);
  const client = condaClient();
  if (found || !client) return found;
  const directory = join(tools.cacheDirectory, wanted.condaPackage);
  const prefix = join(directory, 'prefix');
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
  return join(prefix, 'bin', wanted.program);
}
