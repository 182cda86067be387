// A half-copied file or a mistyped path looks just like a rewritten source. So a change that would take away much of
// what people have reviewed waits for one of them, and its source stays as it was meanwhile.
import { groupBy } from '../group-by.js';
import { isWithin } from './blueprint.js';
import { type Entry, isLive, isReviewed, isTouched, type Member } from './member.js';
import { type NightPlan, type Standing, standingOf, type Verdict } from './plan.js';
import type { Reason } from './report.js';

export const USUAL_HOLD_SHARE = 0.3;

/** `accepted`: the next night carries it out. `dismissed`: its items stay for as long as the cause does. */
export const HOLD_STATES = ['waiting', 'accepted', 'dismissed'] as const;

export interface HeldItem {
  item: string;
  version: number;
  reason: Reason;
  detail?: string;
  reviewed: boolean;
  /** The content that `reason` was found in. */
  basis: string;
}

/** The retirements that a night found due in one source. */
export interface Hold {
  id: string;
  /** The night that first held it. */
  night: string;
  source: string;
  state: (typeof HOLD_STATES)[number];
  items: HeldItem[];
  /** How many reviewed items the source has. */
  reviewedInSource: number;
  heldAt: string;
  decidedBy?: string;
  decidedAt?: string;
}

/** The bank as a night's step finds it. */
export interface Tonight {
  standing: Standing;
  /** By source. Nothing is checked, made or written for these. */
  held: Map<string, Pick<Hold, 'items' | 'reviewedInSource'>>;
  /** Each live item that the plan has a finding against, or still a doubt about. */
  findings: Map<string, HeldItem | 'doubt'>;
}

function itemsOf(holds: Hold[], state: Hold['state']): Map<string, HeldItem> {
  return new Map(holds.flatMap((hold) => (hold.state === state ? hold.items : [])).map((held) => [held.item, held]));
}

/** Keeps a bank from paying again, on each night of a hold, for the Evaluator's verdicts that led to it. */
export function recallVerdicts(holds: Hold[], subjects: { basis: string; members: Member[] }[]): void {
  const known = new Map(holds.flatMap(({ items }) => items).map((held) => [held.item, held]));
  for (const { basis, members } of subjects) {
    for (const { seen } of members) {
      const held = known.get(seen.id);
      if (seen.doubtful && held?.reason === 'no-longer-holds' && held.basis === basis && held.version === seen.version)
        Object.assign(seen, { doubtful: false, refresh: undefined, gone: held.reason, detail: held.detail });
    }
  }
}

function sparing(standing: Standing, dismissed: Map<string, HeldItem>): Standing {
  const spare = ({ entry, seen }: Member): Member => {
    const held = dismissed.get(entry.id);
    // To keep an item that its source has lost is not to vouch for a key that learners' answers doubt.
    const covered = held && seen.gone && (held.reason === 'suspect-key') === (seen.gone === 'suspect-key');
    return { entry, seen: covered ? { ...seen, gone: undefined, spared: seen.gone } : seen };
  };
  return (subject) => {
    const { members, staged } = standing(subject);
    return { members: members.map(spare), staged };
  };
}

