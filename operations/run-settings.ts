import { checkVendorBatch, DEFAULT_MODEL, describeModel } from '../adapters/models/index.js';
import { readPrices } from '../adapters/models/prices.js';
import { InputError } from '../domain/input-error.js';
import { MODEL_AGENTS } from '../domain/runs/model-agents.js';
import {
  type Caps,
  capFault,
  DEFAULT_BANK,
  modelsOf,
  NO_MODEL,
  type Run,
  type RunSettings,
  standsAlone,
} from '../domain/runs/run.js';
import type { Host, Needs } from './host.js';

export type RunChoices = Pick<RunSettings, 'pipeline'> & Partial<Omit<RunSettings, 'small' | 'prices'>>;

export function checkCaps(settings: RunSettings, caps: Caps = settings): void {
  const fault = capFault(settings, caps);
  if (fault) throw new InputError(fault);
}

/** Fails within seconds for a model that this process could not call. */
export async function checkReachable(
  machine: Needs<'model'>,
  settings: Pick<RunSettings, 'model' | 'agentModels'>,
): Promise<void> {
  await Promise.all(modelsOf(settings).map((name) => machine.model(name).check()));
}

/** The run's settings with `model` in place of the one that paused it, or else of its main one. */
export function withModel({ env }: Host['settings'], { settings, pause }: Run, model: string): RunSettings {
  if (!standsAlone(settings)) throw new InputError('A night or an evaluation keeps its model. Start another.');
  const old = pause?.model ?? settings.model;
  if (model === old) return settings;
  checkVendorBatch({ ...settings, model, agentModels: {} }, env);
  const { small } = describeModel(model, env);
  const replaced = (name: string): string => (name === old ? model : name);
  return {
    ...settings,
    model: replaced(settings.model),
    agentModels: Object.fromEntries(
      Object.entries(settings.agentModels).map(([agent, name]) => [agent, replaced(name)]),
    ),
    ...(old === settings.model && {
      small,
      visualizer: small && settings.visualizer ? 'built-in' : settings.visualizer,
    }),
    prices: { ...readPrices(env, [model]), ...settings.prices },
    formerModels: [...(settings.formerModels ?? []), old].filter((name) => name !== NO_MODEL),
  };
}

/**
 * Fills in the defaults, and fails now for a model that could not be called. A process that holds no keys, and a dry
 * run, turn that check off.
 */
export async function resolveSettings(
  machine: Needs<'settings' | 'model'>,
  choices: RunChoices,
  { checkModels = true } = {},
): Promise<RunSettings> {
  const { env } = machine.settings;
  const { pipeline, agentModels = {} } = choices;
  const model = choices.model ?? (env.ITEMWRIGHT_MODEL || DEFAULT_MODEL);
  const unknown = Object.keys(agentModels).find((agent) => !MODEL_AGENTS[pipeline].includes(agent));
  if (unknown) {
    throw new InputError(
      `"${unknown}" is not a ${pipeline} agent that uses a model. Choose from ${MODEL_AGENTS[pipeline].join(', ')}.`,
    );
  }
  const modelless = model === NO_MODEL;
  if (
    modelless &&
    (pipeline === 'reading' || choices.visualizer === 'model' || choices.reword || Object.keys(agentModels).length > 0)
  ) {
    throw new InputError(`This needs a model, and the model is "${NO_MODEL}". Choose a model.`);
  }
  const names = modelsOf({ model, agentModels });
  const [small = false] = names.map((name) => describeModel(name, env).small);
  checkVendorBatch({ ...choices, model, agentModels }, env);
  if (checkModels) await checkReachable(machine, { model, agentModels });

  const settings: RunSettings = {
    ...choices,
    model,
    agentModels,
    small,
    prices: readPrices(env, names),
    bank: choices.bank ?? DEFAULT_BANK,
    seed: choices.seed ?? 0,
    optionCount: choices.optionCount ?? 4,
    revisions: choices.revisions ?? (small ? 1 : 2),
    closedBook: pipeline === 'reading' ? (choices.closedBook ?? !small) : undefined,
    visualizer: pipeline === 'math' ? (choices.visualizer ?? (small || modelless ? 'built-in' : 'model')) : undefined,
  };
  checkCaps(settings);
  return settings;
}
