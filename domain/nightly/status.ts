// A night's status and its reason. `finished` means that the bank is as its blueprint asks.
import type { Hold } from './hold.js';
import type { NightStatus, NightSummary, Trouble } from './report.js';

export interface Ending {
  status: Exclude<NightStatus, 'running' | 'cancelled'>;
  reason?: string;
}

interface Course {
  /** The subjects on which something broke, and whether that is all that had work. */
  faults: Trouble[];
  allBroke: boolean;
  stopped?: string;
  holds: Hold[];
  /** Whether it asked for items, and how many of them the checks or their sources refused. */
  asked: boolean;
  refused: number;
}

const items = (count: number): string => `${count} item${count === 1 ? '' : 's'}`;

function heldReason(holds: Hold[]): string | undefined {
  const waiting = holds.filter(({ state }) => state === 'waiting');
  const leaving = waiting.flatMap((hold) => hold.items);
  if (leaving.length === 0) return undefined;
  const from = waiting.length === 1 ? waiting[0]?.source : `${waiting.length} sources`;
  const reviewed = leaving.filter((item) => item.reviewed).length;
  return `Retiring ${items(leaving.length)} of ${from}, ${reviewed} of them reviewed, waits for a person.`;
}

export function endingOf(
  { counts, unfilled, sources }: Pick<NightSummary, 'counts' | 'unfilled' | 'sources'>,
  { faults, allBroke, stopped, holds, asked, refused }: Course,
): Ending {
  const others = faults.length > 1 ? ` (and ${faults.length - 1} more)` : '';
  const broke = faults[0] && `${faults[0].source}${others}: ${faults[0].message}`;
  if (allBroke) return { status: 'failed', reason: broke };
  const held = heldReason(holds);
  if (held) return { status: 'held', reason: [held, stopped ?? broke].filter(Boolean).join(' Also, ') };
  if (asked && unfilled > 0 && counts.added + counts.changed + counts.retired === 0)
    return { status: 'failed', reason: stopped ?? broke ?? 'None of the items that it asked for could be made.' };
  const short = refused > 0 ? `${items(unfilled)} could not be made.` : `The bank is ${items(unfilled)} short.`;
  const unread = sources.unread > 0 ? `${sources.unread} of its sources could not be read.` : undefined;
  const reason = stopped ?? broke ?? (unfilled > 0 ? short : unread);
  return { status: reason ? 'partial' : 'finished', reason };
}
