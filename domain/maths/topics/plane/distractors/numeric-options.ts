import type { Random } from '../../../../random.js';
import type { Answer } from '../../../answers/answer.js';
import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { type Places, placesAsked, roundedText } from '../../../expression/rounding.js';
import { isCall } from '../../../expression/terms.js';
import {
  aroundKey,
  type Candidate,
  estimateRationale,
  KEY_RATIONALE,
  type Option,
  WEAKNESS,
} from '../../../options/candidate.js';
import type { SolvedFigure } from '../types.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { isClose } from '../wording/terms.js';
import { estimatesOf, type Form, formOf } from './number-forms.js';
import { possibilityTest } from './possible.js';

interface Request {
  count: number;
  keyRank: number;
  random: Random;
}

interface Entry extends Option {
  value: number;
  weakness: number;
}

/** Nearer than this share of the key, a wrong decimal could come from right working rounded along the way. */
const LEAST_GAP = 0.02;
const ESTIMATE_GAP = 0.12;
/** Further than this factor from the key, a value is dismissed at a glance. */
const GREATEST_RATIO = 8;

/** Ascending, with the key at `keyRank` wherever enough possible values lie on each side of it. */
export function numericOptions(
  solved: SolvedFigure,
  key: Extract<Answer, { type: 'number' }>,
  candidates: Candidate[],
  request: Request,
): Option[] {
  const { count, keyRank, random } = request;
  const exactly =
    placesAsked(solved.figure.spec) ?? (formOf(key.value) === 'rounded' ? placesOf(key.value) : undefined);
  const optionsAt = (decimals: Places | undefined) => {
    const pool = poolOf(solved, key, candidates, decimals, random);
    const own = { value: key.value, text: formatAnswer(key, { decimals }), isKey: true, rationale: KEY_RATIONALE };
    return aroundKey(own, pool, (a, b) => a.value - b.value, request).map(({ text, isKey, rationale }) => ({
      text,
      isKey,
      rationale,
    }));
  };
  const isAsAsked = (options: Option[]) => options.length === count && options[keyRank]?.isKey === true;
  const options = optionsAt(exactly);
  // A length of 2 has only one whole number below it; written 2.0 it has many.
  if (
    isAsAsked(options) ||
    exactly !== undefined ||
    !['whole', 'decimal'].includes(formOf(key.value)) ||
    isCall(solved.figure.ask, 'count')
  )
    return options;
  const finer = optionsAt(placesOf(key.value) + 1);
  return isAsAsked(finer) || finer.length > options.length ? finer : options;
}

const placesOf = (value: number): number => formatNumber(value).split('.')[1]?.length ?? 0;

/** The usable wrong values, most tempting first. */
function poolOf(
  solved: SolvedFigure,
  key: Extract<Answer, { type: 'number' }>,
  candidates: Candidate[],
  decimals: Places | undefined,
  random: Random,
): Entry[] {
  const isPossible = possibilityTest(solved, key.value);
  const form = formOf(key.value);
  const estimates = estimatesOf(key.value, decimals, random).map((value, index) => ({
    answer: { ...key, value },
    rationale: estimateRationale(value < key.value),
    weakness: WEAKNESS.estimate + index / 100,
  }));
  const entries = [...candidates, ...estimates].flatMap(({ answer, rationale, weakness }): Entry[] => {
    if (answer.type !== 'number' || !Number.isFinite(answer.value)) return [];
    const shown =
      decimals === undefined
        ? inFormOf(answer.value, form, key.value)
        : { value: Number(roundedText(answer.value, decimals)), penalty: 0 };
    if (!shown || !isPossible(shown.value)) return [];
    const ratio = Math.max(Math.abs(shown.value / key.value), Math.abs(key.value / shown.value));
    const isFar =
      dimensionOf(solved.figure.ask) && dimensionOf(solved.figure.ask) !== 'angle'
        ? ratio > GREATEST_RATIO
        : Math.abs(shown.value) > GREATEST_RATIO * (Math.abs(key.value) + 5);
    const isRounded = decimals === undefined && !isClose(shown.value, answer.value);
    if (isFar && weakness < WEAKNESS.estimate) return [];
    const text = formatAnswer({ ...key, value: shown.value }, { decimals });
    return [
      {
        value: shown.value,
        text,
        isKey: false,
        rationale: isRounded ? `${rationale} The result is rounded.` : rationale,
        weakness: weakness + shown.penalty + (weakness < WEAKNESS.estimate ? random() * 0.4 : 0),
      },
    ];
  });
  const kept: Entry[] = [];
  /** Estimates that would huddle with another option, and so set the key apart. They are a last resort. */
  const crowded: Entry[] = [];
  const keyText = formatAnswer(key, { decimals });
  const isApart = (a: number, b: number) =>
    !isClose(a, b) &&
    ((form !== 'decimal' && decimals === undefined) || Math.abs(a - b) >= LEAST_GAP * Math.abs(key.value));
  const isOtherForm = ({ value }: Entry) => decimals === undefined && formOf(value) !== form;
  for (const entry of entries.sort((a, b) => a.weakness - b.weakness)) {
    if (entry.text === keyText || ![key, ...kept].every(({ value }) => isApart(value, entry.value))) continue;
    if (isOtherForm(entry) && (entry.weakness >= WEAKNESS.estimate || kept.some(isOtherForm))) continue;
    const isCrowded =
      entry.weakness >= WEAKNESS.estimate &&
      [key, ...kept].some(({ value }) => Math.abs(value - entry.value) < ESTIMATE_GAP * Math.abs(key.value));
    (isCrowded ? crowded : kept).push(entry);
  }
  for (const entry of crowded) if (kept.every(({ value }) => isApart(value, entry.value))) kept.push(entry);
  return kept;
}

/** The value as it can stand beside a key of this form, and what is lost by showing it so. */
function inFormOf(value: number, form: Form, key: number): { value: number; penalty: number } | undefined {
  const own = formOf(value);
  if (form === 'whole' || form === 'decimal') {
    const places = placesOf(key);
    const rounded = Number(roundedText(value, Math.min(places, 6)));
    if (isClose(rounded, value)) return { value: rounded, penalty: own === form ? 0 : 0.5 };
    return Math.abs(rounded / value - 1) < 0.06 ? { value: rounded, penalty: 1.5 } : undefined;
  }
  return own === 'rounded' || formatNumber(value).length > formatNumber(key).length + 5
    ? undefined
    : { value, penalty: own === form ? 0 : 0.5 };
}
