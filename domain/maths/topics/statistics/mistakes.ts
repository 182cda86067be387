// A finding's mistakes as options that look like the key.
import type { Answer } from '../../answers/answer.js';
import { formatAnswer } from '../../answers/format.js';
import { convergents } from '../../expression/precise.js';
import { placesAsked, roundedText } from '../../expression/rounding.js';
import { type Candidate, WEAKNESS } from '../../options/candidate.js';
import type { Solved } from '../../topic.js';
import { isShare, type Model } from './solve.js';

export const placesIn = (value: number): number => String(value).split('.')[1]?.length ?? 0;

export function mistakes({ parsed, model, answer, text }: Solved<Model>): Candidate[] {
  const { finding, data, rounding } = model;
  const key = answer.type === 'number' ? answer.value : undefined;
  const unit = answer.type === 'number' ? answer.unit : undefined;
  const isFraction =
    key !== undefined && placesAsked(rounding) === undefined && (isShare(parsed) || /\d\/\d/.test(text));
  const places = Math.min(4, Math.max(1, placesIn(key ?? 0), ...data.rows.map(({ value }) => placesIn(value))));
  const mayBeNegative = (key ?? 0) < 0 || data.rows.some(({ value }) => value < 0);
  const isCount =
    finding.unit === '' && Number.isInteger(key) && !isFraction && !/^(?:variance|sd)/.test(parsed.spec.ask);

  const answerFor = (value: number): Answer | undefined => {
    if (isFraction) {
      const [top, bottom] =
        convergents(value, 1e7).find(([above, under]) => Math.abs(above / under - value) < 1e-9) ?? [];
      if (top === undefined || !bottom || (isShare(parsed) && value >= 1)) return undefined;
      return { type: 'number', value: top / bottom, unit, ...(bottom > 1 && { exact: `${top}/${bottom}` }) };
    }
    const isShort = placesIn(Number(value.toFixed(8))) <= 2;
    const kept = placesAsked(rounding) ? 8 : isCount ? 0 : isShort ? Math.max(2, places) : places;
    return { type: 'number', value: Number(roundedText(value, kept)), unit };
  };
  return finding.mistakes.flatMap(([rationale, value], index): Candidate[] => {
    if (
      value === undefined ||
      (typeof value === 'number' && (!Number.isFinite(value) || (value < 0 && !mayBeNegative)))
    )
      return [];
    const wrong = typeof value === 'string' ? ({ type: 'text', value } as const) : answerFor(value);
    if (!wrong) return [];
    const shown = formatAnswer(wrong, rounding);
    const weakness = WEAKNESS.misappliedStep + index / 20;
    return [{ answer: wrong, text: shown, rationale, weakness }];
  });
}
