import type { Http } from './http.js';

export type ScheduleCalls = Record<never, never>;

export function scheduleCalls(_http: Http): ScheduleCalls {
  return {};
}
