import { InputError } from '../domain/input-error.js';

/** Bad input, with the HTTP status that it deserves and the field of the request that is at fault. */
export class Refusal extends InputError {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Lays the `InputError` of `work` at the door of one field. */
export async function blaming<T>(field: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof Refusal) ? new Refusal(422, error.message, field) : error;
  }
}
