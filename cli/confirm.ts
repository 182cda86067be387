import { createInterface } from 'node:readline/promises';
import { InputError } from '../domain/input-error.js';
import { tell } from './terminal.js';

/** Says what is about to happen, and throws unless the user agrees. A script agrees with `--yes`. */
export async function confirm(lines: string[], question: string, yes?: boolean): Promise<void> {
  for (const line of lines) tell(line);
  if (yes) return;
  if (!process.stdin.isTTY) throw new InputError('Nothing was changed. Add --yes to go on.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} This cannot be undone. [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new InputError('Nothing was changed.');
}
