import { InputError } from '../domain/input-error.js';

/** Undefined is for ever. */
export interface Retention {
  /** For prompts, replies and agents' drafts, from the end of their run. */
  days?: number;
  /** For those of an item that a night has taken out of the bank before anybody reviewed it. */
  retiredDays?: number;
}

const USUAL_DAYS = 30;

function readDays(env: NodeJS.ProcessEnv, name: string, usual: number): number | undefined {
  const value = env[name]?.trim().toLowerCase() || `${usual}`;
  if (value === 'forever') return undefined;
  if (/^\d{1,5}$/.test(value)) return Number(value);
  throw new InputError(`${name} must be a whole number of days, or "forever".`);
}

export function readRetention(env: NodeJS.ProcessEnv): Retention {
  return {
    days: readDays(env, 'ITEMWRIGHT_KEEP_DAYS', USUAL_DAYS),
    retiredDays: readDays(env, 'ITEMWRIGHT_KEEP_RETIRED_DAYS', 0),
  };
}
