import { MOST_ITEMS_PER_SOURCE } from '../runs/size.js';
import { diffSubject } from './diff.js';
import { type Entry, MATH_GROUP, type Member } from './member.js';
import type { Order, SubjectPlan } from './plan.js';
import { itemsToAsk } from './shortfall.js';

/** Years of rotation leave many retired items, and a source has only so many questions in it. */
const MOST_RETIRED_AVOIDED = 20;

/** What to make for a subject, if anything. What one run cannot take waits for the next night. */
export function orderFor(night: string, plan: SubjectPlan, members: Member[], staged: Entry[]): Order | undefined {
  const { subject, source, basis, want, shortfalls } = plan;
  const types = Object.entries(diffSubject(want, members, staged).lacks)
    .flatMap(([group, lack]) => Array<string>(itemsToAsk(lack, shortfalls[group])).fill(group))
    .slice(0, MOST_ITEMS_PER_SOURCE)
    .map((group) => (group === MATH_GROUP ? 'variant' : group));
  if (types.length === 0 || !plan.file) return undefined;

  const outdated = ({ seen }: Member): boolean => seen.gone === 'evidence-changed' || seen.gone === 'no-longer-holds';
  const leaving = members.filter(outdated).map(({ entry }) => entry.id);
  const entries = members.filter((member) => !outdated(member)).map(({ entry }) => entry);
  // What left for its evidence may be asked again; what was rejected, flagged or lately rotated out may not.
  const retired = entries.filter(({ status, link }) => status === 'retired' && !link?.retiredFrom);
  const others = [
    ...entries.filter(({ status }) => status !== 'retired'),
    ...retired.filter(({ flags }, index) => flags.length > 0 || index >= retired.length - MOST_RETIRED_AVOIDED),
    ...staged,
  ];
  // A problem makes the same item every time, so one that was rejected is followed by variants.
  const original = [...others, ...entries].find(({ type }) => type === 'problem')?.id;
  if (plan.pipeline === 'math' && !original && plan.count === undefined) types[0] = 'problem';
  return { night, subject, source, basis, types, leaving, others: others.map(({ id }) => id), original };
}
