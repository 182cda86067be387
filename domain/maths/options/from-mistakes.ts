// The key among the most tempting of a topic's mistakes, and of slips in its steps.

import { InputError } from '../../input-error.js';
import { seededRandom } from '../../random.js';
import { formatAnswer } from '../answers/format.js';
import { parseAnswer } from '../answers/parse.js';
import { matchesAnswer, sameAnswer } from '../answers/same.js';
import type { Solved } from '../topic.js';
import { type Candidate, givensOf, type Option, type OptionRequest, WEAKNESS, type WrongValue } from './candidate.js';
import { chosenFrom, MOST_CONSIDERED } from './choice.js';
import { estimates, likeKey, sizeOf } from './like-key.js';
import { slipsInSteps } from './slips-in-steps.js';

/** Further than this factor from the key, a value is dismissed at a glance. */
const FARTHEST = 12;

/** A model's distractors. One in another form than the key's would stand out, and feedback must not tell the key. */
function proposals({ answer: key, text: shown }: Solved<unknown>, { proposed = [] }: OptionRequest): Candidate[] {
  const formOf = (text: string): string =>
    text
      .replace(/[-−+]|s\b/g, '')
      .replace(/\d[\d,.]*/g, '9')
      .replace(/[⁰¹²³⁴-⁹]+/g, '⁹');
  return proposed.flatMap(({ text, rationale }) => {
    const answer = parseAnswer(text, key.type);
    const tellsKey = ` ${rationale} `
      .split(shown)
      .slice(1)
      .some((rest) => !/^\.?\d/.test(rest));
    const isSound = answer?.type === key.type && formOf(text) === formOf(shown) && rationale.trim() && !tellsKey;
    return isSound ? { answer, text, rationale, weakness: WEAKNESS.proposed } : [];
  });
}

/** A misplaced decimal point is believed however far it lands. */
function isFar(value: number, key: number, hasUnit: boolean): boolean {
  const tens = Math.abs(Math.log10(Math.abs(value / key)));
  if (tens < 3.5 && Math.abs(tens - Math.round(tens)) < 1e-9) return false;
  if (key === 0 || (!hasUnit && Math.max(Math.abs(key), Math.abs(value)) <= FARTHEST && value * key <= 0)) return false;
  return tens > Math.log10(FARTHEST);
}

/** Values that no method of the topic's own leads to: they keep to the bounds that its mistakes keep to. */
function otherValues(solved: Solved<unknown>, values: WrongValue[], known: number[], givens: number[]): Candidate[] {
  const { answer } = solved;
  const key = sizeOf(answer) ?? 0;
  const bounds = { '%': [0, 100], '°': [0, 180, 360] }[(answer.type === 'number' && answer.unit) || ''] ?? [0];
  const crosses = (value: number, bound: number): boolean => key !== bound && (value - bound) * (key - bound) <= 1e-12;
  const kept = [...bounds, ...(key > 0 && key < 1 ? [1] : [])].filter(
    (bound) => !known.some((value) => value !== bound && crosses(value, bound)),
  );
  return values.flatMap((wrong) => {
    const other = kept.some((bound) => crosses(wrong.value, bound)) ? undefined : likeKey(solved, wrong);
    const size = (other && sizeOf(other.answer)) ?? key;
    // Rounding alone must never separate an option from the key.
    const isNear = Math.abs(size - key) < 0.012 * Math.abs(key) && !(Number.isInteger(size) && Number.isInteger(key));
    const isGiven = givens.includes(size) && size > 9;
    return other && !isNear && !isGiven && !kept.includes(size) ? other : [];
  });
}

/** `rivals` are right by another book's convention, so none is offered as wrong. */
export function optionsFromMistakes(
  solved: Solved<unknown>,
  mistakes: Candidate[],
  request: OptionRequest,
  rivals: number[] = [],
): Option[] {
  const { answer, text: keyText, parsed } = solved;
  const { spec } = parsed;
  const random = seededRandom('options', request.seed, request.keyRank, JSON.stringify(spec));
  const count = answer.type === 'boolean' ? 2 : request.count;
  const key = sizeOf(answer);
  const givens = givensOf(spec);
  const unit = (answer.type === 'number' && answer.unit) || '';
  const isAmount = request.isStory || /^[a-z]/i.test(unit);
  const values =
    key === undefined ? [] : [...slipsInSteps(request.steps ?? [], key, givens), ...estimates(solved, random)];
  const known = request.isStory ? [] : mistakes.flatMap((mistake) => sizeOf(mistake.answer) ?? []);
  const entries = [...proposals(solved, request), ...mistakes, ...otherValues(solved, values, known, givens)].map(
    (mistake) => {
      const [text, value] = [mistake.text ?? formatAnswer(mistake.answer, spec), sizeOf(mistake.answer)];
      if (key === undefined || value === undefined) return { ...mistake, text, value };
      // Nobody would choose −3 hours, or 1/60 of a ticket.
      const isBroken = unit
        ? text.includes('/') && !keyText.includes('/')
        : Number.isInteger(key) && !Number.isInteger(value);
      const isAbsurd = (isAmount && key > 0 && value <= 0) || (request.isStory && isBroken);
      const isUnlikely = mistake.weakness > WEAKNESS.proposed && isFar(value, key, unit !== '');
      const penalty = isAbsurd ? 3 * WEAKNESS.estimate : isUnlikely ? 2 * WEAKNESS.estimate : 0;
      return { ...mistake, text, value, weakness: mistake.weakness + penalty };
    },
  );
  const mayBeRight = ({ text, value = Number.NaN }: (typeof entries)[number]): boolean =>
    [answer, ...rivals.map((rival) => ({ type: 'number', value: rival }) as const)].some((right) => {
      // Reading a text is slow, and no rounding reaches this far.
      const isApart = right.type === 'number' && Math.abs(value - right.value) > 0.51 + Math.abs(right.value) / 16;
      return !isApart && matchesAnswer(text, right, spec);
    });
  const wrong: typeof entries = [];
  for (const entry of entries.sort((a, b) => a.weakness - b.weakness)) {
    const peers = wrong.filter(({ value }) => key === undefined || (value ?? key) < key === (entry.value ?? key) < key);
    const isSpare = entry.weakness >= 2 * WEAKNESS.estimate && wrong.length >= count - 1;
    if (isSpare || peers.length >= (key === undefined ? MOST_CONSIDERED : count + 3)) continue;
    const isNew = [{ text: keyText, answer }, ...wrong].every(
      (other) => other.text !== entry.text && !sameAnswer(other.answer, entry.answer),
    );
    if (isNew && !mayBeRight(entry)) wrong.push(entry);
  }
  if (wrong.length < count - 1) {
    throw new InputError(
      `Only ${wrong.length} wrong option(s) could be made. Ask for fewer options, or for a typed answer.`,
    );
  }
  return chosenFrom({ text: keyText, value: key }, wrong, { count, keyRank: request.keyRank, random });
}
