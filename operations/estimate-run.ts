// What a run would need, from its real sources and prompts. It calls no model, and starts no Temporal server.
import { z } from 'zod';
import type { Forecast } from '../activities/estimate/forecast.js';
import { describeModel } from '../adapters/models/index.js';
import { InputError } from '../domain/input-error.js';
import type { Amount } from '../domain/runs/caps.js';
import { costOf, mostCostOf, runPrice, tidyCost } from '../domain/runs/money.js';
import { type RunPlan, type RunSource, sizeOf } from '../domain/runs/plan.js';
import { type RunSettings, unpricedModels } from '../domain/runs/run.js';
import { mostTokensOf } from '../domain/runs/upper-bound.js';
import type { Needs } from './host.js';

export interface Amounts {
  calls: number;
  tokens: { input: number; output: number };
  /** Null if a model has no price. No saving from the vendor's cache is counted on. */
  cost: number | null;
}

/** The amounts at the top are those of a run whose first drafts all pass. Neither set counts reasoning tokens. */
export interface RunEstimate extends Amounts, Pick<RunSettings, 'pipeline' | 'model'> {
  sources: number;
  items: number;
  withAllRevisions: Amounts;
  /** What the largest call reserves. A cap must leave this much room for it to be sent. */
  largestCall: { tokens: number; cost: number | null };
  unpriced: string[];
  /** Sources that were read. The amounts of a longer list are scaled up from these. */
  sampled: number;
  /** Why some sources would give no items. */
  warnings: string[];
}

const MOST_SOURCES_READ = 200;
const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1000;
/** The limits on replies are set at about four times a usual one. */
const SHARE_OF_REPLY_LIMIT = 0.25;

export type Estimator = Needs<'settings' | 'documents' | 'agents'>;

async function forecast(
  machine: Estimator,
  { name, content, file, types: own }: RunSource,
  { settings, types: usual }: RunPlan,
): Promise<Forecast[]> {
  const types = own ?? usual;
  if (settings.pipeline === 'math') {
    const mathCalls = await machine.agents.mathCalls();
    return types.includes('problem') ? mathCalls(JSON.parse(content.toString()), settings) : [];
  }
  const source = file ? { name, file } : { name, bytes: typeof content === 'string' ? Buffer.from(content) : content };
  const readingCalls = await machine.agents.readingCalls();
  return readingCalls(name, await machine.documents().read(source, settings), types, settings);
}

interface ForecastCall extends Pick<Forecast, 'times'> {
  input: number;
  output: number;
  cost: number;
  mostTokens: number;
  mostCost: number;
}

async function callsOf(machine: Estimator, plan: RunPlan): Promise<{ calls: ForecastCall[]; warnings: string[] }> {
  const { settings } = plan;
  const warnings: string[] = [];
  const forecasts: Forecast[] = [];
  for (const source of plan.sources) {
    try {
      forecasts.push(...(await forecast(machine, source, plan)).filter(({ times }) => times[1] > 0));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(error.message);
    }
  }

  const calls = forecasts.map(({ agent, prompt, times, images = 0 }) => {
    const name = settings.agentModels[agent] ?? settings.model;
    const { vision, reasoningTokens } = describeModel(name, machine.settings.env);
    const request = {
      ...prompt,
      prompt: prompt.text,
      schema: z.toJSONSchema(prompt.schema),
      images: Array(vision ? images : 0),
    };
    const characters = (prompt.system + (prompt.shared ?? '') + prompt.text + JSON.stringify(request.schema)).length;
    const input = characters / CHARACTERS_PER_TOKEN + request.images.length * TOKENS_PER_IMAGE;
    const usual = { input, cachedInput: 0, output: prompt.maxReplyTokens * SHARE_OF_REPLY_LIMIT };
    const most = mostTokensOf(request, reasoningTokens, name);
    const price = runPrice(settings, name) ?? { input: 0, output: 0 };
    return {
      ...usual,
      times,
      cost: costOf(usual, price),
      mostTokens: most.input + most.output,
      mostCost: mostCostOf(most, price),
    };
  });
  return { calls, warnings };
}

function largest(calls: ForecastCall[]): Amount {
  const most = (field: 'mostTokens' | 'mostCost'): number => calls.reduce((all, call) => Math.max(all, call[field]), 0);
  return { tokens: most('mostTokens'), cost: most('mostCost') };
}

/** The largest reservation among the calls that are made even if every first draft passes. */
export async function largestCertainCall(machine: Estimator, plan: RunPlan): Promise<Amount> {
  return largest((await callsOf(machine, plan)).calls.filter(({ times }) => times[0] > 0));
}

export async function estimateRun(machine: Estimator, plan: RunPlan): Promise<RunEstimate> {
  const { settings, sources } = plan;
  const { items } = sizeOf(plan);
  const readable = sources.filter(({ error }) => !error);
  const stride = Math.ceil(readable.length / MOST_SOURCES_READ);
  const sample = readable.filter((_, index) => index % stride === 0);
  const { calls, warnings } = await callsOf(machine, { ...plan, sources: sample });
  const unpriced = unpricedModels(settings);
  const priced = (cost: number): number | null => (unpriced.length > 0 && calls.length > 0 ? null : tidyCost(cost));
  const scale = readable.length / Math.max(1, sample.length);
  const amounts = (outcome: 0 | 1): Amounts => {
    const total = (of: (call: ForecastCall) => number): number =>
      scale * calls.reduce((sum, call) => sum + call.times[outcome] * of(call), 0);
    return {
      calls: Math.round(total(() => 1)),
      tokens: { input: Math.round(total(({ input }) => input)), output: Math.round(total(({ output }) => output)) },
      cost: priced(total(({ cost }) => cost)),
    };
  };
  const largestCall = largest(calls);
  return {
    pipeline: settings.pipeline,
    model: settings.model,
    sources: sources.length,
    items,
    ...amounts(0),
    withAllRevisions: amounts(1),
    largestCall: { ...largestCall, cost: priced(largestCall.cost) },
    unpriced,
    sampled: sample.length,
    warnings: [...sources.flatMap(({ error, warnings: own = [] }) => error ?? own), ...warnings],
  };
}
