// Printed forms of a test. Form A is the bank's own order. The others depend only on their letter and on the items'
// ids, so that a student copy and a key printed apart agree, and responses can be traced back.
import type { Item, Option } from '../items/item.js';
import { seededRandom, shuffled } from '../random.js';

export const MOST_FORMS = 26;

/** Such options mean something else in another order. */
const NAMES_OTHER_OPTIONS = /\b(?:[Aa]bove|[Bb]elow|anteriores)\W*$|\b[A-E],? (?:and|or|nor|&|y) [A-E]\b|\b[Bb]oth$/;

/** Items on one passage stay together, and so form a group. */
export function formGroups<T extends { id: string; passageFile: string | null }>(entries: T[], form: number): T[][] {
  const byPassage = new Map<string, T[]>();
  for (const entry of entries) {
    const name = entry.passageFile ?? entry.id;
    if (!byPassage.has(name)) byPassage.set(name, []);
    byPassage.get(name)?.push(entry);
  }
  const groups = [...byPassage.values()];
  if (form === 0) return groups;
  const random = seededRandom('form', form);
  return shuffled(groups, random).map((group) => shuffled(group, random));
}

export function formOptions({ id, options }: Pick<Item, 'id' | 'options'>, form: number): Option[] {
  const isFixed = form === 0 || options.some(({ text }) => NAMES_OTHER_OPTIONS.test(text));
  return isFixed ? options : shuffled(options, seededRandom('form', form, id));
}
