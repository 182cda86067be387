import { Machine } from '../services/embedded/machine.js';
import { readSettings } from '../services/embedded/settings.js';
import { tell } from './terminal.js';

export class Interrupted extends Error {
  override readonly name = 'Interrupted';
}

/** Runs `work`, and stops whatever it started however it ends. A second interrupt leaves at once. */
export async function withMachine<T>(
  work: (machine: Machine) => Promise<T>,
  options: { service?: boolean; beforeStop?: () => Promise<unknown> } = {},
): Promise<T> {
  const machine = new Machine(readSettings(), tell, options.service);
  const interrupted = new Promise<never>((_, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.once(signal, () =>
        reject(new Interrupted('Interrupted. Run the same command again to go on from here.')),
      );
    }
  });
  try {
    return await Promise.race([work(machine), machine.broken, interrupted]);
  } finally {
    await options.beforeStop?.();
    await machine.stop();
  }
}
