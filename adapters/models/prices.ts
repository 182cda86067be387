import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../../domain/input-error.js';
import type { Price } from '../../domain/runs/money.js';
import { providerOf } from '../../domain/runs/run.js';
import type { Environment } from './model.js';
import { readSetting } from './settings.js';

const SETTING = 'ITEMWRIGHT_PRICES';
const FREE: Price = { input: 0, output: 0 };

const amount = z.number().nonnegative();
const priceList = z.record(
  z.string(),
  z.strictObject({ input: amount, output: amount, cachedInput: amount.optional(), cacheWrite: amount.optional() }),
);

function readPriceList(env: Environment): Record<string, Price> {
  const value = readSetting(env, SETTING);
  if (value === undefined) return {};
  const form = 'Give JSON, or the path of a JSON file, such as {"PROVIDER:NAME": {"input": 1.5, "output": 6}}.';
  let json: unknown;
  try {
    json = JSON.parse(value.startsWith('{') ? value : readFileSync(value, 'utf8').trim());
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? 'not JSON';
    throw new InputError(`${SETTING} cannot be read (${cause}). ${form}`);
  }
  const { data, error } = priceList.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw new InputError(`${SETTING} is wrong at "${issue?.path.join('.')}": ${issue?.message}. ${form}`);
}

/** The user's prices for these models. None is built in, since vendors change them; a local model is free. */
export function readPrices(env: Environment, models: string[]): Record<string, Price> {
  const list = readPriceList(env);
  return Object.fromEntries(
    models.flatMap((model) => {
      const price = list[model] ?? (providerOf(model) === 'local' ? FREE : undefined);
      return price ? [[model, price]] : [];
    }),
  );
}
