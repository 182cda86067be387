import { fullDisk } from '../../adapters/store/disk.js';
import { InputError } from '../../domain/input-error.js';

/** On a full disk each part fails in words of its own, and none of them names the cause. */
export async function withDiskNamed(error: unknown, home: string): Promise<unknown> {
  const full =
    error instanceof InputError || (error as Error).name === 'Interrupted' ? undefined : await fullDisk(home);
  const advice = 'Free some space, and run the same command again. No reply that was paid for is lost.';
  return full ? new Error(`${full} ${advice}`, { cause: error }) : error;
}
