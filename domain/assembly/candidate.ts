// An item as assembly sees it.
import { disjointSets } from '../disjoint-sets.js';
import type { ItemContent, Provenance, Tags } from '../items/item.js';
import { matchesTags } from '../items/tags.js';
import type { Section, Wanted } from './blueprint.js';
import type { Measured } from './difficulty.js';
import { marksOf } from './marks.js';

/** Why an item may not go on a test. */
export type Bar = 'draft' | 'suspect' | 'stale' | 'withdrawn' | 'excluded';

export interface Candidate extends Measured, Pick<ItemContent, 'kind' | 'type'> {
  id: string;
  version: number;
  tags: Tags;
  isFreeForm: boolean;
  /** Equal for items on the same passage. */
  passage?: string;
  /** Equal for the variants of one question. */
  family: string;
  givesAway: string[];
  isDraft: boolean;
  bar?: Bar;
}

/** Gives each item's family. Variants are related through their item model, their original, or a chain of both. */
export function families(
  items: { id: string; provenance: Pick<Provenance, 'itemModel' | 'variantOf'> }[],
): (id: string) => string {
  const { root, join } = disjointSets();
  for (const { id, provenance } of items) {
    for (const relative of [provenance.variantOf, provenance.itemModel && `model ${provenance.itemModel}`])
      if (relative) join([relative, id]);
  }
  return root;
}

type Teller = Pick<Candidate, 'id' | 'givesAway'>;

export function areEnemies(one: Teller, other: Teller): boolean {
  return one.givesAway.includes(other.id) || other.givesAway.includes(one.id);
}

export function marksIn(section: Section | undefined, item: Candidate): number {
  return section?.marksEach ?? marksOf(item);
}

/** What two questions share when one can stand for the other on another form. */
export function likeness({ type, tags, isFreeForm }: Candidate): string {
  return JSON.stringify([type, tags.topic, tags.difficulty, tags.marks, isFreeForm]);
}

export function fits({ kind, type = [], tags = {} }: Wanted): (item: Candidate) => boolean {
  const types = [type].flat();
  return (item) =>
    (kind ?? item.kind) === item.kind &&
    (types.length === 0 || types.includes(item.type)) &&
    matchesTags(item.tags, tags);
}
