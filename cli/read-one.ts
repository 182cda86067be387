import { collectInputs } from '../adapters/readers/inputs.js';
import { InputError } from '../domain/input-error.js';

/** The one file that a command takes, or standard input for `-`. */
export async function readOne(path: string, extensions: readonly string[]): Promise<{ name: string; bytes: Buffer }> {
  const { inputs, errors } = await collectInputs([path], extensions);
  const [input, another] = inputs;
  if (!input || errors.length > 0) throw new InputError(errors.join(' '));
  if (another) throw new InputError(`${path} holds ${inputs.length} files. Name one of them.`);
  return input;
}
