// Printed forms of a test. Form A is the bank's own order. The others depend only on their letter and on the items'
// ids, so that a student copy and a key printed apart agree, and responses can be traced back.
import { ALL_OF_THE_ABOVE } from '../checks/no-all-of-the-above.js';
import { NONE_OF_THE_ABOVE } from '../checks/no-none-of-the-above.js';
import type { Item, Option } from '../items/item.js';
import { seededRandom, shuffled } from '../random.js';
import type { Shuffle } from './shuffles.js';

export const MOST_FORMS = 26;

/** All that version 0.1 kept in place. Its printed forms are still handed in, and are marked by its shuffle. */
const FIRST_KEPT = /\b(?:[Aa]bove|[Bb]elow|anteriores)\W*$|\b[A-E],? (?:and|or|nor|&|y) [A-E]\b|\b[Bb]oth$/;

const LABEL = String.raw`\(?[a-e]\)?`;
const ABOUT_OTHER_OPTIONS = [
  FIRST_KEPT,
  ALL_OF_THE_ABOVE,
  NONE_OF_THE_ABOVE,
  /^\W*(?:all|none|any|each|both|either|neither|some|one|two|three|more than one) of (?:these|those|them|the others?)\b/i,
  /\b(?:of the|the (?:two|three)|listed|given|options?|answers?|choices?|statements?) (?:above|below|foregoing|preceding|previous)\b/i,
  /\b(?:other|previous|first|last|remaining|these) (?:\w+ )?(?:options?|answers?|choices?)\b|^\W*the (?:first|last) (?:two|three)\W*$/i,
  /^\W*(?:(?:they|these) are )?(?:both|either|neither|all)(?: (?:answers|options|choices|are|is|one|correct|true|right|false|wrong))*\W*$/i,
  /^\W*(?:other|something else|not (?:given|listed|here))\W*$|\b(?:options?|answers?|choices?) \(?(?:[b-e1-5]\b|a\)|a(?= and| or|,|$))/i,
  new RegExp(
    String.raw`^(?:both |either |neither |only )?${LABEL}(?:, ?${LABEL})*,? (?:and|or|nor|&|y|et|und|e) ${LABEL}(?!\w)`,
    'i',
  ),
  /^\W*(?:tod[ao]s|ningun[ao]|amb[ao]s|nenhuma)(?: (?:de |das )?(?:l[ao]s |as )?(?:ellas|ellos|estas|estos|anteriores|alternativas|demás|son|es).*)?\W*$/i,
  /^\W*(?:tou(?:te)?s (?:ces|les) (?:réponses|choix|propositions)|aucune? de(?:s| ces) (?:réponses|choix|propositions)|les deux\W*$)/i,
  /^\W*(?:(?:alle|keine) (?:der )?(?:oben |genannten|antworten|davon)|beides?\W*$)/i,
];

/** Whether an option speaks of the others, as "All of these" and "A and C" do. In another order it would mislead. */
export function needsItsOrder(options: readonly Pick<Option, 'text'>[]): boolean {
  return options.some(({ text }) => ABOUT_OTHER_OPTIONS.some((pattern) => pattern.test(text.trim())));
}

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

export function formOptions(
  { id, options }: Pick<Item, 'id' | 'options'>,
  form: number,
  shuffle: Shuffle = 'current',
): Option[] {
  if (form === 0) return options;
  const isFixed = shuffle === '0.1' ? options.some(({ text }) => FIRST_KEPT.test(text)) : needsItsOrder(options);
  return isFixed ? options : shuffled(options, seededRandom('form', form, id));
}
