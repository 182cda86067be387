import { InputError } from '../../../domain/input-error.js';

/** A reader that breaks on a file would break on it again, so that file fails by name and the others go on. */
export function asInputError(name: string, cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const what = /call stack/.test(String(cause))
    ? 'its parts are nested too deeply to be read'
    : `it could not be read (${String(cause).replace(/\s+/g, ' ').slice(0, 200)})`;
  return new InputError(`${name}: ${what}. Save it again, or in another format.`, { cause });
}
