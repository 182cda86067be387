// A `local:` name makes a worker open a path or fetch gigabytes, so only the operator may bring one in.
import { DEFAULT_MODEL } from '../adapters/models/index.js';
import { NO_MODEL } from '../domain/runs/run.js';
import type { ApiContext } from './host.js';
import { Refusal } from './refusal.js';

export function defaultModel({ machine }: Pick<ApiContext, 'machine'>): string {
  return machine.settings.env.ITEMWRIGHT_MODEL || DEFAULT_MODEL;
}

function listedModels({ machine }: ApiContext): string[] | undefined {
  return machine.settings.env.ITEMWRIGHT_API_MODELS?.match(/[^,\s][^,]*/g)?.map((name) => name.trim());
}

export function offeredModels(context: ApiContext): string[] {
  return [...new Set([defaultModel(context), ...(listedModels(context) ?? []), NO_MODEL])];
}

/** Call it on every request that names models, before anything looks at the names. */
export function checkModelsAllowed(
  context: ApiContext,
  { model, agentModels = {} }: { model?: string; agentModels?: Record<string, string> },
): void {
  if (context.mode === 'command') return;
  const [listed, allowed] = [listedModels(context), offeredModels(context)];
  const named = Object.entries(agentModels).map(([agent, name]) => [`agentModels.${agent}`, name]);
  for (const [field, name] of [['model', model], ...named]) {
    if (name === undefined || allowed.includes(name) || (!listed && !/^\s*local:/i.test(name))) continue;
    const advice = 'Its operator can add it to ITEMWRIGHT_API_MODELS.';
    throw new Refusal(422, `This server does not offer the model "${name}". ${advice}`, field);
  }
}
