import { InputError } from '../../domain/input-error.js';
import type { ProviderLimits } from '../store/gates.js';
import { isAtOllamasPort } from './compatible.js';
import { PROVIDER_NAMES } from './index.js';
import type { Environment } from './model.js';
import { readSetting, readWholeNumber } from './settings.js';

/** `ITEMWRIGHT_OPENAI_CONCURRENCY` and its like go before `ITEMWRIGHT_MODEL_CONCURRENCY`. */
export function readLimits(env: Environment, provider: string): ProviderLimits {
  const own = (name: string, most: number): number | undefined =>
    readWholeNumber(env, `ITEMWRIGHT_${provider.toUpperCase()}_${name}`, 1, most);
  const either = (name: string, most: number): number | undefined =>
    own(name, most) ?? readWholeNumber(env, `ITEMWRIGHT_MODEL_${name}`, 1, most);
  // A local model answers one call at a time, and the calls that wait should do so in order of priority.
  const usual = provider === 'local' || (provider === 'compatible' && isAtOllamasPort(env)) ? 1 : 16;
  return { concurrency: either('CONCURRENCY', 1000) ?? usual, callsPerMinute: either('CALLS_PER_MINUTE', 1_000_000) };
}

/** The providers whose calls a worker takes. One that holds only some of the keys names those. */
export function readProviders(env: Environment): string[] {
  const named = readSetting(env, 'ITEMWRIGHT_PROVIDERS')
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!named || named.every((name) => PROVIDER_NAMES.includes(name))) return named ?? PROVIDER_NAMES;
  throw new InputError(`ITEMWRIGHT_PROVIDERS must list some of ${PROVIDER_NAMES.join(', ')}.`);
}
