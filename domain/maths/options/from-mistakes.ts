// The key among the most tempting of a topic's mistakes.

import { InputError } from '../../input-error.js';
import { type Random, seededRandom, shuffled } from '../../random.js';
import { formatAnswer } from '../answers/format.js';
import { parseAnswer } from '../answers/parse.js';
import { matchesAnswer, sameAnswer } from '../answers/same.js';
import type { Solved } from '../topic.js';
import {
  aroundKey,
  type Candidate,
  estimateRationale,
  KEY_RATIONALE,
  type Option,
  type OptionRequest,
  WEAKNESS,
} from './candidate.js';

type Shown = Candidate & { text: string };

const numberOf = ({ answer }: Pick<Candidate, 'answer'>): number =>
  answer.type === 'number' ? answer.value : Number.NaN;

/** A model's distractors. One in another form than the key's would stand out, and feedback must not tell the key. */
function proposals({ answer: key, text: shown }: Solved<unknown>, { proposed = [] }: OptionRequest): Candidate[] {
  const formOf = (text: string): string => text.replace(/[-−+]/g, '').replace(/\d[\d,.]*/g, '9');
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

/** The last resort, for a key in plain digits: at random distances, to as many places, and of the same sign. */
function estimates({ answer, text }: Solved<unknown>, random: Random): Candidate[] {
  const [, decimals = ''] = /\d\.(\d+)/.exec(text) ?? [];
  if (answer.type !== 'number' || /[/π√×]/.test(text)) return [];
  const unit = 10 ** -decimals.length;
  const step = Math.max(1, Math.round(Math.abs(answer.value) / unit / 15)) * unit;
  const isShare = (value: number): boolean => value > 0 && value < (answer.unit === '%' ? 100 : 1);
  return shuffled([-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6], random).flatMap((steps) => {
    const value = Number((answer.value + steps * step).toFixed(decimals.length));
    if (value * answer.value < 0 || (isShare(answer.value) && !isShare(value))) return [];
    const estimate = { type: answer.type, unit: answer.unit, value };
    return { answer: estimate, rationale: estimateRationale(steps < 0), weakness: WEAKNESS.estimate };
  });
}

export function optionsFromMistakes(solved: Solved<unknown>, mistakes: Candidate[], request: OptionRequest): Option[] {
  const { spec } = solved.parsed;
  const random = seededRandom('options', request.seed, JSON.stringify(spec));
  const key: Shown = { answer: solved.answer, text: solved.text, rationale: KEY_RATIONALE, weakness: 0 };
  const count = key.answer.type === 'boolean' ? 2 : request.count;
  const distinct = [key];
  const textOf = ({ text, answer }: Candidate): string => text ?? formatAnswer(answer, spec);
  const add = (mistake: Candidate): void => {
    const text = textOf(mistake);
    const isNew = distinct.every((other) => other.text !== text && !sameAnswer(other.answer, mistake.answer));
    if (isNew && !matchesAnswer(text, key.answer, spec)) distinct.push({ ...mistake, text });
  };
  // Nobody would choose −3 hours, or 1/60 of a ticket.
  const isAbsurd = (mistake: Candidate): boolean =>
    request.isStory === true &&
    numberOf(key) > 0 &&
    (numberOf(mistake) <= 0 || (!key.text.includes('/') && textOf(mistake).includes('/')));
  const tempting = [...proposals(solved, request), ...mistakes].filter((mistake) => !isAbsurd(mistake));
  for (const mistake of tempting.toSorted((a, b) => a.weakness - b.weakness)) add(mistake);
  for (const spare of distinct.length < count ? [...estimates(solved, random), ...mistakes] : [])
    if (distinct.length < count) add(spare);
  if (distinct.length < count) {
    throw new InputError(
      `Only ${distinct.length - 1} wrong option(s) could be made. Ask for fewer options, or for a typed answer.`,
    );
  }
  const wrong = distinct.slice(1);
  const chosen = distinct.every(({ answer }) => answer.type === 'number')
    ? aroundKey(key, wrong, (a, b) => numberOf(a) - numberOf(b), request)
    : shuffled(wrong.slice(0, count - 1), random).toSpliced(request.keyRank % count, 0, key);
  return chosen.map((option) => ({ text: option.text, isKey: option === key, rationale: option.rationale }));
}
