import type { PageQuery } from '../schemas/common.js';
import type {
  HeldChange,
  HoldAnswer,
  HoldPage,
  NewPassage,
  NewPassagePage,
  NewPassageQuery,
  PassageAnswers,
} from '../schemas/night-decisions.js';
import type { NightChange, NightChangePage, NightChangeQuery, NightPage, NightReport } from '../schemas/nights.js';
import type { Blueprint, Schedule, SchedulePage, TriggeredNight } from '../schemas/schedules.js';
import { type Abortable, type Http, path } from './http.js';

interface Answerer {
  /** Who decided. A token's name takes its place. */
  by?: string;
}

type ShownPassage = Pick<NewPassage, 'item' | 'version' | 'passageId'>;

export interface ScheduleCalls {
  schedules: {
    list(query?: PageQuery): Promise<SchedulePage>;
    all(): AsyncGenerator<Schedule>;
    get(bank: string): Promise<Schedule>;
    /** Replaces the whole blueprint. A paused schedule stays paused. */
    set(bank: string, blueprint: Blueprint): Promise<Schedule>;
    /** Each upload takes the place of the blueprint's upload of the same name. */
    replaceSources(bank: string, uploads: string[]): Promise<Schedule>;
    /** Starts a night now, or gives the one that is under way. A dry run's report says what a night would do. */
    trigger(bank: string, options?: { retry?: boolean; dryRun?: boolean }): Promise<TriggeredNight>;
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
  /** Retirements that nights have held for a person. */
  holds: {
    list(bank: string, query?: PageQuery): Promise<HoldPage>;
    all(bank: string): AsyncGenerator<HeldChange>;
    /** Also starts the night that retires and replaces the items. */
    accept(bank: string, ids: string[], options?: Answerer): Promise<Required<HoldAnswer>>;
    dismiss(bank: string, ids: string[], options?: Answerer): Promise<HoldAnswer>;
  };
  /** New passages for approved items, which keep the approved ones until these are accepted. */
  passages: {
    list(bank: string, query?: NewPassageQuery): Promise<NewPassagePage>;
    all(bank: string): AsyncGenerator<NewPassage>;
    accept(bank: string, passages: ShownPassage[], options?: Answerer): Promise<PassageAnswers>;
    dismiss(bank: string, passages: ShownPassage[], options?: Answerer): Promise<PassageAnswers>;
  };
}

export function scheduleCalls(http: Http): ScheduleCalls {
  const answerPassages =
    (action: string): ScheduleCalls['passages']['accept'] =>
    (bank, shown, options) => {
      const passages = shown.map(({ item, version, passageId }) => ({ item, version, passageId }));
      return http.json('POST', path`/banks/${bank}/passages/${action}`, { body: { passages, ...options } });
    };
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
    holds: {
      list: (bank, query) => http.json('GET', path`/banks/${bank}/holds`, { query }),
      all: (bank) => http.all(path`/banks/${bank}/holds`, 'holds'),
      accept: (bank, holds, by) => http.json('POST', path`/banks/${bank}/holds/accept`, { body: { holds, ...by } }),
      dismiss: (bank, holds, by) => http.json('POST', path`/banks/${bank}/holds/dismiss`, { body: { holds, ...by } }),
    },
    passages: {
      list: (bank, query) => http.json('GET', path`/banks/${bank}/passages`, { query }),
      all: (bank) => http.all(path`/banks/${bank}/passages`, 'passages'),
      accept: answerPassages('accept'),
      dismiss: answerPassages('dismiss'),
    },
  };
}
