import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { installOnce } from './install-once.js';
import { findProgram, runProgram } from './programs.js';
import type { ToolContext } from './tool-context.js';

interface PythonEnvironment {
  name: string;
  requirementsFile: string;
  /** For the user: what it is and how large. */
  description: string;
}

/** New pins get a new folder. */
export async function environmentDirectory(wanted: PythonEnvironment, tools: ToolContext): Promise<string> {
  const pins = createHash('sha256').update(await readFile(wanted.requirementsFile));
  return join(tools.cacheDirectory, `${wanted.name}-${pins.digest('hex').slice(0, 8)}`);
}

/** The interpreter of a private virtual environment, made on first use. */
export async function ensurePythonEnvironment(wanted: PythonEnvironment, tools: ToolContext): Promise<string> {
  const directory = await environmentDirectory(wanted, tools);
  const environment = join(directory, 'venv');
  const python = join(environment, 'bin', 'python');
  await installOnce(directory, async () => {
    const system = findProgram('python3', 'python');
    if (!system) throw new Error('Python 3 was not found on PATH. Install it and run the command again.');
    tools.notify(`Downloading ${wanted.description}.`);
    await rm(environment, { recursive: true, force: true });
    await runProgram(system, ['-m', 'venv', environment]);
    await runProgram(python, ['-m', 'pip', 'install', '--only-binary', ':all:', '-r', wanted.requirementsFile]);
  });
  return python;
}
