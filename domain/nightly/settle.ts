// Turns a night's plan, and what came of its work, into everything that its commit writes.
import type { Evidence, ItemStatus } from '../items/item.js';
import type { Failure } from '../runs/run.js';
import { diffSubject } from './diff.js';
import { type Entry, groupOf, isLive, isReviewed, isTouched, type Link, type Member } from './member.js';
import { type NightPlan, type SubjectPlan, standingOf, type Verdict } from './plan.js';
import type { Change, NightStatus, NightSummary, Reason, ReportLine, Trouble } from './report.js';
import { type Shortfall, shortfallAfter } from './shortfall.js';

const MOST_TROUBLES = 100;
const LINE_ORDER = ['retired', 'added', 'changed', 'kept'];
/** A retirement for one of these is undone if the source goes back to what it was. */
const REVERSIBLE: Reason[] = [
  'evidence-changed',
  'no-longer-holds',
  'problem-changed',
  'source-removed',
  'source-missing',
];

/** A slot that ended without an item, other than by the night's own stop. */
export interface Miss extends Failure {
  subject: string;
  type: string;
}

export interface Outcome {
  verdicts: Verdict[];
  /** The subjects that the night asked items of. */
  ordered: string[];
  misses: Miss[];
  /** Why the night stopped before its work was done. */
  stopped?: string;
  now: string;
}

export interface Settlement {
  status: Exclude<NightStatus, 'running' | 'cancelled'>;
  summary: Omit<NightSummary, 'runs' | 'usage'>;
  lines: Omit<ReportLine, 'stem'>[];
  /** Staged items that join the bank. */
  published: string[];
  statuses: { id: string; status: ItemStatus }[];
  /** Items that take a staged item's content as their next version. */
  rewrites: { id: string; from: string }[];
  refreshes: { id: string; evidence: Evidence[]; passageFile?: string }[];
  links: (Link & { id: string })[];
  shortfalls: Pick<SubjectPlan, 'subject' | 'effort' | 'shortfalls'>[];
}

export function troublesOfShortfalls(source: string, shortfalls: Record<string, Shortfall>): Trouble[] {
  return Object.entries(shortfalls).flatMap(([group, { givenUp, tries, reason }]): Trouble[] => {
    if (tries > 0) return [{ source, kind: 'unfilled', message: `A ${group} item was not made: ${reason}` }];
    const message = `${givenUp} ${group} item(s) will not be tried for again: ${reason}`;
    return givenUp > 0 ? [{ source, kind: 'given-up', message }] : [];
  });
}

/** A subject on which something broke stays as it was. If that is every subject that had work, the night has failed. */
export function settle(plan: NightPlan, entries: Entry[], outcome: Outcome): Settlement {
  const standing = standingOf(entries, outcome.verdicts);
  const brokenChecks = new Map(outcome.verdicts.filter((v) => v.outcome === 'broken').map((v) => [v.item, v.detail]));
  const missesOf = new Map<string, Miss[]>(outcome.ordered.map((subject) => [subject, []]));
  for (const miss of outcome.misses) missesOf.get(miss.subject)?.push(miss);
  const faultOf = ({ subject, observations }: SubjectPlan): string | undefined =>
    missesOf.get(subject)?.find(({ kind }) => kind === 'error')?.reason ??
    observations.map(({ id }) => brokenChecks.get(id)).find(Boolean);

  const worked = plan.subjects.filter((s) => missesOf.has(s.subject) || s.observations.some((seen) => seen.doubtful));
  const faults = worked.flatMap((subject): Trouble[] => {
    const message = faultOf(subject);
    return message ? [{ source: subject.label, kind: 'failed', message }] : [];
  });
  const failed = faults.length > 0 && faults.length === worked.length;
  const counts = { added: 0, kept: 0, changed: 0, retired: 0 };
  const troubles = [...faults, ...plan.troubles];
  const settlement: Settlement = {
    status: failed ? 'failed' : faults.length > 0 || outcome.stopped ? 'partial' : 'finished',
    summary: { counts, sources: plan.sources, unfilled: plan.unfilled, troubles, troubleCount: 0 },
    lines: [],
    published: [],
    statuses: [],
    rewrites: [],
    refreshes: [],
    links: [],
    shortfalls: [],
  };
  for (const subject of plan.subjects) {
    const { members, staged } = standing(subject);
    if (failed || faultOf(subject))
      settlement.summary.unfilled += emptyPlaces(
        subject,
        members.map(({ entry }) => entry),
      );
    else settleSubject(settlement, subject, members, staged, missesOf.get(subject.subject) ?? [], outcome.now);
  }

  for (const { change } of settlement.lines) counts[change]++;
  counts.kept = entries.filter((entry) => isLive(entry) && !entry.staged).length - counts.changed - counts.retired;
  const others = faults.length > 1 ? ` (and ${faults.length - 1} more)` : '';
  const broke = faults[0] && `${faults[0].source}${others}: ${faults[0].message}`;
  Object.assign(settlement.summary, {
    reason: failed ? broke : (outcome.stopped ?? broke),
    troubleCount: troubles.length,
    troubles: troubles.slice(0, MOST_TROUBLES),
  });
  return settlement;
}

