// What to say about text that the problem does not give.
import { matchesAnswer } from '../../../answers/same.js';
import type { Finding, Inspection, Label } from './inspection.js';

export function leak({ text }: Label): Finding {
  return { rule: 'answer-leak', message: `The text "${text}" gives the answer away. Remove it.` };
}

export function statesAnswer(plain: string, { answer, solved }: Inspection): boolean {
  return matchesAnswer(plain, answer, solved.figure.spec);
}

/** `part` is the piece of the label that is at fault. */
export function notGiven(label: Label, part: string, inspection: Inspection): Finding {
  if (statesAnswer(part, inspection)) return leak(label);
  return {
    rule: 'not-given',
    message: `The text "${label.text}" shows a value that the problem does not give. Remove it.`,
  };
}
