import { InputError } from '../../domain/input-error.js';
import { modelsOf, type RunSettings } from '../../domain/runs/run.js';
import { anthropicModel } from './anthropic.js';
import { compatibleModel } from './compatible.js';
import { DEFAULT_LOCAL_NAME } from './local/model-source.js';
import { localModel } from './local.js';
import type { Environment, Model, ModelContext } from './model.js';
import { openaiModel } from './openai.js';

export const DEFAULT_MODEL = `local:${DEFAULT_LOCAL_NAME}`;

const PROVIDERS = new Map<string, (name: string, context: ModelContext) => Model>([
  ['anthropic', anthropicModel],
  ['openai', openaiModel],
  ['compatible', compatibleModel],
  ['local', localModel],
]);

export const PROVIDER_NAMES = [...PROVIDERS.keys()];

/** Reads the name and the settings, and nothing more: SDKs and weights are loaded by the first call. */
export function createModel(name: string, context: ModelContext): Model {
  const known = PROVIDER_NAMES.join(', ');
  const [, provider, model] = /^([\w-]+):(\S.*)$/.exec(name.trim()) ?? [];
  if (!provider || !model) {
    throw new InputError(
      `The model ${JSON.stringify(name)} is not of the form PROVIDER:NAME, such as anthropic:claude-sonnet-5-5. The providers are ${known}.`,
    );
  }
  const create = PROVIDERS.get(provider);
  if (!create) throw new InputError(`There is no model provider "${provider}". Use one of ${known}.`);
  return create(model, context);
}

/** What a model is like, for a process that plans work and holds no key. It cannot be called. */
export function describeModel(
  name: string,
  env: Environment,
): Pick<Model, 'small' | 'vision' | 'reasoningTokens' | 'batches'> {
  const unused = {
    ANTHROPIC_API_KEY: 'unused',
    OPENAI_API_KEY: 'unused',
    ITEMWRIGHT_COMPATIBLE_BASE_URL: 'http://unused.invalid',
  };
  const localFiles = (): Promise<never> => Promise.reject(new Error('A described model cannot be called.'));
  const { small, vision, reasoningTokens, batches } = createModel(name, { env: { ...env, ...unused }, localFiles });
  return { small, vision, reasoningTokens, batches };
}

/** Refuses vendor batches for a run with a model that has none. */
export function checkVendorBatch(
  settings: Pick<RunSettings, 'vendorBatch' | 'model' | 'agentModels'>,
  env: Environment,
): void {
  const unable = settings.vendorBatch && modelsOf(settings).find((name) => !describeModel(name, env).batches);
  if (!unable) return;
  throw new InputError(
    `${unable} has no batch API. Name an openai: or anthropic: model, or run without vendor batches.`,
  );
}
