// The order of a form's questions, and of their options.
import { groupBy } from '../group-by.js';
import type { Item } from '../items/item.js';
import { deal } from '../items/options.js';
import { needsItsOrder } from '../learners/forms.js';
import { seededRandom, shuffled } from '../random.js';
import { type Candidate, likeness } from './candidate.js';
import { shareOf } from './difficulty.js';
import { mean } from './shortlist.js';

export interface Seat {
  item: Candidate;
  section: number;
}

/** A passage's questions, or one that stands alone. */
interface Block extends Seat {
  seats: Seat[];
  /** A passage whose questions go on into a later section ends its first one. */
  lastSection: number;
  share: number;
}

/** From the surest sign that two forms' questions stand for each other to the weakest. */
const PARTNERS: ((item: Candidate) => unknown)[] = [
  ({ id }) => id,
  ({ family }) => family,
  (item) => (item.passage ? 'passage' : likeness(item)),
  ({ type, tags }) => `${type} ${tags.topic}`,
  () => '',
];

function blocksOf(form: Seat[]): Block[] {
  const inSections = form.toSorted((a, b) => a.section - b.section);
  return [...groupBy(inSections, ({ item }) => item.passage ?? item.id).values()]
    .map((seats) => ({
      ...(seats[0] as Seat),
      seats,
      lastSection: seats.at(-1)?.section ?? 0,
      share: mean(seats.map(({ item }) => shareOf(item))),
    }))
    .sort((a, b) => a.section - b.section || a.lastSection - b.lastSection || b.share - a.share);
}

function following(first: Block[], blocks: Block[]): Block[] {
  const places = new Map<Block, number>();
  const open = new Map(first.entries());
  for (const sign of PARTNERS) {
    const nameOf = ({ item, section }: Block): string => `${section} ${sign(item)}`;
    const waiting = groupBy(open, ([, block]) => nameOf(block));
    for (const block of blocks) {
      const [place] = (!places.has(block) && waiting.get(nameOf(block))?.shift()) || [];
      if (place === undefined) continue;
      places.set(block, place);
      open.delete(place);
    }
  }
  const placeOf = (block: Block): number => places.get(block) ?? first.length;
  return blocks.toSorted((a, b) => a.section - b.section || a.lastSection - b.lastSection || placeOf(a) - placeOf(b));
}

/** By section and from easy to hard, with a passage's questions together, and like questions at one number on every form. */
export function laidOut(forms: Seat[][]): Seat[][] {
  const first = blocksOf(forms[0] ?? []);
  return forms.map((form) => following(first, blocksOf(form)).flatMap(({ seats }) => seats));
}

/** The keys are dealt evenly over the letters. Options that speak of each other keep their order. */
export function shuffledOptions({ id, options, key }: Item, position: number, ...seed: (string | number)[]): string[] {
  const ids = options.map((option) => option.id);
  if (typeof key !== 'string' || needsItsOrder(options)) return ids;
  const others = shuffled(
    ids.filter((other) => other !== key),
    seededRandom(...seed, id),
  );
  return others.toSpliced(deal(position, ids.length, ...seed), 0, key);
}
