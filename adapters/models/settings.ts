import { InputError } from '../../domain/input-error.js';
import type { Environment } from './model.js';

/** An empty setting counts as unset. */
export function readSetting(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function readChoice<T extends string>(env: Environment, name: string, choices: readonly T[]): T | undefined {
  const value = readSetting(env, name);
  const choice = choices.find((candidate) => candidate === value?.toLowerCase());
  if (value && !choice) throw new InputError(`${name} must be one of ${choices.join(', ')}.`);
  return choice;
}

export function readSwitch(env: Environment, name: string): boolean | undefined {
  const choice = readChoice(env, name, ['1', '0', 'true', 'false']);
  return choice === undefined ? undefined : choice === '1' || choice === 'true';
}

export function readWholeNumber(env: Environment, name: string, least: number, most: number): number | undefined {
  const value = readSetting(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new InputError(`${name} must be a whole number from ${least} to ${most}.`);
}

export function readUrl(env: Environment, name: string): URL | undefined {
  const value = readSetting(env, name);
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError(`${name} must be an http:// or https:// address.`);
  if (url.username || url.password) throw new InputError(`${name} must not hold a user name or password. Remove them.`);
  return url;
}

export function readKey(env: Environment, name: string): string | undefined {
  const key = readSetting(env, name);
  // The HTTP client would refuse such a header, quoting it in its error.
  if (key && /[^\x21-\x7e]/.test(key))
    throw new InputError(`${name} holds a character that no key has. Copy it again.`);
  return key;
}

export function requireKey(env: Environment, name: string, modelId: string): string {
  const key = readKey(env, name);
  if (!key) throw new InputError(`${modelId} needs an API key. Set ${name}, or name another model.`);
  return key;
}
