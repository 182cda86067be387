import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

const running = new AbortController();
// An installer must not outlive the command that started it.
process.once('exit', () => running.abort());

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Resolves with standard output. A failure carries the program's last words, on one line. */
export function runProgram(program: string, args: string[], options: { cwd?: string } = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { ...options, maxBuffer: 2 ** 26, signal: running.signal }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const lastWords = (stderr.trim() || stdout.trim() || error.message).split('\n').slice(-3).join(' ');
      reject(new Error(`${basename(program)} failed: ${lastWords}`));
    });
  });
}
