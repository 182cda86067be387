import { describeModel } from '../adapters/models/index.js';
import { type Amount, exceeded, roundedUp } from '../domain/runs/caps.js';
import { mostCostOf, runPrice } from '../domain/runs/money.js';
import type { RunPlan } from '../domain/runs/plan.js';
import { modelsOf, type RunSettings } from '../domain/runs/run.js';
import { mostTokensOf } from '../domain/runs/upper-bound.js';
import type { Estimator } from './estimate-run.js';
import { Refusal } from './refusal.js';

/** Enough to find a call of the usual size, without holding up a long list. */
const SOURCES_READ = 3;
/** With a small model's prompt and reply, which no call is below. */
const LEAST_CALL = { system: '', prompt: ' '.repeat(1000), schema: {}, maxReplyTokens: 100 };

function leastCall(settings: RunSettings, env: NodeJS.ProcessEnv): Amount {
  const [model] = modelsOf(settings);
  if (!model) return { tokens: 0, cost: 0 };
  const most = mostTokensOf(LEAST_CALL, describeModel(model, env).reasoningTokens, model);
  const price = runPrice(settings, model);
  return { tokens: most.input + most.output, cost: price ? mostCostOf(most, price) : 0 };
}

/** Refuses a cap that has no room for a call which the run must make. A plan without sources is held to the least call. */
export async function checkCapRoom(machine: Estimator, plan: RunPlan): Promise<void> {
  const { settings } = plan;
  if (settings.maxTokens === undefined && settings.maxCost === undefined) return;
  const { largestCertainCall } = await import('./estimate-run.js');
  const sources = plan.sources.filter(({ error }) => !error).slice(0, SOURCES_READ);
  const call =
    sources.length > 0
      ? await largestCertainCall(machine, { ...plan, sources })
      : leastCall(settings, machine.settings.env);
  const cap = exceeded(settings, call);
  if (!cap) return;
  const [given, needed] =
    cap === 'maxTokens'
      ? [`A cap of ${settings.maxTokens} tokens`, `${roundedUp(call.tokens)} tokens`]
      : [`A cost cap of ${settings.maxCost}`, roundedUp(call.cost)];
  const advice = `Each reserves the most that it could use, here about ${needed}. Allow that on top of the estimate.`;
  throw new Refusal(422, `${given} is too low for one call to the model. ${advice}`, cap);
}
