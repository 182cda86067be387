// What a subject must supply. CONTRIBUTING.md shows a small one.
import type { Finding } from '../items/item.js';
import type { Random } from '../random.js';
import type { Scene } from '../sandbox-protocol.js';
import type { Answer } from './answers/answer.js';
import type { Term } from './expression/terms.js';
import type { Candidate, Option, OptionRequest } from './options/candidate.js';
import type { Picture } from './picture/picture.js';
import type { FigureSpec } from './spec.js';
import type { Known, Step } from './steps/step.js';

/** A spec with its strings parsed. */
export interface Parsed {
  spec: FigureSpec;
  objects: Term[];
  /** One for each of `spec.constraints`, in order. */
  facts: Term[];
  ask: Term;
}

/** The one place that knows a word of the language. The model's prompt and the manual's tables come from these. */
export interface Word {
  /** As in `cylinder(SOLID)`. A last `…` repeats the argument before it. A word may have a record for each of its forms. */
  usage: string;
  role: 'object' | 'fact' | 'measure' | 'ask';
  /** What it means, in a few words. Empty where the usage says it all. */
  teach: string;
  /** How it reads inside a formula, as `r` does for `radius(S)`. */
  say?(term: Term): string;
}

export interface Solved<Model> {
  parsed: Parsed;
  /** Whatever the topic worked out. It is never stored. */
  model: Model;
  answer: Answer;
  /** The key as it is shown. */
  text: string;
}

export type Unsolved =
  | { outcome: 'ambiguous'; reason: string; answers: Answer[] }
  | { outcome: 'underdetermined' | 'contradictory' | 'unsupported'; reason: string };

export type Outcome<Model> = ({ outcome: 'determined' } & Omit<Solved<Model>, 'parsed'>) | Unsolved;

/**
 * What a figure would do for the question. `read`: reading it is the question. `helps`: it shows the givens. `idle`: it
 * adds nothing. `reveals`: the key could be read off it.
 */
export type FigureUse = 'read' | 'helps' | 'idle' | 'reveals';

export interface Example {
  problem: string;
  spec: FigureSpec;
  key: string;
}

/** When two specs are one problem to a student. */
export interface Fingerprint {
  /** The words that it uses, which all its variants share. */
  family: string;
  givens: string;
}

export interface VariantRequest {
  count: number;
  seed: number | string;
  isTaken?(problem: Fingerprint): boolean;
}

export interface Topic<Model = unknown> {
  id: string;
  /** The item's `type`. */
  type: string;
  /** For a spec whose item is of another type. */
  typeOf?(parsed: Parsed): string | undefined;
  /** Which of VISTA's two Validators has its problems. Unless it says, that goes by whether its type is `geometry`. */
  validator?: 'geometry' | 'function';
  /** The id of a topic whose words it uses too, and which a model is then taught with it. */
  buildsOn?: string;
  words: Word[];
  /** What a model must know beyond the words, in a few lines. */
  rules?: string[];
  /** One or two for the model's prompt. Tests solve them. */
  examples: Example[];
  /** Whether a problem may need this topic. It is quick, and errs towards yes. */
  concerns(text: string): boolean;
  /** The spec of a problem whose every word it can account for, or else why not. The text is in plain notation. */
  read?(text: string): FigureSpec | { doubt: string } | undefined;
  claims(parsed: Parsed): boolean;
  /** Throws an InputError for a spec that misuses its words. It is quick, so that a file is refused before its run. */
  check?(parsed: Parsed): void;
  /** The spec as an item keeps it. It throws nothing. */
  settle?(spec: FigureSpec): FigureSpec;
  /** An InputError makes the outcome `unsupported`. */
  solve(parsed: Parsed, seed: number | string): Outcome<Model>;
  /** Without its figure, a stem states everything, and `read` reads it back. */
  stem(solved: Solved<Model>, withFigure: boolean): string;
  /** The sentence that says how its key is rounded, where the usual one for a number will not do. */
  roundingNote?(solved: Solved<Model>): string | undefined;
  /** A sentence that every stem must carry, where textbooks' conventions give different keys. */
  proviso?(solved: Solved<Model>): string | undefined;
  /** Why `read` is to blame, and not the problem, for a spec that fixes no key. */
  misreading?(spec: FigureSpec, unsolved: Unsolved): string | undefined;
  /** What a reviewer should know of any item that asks this. */
  warnings?(solved: Solved<Model>): Finding[];
  /** More for `solve --json` to print. */
  details?(solved: Solved<Model>): Record<string, unknown>;
  steps(solved: Solved<Model>): Step[];
  /** What it knows of the names that a solution may use. */
  known?(solved: Solved<Model>): Known;
  mistakes(solved: Solved<Model>): Candidate[];
  /** In place of the usual choice among its mistakes. */
  options?(solved: Solved<Model>, request: OptionRequest): Option[];
  /** Undefined where there is nothing to draw. */
  figureUse?(solved: Solved<Model>): FigureUse | undefined;
  picture?(solved: Solved<Model>): Picture;
  /** For a model that draws: in place of holding it to every shape of the picture. */
  drawing?: {
    brief(solved: Solved<Model>): string;
    audit(solved: Solved<Model>, scene: Scene): Finding[];
  };
  /** Specs with other numbers and the same steps, the tidiest first. The caller drops repeats, and ends the iteration. */
  vary?(solved: Solved<Model>, random: Random, request: VariantRequest): Iterable<FigureSpec>;
  /** In place of its objects, its facts in any order, and its ask. */
  fingerprint?(parsed: Parsed): Fingerprint;
}
