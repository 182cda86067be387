// What a night's steps hand to one another. It stays in the store, and out of the history.
import { groupBy } from '../group-by.js';
import type { Tags } from '../items/item.js';
import type { Blueprint, Pipeline } from './blueprint.js';
import type { Entry, Link, Member, Observation } from './member.js';
import type { NightSummary, Trouble } from './report.js';
import type { Shortfall } from './shortfall.js';

/** A document or a maths problem, as it is tonight. */
export interface Subject extends Pick<Link, 'subject' | 'source' | 'basis'> {
  pipeline: Pipeline;
  /** Its name in a run and in a report, such as `angles.txt, problem 3`. */
  label: string;
  /** The stored document or problem. Absent when the subject is gone. */
  file?: string;
  tags?: Tags;
  /** An item model: how many items it is to have. It has no item of its own, and all are variants. */
  count?: number;
}

export interface SubjectPlan extends Subject {
  want: Record<string, number>;
  observations: Observation[];
  /** Names the content and the settings that `shortfalls` are about. */
  effort: string;
  shortfalls: Record<string, Shortfall>;
}

/** Only the subjects with something to do are in it. */
export interface NightPlan extends Pick<NightSummary, 'sources' | 'unfilled'> {
  blueprint: Blueprint;
  subjects: SubjectPlan[];
  troubles: Trouble[];
}

/** An item for the Evaluator to answer again. */
export interface Doubt {
  item: string;
  version: number;
  passageFile: string;
}

export interface Verdict {
  item: string;
  /** `broken`: the model could not be reached. `unjudged`: it gave no usable reply. */
  outcome: 'holds' | 'fails' | 'unjudged' | 'broken';
  detail?: string;
}

/** What a run's agents need to know of the night that asked for one of its sources. */
export interface Order extends Pick<Link, 'subject' | 'source' | 'basis'> {
  night: string;
  types: string[];
  /** Items that the night will retire for their evidence. A new item may resemble them. */
  leaving: string[];
  /** Items that a new one must differ from. */
  others: string[];
  /** Maths: the item to vary, when the bank has it already. */
  original?: string;
}

export function orderName(source: number): string {
  return `order/${source}`;
}

/** An item whose doubt was not settled keeps its old passage, which still fits its key. */
function withVerdict(seen: Observation, verdict: Verdict | undefined): Observation {
  if (!seen.doubtful) return seen;
  if (verdict?.outcome === 'holds') return { ...seen, doubtful: false };
  const rest = { ...seen, refresh: undefined };
  if (verdict?.outcome === 'fails')
    return { ...rest, doubtful: false, gone: 'no-longer-holds', detail: verdict.detail };
  return verdict?.outcome === 'unjudged' ? { ...rest, doubtful: false, remark: 'not-judged' } : rest;
}

export type Standing = (plan: SubjectPlan) => { members: Member[]; staged: Entry[] };

/** The bank as it is now, seen through the plan. */
export function standingOf(entries: Entry[], verdicts: Verdict[]): Standing {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const verdictOf = new Map(verdicts.map((verdict) => [verdict.item, verdict]));
  const staged = groupBy(
    entries.filter((entry) => entry.staged),
    ({ link }) => link?.subject ?? '',
  );
  return (plan) => ({
    members: plan.observations.flatMap((seen) => {
      const entry = byId.get(seen.id);
      return entry ? [{ entry, seen: withVerdict(seen, verdictOf.get(seen.id)) }] : [];
    }),
    staged: staged.get(plan.subject)?.filter(({ link }) => link?.basis === plan.basis) ?? [],
  });
}
