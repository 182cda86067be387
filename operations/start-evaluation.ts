// An evaluation is one run, so its baseline and its judge share the pipeline's stored replies, ledger and caps.
import { readPrices } from '../adapters/models/prices.js';
import { contentHash } from '../adapters/store/files.js';
import { InputError } from '../domain/input-error.js';
import { type Caps, isOpen, modelsOf, NO_MODEL, type RunSettings } from '../domain/runs/run.js';
import { checkCapRoom } from './cap-room.js';
import { closeIfEnded } from './ended-runs.js';
import type { EvaluationPlan } from './evaluation-plans.js';
import type { Host, Needs } from './host.js';
import { goOn } from './pause-run.js';
import { identityOf } from './run-repeats.js';
import { checkCaps, resolveSettings } from './run-settings.js';
import { type RunRequest, startRun } from './start-run.js';

export interface EvaluationChoices
  extends Caps,
    Partial<Pick<RunSettings, 'model' | 'seed' | 'pages' | 'password' | 'fresh'>> {
  judge?: string;
  concurrency?: number;
}

const AGENTS = {
  requesta: { pipeline: 'reading', baseline: 'readingBaseline', judge: 'blindRater' },
  vista: { pipeline: 'math', baseline: 'mathBaseline', judge: 'problemJudge' },
  rater: { pipeline: 'reading', baseline: undefined, judge: 'blindRater' },
} as const;

async function settingsOf(
  machine: Needs<'settings' | 'model'>,
  kind: EvaluationPlan['kind'],
  cases: string,
  { seed, pages, password, ...choices }: EvaluationChoices,
): Promise<RunSettings> {
  const agents = AGENTS[kind];
  const named = agents.baseline ? choices.model : choices.judge;
  if ((named ?? machine.settings.env.ITEMWRIGHT_MODEL) === NO_MODEL) {
    throw new InputError(`This needs a model. Name one with --${agents.baseline ? 'model' : 'judge'} PROVIDER:NAME.`);
  }
  const settings = await resolveSettings(machine, { pipeline: agents.pipeline, model: named, seed, pages, password });
  const { model, small } = settings;
  // A small model's grades are noise, so it judges only when asked to.
  const judgeName = choices.judge ?? (small && agents.baseline ? NO_MODEL : model);
  const judge = judgeName === NO_MODEL ? undefined : machine.model(judgeName);
  await judge?.check();
  const agentModels = {
    ...(agents.baseline && { [agents.baseline]: model }),
    ...(judge && { [agents.judge]: judgeName }),
  };
  return {
    ...settings,
    agentModels,
    prices: readPrices(machine.settings.env, modelsOf({ model, agentModels })),
    evaluation: { kind, cases, judge: judge && { model: judgeName, small: judge.small } },
  };
}

/** The same evaluation's unfinished run, or its last if that finished and none that is fresh is wanted, or else its next. */
async function runIdFor(
  machine: Needs<'settings' | 'store' | 'client'>,
  stem: string,
  requestFor: (id: string) => RunRequest,
): Promise<string> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  for (let count = 1, finished: string | undefined; ; count++) {
    const id = `${stem}-${count}`;
    const run = await store.runs.find(id);
    if (!run) return finished ?? id;
    if (isOpen(run.status) && (await closeIfEnded(store, client, id)) !== 'ended') return id;
    const { request, fresh } = identityOf(machine.settings, requestFor(id));
    const answers = run.status === 'finished' && !fresh && (await store.runs.ofRequest(request)).count > 0;
    finished = answers ? id : undefined;
  }
}

/** Starts an evaluation, or lets the same one go on under these caps. */
export async function startEvaluation(
  machine: Host,
  { kind, sources, types, cases, pictures = [] }: EvaluationPlan,
  choices: EvaluationChoices,
): ReturnType<typeof startRun> {
  const body = JSON.stringify(cases);
  const settings = await settingsOf(machine, kind, contentHash(body), choices);
  const store = await machine.store();
  for (const file of [body, ...pictures]) await store.files.put(file);

  const { model, seed, small, evaluation } = settings;
  const identity = JSON.stringify([model, seed, small, evaluation, sources.map(({ content }) => contentHash(content))]);
  const caps = { maxTokens: choices.maxTokens, maxCost: choices.maxCost };
  await checkCapRoom(machine, { settings: { ...settings, ...caps }, sources: [], types });
  // The id is needed first, since it names the bank.
  const requestFor = (id: string): RunRequest => ({
    id,
    // In a bank of its own, an item is neither shown to reviewers nor rejected as a copy of another run's.
    settings: { ...settings, ...caps, fresh: choices.fresh, bank: `evaluation:${id}` },
    sources,
    types,
    // A small model answers one call at a time, and waiting for it would count as an item's seconds.
    concurrency: choices.concurrency ?? (small ? 1 : 12),
  });
  const id = await runIdFor(machine, `${kind}-${contentHash(identity).slice(0, 8)}`, requestFor);
  const started = await startRun(machine, requestFor(id));
  if (started.resumed && isOpen(started.run.status)) {
    checkCaps(started.run.settings, caps);
    await goOn(machine, id, caps);
  }
  return started;
}
