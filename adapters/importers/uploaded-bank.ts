// A bank that was sent to the server is read in a process of its own, which takes and gives only plain data.
import type { Input } from '../readers/reader.js';
import { type BankFile, ChoiceNeeded, type ReadChoices, readBankFile } from './index.js';

export interface UploadChoices extends Omit<ReadChoices, 'beside'> {
  /** By the path that the file gives each, or by its name alone, as a browser sends it. */
  figures: Map<string, Uint8Array>;
}

export async function readUploadedBank(
  input: Input,
  { figures, ...choices }: UploadChoices,
): Promise<BankFile | Pick<ChoiceNeeded, 'choice' | 'message'>> {
  const paths = new Map<string, string>();
  const beside = (path: string): Uint8Array | undefined => {
    const name = figures.has(path) ? path : path.replace(/^.*\//, '');
    // Two folders may each have a "1.png", and one picture cannot be both.
    if (!paths.has(name)) paths.set(name, path);
    return name === path || paths.get(name) === path ? figures.get(name) : undefined;
  };
  try {
    return await readBankFile(input, { ...choices, beside });
  } catch (error) {
    if (error instanceof ChoiceNeeded) return { choice: error.choice, message: error.message };
    throw error;
  }
}
