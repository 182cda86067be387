// Chooses the items of each form. The solver finds forms that meet the blueprint, or proves what the bank lacks;
// exchanges then make them as alike as they can be.
import type { TestBlueprint } from './blueprint.js';
import { type Candidate, fits } from './candidate.js';
import { INFORMATION_TOLERANCE } from './difficulty.js';
import { evenedOut } from './even-out.js';
import { informationSpread } from './measures.js';
import { breaks, type Solve } from './programme.js';
import { Rules } from './rules.js';
import { byForm, type Choice, type Pool, questionsIn, reach, shortlist } from './shortlist.js';

export interface Placed {
  id: string;
  section: number;
}

export type Assembly =
  | { outcome: 'made'; forms: Placed[][] }
  /** The fullest forms that there are. */
  | { outcome: 'short'; forms: Placed[][] }
  | { outcome: 'contradictory' | 'late' };

export interface AssemblyTask {
  blueprint: TestBlueprint;
  candidates: Candidate[];
  seconds: number;
}

const FIRST_BREADTH = 2;
/** The deal's costs add up to about 1, and are only a preference. The exchanges finish what is left of the aims. */
const DEAL_GAP = 4;
const NODES = 100;

function formsOf(taken: Choice[], forms: number): Placed[][] {
  return byForm(taken, forms).map((form) => form.map(({ item, section }) => ({ id: item.id, section })));
}

/** Whether a section's pool has something, by `nameOf`, that its shortlist lacks. */
function leavesOut({ items }: Pool, offered: Choice[], nameOf: (item: Candidate) => string): boolean {
  return new Set(offered.map(({ item }) => nameOf(item))).size < new Set(items.map(nameOf)).size;
}

/** Whether each section is full, or has taken all that fits it. No longer shortlist could then do better. */
function isExhausted(pools: Pool[], taken: Choice[], forms: number): boolean {
  return pools.every(({ section: { count, marks }, items }, index) => {
    const own = taken.filter(({ section }) => section === index);
    return own.length === items.length || (!marks && byForm(own, forms).every(({ length }) => length === count));
  });
}

export function assemble({ blueprint, candidates, seconds }: AssemblyTask, solve: Solve): Assembly {
  const { forms = 1, sections } = blueprint;
  const end = Date.now() + 1000 * seconds;
  const left = (): number => (end - Date.now()) / 1000;
  const usable = candidates.filter(({ bar }) => !bar);
  const pools = sections.map((section) => ({ section, items: usable.filter(fits(section)) }));
  const questions = forms * pools.reduce((sum, pool) => sum + questionsIn(pool), 0);
  let best: { made: Choice[]; spread: number } | undefined;

  for (let breadth = FIRST_BREADTH; left() > 0; breadth *= 4) {
    const choices = shortlist(blueprint, pools, breadth);
    const rules = new Rules(blueprint, pools, choices);
    const [required, families, aims] = [rules.required(), rules.oneOfEachFamily(), rules.aims()];
    const couldWiden = (nameOf: (item: Candidate) => string): boolean =>
      pools.some((pool, index) =>
        leavesOut(
          pool,
          choices.filter(({ section }) => section === index),
          nameOf,
        ),
      );

    const dealt = { costs: choices.map(({ cost }) => cost / questions), rows: [...required, ...families, ...aims] };
    let { values, isProven } = solve(dealt, { seconds: left() / 2, nodes: NODES, gap: DEAL_GAP });
    // Before a bank is said to lack anything, that is proven with no preference in the way.
    if (!values || breaks(required, values))
      ({ values, isProven } = solve({ costs: choices.map(() => 0), rows: required }, { seconds: left(), gap: 1 }));
    if (!values && isProven) return { outcome: 'contradictory' };
    if (!values) break;
    const taken = [...choices.keys()].filter((index) => values[index]);
    const chosen = (indexes: number[]): Choice[] => indexes.map((index) => choices[index] as Choice);

    if (breaks(required, values)) {
      if (!isProven) break;
      const isPartial = reach(breadth) < forms || couldWiden(({ id }) => id);
      if (isPartial && !isExhausted(pools, chosen(taken), forms)) continue;
      return { outcome: 'short', forms: formsOf(chosen(taken), forms) };
    }
    if (breaks(families, values) && couldWiden(({ family }) => family) && left() > 0.8 * seconds) continue;
    const search = { choices, rules, held: { required, families, aims }, isLate: () => left() < 0 };
    const made = chosen(evenedOut(blueprint, search, taken));
    const spread = informationSpread(byForm(made, forms)) ?? 0;
    const isSecondTry = best !== undefined;
    if (!best || spread < best.spread) best = { made, spread };
    // Short calibrated forms may need more items to choose from.
    if (spread <= (blueprint.tolerance ?? INFORMATION_TOLERANCE) || isSecondTry || !couldWiden(({ id }) => id)) break;
  }
  return best ? { outcome: 'made', forms: formsOf(best.made, forms) } : { outcome: 'late' };
}
