// Whether a file is of the test that it was matched to, by the key that it states and by how its learners fared.
import { InputError } from '../input-error.js';
import { type Item, keyText } from '../items/item.js';
import { formOptions } from './forms.js';
import type { Mark } from './item-analysis.js';
import { type Marking, markResponses, type Response } from './mark-responses.js';
import { NeedsChoice } from './needs-choice.js';
import type { Shuffle } from './shuffles.js';
import { mean } from './statistics.js';

/** With fewer answers than this, a low score may be chance. */
const ENOUGH_ANSWERS = 100;
const NEAR_GUESSING = 0.08;

/** Of each item that the file gives a key for, whether that is the bank's key too. */
function keysAgree(responses: Response[], marking: Marking): Map<Item, { agrees: boolean; text: string }> {
  const keyed = new Map<string, Response>();
  for (const response of responses)
    if (response.key)
      keyed.set(`${response.item.id} ${response.form} ${response.key}`, { ...response, text: response.key });
  const found = new Map<Item, { agrees: boolean; text: string }>();
  for (const response of keyed.values()) {
    if (found.get(response.item)?.agrees === false) continue;
    const text = response.text;
    try {
      const [mark] = markResponses([response], { ...marking, stated: marking.stated ?? marking.usual }).marks;
      found.set(response.item, { agrees: !!mark?.right, text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return found;
}

/** Notes on keys that differ. When most do and only the order matched them, these are other questions. */
export function checkKeys(responses: Response[], marking: Marking, isByOrder: boolean): string[] {
  const keys = [...keysAgree(responses, marking)];
  const others = keys.filter(([, { agrees }]) => !agrees);
  if (isByOrder && others.length > 1 && others.length * 2 > keys.length) {
    throw new NeedsChoice(
      'numbered',
      `its answer key differs from the bank's on ${others.length} of ${keys.length} questions, so the test seems to be in another order. Head each column with its item's id. If it is the bank's printed test all the same, add --numbered.`,
    );
  }
  return others.map(
    ([item, { text }]) =>
      `The file takes "${text.slice(0, 60)}" as right for ${item.id}, and the bank "${keyText(item).slice(0, 60)}". The bank's key was used; check it.`,
  );
}

/** The share of right answers, if it is no better than guessing. */
export function guessedShare(marks: Mark[]): number | undefined {
  const choices = marks.filter(({ choice, omitted, item }) => choice || (!omitted && item.options.length === 0));
  const right = mean(choices.map((mark) => Number(mark.right)));
  const chance = mean(choices.map(({ item }) => item.options.length && 1 / item.options.length));
  return choices.length < ENOUGH_ANSWERS || right > chance + NEAR_GUESSING ? undefined : right;
}

export function checkScores(marks: Mark[]): void {
  const right = guessedShare(marks);
  if (right === undefined) return;
  throw new NeedsChoice(
    'numbered',
    `in the bank's order only ${Math.round(100 * right)}% of the answers are right, as with guessing, so the test seems to be in another order. Head each column with its item's id. If it is the bank's printed test all the same, add --numbered.`,
  );
}

/** The answers that mean another option on a form printed by version 0.1 than on one printed now. */
export function shuffledOtherwise(responses: Response[]): Response[] {
  const seen = new Set<string>();
  return responses.filter(({ item, form, text }) => {
    if (form === 0 || !/^\W*\w\W*$/.test(text) || seen.has(`${item.id} ${form}`)) return false;
    seen.add(`${item.id} ${form}`);
    const now = formOptions(item, form);
    return formOptions(item, form, '0.1').some((option, at) => option !== now[at]);
  });
}

/** The file's own key tells the two shuffles apart. Without one, only the teacher knows, if both versions printed. */
export function shuffleOf(
  doubtful: Response,
  responses: Response[],
  marking: Marking,
  wasPrintedSince: boolean,
): Shuffle {
  const agreeing = (shuffle: Shuffle): number =>
    [...keysAgree(responses, { ...marking, shuffle }).values()].filter(({ agrees }) => agrees).length;
  const lead = agreeing('current') - agreeing('0.1');
  if (lead !== 0) return lead > 0 ? 'current' : '0.1';
  if (!wasPrintedSince) return '0.1';
  throw new NeedsChoice(
    'printedBy',
    `Itemwright 0.1 shuffled the options of ${doubtful.item.id} on printed forms, and this version keeps them in order, so its letters can mean two things. Say which printed the test with --printed-by 0.1 or --printed-by current.`,
  );
}
