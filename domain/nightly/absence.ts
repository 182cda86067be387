// What becomes of the items of a source that could not be read tonight. In doubt, they stay.
import { type BlueprintSource, baseName, isWithin, sourceName } from './blueprint.js';
import type { Trouble } from './report.js';

const DAY_MS = 24 * 3600_000;

/** `removed`: the blueprint no longer names it. `missing`: it does, and nothing is there. */
export type Absence = 'removed' | 'missing' | 'unreadable';

export function absenceOf(name: string, sources: BlueprintSource[], unread: Trouble[]): Absence {
  if (unread.some(({ source, kind }) => kind === 'unreadable' && isWithin(name, source))) return 'unreadable';
  const roots = sources.map(sourceName);
  if (roots.some((root) => isWithin(name, root))) return 'missing';
  // The blueprint may have followed it to a place that cannot be read yet.
  const mayHaveMoved = unread.some(({ source }) => roots.includes(source) || baseName(source) === baseName(name));
  return mayHaveMoved ? 'unreadable' : 'removed';
}

export function isOverdue(missingSince: string, now: string, afterDays: number | undefined): boolean {
  return afterDays !== undefined && Date.parse(now) - Date.parse(missingSince) >= afterDays * DAY_MS;
}