export function emptyPlaces({ want }: SubjectPlan, entries: Entry[]): number {
  const live = entries.filter(isLive);
  const held = (group: string): number => live.filter((entry) => groupOf(entry) === group).length;
  return Object.entries(want).reduce((sum, [group, count]) => sum + Math.max(0, count - held(group)), 0);
}

function settleSubject(
  settlement: Settlement,
  plan: SubjectPlan,
  members: Member[],
  staged: Entry[],
  misses: Miss[],
  now: string,
): void {
  const { changes, lacks } = diffSubject(plan.want, members, staged);
  const changeOf = new Map(changes.map((change) => [change.item, change]));
  const after: Entry[] = [];
  const lines: Settlement['lines'] = [];
  const report = (entry: Entry, change: Change, version = entry.version): void => {
    lines.push({ ...change, version, source: plan.label, reviewed: isReviewed(entry) });
  };
  for (const member of members) {
    const { entry, seen } = member;
    const change = changeOf.get(entry.id);
    const link = linkAfter(plan, member, change, now);
    const status = statusAfter(entry, change);
    settlement.links.push({ id: entry.id, ...link });
    after.push({ ...entry, status });
    if (status !== entry.status) settlement.statuses.push({ id: entry.id, status });
    if (change?.change === 'changed' && change.replaces) {
      settlement.rewrites.push({ id: entry.id, from: change.replaces });
      report(entry, { ...change, replaces: undefined }, entry.version + 1);
    } else if (change) report(entry, change);
    if (seen.refresh && isLive({ status }) && entry.version === seen.version)
      settlement.refreshes.push({ id: entry.id, ...seen.refresh });
  }
  for (const entry of staged) {
    const change = changeOf.get(entry.id);
    if (!change) continue;
    settlement.published.push(entry.id);
    after.push(entry);
    report(entry, change);
  }
  settlement.lines.push(...lines.sort((a, b) => LINE_ORDER.indexOf(a.change) - LINE_ORDER.indexOf(b.change)));

  const shortfalls = Object.fromEntries(
    Object.entries(lacks).flatMap(([group, { needed }]) => {
      const refusal = misses.find(({ type }) => groupOf({ kind: plan.pipeline, type }) === group)?.reason;
      const shortfall = shortfallAfter(plan.shortfalls[group], needed, refusal);
      return shortfall ? [[group, shortfall]] : [];
    }),
  );
  settlement.shortfalls.push({ subject: plan.subject, effort: plan.effort, shortfalls });
  settlement.summary.troubles.push(...troublesOfShortfalls(plan.label, shortfalls));
  settlement.summary.unfilled += emptyPlaces(plan, after);
}

function statusAfter({ status, link }: Entry, change: Change | undefined): ItemStatus {
  if (change?.change === 'retired') return 'retired';
  if (change?.change === 'changed') return 'draft';
  return change?.reason === 'restored' ? (link?.retiredFrom ?? 'draft') : status;
}

function linkAfter(plan: SubjectPlan, member: Member, change: Change | undefined, now: string): Link {
  const { entry, seen } = member;
  // No item has version 0, so the next night looks at this one again.
  const unsettled = seen.doubtful || (isTouched(member) && (seen.gone || entry.busy));
  const reversible = change?.change === 'retired' && REVERSIBLE.includes(change.reason);
  const stillRetired = entry.status === 'retired' && !change;
  return {
    subject: plan.subject,
    source: plan.source,
    basis: unsettled ? '' : plan.basis,
    version: unsettled ? 0 : seen.version + (change?.change === 'changed' ? 1 : 0),
    adopted: entry.link?.adopted ?? true,
    turn: seen.swap === 'rotated' ? now : (entry.link?.turn ?? entry.madeAt),
    retiredFrom: reversible ? entry.status : stillRetired ? entry.link?.retiredFrom : undefined,
  };
}
