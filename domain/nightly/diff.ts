// The diff of one subject. A night takes it twice: to learn what to make, and again inside the transaction that
// commits, on the bank as it is by then.
import { type Entry, groupOf, isLive, isReviewed, isTouched, type Member, refreshOf, wasOffered } from './member.js';
import type { Change } from './report.js';

export interface Lack {
  /** Empty places, and items that learners' answers showed to be weak. */
  needed: number;
  /** Items whose turn in the rotation has come. */
  due: number;
}

export interface Diff {
  /** In a `changed` line, `replaces` is the staged item whose content the item takes. */
  changes: Change[];
  /** By group. */
  lacks: Record<string, Lack>;
}

/** `want` is the count for each group, and `staged` the new items that are ready. */
export function diffSubject(want: Record<string, number>, members: Member[], staged: Entry[]): Diff {
  const diff: Diff = { changes: [], lacks: {} };
  for (const group of new Set([...Object.keys(want), ...members.map(({ entry }) => groupOf(entry))])) {
    const { changes, lack } = diffGroup(
      want[group] ?? 0,
      members.filter(({ entry }) => groupOf(entry) === group),
      staged.filter((entry) => groupOf(entry) === group),
    );
    diff.changes.push(...changes);
    diff.lacks[group] = lack;
  }
  return diff;
}

function diffGroup(want: number, members: Member[], staged: Entry[]): { changes: Change[]; lack: Lack } {
  const gone = members.flatMap((member): Change[] => {
    const { entry, seen } = member;
    if (!seen.gone || !isLive(entry) || isTouched(member)) return [];
    return [{ item: entry.id, change: 'retired', reason: seen.gone, detail: seen.detail }];
  });
  const { seated, surplus } = seat(want, members);
  const vacated = gone.map(({ item }) => item);
  const changes: Change[] = [...gone, ...surplus];

  const ready = staged.toSorted((a, b) => Number(b.type === 'problem') - Number(a.type === 'problem'));
  const places = Math.max(0, want - seated.length);
  const lack = { needed: Math.max(0, places - ready.length), due: 0 };
  const anyRejected = members.some(({ entry }) => entry.status === 'rejected');
  for (const { id } of ready.splice(0, places)) {
    const replaces = vacated.shift();
    const reason = replaces ? 'replacement' : anyRejected ? 'top-up' : 'new';
    changes.push({ item: id, change: 'added', reason, replaces });
  }

  let excess = seated.length - want;
  const weakFirst = (member: Member): number => Number(member.seen.swap === 'rotated');
  for (const member of seated.toSorted((a, b) => weakFirst(a) - weakFirst(b))) {
    const { entry, seen } = member;
    const swap = isLive(entry) && !isTouched(member) ? seen.swap : undefined;
    // Where the bank holds more than its count, a replacement would only be surplus.
    if (swap && excess-- > 0) {
      changes.push({ item: entry.id, change: 'retired', reason: swap });
      continue;
    }
    const successor = swap && ready.shift();
    if (swap && successor) {
      changes.push(...swapped(member, swap, successor));
      continue;
    }
    if (swap) lack[swap === 'rotated' ? 'due' : 'needed']++;
    changes.push(...stayed(member));
  }
  return { changes, lack };
}

/** Only a draft that a night made, and that nobody has worked on, is ever surplus. */
function isSafe(member: Member): boolean {
  const { entry, seen } = member;
  return isLive(entry) && (isReviewed(entry) || isTouched(member) || !!seen.spared || (entry.link?.adopted ?? true));
}

function rank(member: Member): number {
  const { entry, seen } = member;
  if (isSafe(member)) return 0;
  // What a person approved comes back, at the cost of the draft that stood in for it.
  if (isReviewed(entry)) return 1;
  if (entry.type === 'problem') return 2;
  return isLive(entry) ? (seen.swap ? 4 : 3) : 5;
}

function seat(want: number, members: Member[]): { seated: Member[]; surplus: Change[] } {
  const candidates = members
    .filter((member) => {
      const { entry, seen } = member;
      if (isTouched(member)) return isLive(entry);
      return !seen.gone && (isLive(entry) || (entry.status === 'retired' && seen.back));
    })
    .toSorted((a, b) => rank(a) - rank(b));
  const seats = Math.max(want, candidates.filter(isSafe).length);
  return {
    seated: candidates.slice(0, seats),
    surplus: candidates
      .slice(seats)
      .filter(({ entry }) => isLive(entry))
      .map(({ entry }) => ({ item: entry.id, change: 'retired', reason: 'surplus' })),
  };
}

/** A variant is the same question with other numbers, so it keeps its id. */
function swapped({ entry, seen }: Member, reason: Change['reason'], successor: Entry): Change[] {
  if (reason === 'rotated' && entry.type === 'variant' && successor.type === 'variant')
    return [{ item: entry.id, change: 'changed', reason, replaces: successor.id }];
  return [
    { item: entry.id, change: 'retired', reason, detail: seen.detail },
    { item: successor.id, change: 'added', reason: 'replacement', replaces: entry.id },
  ];
}

function stayed(member: Member): Change[] {
  const { entry, seen } = member;
  if (!isLive(entry)) return [{ item: entry.id, change: 'added', reason: 'restored' }];
  const { id: item } = entry;
  if (seen.spared) return [{ item, change: 'kept', reason: 'spared', because: seen.spared, detail: seen.detail }];
  const passageFile = refreshOf(member)?.passageFile;
  const because = seen.reworded ? 'evidence-reworded' : undefined;
  if (passageFile && entry.status === 'draft')
    return [{ item, change: 'changed', reason: because ?? 'passage-updated' }];
  if (passageFile && !wasOffered(entry, passageFile))
    return [{ item, change: 'kept', reason: 'passage-offered', because }];
  const overruled = isTouched(member) && (seen.gone ?? seen.swap);
  const reason = overruled ? 'reviewed-meanwhile' : (seen.remark ?? (entry.link ? undefined : 'adopted'));
  return reason ? [{ item, change: 'kept', reason }] : [];
}

/** The places that are empty, and the items that are due to be renewed. */
export function unfilledIn({ lacks }: Pick<Diff, 'lacks'>): number {
  return Object.values(lacks).reduce((sum, { needed, due }) => sum + needed + due, 0);
}