export function tonight(plan: NightPlan, entries: Entry[], verdicts: Verdict[], holds: Hold[]): Tonight {
  const standing = sparing(standingOf(entries, verdicts), itemsOf(holds, 'dismissed'));
  const findings: Tonight['findings'] = new Map();
  const sourceOf = new Map(entries.map(({ id, link }) => [id, link?.source]));
  const leaving = new Map<string, HeldItem>();
  for (const subject of plan.subjects) {
    for (const member of standing(subject).members.filter(({ entry }) => isLive(entry))) {
      const { entry, seen } = member;
      const { id: item, version } = entry;
      sourceOf.set(item, subject.source);
      const reason = seen.gone ?? seen.spared;
      if (seen.doubtful) findings.set(item, 'doubt');
      if (!reason) continue;
      const found = { item, version, reason, detail: seen.detail, reviewed: isReviewed(entry), basis: subject.basis };
      findings.set(item, found);
      if (seen.gone && !isTouched(member)) leaving.set(item, found);
    }
  }

  const share = plan.blueprint.holdShare ?? USUAL_HOLD_SHARE;
  const accepted = itemsOf(holds, 'accepted');
  const waiting = new Map(holds.filter(({ state }) => state === 'waiting').map((hold) => [hold.source, hold]));
  const live = entries.filter((entry) => isLive(entry) && !entry.staged && sourceOf.get(entry.id) !== undefined);
  const isUndecided = ({ id, version }: Entry): boolean => accepted.get(id)?.version !== version;
  const loss = (own: Entry[]): number => own.filter(({ id }) => leaving.has(id)).length;
  const isLarge = (own: Entry[]): boolean => loss(own) > 1 && loss(own) / own.length > share;
  const wholeBank = isLarge(live.filter(isUndecided).filter(isReviewed));

  const held: Tonight['held'] = new Map();
  for (const [source = '', own] of share < 1 ? groupBy(live, ({ id }) => sourceOf.get(id)) : []) {
    const undecided = own.filter(isUndecided);
    const reviewed = undecided.filter(isReviewed);
    if (loss(reviewed) === 0) continue;
    // One reviewed item is no sign of an accident, unless many drafts go with it, or the source itself does.
    const alone =
      loss(reviewed) / reviewed.length > share &&
      (isLarge(undecided) || reviewed.some(({ id }) => leaving.get(id)?.reason.startsWith('source-')));
    // What a person was asked about is not done unasked because they have answered for another source.
    const asked = new Set(waiting.get(source)?.items.map(({ item }) => item));
    const stillAsked = reviewed.filter(({ id }) => asked.has(id));
    const unanswered = stillAsked.length > 0 && loss(stillAsked) === stillAsked.length;
    if (!wholeBank && !isLarge(reviewed) && !alone && !unanswered) continue;
    const items = own.flatMap(({ id }) => leaving.get(id) ?? []);
    held.set(source, { items, reviewedInSource: own.filter(isReviewed).length });
  }
  return { standing, held, findings };
}

const versionsIn = (items: HeldItem[]): string => items.map(({ item, version }) => `${item}@${version}`).join();

/** The bank's holds once the night has retired the items in `retired`. An id names one set of items, and no other. */
export function holdsAfter(
  { troubles }: NightPlan,
  { held, findings }: Tonight,
  before: Hold[],
  night: { id: string; now: string; retired: Set<string> },
): Hold[] {
  const unread = troubles.filter(({ kind }) => kind === 'missing' || kind === 'unreadable');
  const waiting = new Map(before.filter(({ state }) => state === 'waiting').map((hold) => [hold.source, hold]));
  const carried = before.flatMap((hold): Hold[] => {
    if (hold.state === 'waiting' && held.has(hold.source)) return [];
    const isUnread = unread.some(({ source }) => isWithin(hold.source, source) || source.startsWith(`${hold.source},`));
    if (hold.state === 'waiting') return isUnread && !hold.items.some(({ item }) => findings.has(item)) ? [hold] : [];
    const items = hold.items.flatMap((old) => {
      const found = findings.get(old.item);
      if (night.retired.has(old.item) || !(found || isUnread)) return [];
      return typeof found === 'object' && hold.state === 'dismissed' ? found : old;
    });
    return items.length > 0 ? [{ ...hold, items }] : [];
  });
  const current = [...held].map(([source, found], index): Hold => {
    const same = waiting.get(source);
    if (same && versionsIn(same.items) === versionsIn(found.items)) return { ...same, ...found };
    return { id: `${night.id}-${index + 1}`, night: night.id, source, state: 'waiting', heldAt: night.now, ...found };
  });
  return [...carried, ...current];
}
