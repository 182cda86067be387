import { InputError } from '../../domain/input-error.js';
import type { Input } from './reader.js';

/** Puts the file's name before the complaint of a parser that does not know it. */
export function naming<Result>({ name }: Input, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${name}: ${cause.message}`, { cause }) : cause;
  }
}
