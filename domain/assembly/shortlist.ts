// The choices that the solver is given. Ten thousand items on five forms are too many, so each section offers a few
// times what it needs, dealt in sets of like items, one for each form. The costs make that deal the cheapest solution.
import { groupBy } from '../group-by.js';
import { type Random, seededRandom, shuffled } from '../random.js';
import { namedItems, type Section, type TestBlueprint } from './blueprint.js';
import { type Candidate, likeness, marksIn } from './candidate.js';
import { SHARE_TOLERANCE, shareOf, targetShare } from './difficulty.js';

/** In place of a form's number: on every form. */
export const ANCHOR = -1;

/** An item in a section of a form. */
export interface Choice {
  item: Candidate;
  section: number;
  form: number;
  cost: number;
  /** The items that were dealt with it. */
  set: Candidate[];
}

export function byForm<T extends Choice>(choices: T[], forms: number): T[][] {
  return Array.from({ length: forms }, (_, own) => choices.filter(({ form }) => form === own || form === ANCHOR));
}

/** The items that fit a section and may be used. */
export interface Pool {
  section: Section;
  items: Candidate[];
}

interface Dealt {
  items: Candidate[];
  /** A family's second set comes after every other set, a set that lacks items after the whole ones, and calibrated sets first. */
  round: number;
  order: number;
}

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** An estimate, where a section gives only its marks. */
export function questionsIn({ section, items }: Pool): number {
  return section.count ?? Math.ceil((section.marks ?? 0) / (mean(items.map((item) => marksIn(section, item))) || 1));
}

function chunks(items: Candidate[], size: number): Candidate[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function sets(pool: Candidate[], forms: number, random: Random, passages: string[]): Dealt[] {
  const byPassage = groupBy(shuffled(pool, random), ({ passage }) => passage);
  const byFamily = [...groupBy(byPassage.get(undefined) ?? [], ({ family }) => family).values()];
  const alike = (items: Candidate[]): Candidate[][] => [
    ...groupBy(items, (item) => `${likeness(item)} ${!item.parameters}`).values(),
  ];
  const unmeasured = (items: Candidate[]): number => (items.every(({ parameters }) => parameters) ? 0 : 0.25);
  const dealt = (items: Candidate[], round: number): Dealt => ({
    items,
    round: round + (items.length < forms ? 0.5 : 0) + unmeasured(items),
    order: random(),
  });
  return [
    ...passages.flatMap((passage, place) => {
      const items = byPassage.get(passage);
      return items ? { items, round: unmeasured(items), order: place / passages.length } : [];
    }),
    ...byFamily
      .filter((family) => family.length >= forms)
      .flatMap((family) => chunks(alike(family).flat(), forms).map(dealt)),
    ...alike(byFamily.filter((family) => family.length < forms).flat())
      .flatMap((items) => chunks(items, forms))
      .map((items) => dealt(items, 0)),
  ];
}

/** Sets on the target come first, and those above and below it take turns, so that the shortlist can reach it. */
function aimed(dealt: Dealt[], target: number): Dealt[] {
  const placed = dealt.map((set) => ({ set, off: mean(set.items.map(shareOf)) - target }));
  const sides = groupBy(placed, ({ off }) => (Math.abs(off) <= SHARE_TOLERANCE ? 0 : Math.sign(off)));
  const distance = ({ set, off }: (typeof placed)[number]): number => set.round + Math.abs(off) + 0.15 * set.order;
  return [...sides].flatMap(([side, members]) =>
    members
      .sort((a, b) => distance(a) - distance(b))
      .map(({ set }, place) => ({ ...set, order: side === 0 ? place / 3 : place })),
  );
}

/** To how many forms each item is offered. */
export const reach = (breadth: number): number => 2 * breadth + 1;

/** `breadth` is how many times its need each section offers. */
export function shortlist(blueprint: TestBlueprint, pools: Pool[], breadth: number): Choice[] {
  const { forms = 1, seed = 0, anchors } = blueprint;
  const named = new Set(namedItems(blueprint));
  // One order for all sections, so that they take their questions from the same passages.
  const passages = shuffled(
    [...new Set(pools.flatMap(({ items }) => items.flatMap(({ passage }) => passage ?? [])))],
    seededRandom(seed, 'passages'),
  );
  const homes = new Map(passages.map((passage, place) => [passage, place % forms]));

  return pools.flatMap((pool, section) => {
    const random = seededRandom(seed, section);
    const target = pool.section.difficulty ?? blueprint.difficulty;
    const dealt = sets(pool.items, forms, random, passages);
    const ranked = (target === undefined ? dealt : aimed(dealt, targetShare(target))).sort(
      (a, b) => a.round - b.round || a.order - b.order,
    );
    let room = breadth * forms * (questionsIn(pool) + 2);
    const offered = ranked.filter(({ items }, place) => {
      const isOffered = room > 0 || place < breadth * forms || items.some(({ id }) => named.has(id));
      room -= items.length;
      return isOffered;
    });
    const hasAnchors = forms > 1 && !!(pool.section.anchors ?? anchors);
    return offered.flatMap(({ items: set }, place) =>
      set.flatMap((item, member) => {
        const rank = (place + random() / 4) / offered.length;
        const home = homes.get(item.passage ?? '') ?? (place + member) % forms;
        const choice = (form: number, cost: number): Choice => ({ item, section, form, cost, set });
        const length = named.has(item.id) ? forms : Math.min(forms, reach(breadth));
        const own = Array.from({ length }, (_, away) => choice((home + away) % forms, rank + Math.sign(away)));
        // An anchor needs no partners, so it comes from the far end, and leaves the best sets whole.
        return hasAnchors ? [...own, choice(ANCHOR, 1 - rank)] : own;
      }),
    );
  });
}
