import type { Places } from '../expression/rounding.js';
import type { Term } from '../expression/terms.js';

/**
 * One line of a worked solution. Its numbers are never rounded by the topic: one with more digits than anybody writes
 * is shown after `≈`, with as many as the lines that use it need.
 */
export interface Step {
  /** What is done and why, as a teacher would say it, with no full stop: "Subtract 3 from both sides". */
  rule: string;
  /** Set where the rule is a fact that the claim follows from, so that "so" joins them. */
  isReason?: boolean;
  /** Relations that lead to the claim, as a formula does to its rearrangement. */
  from?: Term[] | undefined;
  /** What it establishes: usually a relation, such as `V = 240*pi`, or several inside `either(…)` or `both(…)`. */
  claim?: Term | undefined;
  /** What the claim's left side equals on the way to its right side: `pi*r^2*h`, `pi*4^2*15`. */
  working?: Term[];
  /** The claim's right side is then rounded so: `= 240π ≈ 754.0`. */
  places?: Places | undefined;
  /** Shown after the claim. */
  unit?: string | undefined;
  /** Shown last, in brackets. */
  note?: string | undefined;
}

/** What a topic knows of the names that a solution may use. An equation with any other name is left alone. */
export interface Known {
  /** The unknowns' values: one record for each solution, and for each root that is found and then dropped. */
  solutions?: Record<string, number>[];
  /** Letters that stand for any number, so that an equation between expressions in them is an identity. */
  free?: string[];
  functions?: Record<string, (input: number) => number>;
  /** Of `AB`, or of `∠ABC` in degrees. */
  measure?(name: string): number | undefined;
}
