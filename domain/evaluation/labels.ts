// Labels as people type them.
import { InputError } from '../input-error.js';
import { type Agreement, agreement, type LabelPair } from '../metrics/agreement.js';
import { tally } from '../metrics/summary.js';

/** The paper's rubric (Appendix B), in our words. People and the model rate by the same one. */
export const RUBRIC = {
  'text-based': 'one sentence of the text gives the answer, word for word or in paraphrase',
  inferential: 'no one sentence gives the answer; the reader must infer it, or put several sentences together',
  'main-idea': 'it asks for the overall point, purpose or central topic of the text',
};

export const RUBRIC_TYPES = Object.keys(RUBRIC);

const MOST_LABELS = 100;
/** How R, pandas and spreadsheets write a missing value. pandas then also writes the column's 1 as 1.0. */
const MISSING = /^(?:|NA|NaN|nan|#N\/A)$/;

/** Case does not matter, nor a full stop, nor how words are joined. The sign of "-1" or "A-" does. */
function comparable(label: string): string {
  return label
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\p{L})\.$|(?<=^-?\d+)\.0+$/u, '')
    .replace(/(?<=\p{L})[\s_\p{Pd}]+(?=\p{L})/gu, '');
}

export function rubricType(label: string): string | undefined {
  return RUBRIC_TYPES.find((type) => comparable(type) === comparable(label));
}

export function cellText(cell: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell).trim() : '';
}

export interface LabelAgreement extends Agreement {
  /** Rows that lack one of their two labels, and are left out. */
  unrated: number;
}

/** Scores the `system` column against the `human` one. Each label is reported in its commonest spelling. */
export function columnAgreement(name: string, records: Record<string, unknown>[]): LabelAgreement {
  const pairs = records
    .map(({ system, human }): LabelPair => [cellText(system), cellText(human)])
    .filter((pair) => !pair.some((label) => MISSING.test(label)));
  if (pairs.length === 0) throw new InputError(`${name}: no row has a label under both "system" and "human".`);
  const spellings = new Map<string, string>();
  for (const label of Object.keys(tally(pairs.flat())).reverse()) {
    spellings.set(comparable(label), rubricType(label) ?? label);
  }
  if (spellings.size > MOST_LABELS) {
    throw new InputError(`${name}: there are ${spellings.size} different labels, and the limit is ${MOST_LABELS}.`);
  }
  const spelled = (label: string): string => spellings.get(comparable(label)) ?? label;
  const tidy = pairs.map(([system, human]): LabelPair => [spelled(system), spelled(human)]);
  return { ...agreement(tidy, RUBRIC_TYPES), unrated: records.length - pairs.length };
}
