// The seam through which another topic adds objects of its own, such as curves, to plane's figures.
import type { Random } from '../../../random.js';
import type { Answer } from '../../answers/answer.js';
import type { Found } from '../../answers/safe-digits.js';
import type { Term } from '../../expression/terms.js';
import type { Candidate, Slip } from '../../options/candidate.js';
import type { Value } from '../../solver/rows.js';
import type { FigureSpec } from '../../spec.js';
import type { Fillings } from '../../text/phrases.js';
import type { Word } from '../../topic.js';
import type { ExactMistake } from './distractors/long-options.js';
import type { Quantity } from './grammar/quantity.js';
import type { Scene } from './grammar/scene.js';
import type { Figure, SolvedFigure } from './types.js';
import type { Given } from './variants/givens.js';
import type { Naming } from './wording/statements/naming.js';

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
  /** `bound` names, such as a formula's x, count as declared. */
  number(term: Term, bound?: string[]): void;
  point(term: Term): void;
}

/** Each method is offered every term first, and declines what is not its own with `false` or `undefined`. */
export interface Extension {
  words: Word[];
  /** The unknowns that these objects bring with them. */
  parameters?(objects: Term[]): string[];
  /** True for a well-formed term of its own; throws InputError for a malformed one. */
  check?(term: Term, role: Role, checker: Checker): boolean;
  solver?: {
    /** How many times dearer its rows are to evaluate than geometry's. */
    effort(figure: Figure): number;
    measure(term: Term, scope: Scope): Value | undefined;
    /** Offered each object (a leading coefficient is not zero) and each basic fact. */
    conditions(term: Term, scope: Scope): Condition[] | undefined;
    question(ask: Term, scope: Scope): Question | undefined;
    /** A basic fact as relations that are free of its objects, where it comes to that. */
    relations(fact: Term, figure: Figure): Term[] | undefined;
  };
  grammar?: {
    /** What it puts in the gaps of plane's grammar. */
    fillings: Fillings;
    /** Takes an equation that states no measure, and says whether it did. */
    takesEquation(scene: Scene, left: Quantity, right: Quantity): boolean;
    /** The spec itself or a better one; or else a doubt. */
    finish(figure: Figure): FigureSpec | string;
  };
  wording?: {
    /** An `ask` is a question with a yes or a no. */
    say(term: Term, role: Role, naming: Naming): string | undefined;
    /** The sentences that come before the facts. */
    introduce(solved: SolvedFigure, naming: Naming): string[];
    join(clauses: string[]): string[];
  };
  mistakes?: {
    of(solved: SolvedFigure, key: Answer): Candidate[];
    /** In place of plane's. */
    numberSlips(ask: Term): Slip<number>[] | undefined;
    /** Exact ones, for a key with more digits than floating point holds. */
    exact(solved: SolvedFigure): ExactMistake[];
  };
  variants?: {
    /** The terms of its own whose numbers may change. */
    givens(figure: Figure): [Term, Given['kind']][];
    /** In place of resampling the givens. */
    refit(figure: Figure): Refit | undefined;
    /** Roughly what one solve costs, where a triangle costs 1. */
    work(figure: Figure): number | undefined;
    likeness(original: SolvedFigure): (variant: SolvedFigure) => boolean;
  };
}

/** New facts, with the key that they lead to. `reach` grows from 0 to 1, and `used` remembers what was tried. */
export type Refit = (
  solved: SolvedFigure,
  reach: number,
  random: Random,
  used: Set<string>,
) => { facts: Term[]; key: number[] } | undefined;

export const NO_EXTENSION: Extension = { words: [] };
