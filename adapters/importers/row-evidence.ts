// The evidence of a row: as our exports place it, or as words of the passage that a person has typed.
import { z } from 'zod';
import type { Evidence } from '../../domain/items/item.js';
import { evidenceFrom } from '../../domain/reading/evidence-edit.js';

const placed = z.object({
  quote: z.string(),
  sentence: z.number(),
  page: z.number().optional(),
  heading: z.string().optional(),
});
const typed = z.union([z.string(), z.object({ quote: z.string() }).transform(({ quote }) => quote)]);

/** Each line is a quotation, with or without its marks. */
function quotations(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim().replace(/^["“](.*)["”]$/, '$1'))
    .filter(Boolean);
}

export function readEvidence(cell: unknown, passage: string): { evidence: Evidence[]; losses: string[] } {
  const [evidence, losses] = [[] as Evidence[], [] as string[]];
  const leaveOut = (why: string): void => void losses.push(`Some of its evidence was left out. ${why}`.slice(0, 300));
  const words: string[] = [];
  for (const entry of [cell ?? []].flat()) {
    const [own, text] = [placed.safeParse(entry).data, typed.safeParse(entry).data];
    if (own && passage.includes(own.quote)) evidence.push(own);
    else if (text !== undefined) words.push(...quotations(text));
    else leaveOut(`${JSON.stringify(entry)} is no quotation.`);
  }
  for (const quote of words) {
    const found = evidenceFrom([quote], { passage, evidence });
    if (typeof found === 'string') leaveOut(passage ? found : `It has no passage to find "${quote}" in.`);
    else evidence.push(...found.filter((one) => !evidence.includes(one)));
  }
  return { evidence, losses };
}
