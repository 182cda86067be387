import { InputError } from '../../domain/input-error.js';
import { anthropicModel } from './anthropic.js';
import { compatibleModel } from './compatible.js';
import { DEFAULT_LOCAL_NAME } from './local/model-source.js';
import { localModel } from './local.js';
import type { Model, ModelContext } from './model.js';
import { openaiModel } from './openai.js';

export const DEFAULT_MODEL = `local:${DEFAULT_LOCAL_NAME}`;

const PROVIDERS = new Map<string, (name: string, context: ModelContext) => Model>([
  ['anthropic', anthropicModel],
  ['openai', openaiModel],
  ['compatible', compatibleModel],
  ['local', localModel],
]);

/** Reads the name and the settings, and nothing more: SDKs and weights are loaded by the first call. */
export function createModel(name: string, context: ModelContext): Model {
  const known = [...PROVIDERS.keys()].join(', ');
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
