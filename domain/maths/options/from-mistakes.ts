// The key among the most tempting of a topic's mistakes.
import { InputError } from '../../input-error.js';
import { seededRandom, shuffled } from '../../random.js';
import { formatAnswer } from '../answers/format.js';
import { sameAnswer } from '../answers/same.js';
import type { Solved } from '../topic.js';
import { type Candidate, KEY_RATIONALE, type Option, type OptionRequest } from './candidate.js';

type Shown = Candidate & { text: string };

const numberOf = ({ answer }: Pick<Candidate, 'answer'>): number =>
  answer.type === 'number' ? answer.value : Number.NaN;

/** Numbers go in order of size, with the key at its rank where there are mistakes enough on each side of it. */
function aroundKey(key: Shown, wrong: Shown[], { count, keyRank }: OptionRequest): Shown[] {
  const below = wrong.filter((option) => numberOf(option) < numberOf(key));
  const above = wrong.filter((option) => !below.includes(option));
  const lower = Math.min(below.length, Math.max(keyRank, count - 1 - above.length));
  return [...below.slice(0, lower), key, ...above.slice(0, count - 1 - lower)].sort(
    (a, b) => numberOf(a) - numberOf(b),
  );
}

export function optionsFromMistakes(solved: Solved<unknown>, mistakes: Candidate[], request: OptionRequest): Option[] {
  const { spec } = solved.parsed;
  const key: Shown = { answer: solved.answer, text: solved.text, rationale: KEY_RATIONALE, weakness: 0 };
  const distinct = [key];
  for (const mistake of mistakes.toSorted((a, b) => a.weakness - b.weakness)) {
    const text = mistake.text ?? formatAnswer(mistake.answer, spec);
    if (distinct.every((other) => other.text !== text && !sameAnswer(other.answer, mistake.answer)))
      distinct.push({ ...mistake, text });
  }
  const count = key.answer.type === 'boolean' ? 2 : request.count;
  if (distinct.length < count) throw new InputError(`Only ${distinct.length - 1} wrong option(s) could be made.`);
  const wrong = distinct.slice(1);
  const random = seededRandom('options', request.seed, JSON.stringify(spec));
  const chosen = distinct.every(({ answer }) => answer.type === 'number')
    ? aroundKey(key, wrong, request)
    : shuffled(wrong.slice(0, count - 1), random).toSpliced(request.keyRank % count, 0, key);
  return chosen.map((option) => ({ text: option.text, isKey: option === key, rationale: option.rationale }));
}
