import type { Http } from './http.js';

export type ItemCalls = Record<never, never>;

export function itemCalls(_http: Http): ItemCalls {
  return {};
}
