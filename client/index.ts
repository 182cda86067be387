// The package's entry: a typed client for the API. It needs `fetch` and nothing else.
import type { ServerStatus } from '../services/api/schemas/status.js';
import { type ClientOptions, Http, path } from './http.js';
import { type ItemCalls, itemCalls } from './items.js';
import { type ScheduleCalls, scheduleCalls } from './schedules.js';

export type { ProblemDocument, Role } from '../services/api/schemas/common.js';
export { ApiError, ConnectionError } from './error.js';
export type { ClientOptions, ServerStatus };

export interface Client extends ItemCalls, ScheduleCalls {
  status(): Promise<ServerStatus>;
  figures: { get(id: string): Promise<Blob> };
}

export function createClient(options: ClientOptions): Client {
  const http = new Http(options);
  return {
    status: () => http.json('GET', '/status'),
    figures: { get: async (id) => (await http.send('GET', path`/figures/${id}`)).blob() },
    ...itemCalls(http),
    ...scheduleCalls(http),
  };
}
