// Opens a night's runs: the checks that the survey left in doubt, then the items that the bank lacks.
import type { Pipeline } from '../../domain/nightly/blueprint.js';
import { orderFor } from '../../domain/nightly/order.js';
import { type Doubt, type NightPlan, type Order, orderName } from '../../domain/nightly/plan.js';
import { providersOf } from '../../domain/runs/model-agents.js';
import { type RunPlan, usualConcurrency } from '../../domain/runs/plan.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import type { Result, World } from '../agent.js';
import { bankTonight, capsLeft, planOf, runIdOf, type Stage } from './night-runs.js';
import { breathe } from './stock.js';

/** What is left over waits for the next night. */
const MOST_ITEMS_A_NIGHT = 100_000;
/** Items that are half made when a cap is reached are lost, so a low cap allows few at a time. */
const CAP_TOKENS_PER_ITEM_AT_ONCE = 50_000;
/** Rotation opens a workflow for each item each night. A decision after this starts its item's again. */
const ROTATING_REVIEW_WINDOW_MS = 7 * 24 * 3600_000;

interface Commission {
  nightId: string;
  bank: string;
  stage: Stage;
  agentQueue: string;
}

export async function commissioner(world: World, input: Commission): Promise<Result & { run?: RunInput }> {
  const { store } = world;
  const { nightId, bank, stage } = input;
  const plan = await planOf(store, nightId);
  const part = plan.blueprint.parts[stage === 'checks' ? 'reading' : stage];
  if (!part) return { verdict: 'nothing to do' };
  const settings: RunSettings = {
    ...part.settings,
    ...(await capsLeft(store, nightId, plan.blueprint)),
    // The same seed would ask for the same drafts and the same variants every night.
    seed: (part.settings.seed + (await store.nights.count(bank)) - 1) % 2 ** 31,
    priority: 'batch',
    stagedIn: nightId,
  };
  const run =
    stage === 'checks'
      ? await openChecks(world, input, plan, settings)
      : await openItems(world, input, plan, settings, stage);
  if (!run) return { verdict: 'nothing to do' };
  return { verdict: 'opened', detail: `${run.items} ${stage === 'checks' ? 'check' : 'item'}(s)`, run };
}

async function openChecks(
  { store }: World,
  { nightId, bank, agentQueue }: Commission,
  plan: NightPlan,
  usual: RunSettings,
): Promise<RunInput | undefined> {
  if (!plan.subjects.some(({ observations }) => observations.some(({ doubtful }) => doubtful))) return undefined;
  const { held } = await bankTonight(store, plan, nightId, bank);
  const doubts = plan.subjects
    .filter(({ source }) => !held.has(source))
    .flatMap(({ observations }) => observations)
    .flatMap(({ id, version, doubtful, gone, refresh }): Doubt[] =>
      doubtful && !gone && refresh?.passageFile ? [{ item: id, version, passageFile: refresh.passageFile }] : [],
    );
  if (doubts.length === 0) return undefined;
  const runId = runIdOf(nightId, 'checks');
  for (const [index, doubt] of doubts.entries()) await store.work.note(runId, `doubt/${index}`, doubt).then(breathe);
  const settings = { ...usual, agentModels: { nightEvaluator: usual.agentModels.evaluator ?? usual.model } };
  const { concurrency } = plan.blueprint.parts.reading ?? {};
  const run = await store.openRun(runId, { settings, sources: [], types: [], agentQueue, concurrency });
  return { ...run, items: doubts.length, providers: providersOf(settings) };
}

async function openItems(
  { store }: World,
  { nightId, bank, agentQueue }: Commission,
  plan: NightPlan,
  settings: RunSettings,
  pipeline: Pipeline,
): Promise<RunInput | undefined> {
  const subjects = new Map(plan.subjects.filter((s) => s.pipeline === pipeline).map((s) => [s.subject, s]));
  if (subjects.size === 0) return undefined;
  const { standing, held } = await bankTonight(store, plan, nightId, bank);
  let items = 0;
  const wanted = [...subjects.values()].flatMap((subject) => {
    if (held.has(subject.source)) return [];
    const { members, staged } = standing(subject);
    const order = orderFor(nightId, subject, members, staged);
    items += order?.types.length ?? 0;
    return order && items <= MOST_ITEMS_A_NIGHT ? [order] : [];
  });
  if (wanted.length === 0) return undefined;

  // Noted, so that a retry opens the same run although a reviewer has acted meanwhile.
  const runId = runIdOf(nightId, pipeline);
  const orders = await store.work.note<Order[]>(runId, 'orders', wanted);
  for (const [index, order] of orders.entries()) await store.work.note(runId, orderName(index), order).then(breathe);
  const sources = orders.map(({ subject, types }) => {
    const { label = '', file, tags } = subjects.get(subject) ?? {};
    return { name: label, content: '', file, types, tags };
  });
  const request: RunPlan = { settings, sources, types: [] };
  const concurrency = plan.blueprint.parts[pipeline]?.concurrency ?? concurrencyFor(request);
  const run = await store.openRun(runId, { ...request, concurrency, agentQueue });
  const { variants, share } = plan.blueprint.rotate ?? {};
  return variants || share ? { ...run, reviewWindowMs: ROTATING_REVIEW_WINDOW_MS } : run;
}

function concurrencyFor(request: RunPlan): number {
  const { maxTokens = Number.POSITIVE_INFINITY, maxCost, prices, model } = request.settings;
  const price = prices?.[model];
  const affordable =
    maxCost !== undefined && price ? (2e6 * maxCost) / (price.input + price.output || 1e-9) : maxTokens;
  const atOnce = Math.floor(Math.min(maxTokens, affordable) / CAP_TOKENS_PER_ITEM_AT_ONCE);
  return Math.max(1, Math.min(atOnce, usualConcurrency(request)));
}
