// A figure, and the seam through which another topic adds objects of its own to it, such as curves.
import type Fraction from 'fraction.js';
import type { Random } from '../../../random.js';
import type { Answer } from '../../answers/answer.js';
import type { Found } from '../../answers/safe-digits.js';
import type { Numeral, Term } from '../../expression/terms.js';
import type { Candidate, Slip } from '../../options/candidate.js';
import type { Point } from '../../picture/vector.js';
import type { Value } from '../../solver/rows.js';
import type { FigureSpec } from '../../spec.js';
import type { Fillings } from '../../text/phrases.js';
import type { Word } from '../../topic.js';
import type { Quantity } from './grammar/dimension.js';
import type { Scene } from './grammar/scene.js';

/** A spec with its strings parsed and checked. */
export interface Figure {
  spec: FigureSpec;
  objects: Term[];
  /** One for each of `spec.constraints`, in order, with shorthands as written. */
  facts: Term[];
  ask: Term;
  points: string[];
  unknowns: string[];
  extension: Extension;
}

/** One placement that satisfies every fact, in the problem's own units with y up. */
export interface SolvedFigure {
  figure: Figure;
  points: Record<string, Point>;
  /** Named unknowns, an extension's parameters, and the solver's own variables (radii) under names that start with `_`. */
  unknowns: Record<string, number>;
  /** Absent while it is being solved. */
  key?: Answer;
}

export type Solution =
  | { outcome: 'determined'; answer: Answer; solved: SolvedFigure }
  | { outcome: 'ambiguous'; reason: string; answers: Answer[] }
  | { outcome: 'underdetermined' | 'contradictory' | 'unsupported'; reason: string };

export interface Naming {
  figure: Figure;
  /** Without one, nothing is numbered or shaded. */
  withFigure: boolean;
  /** The hidden points that the wording has had to name so far. */
  exposed: Set<string>;
  /** The names of a term's points, run together. */
  points(term: Term | undefined): string;
  isHidden(point: string): boolean;
}

/** Numbers that change together: equal givens stay equal, since a figure may rest on that. */
export interface Given {
  value: number;
  kind: 'angle' | 'length' | 'area' | 'coefficient' | 'signed';
  numerals: Numeral[];
}

export interface ExactMistake {
  number: Fraction;
  rationale: string;
  weakness?: number;
}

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
