import type { Random } from '../../../../random.js';
import type { Answer } from '../../../answers/answer.js';
import { fractionOf } from '../../../answers/exact-form.js';
import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { type Places, placesAsked, roundedText } from '../../../expression/rounding.js';
import { isCall } from '../../../expression/terms.js';
import { type Candidate, estimateRationale, givensOf, type Option, WEAKNESS } from '../../../options/candidate.js';
import { chosenFrom, type Deal, type Entry as Shown } from '../../../options/choice.js';
import type { SolvedFigure } from '../types.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { isClose } from '../wording/terms.js';
import { estimatesOf, type Form, formOf } from './number-forms.js';
import { possibilityTest } from './possible.js';

type Entry = Shown & { value: number };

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
  request: Deal,
): Option[] {
  const { count, keyRank, random } = request;
  const exactly =
    placesAsked(solved.figure.spec) ?? (formOf(key.value) === 'rounded' ? placesOf(key.value) : undefined);
  const optionsAt = (decimals: Places | undefined) => {
    const pool = poolOf(solved, key, candidates, decimals, random);
    return chosenFrom({ value: key.value, text: formatAnswer(key, { decimals }) }, pool, request);
  };
  const isAsAsked = (options: Option[]) =>
    options.length === count && [keyRank, count - 1 - keyRank].some((rank) => options[rank]?.isKey);
  const options = optionsAt(exactly);
  // A length of 2 has only one whole number below it; written 2.0 it has many.
  if (
    isAsAsked(options) ||
    exactly !== undefined ||
    key.exact !== undefined ||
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
  const form = key.exact?.includes('/') ? 'fraction' : formOf(key.value);
  const givens = givensOf(solved.figure.spec);
  const dimension = dimensionOf(solved.figure.ask);
  const estimates = estimatesOf(key.value, decimals, random).map((value, index) => ({
    answer: { ...key, value },
    rationale: estimateRationale(value < key.value),
    weakness: WEAKNESS.estimate + index / 100,
  }));
  const entries = [...candidates, ...estimates].flatMap(
    ({ answer, rationale, weakness, isEssential }: Candidate): Entry[] => {
      if (answer.type !== 'number' || !Number.isFinite(answer.value)) return [];
      const ratio = Math.max(Math.abs(answer.value / key.value), Math.abs(key.value / answer.value));
      const isFar =
        dimension || Math.abs(key.value) > GREATEST_RATIO
          ? ratio > GREATEST_RATIO
          : Math.abs(answer.value) > GREATEST_RATIO * (Math.abs(key.value) + 2);
      // 13/5 for a sine teaches something, where it comes of a ratio misread.
      const isInstructive = isCall(solved.figure.ask, 'sind', 'cosd') && weakness < WEAKNESS.slip && answer.value > 1;
      if ((isFar && weakness < WEAKNESS.estimate) || !(isInstructive || isPossible(answer.value))) return [];
      const shown =
        decimals === undefined
          ? inFormOf(answer.value, form, key.value, dimension)
          : { value: Number(roundedText(answer.value, decimals)), penalty: 0 };
      if (!shown || !(isInstructive || isPossible(shown.value))) return [];
      const isGiven = givens.some((given) => isClose(given, shown.value));
      const isRounded = decimals === undefined && !isClose(shown.value, answer.value);
      if (isGiven && (isRounded || weakness >= (dimension ? WEAKNESS.slip : WEAKNESS.estimate))) return [];
      // Beside 5/13, 2.6 is 13/5.
      const [top = 0, bottom = 1] =
        (form === 'fraction' && decimals === undefined && fractionOf(shown.value, 100)) || [];
      const written = bottom > 1 ? { value: top / bottom, exact: `${top}/${bottom}` } : { value: shown.value };
      const text = formatAnswer({ ...key, ...written }, { decimals });
      return [
        {
          value: shown.value,
          text,
          isEssential,
          rationale: isRounded ? `${rationale} The result is rounded.` : rationale,
          weakness: weakness + shown.penalty + (isGiven ? 1 : 0) + (weakness < WEAKNESS.estimate ? random() * 0.4 : 0),
        },
      ];
    },
  );
  const kept: Entry[] = [];
  /** Estimates that would huddle with another option, and so set the key apart. They are a last resort. */
  const crowded: Entry[] = [];
  const keyText = formatAnswer(key, { decimals });
  const isApart = (a: number, b: number) =>
    !isClose(a, b) &&
    ((form !== 'decimal' && decimals === undefined) || Math.abs(a - b) >= LEAST_GAP * Math.abs(key.value));
  const isOtherForm = ({ value, text }: Entry) =>
    decimals === undefined && (text.includes('/') && form === 'fraction' ? form : formOf(value)) !== form;
  for (const entry of entries.sort((a, b) => a.weakness - b.weakness)) {
    if (entry.text === keyText || ![key, ...kept].every(({ value }) => isApart(value, entry.value))) continue;
    if (entry.weakness >= WEAKNESS.estimate && isOtherForm(entry)) continue;
    const isCrowded =
      entry.weakness >= WEAKNESS.estimate &&
      [key, ...kept].some(({ value }) => Math.abs(value - entry.value) < ESTIMATE_GAP * Math.abs(key.value));
    (isCrowded ? crowded : kept).push(entry);
  }
  for (const entry of crowded) if (kept.every(({ value }) => isApart(value, entry.value))) kept.push(entry);
  return kept;
}

/** The value as it can stand beside a key of this form, and what is lost by showing it so. */
function inFormOf(
  value: number,
  form: Form,
  key: number,
  dimension: string | undefined,
): { value: number; penalty: number } | undefined {
  const own = formOf(value);
  if (own === form && form !== 'decimal' && formatNumber(value).length <= formatNumber(key).length + 5)
    return { value, penalty: 0 };
  const isShort = own !== 'rounded' && formatNumber(value).length <= formatNumber(key).length + 4;
  if (form !== 'whole' && form !== 'decimal') return isShort ? { value, penalty: 0.5 } : undefined;
  const rounded = Number(roundedText(value, Math.min(placesOf(key), 6)));
  if (isClose(rounded, value)) return { value: rounded, penalty: own === form ? 0 : 0.5 };
  // A slope may be a fraction and a length a root, but an angle in degrees is rounded.
  const isUsual =
    own === 'decimal' ? placesOf(value) <= 2 : dimension ? own === 'surd' : own === 'fraction' && fractionOf(value, 9);
  if (isShort && isUsual && dimension !== 'angle') return { value, penalty: own === 'surd' ? 1.6 : 1 };
  return dimension && Math.abs(rounded / value - 1) < 0.06 ? { value: rounded, penalty: 2 } : undefined;
}
