// The seam through which curves and conics join the language and the solver.

import type { Found } from '../../../answers/safe-digits.js';
import type { Term } from '../../../expression/terms.js';
import type { Value } from '../../../solver/rows.js';
import type { Word } from '../../../topic.js';
import type { Figure, SolvedFigure } from '../types.js';

/** `zero` is an equation. NaN satisfies none of them. */
export interface Condition {
  kind: 'zero' | 'positive' | 'nonNegative' | 'nonZero';
  value: Value;
}

/** Compiles terms. A Value may read only what it got from this scope while its own fact or ask was compiled. */
export interface Scope {
  figure: Figure;
  /** Its Values are read once, for a person, so they are worth precise arithmetic. */
  isPrecise: boolean;
  /** Any numeric term: arithmetic, unknowns, parameters, measures, and the extension's own measures. */
  number(term: Term): Value;
  point(term: Term): [x: Value, y: Value];
  /** A variable of the extension's own, such as where a tangent touches. The name starts with `_`. */
  variable(name: string): Value;
  /** What a fact demands, without demanding it. */
  conditions(fact: Term): Condition[];
  /** Whether a fact holds at a placement. */
  truth(fact: Term): (variables: Float64Array) => boolean;
}

/** An ask whose answer is not a plain expression. */
export interface Question {
  /**
   * The answer is fixed wherever all of these are; if one can drift, the problem is underdetermined. Where there are
   * none, the answers themselves are compared, at every placement tried.
   */
  watched: Value[];
  /** Several answers make the outcome `ambiguous`; none, or an InputError, makes it `unsupported`. */
  answer(solved: SolvedFigure, variables: Float64Array): Found | Found[];
}

export type Role = Word['role'];

/** The language's own checks, for the arguments of an extension's terms. They throw InputError. */
export interface Checker {
  objects: Term[];
  /** `bound` names, such as a curve's x, count as declared. */
  number(term: Term, bound?: string[]): void;
  point(term: Term): void;
}

/** Each method is offered every term first, and declines what is not its own with `false` or `undefined`. */
export interface Extension {
  words: Word[];
  /** The unknowns that these objects bring with them. */
  parameters(objects: Term[]): string[];
  /** True for a well-formed term of its own; throws InputError for a malformed one. */
  check(term: Term, role: Role, checker: Checker): boolean;
  /** How many times dearer its rows are to evaluate than geometry's. */
  effort(figure: Figure): number;
  measure(term: Term, scope: Scope): Value | undefined;
  /** Offered each object (a leading coefficient is not zero) and each basic fact. */
  conditions(term: Term, scope: Scope): Condition[] | undefined;
  question(ask: Term, scope: Scope): Question | undefined;
}
