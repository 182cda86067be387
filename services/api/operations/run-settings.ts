import { DEFAULT_MODEL } from '../../../adapters/models/index.js';
import { InputError } from '../../../domain/input-error.js';
import { MODEL_AGENTS } from '../../../domain/runs/model-agents.js';
import { DEFAULT_BANK, NO_MODEL, type RunSettings } from '../../../domain/runs/run.js';
import type { Machine } from '../../embedded/machine.js';

export type RunChoices = Pick<RunSettings, 'pipeline'> & Partial<Omit<RunSettings, 'small'>>;

/** Fills in the defaults, and fails now for a model that could not be called. */
export async function resolveSettings(machine: Machine, choices: RunChoices): Promise<RunSettings> {
  const { pipeline, agentModels = {} } = choices;
  const model = choices.model ?? (machine.settings.env.ITEMWRIGHT_MODEL || DEFAULT_MODEL);
  const unknown = Object.keys(agentModels).find((agent) => !MODEL_AGENTS[pipeline].includes(agent));
  if (unknown) {
    throw new InputError(
      `"${unknown}" is not a ${pipeline} agent that uses a model. Choose from ${MODEL_AGENTS[pipeline].join(', ')}.`,
    );
  }
  const modelless = model === NO_MODEL;
  if (modelless && (pipeline === 'reading' || choices.visualizer === 'model' || Object.keys(agentModels).length > 0)) {
    throw new InputError(`This needs a model, and the model is "${NO_MODEL}". Name one with --model PROVIDER:NAME.`);
  }
  const names = modelless ? [] : [model, ...Object.values(agentModels)];
  const models = names.map((name) => machine.model(name));
  await Promise.all(models.map((named) => named.check()));

  const small = models[0]?.small ?? false;
  return {
    ...choices,
    model,
    agentModels,
    small,
    bank: choices.bank ?? DEFAULT_BANK,
    seed: choices.seed ?? 0,
    optionCount: choices.optionCount ?? 4,
    revisions: choices.revisions ?? (small ? 1 : 2),
    visualizer: pipeline === 'math' ? (choices.visualizer ?? (small || modelless ? 'built-in' : 'model')) : undefined,
  };
}
