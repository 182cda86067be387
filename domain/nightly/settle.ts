// Turns a night's plan, and what came of its work, into everything that its commit writes.
import type { Evidence, ItemStatus } from '../items/item.js';
import type { Failure } from '../runs/run.js';
import { diffSubject, unfilledIn } from './diff.js';
import { type Hold, holdsAfter, type Tonight, tonight } from './hold.js';
import {
  asSeen,
  type Entry,
  groupOf,
  isLive,
  isReviewed,
  isTouched,
  type Link,
  type Member,
  refreshOf,
} from './member.js';
import type { NightPlan, SubjectPlan, Verdict } from './plan.js';
import { type Change, emptySummary, type NightSummary, type Reason, type ReportLine, type Trouble } from './report.js';
import { itemsToAsk, type Shortfall, shortfallAfter } from './shortfall.js';
import { type Ending, endingOf } from './status.js';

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
  night: string;
  /** The bank's, as people have left them. */
  holds: Hold[];
  verdicts: Verdict[];
  /** The subjects that the night asked items of. */
  ordered: string[];
  misses: Miss[];
  /** Why the night stopped before its work was done. */
  stopped?: string;
  now: string;
}

export interface Settlement {
  status: Ending['status'];
  summary: Omit<NightSummary, 'runs' | 'usage'>;
  /** Only an item that is not in the store brings its own `stem`. */
  lines: (Omit<ReportLine, 'stem'> & { stem?: string })[];
  /** Staged items that join the bank. */
  published: string[];
  statuses: { id: string; status: ItemStatus }[];
  /** Items that take a staged item's content as their next version. */
  rewrites: { id: string; from: string }[];
  /** A new passage is a draft's next version, and is only offered to an approved item. */
  refreshes: { id: string; evidence: Evidence[]; passageFile?: string; approved: boolean }[];
  links: (Link & { id: string })[];
  shortfalls: Pick<SubjectPlan, 'subject' | 'effort' | 'shortfalls'>[];
  /** All of the bank's, from now on. */
  holds: Hold[];
}

export function troublesOfShortfalls(source: string, shortfalls: Record<string, Shortfall>): Trouble[] {
  return Object.entries(shortfalls).flatMap(([group, { givenUp, reason }]): Trouble[] => {
    const message = `${givenUp} ${group} item(s) will not be tried for again: ${reason}`;
    return givenUp > 0 ? [{ source, kind: 'given-up', message }] : [];
  });
}

/**
 * A subject on which something broke stays as it was, and so does a source whose change is held. If every subject that
 * had work broke, the night has failed.
 */
export function settle(plan: NightPlan, entries: Entry[], outcome: Outcome): Settlement {
  const bank = tonight(plan, entries, outcome.verdicts, outcome.holds);
  const brokenChecks = new Map(outcome.verdicts.filter((v) => v.outcome === 'broken').map((v) => [v.item, v.detail]));
  const missesOf = new Map<string, Miss[]>(outcome.ordered.map((subject) => [subject, []]));
  for (const miss of outcome.misses) missesOf.get(miss.subject)?.push(miss);
  const faultOf = ({ subject, observations }: SubjectPlan): string | undefined =>
    missesOf.get(subject)?.find(({ kind }) => kind === 'error')?.reason ??
    observations.map(({ id }) => brokenChecks.get(id)).find(Boolean);

  const worked = plan.subjects
    .filter(({ source }) => !bank.held.has(source))
    .filter((s) => missesOf.has(s.subject) || s.observations.some((seen) => seen.doubtful));
  const faults = worked.flatMap((subject): Trouble[] => {
    const message = faultOf(subject);
    return message ? [{ source: subject.label, kind: 'failed', message }] : [];
  });
  const allBroke = faults.length > 0 && faults.length === worked.length;
  const { runs: _, usage: __, ...empty } = emptySummary();
  const summary = { ...empty, sources: plan.sources, unfilled: plan.unfilled, troubles: [...faults, ...plan.troubles] };
  const writes = { published: [], statuses: [], rewrites: [], refreshes: [], links: [], shortfalls: [], holds: [] };
  const settlement: Settlement = { status: 'finished', summary, lines: [], ...writes };
  for (const subject of plan.subjects) {
    const { members, staged } = bank.standing(subject);
    const held = bank.held.has(subject.source);
    if (held || allBroke || faultOf(subject)) summary.unfilled += unfilledAsItIs(subject, members, !held);
    else settleSubject(settlement, subject, members, staged, missesOf.get(subject.subject) ?? [], outcome.now);
  }
  settleHolds(settlement, plan, bank, outcome);

  const { counts, troubles } = summary;
  for (const { change } of settlement.lines) counts[change]++;
  counts.kept = entries.filter((entry) => isLive(entry) && !entry.staged).length - counts.changed - counts.retired;
  const { stopped, ordered, misses } = outcome;
  const course = { faults, allBroke, stopped, asked: ordered.length > 0, refused: misses.length };
  const { status, reason } = endingOf(summary, { ...course, holds: settlement.holds });
  Object.assign(summary, { reason, troubleCount: troubles.length, troubles: troubles.slice(0, MOST_TROUBLES) });
  return { ...settlement, status };
}

