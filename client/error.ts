import type { ProblemDocument } from '../schemas/common.js';

/** The server refused a request or failed at it. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;

  constructor(readonly problem: ProblemDocument) {
    super(problem.detail);
    this.status = problem.status;
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}
