import type { PageQuery } from '../services/api/schemas/common.js';
import type {
  NightChange,
  NightChangePage,
  NightChangeQuery,
  NightPage,
  NightReport,
} from '../services/api/schemas/nights.js';
import type { Blueprint, Schedule, SchedulePage, TriggeredNight } from '../services/api/schemas/schedules.js';
import { type Abortable, type Http, path } from './http.js';

export interface ScheduleCalls {
  schedules: {
    list(query?: PageQuery): Promise<SchedulePage>;
    all(): AsyncGenerator<Schedule>;
    get(bank: string): Promise<Schedule>;
    /** Replaces the whole blueprint. A paused schedule stays paused. */
    set(bank: string, blueprint: Blueprint): Promise<Schedule>;
    /** Each upload takes the place of the blueprint's upload of the same name. */
    replaceSources(bank: string, uploads: string[]): Promise<Schedule>;
    /** Starts a night now, or gives the one that is under way. */
    trigger(bank: string, options?: { retry?: boolean }): Promise<TriggeredNight>;
    pause(bank: string): Promise<Schedule>;
    resume(bank: string): Promise<Schedule>;
    /** The items and the reports stay. */
    delete(bank: string): Promise<void>;
  };
  nights: {
    list(bank: string, query?: PageQuery): Promise<NightPage>;
    get(bank: string, night: string): Promise<NightReport>;
    /** Resolves when the night has ended, however it did. */
    wait(bank: string, night: string, options?: Abortable): Promise<NightReport>;
    changes(bank: string, night: string, query?: NightChangeQuery): Promise<NightChangePage>;
    allChanges(bank: string, night: string, query?: Pick<NightChangeQuery, 'change'>): AsyncGenerator<NightChange>;
    cancel(bank: string, night: string): Promise<NightReport>;
  };
}

export function scheduleCalls(http: Http): ScheduleCalls {
  return {
    schedules: {
      list: (query) => http.json('GET', '/schedules', { query }),
      all: () => http.all('/schedules', 'schedules'),
      get: (bank) => http.json('GET', path`/schedules/${bank}`),
      set: (bank, body) => http.json('PUT', path`/schedules/${bank}`, { body }),
      replaceSources: (bank, uploads) => http.json('POST', path`/schedules/${bank}/sources`, { body: { uploads } }),
      trigger: (bank, body = {}) => http.json('POST', path`/schedules/${bank}/trigger`, { body }),
      pause: (bank) => http.json('POST', path`/schedules/${bank}/pause`),
      resume: (bank) => http.json('POST', path`/schedules/${bank}/resume`),
      delete: (bank) => http.json('DELETE', path`/schedules/${bank}`),
    },
    nights: {
      list: (bank, query) => http.json('GET', path`/banks/${bank}/nights`, { query }),
      get: (bank, night) => http.json('GET', path`/banks/${bank}/nights/${night}`),
      wait: (bank, night, { signal } = {}) =>
        http.poll<NightReport>(path`/banks/${bank}/nights/${night}`, ({ status }) => status !== 'running', signal),
      changes: (bank, night, query) => http.json('GET', path`/banks/${bank}/nights/${night}/changes`, { query }),
      allChanges: (bank, night, query) => http.all(path`/banks/${bank}/nights/${night}/changes`, 'changes', query),
      cancel: (bank, night) => http.json('POST', path`/banks/${bank}/nights/${night}/cancel`),
    },
  };
}
