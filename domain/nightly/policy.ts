// Which sound items a night replaces all the same: those that learners' answers flagged, and those due to rotate.
import type { Policy } from './blueprint.js';
import { isLive, type Member } from './member.js';

/** Marks the observations. `members` are all the items that the blueprint looks after tonight. */
export function applyPolicy({ rotate = {}, replaceFlagged = [] }: Policy, members: Member[]): void {
  const standing = members.filter(({ entry, seen }) => isLive(entry) && !seen.gone);
  for (const { entry, seen } of standing) {
    const flags = entry.flags.filter((flag) => replaceFlagged.includes(flag));
    // A key in doubt must not wait for its replacement.
    if (flags.includes('suspect_key')) seen.gone = 'suspect-key';
    else if (flags.includes('dead_distractor')) seen.swap = 'dead-distractor';
  }

  const free = standing.filter(
    ({ entry, seen }) =>
      !seen.gone &&
      !seen.swap &&
      !entry.edited &&
      entry.type !== 'problem' &&
      (entry.status === 'draft' || rotate.approved),
  );
  for (const { entry, seen } of free) if (rotate.variants && entry.type === 'variant') seen.swap = 'rotated';
  const turnOf = ({ entry }: Member): number => Date.parse(entry.link?.turn ?? entry.madeAt);
  const others = free.filter(({ seen }) => !seen.swap).toSorted((a, b) => turnOf(a) - turnOf(b));
  const rest = standing.filter(({ entry }) => !(rotate.variants && entry.kind === 'math'));
  // The small term keeps 0.1 × 30 from rounding up to 4.
  const count = Math.ceil((rotate.share ?? 0) * rest.length - 1e-9);
  for (const { seen } of others.slice(0, Math.max(0, count))) seen.swap = 'rotated';
}
