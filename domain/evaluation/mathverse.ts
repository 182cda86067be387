// MathVerse's problems, and our keys against its answers.
import type { ChoiceItem } from '../checks/rule.js';
import { compareAnswers } from '../maths/item/unverified.js';
import type { Problem } from '../maths/problem.js';
import { cellText } from './labels.js';

/** A problem with what is kept from both arms: its answer and, unless they are shown it, its picture. */
export interface ReferenceProblem {
  id: string;
  subtype: string;
  text: string;
  answer?: string;
  image?: Problem['image'];
}

/** MathVerse keeps it under `metadata`. Any other file may have a `subtype` column. */
export function subtypeOf({ metadata, subtype }: Record<string, unknown>): string {
  const { subject, subfield }: Record<string, unknown> = Object(metadata);
  return cellText(subtype) || [subject, subfield].map(cellText).filter(Boolean).join(': ') || 'Unclassified';
}

/** Either side may be the rounded one. */
export function compareKey({ options, key }: ChoiceItem, answer?: string): ReturnType<typeof compareAnswers> {
  const ours = options[key];
  if (!answer || !ours) return 'unknown';
  const comparisons = [compareAnswers(answer, ours), compareAnswers(ours, answer)];
  return (
    comparisons.find((found) => found === 'same') ?? comparisons.find((found) => found === 'different') ?? 'unknown'
  );
}
