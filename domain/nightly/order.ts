import { diffSubject } from './diff.js';
import { type Entry, isLive, MATH_GROUP, type Member } from './member.js';
import type { Order, SubjectPlan } from './plan.js';
import { itemsToAsk } from './shortfall.js';

/** A run's limit for one source. What is left over waits for the next night. */
const MOST_ITEMS = 500;

/** What to make for a subject, if anything. */
export function orderFor(night: string, plan: SubjectPlan, members: Member[], staged: Entry[]): Order | undefined {
  const { subject, source, basis, want, shortfalls } = plan;
  const types = Object.entries(diffSubject(want, members, staged).lacks)
    .flatMap(([group, lack]) => Array<string>(itemsToAsk(lack, shortfalls[group])).fill(group))
    .slice(0, MOST_ITEMS)
    .map((group) => (group === MATH_GROUP ? 'variant' : group));
  if (types.length === 0 || !plan.file) return undefined;

  const outdated = ({ seen }: Member): boolean => seen.gone === 'evidence-changed' || seen.gone === 'no-longer-holds';
  const leaving = members.filter(outdated).map(({ entry }) => entry.id);
  // What left for its evidence may be asked again; what was rejected, flagged or rotated out may not.
  const current = ({ entry, seen }: Member): boolean => !entry.link?.retiredFrom || isLive(entry) || !!seen.back;
  const others = [...members.filter((member) => !outdated(member) && current(member)).map(({ entry }) => entry), ...staged];
  // A problem makes the same item every time, so one that was rejected is followed by variants.
  const original = [...others, ...members.map(({ entry }) => entry)].find(({ type }) => type === 'problem')?.id;
  if (plan.pipeline === 'math' && !original) types[0] = 'problem';
  return { night, subject, source, basis, types, leaving, others: others.map(({ id }) => id), original };
}
