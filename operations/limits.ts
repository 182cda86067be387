import { MAX_FILE_BYTES } from '../adapters/readers/limits.js';
import { InputError } from '../domain/input-error.js';
import type { ApiContext } from './host.js';

const MEGABYTE = 2 ** 20;
const DEFAULT_UPLOAD_MEGABYTES = 100;

/** A run's files are read together when it starts. */
export const MOST_RUN_BYTES = 1024 * MEGABYTE;

/** For the files of one request together. */
export function mostUploadBytes({ machine, mode }: Pick<ApiContext, 'machine' | 'mode'>): number {
  if (mode === 'command') return MAX_FILE_BYTES;
  const bytes = Number(machine.settings.env.ITEMWRIGHT_API_MAX_UPLOAD_MB || DEFAULT_UPLOAD_MEGABYTES) * MEGABYTE;
  if (Number.isInteger(bytes / MEGABYTE) && bytes > 0 && bytes <= MAX_FILE_BYTES) return bytes;
  throw new InputError(`ITEMWRIGHT_API_MAX_UPLOAD_MB must be a whole number from 1 to ${MAX_FILE_BYTES / MEGABYTE}.`);
}
