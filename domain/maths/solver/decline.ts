import { InputError } from '../../input-error.js';

/** Ends an analysis that cannot be sure of its answer; the solver reports `unsupported`. */
export function decline(reason: string): never {
  throw new InputError(reason);
}

/** What the analysis finds, or undefined where it declines. */
export function attempt<T>(analyse: () => T): T | undefined {
  try {
    return analyse();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
