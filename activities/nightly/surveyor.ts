// Reads tonight's sources, holds the bank against them and writes the plan. It calls no model and changes no item.
import { groupBy } from '../../domain/group-by.js';
import { InputError } from '../../domain/input-error.js';
import { diffSubject } from '../../domain/nightly/diff.js';
import { recallVerdicts } from '../../domain/nightly/hold.js';
import { type Entry, isLive, isSettled, MATH_GROUP } from '../../domain/nightly/member.js';
import { orderFor } from '../../domain/nightly/order.js';
import type { NightPlan, SubjectPlan } from '../../domain/nightly/plan.js';
import { applyPolicy } from '../../domain/nightly/policy.js';
import { preview } from '../../domain/nightly/preview.js';
import { troublesOfShortfalls, unfilledAsItIs } from '../../domain/nightly/settle.js';
import type { Result, World } from '../agent.js';
import { type Holding, Stocktaking } from './stock.js';
import { surveyDocuments } from './survey-documents.js';
import { surveyProblems } from './survey-problems.js';

interface SurveyInput {
  nightId: string;
  bank: string;
  /** Forget what earlier nights gave up on. */
  retry?: boolean;
  /** Leave nothing behind that a later night would go by. */
  dryRun?: boolean;
}

const SURVEYS = [
  ['reading', surveyDocuments],
  ['math', surveyProblems],
] as const;

export async function surveyor(world: World, input: SurveyInput): Promise<Result> {
  const { nights } = world.store;
  let plan = await nights.plan(input.nightId);
  if (!plan) {
    plan = await survey(world, input);
    await nights.keepPlan(input.nightId, plan);
  }
  const { unchanged, changed, unread } = plan.sources;
  return { verdict: 'surveyed', detail: `sources: ${unchanged} unchanged, ${changed} changed, ${unread} unread` };
}

/** A dry run: the survey, and the report that would follow from it. */
export async function previewNight(world: World, input: SurveyInput): Promise<Result> {
  const { nightId: night, bank } = input;
  const { nights } = world.store;
  await nights.open({ id: night, bank, trigger: 'manual', dryRun: true });
  const plan = await survey(world, { ...input, dryRun: true });
  const [entries, holds] = [await nights.holdings.entries(bank), await nights.holds.of(bank)];
  const report = preview(plan, entries, holds, { night, now: new Date().toISOString() });
  await nights.endDryRun(night, report);
  return { verdict: report.status };
}

async function survey(world: World, input: SurveyInput): Promise<NightPlan> {
  const { bank, dryRun } = input;
  const { blueprint } = (await world.store.blueprints.find(bank)) ?? {};
  if (!blueprint) throw new InputError('The bank has no blueprint any more.');
  const { holdings: memory } = world.store.nights;
  const [entries, readings] = [await memory.entries(bank), await memory.readings(bank)];
  const plan: NightPlan = {
    blueprint,
    subjects: [],
    troubles: [],
    unfilled: 0,
    sources: { unchanged: 0, changed: 0, unread: 0 },
  };
  const holdings: Holding[] = [];
  for (const [pipeline, surveyOf] of SURVEYS) {
    const part = blueprint.parts[pipeline];
    const stock = new Stocktaking(world, bank, blueprint, part, readings, async (name, reading) => {
      if (!dryRun) await memory.putReading(bank, name, reading);
    });
    const own = entries.filter(
      ({ kind, type, staged, link }) => kind === pipeline && type !== 'imported' && !staged && (part || link),
    );
    for (const holding of await surveyOf(stock, own)) holdings.push(holding);
    plan.troubles = plan.troubles.concat(stock.troubles);
    for (const state of ['unchanged', 'changed', 'unread'] as const) plan.sources[state] += stock.counts[state];
  }
  recallVerdicts(await world.store.nights.holds.of(bank), holdings);
  applyPolicy(
    blueprint,
    holdings.flatMap(({ members }) => members),
  );

  const staged = stagedBySubject(entries, holdings);
  if (!dryRun) await memory.discardStaged(staged.get('')?.map(({ id }) => id) ?? []);
  const tagged = holdings.flatMap(({ tags, members }) =>
    tags ? members.filter(({ entry }) => isLive(entry)).map(({ entry }) => ({ id: entry.id, input: tags })) : [],
  );
  if (!dryRun) await world.store.items.tags.give(tagged);
  const tried = await memory.shortfalls(bank);
  for (const { members, ...subject } of holdings) {
    const part = subject.file ? blueprint.parts[subject.pipeline] : undefined;
    const effort = world.hash(
      JSON.stringify([subject.basis, { ...part?.settings, prices: undefined, tags: undefined }]),
    );
    const earlier = tried.get(subject.subject);
    const shortfalls = earlier?.effort === effort && !input.retry ? earlier.shortfalls : {};
    const observations = members.map(({ seen }) => seen);
    const want = subject.count === undefined ? (part?.want ?? {}) : { [MATH_GROUP]: subject.count };
    const planned: SubjectPlan = { ...subject, want, observations, effort, shortfalls };
    const ready = staged.get(subject.subject) ?? [];
    const hasWork =
      members.some(({ entry }) => !isSettled(entry, subject)) ||
      diffSubject(planned.want, members, ready).changes.length > 0 ||
      orderFor(input.nightId, planned, members, ready);
    if (hasWork) {
      plan.subjects.push(planned);
      continue;
    }
    plan.unfilled += unfilledAsItIs(planned, members);
    plan.troubles.push(...troublesOfShortfalls(subject.label, shortfalls));
  }
  return plan;
}

/** What an earlier night made and did not commit is paid for. What is outdated since comes under ''. */
function stagedBySubject(entries: Entry[], holdings: Holding[]): Map<string, Entry[]> {
  const bases = new Map(holdings.map(({ subject, basis }) => [subject, basis]));
  return groupBy(
    entries.filter((entry) => entry.staged),
    ({ link }) => (link && bases.get(link.subject) === link.basis ? link.subject : ''),
  );
}
