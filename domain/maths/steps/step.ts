import type { Term } from '../expression/terms.js';

/** One line of a worked solution. */
export interface Step {
  /** What is done and why, as a teacher would say it, with no full stop: "Subtract 3 from both sides". */
  rule: string;
  /** What it establishes. It is usually a relation, such as `V = 240*pi`. */
  claim?: Term;
  /** What the claim's left side equals on the way to its right side: `pi*r^2*h`, `pi*4^2*15`. */
  working?: Term[];
  /** Shown after the claim. */
  unit?: string;
}
