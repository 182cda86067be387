import { readSettings } from '../adapters/settings.js';
import { withDiskNamed } from '../services/embedded/full-home.js';
import { Machine } from '../services/machine.js';
import { untilInterrupted } from './interrupt.js';
import { tell } from './terminal.js';

/** Runs `work`, and stops whatever it started however it ends. */
export async function withMachine<T>(
  work: (machine: Machine) => Promise<T>,
  options: { service?: boolean; beforeStop?: () => Promise<unknown> } = {},
): Promise<T> {
  const machine = new Machine(readSettings(), tell, options.service);
  try {
    const ended = Promise.race([work(machine), machine.broken]);
    return await untilInterrupted(ended, 'Run the same command again to go on from here.');
  } catch (error) {
    throw await withDiskNamed(error, machine.settings.home);
  } finally {
    await options.beforeStop?.();
    await machine.stop();
  }
}