/** What a subject lacks when the night leaves it alone. */
export function unfilledAsItIs({ want }: SubjectPlan, members: Member[], renewing = true): number {
  const standing = members.map(({ entry, seen }) => asSeen(entry, renewing ? { swap: seen.swap } : {}));
  return unfilledIn(diffSubject(want, standing, []));
}

function settleHolds(settlement: Settlement, plan: NightPlan, bank: Tonight, { holds, night, now }: Outcome): void {
  const retirements = settlement.lines.filter(({ change }) => change === 'retired');
  const accepted = holds.filter(({ state }) => state === 'accepted');
  const acceptedBy = new Map(accepted.flatMap(({ items, decidedBy }) => items.map(({ item }) => [item, decidedBy])));
  for (const line of retirements) line.acceptedBy = acceptedBy.get(line.item);
  const retired = new Set(retirements.map(({ item }) => item));
  settlement.holds = holdsAfter(plan, bank, holds, { id: night, now, retired });
  const lines = settlement.holds
    .filter(({ state }) => state === 'waiting')
    .flatMap(({ source, items }) =>
      items.map(({ reason, basis: _, ...item }) => ({ ...item, source, because: reason })),
    );
  settlement.summary.held = lines.length;
  settlement.lines = [
    ...lines.map((line) => ({ ...line, change: 'kept', reason: 'held' }) as const),
    ...settlement.lines,
  ];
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
  const lines: Settlement['lines'] = [];
  const report = (entry: Entry, change: Change, version = entry.version): void => {
    lines.push({ ...change, version, source: plan.label, reviewed: isReviewed(entry) });
  };
  for (const member of members) {
    const { entry } = member;
    const change = changeOf.get(entry.id);
    const status = statusAfter(entry, change);
    if (status !== entry.status) settlement.statuses.push({ id: entry.id, status });
    const successor = change?.change === 'changed' ? change.replaces : undefined;
    if (successor) settlement.rewrites.push({ id: entry.id, from: successor });
    const refresh = isLive({ status }) ? refreshOf(member) : undefined;
    if (refresh) settlement.refreshes.push({ id: entry.id, ...refresh, approved: status === 'approved' });
    const added = Number(!!successor || (!!refresh?.passageFile && status === 'draft'));
    settlement.links.push({ id: entry.id, ...linkAfter(plan, member, change, added, now) });
    if (change) report(entry, successor ? { ...change, replaces: undefined } : change, entry.version + added);
  }
  for (const entry of staged) {
    const change = changeOf.get(entry.id);
    if (!change) continue;
    settlement.published.push(entry.id);
    report(entry, change);
  }
  settlement.lines.push(...lines.sort((a, b) => LINE_ORDER.indexOf(a.change) - LINE_ORDER.indexOf(b.change)));

  const { summary } = settlement;
  const shortfalls: Record<string, Shortfall> = {};
  for (const [group, lack] of Object.entries(lacks)) {
    const refusal = misses.find(({ type }) => groupOf({ kind: plan.pipeline, type }) === group)?.reason;
    const shortfall = shortfallAfter(plan.shortfalls[group], lack.needed, refusal);
    if (shortfall) shortfalls[group] = shortfall;
    const missed = itemsToAsk(lack, shortfall);
    const message = `${missed} ${group} item(s) could not be made: ${refusal}`;
    if (refusal && missed > 0) summary.troubles.push({ source: plan.label, kind: 'unfilled', message });
  }
  settlement.shortfalls.push({ subject: plan.subject, effort: plan.effort, shortfalls });
  summary.troubles.push(...troublesOfShortfalls(plan.label, shortfalls));
  summary.unfilled += unfilledIn({ lacks });
}

function statusAfter({ status, link }: Entry, change: Change | undefined): ItemStatus {
  if (change?.change === 'retired') return 'retired';
  if (change?.change === 'changed') return 'draft';
  return change?.reason === 'restored' ? (link?.retiredFrom ?? 'draft') : status;
}

function linkAfter(
  plan: SubjectPlan,
  member: Member,
  change: Change | undefined,
  newVersions: number,
  now: string,
): Link {
  const { entry, seen } = member;
  // No item has version 0, so the next night looks at this one again.
  const unsettled = seen.doubtful || seen.spared || (isTouched(member) && (seen.gone || entry.busy));
  const reversible = change?.change === 'retired' && REVERSIBLE.includes(change.reason);
  const stillRetired = entry.status === 'retired' && !change;
  return {
    subject: plan.subject,
    source: plan.source,
    basis: unsettled ? '' : plan.basis,
    version: unsettled ? 0 : seen.version + newVersions,
    adopted: entry.link?.adopted ?? true,
    turn: seen.swap === 'rotated' ? now : (entry.link?.turn ?? entry.madeAt),
    retiredFrom: reversible ? entry.status : stillRetired ? entry.link?.retiredFrom : undefined,
  };
}
