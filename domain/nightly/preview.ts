// What a night would do if every check held and every item that it asked for were made.
import { type Hold, tonight } from './hold.js';
import type { Entry } from './member.js';
import { orderFor } from './order.js';
import type { NightPlan, Verdict } from './plan.js';
import { type Settlement, settle } from './settle.js';

function offersAfter(entries: Entry[], { refreshes, statuses }: Settlement): number {
  const refreshed = new Map(refreshes.map(({ id, passageFile }) => [id, passageFile]));
  const statusOf = new Map(statuses.map(({ id, status }) => [id, status]));
  return entries.filter(({ id, version, status, offer }) => {
    const standing = offer?.version === version ? offer.passageFile : undefined;
    const offered = refreshed.has(id) ? refreshed.get(id) : standing;
    const declined = offer?.declined && offer.passageFile === offered;
    return (statusOf.get(id) ?? status) === 'approved' && offered && !declined;
  }).length;
}

export function preview(
  plan: NightPlan,
  entries: Entry[],
  holds: Hold[],
  night: { night: string; now: string },
): Pick<Settlement, 'status' | 'summary' | 'lines'> {
  const doubts = new Set(
    plan.subjects.flatMap((s) => s.observations.flatMap((seen) => (seen.doubtful ? seen.id : []))),
  );
  const verdicts = [...doubts].map((item): Verdict => ({ item, outcome: 'holds' }));
  const { standing, held } = tonight(plan, entries, verdicts, holds);
  const imagined = new Map<string, Entry>();
  for (const subject of plan.subjects.filter(({ source }) => !held.has(source))) {
    const { members, staged } = standing(subject);
    const { pipeline: kind, source, basis } = subject;
    const link = { subject: subject.subject, source, basis, version: 1, adopted: false, turn: night.now };
    const usual = { version: 1, status: 'draft', edited: false, busy: false, staged: true, madeAt: night.now } as const;
    for (const type of orderFor(night.night, subject, members, staged)?.types ?? []) {
      const id = `new ${imagined.size}`;
      imagined.set(id, { id, kind, type, ...usual, flags: [], sourceName: source, sourceFile: '', link });
    }
  }
  const outcome = { ...night, verdicts, holds, ordered: [], misses: [] };
  const settlement = settle(plan, [...entries, ...imagined.values()], outcome);
  const { status, summary, lines } = settlement;
  return {
    status,
    summary: { ...summary, newPassages: offersAfter(entries, settlement) },
    lines: lines.map((line) => {
      const type = imagined.get(line.item)?.type;
      if (type) return { ...line, item: '', stem: `A new ${type} item` };
      const checked = doubts.has(line.item) && line.change !== 'retired' && line.reason !== 'held';
      return checked ? { ...line, reason: 'in-doubt', because: undefined } : line;
    }),
  };
}
