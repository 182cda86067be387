// The working of one problem. The same working, run again with one fault, gives the answer of a student who makes it.
import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { displayTerm } from '../../expression/display-term.js';
import { argumentsOf, type Call, isCall, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import type { FigureSpec } from '../../spec.js';
import type { Step } from '../../steps/step.js';
import type { Unsolved } from '../../topic.js';
import type { Style } from './exact/write.js';
import { equation } from './shapes.js';

export const METHODS = [
  'factoring',
  'completing the square',
  'the quadratic formula',
  'the square root property',
  'substitution',
  'elimination',
  'graphing',
] as const;

/** Where one is asked for. Otherwise a key is written as the givens are. */
export const NUMBER_FORMS = ['fraction', 'decimal'] as const;

export interface Task {
  ask: Call;
  facts: Term[];
  method?: (typeof METHODS)[number] | undefined;
  form?: (typeof NUMBER_FORMS)[number] | undefined;
  inIntervals: boolean;
  spec: FigureSpec;
}

export interface Key {
  answer: Answer;
  /** Where the usual way of showing the answer will not do. */
  text?: string | undefined;
}

/** The givens do not fix one key. */
export class Unsettled extends InputError {
  constructor(readonly unsolved: Unsolved) {
    super(unsolved.reason);
  }
}

function sayJoined(term: Term): string | undefined {
  if (!isCall(term, 'either', 'both')) return undefined;
  return argumentsOf(term)
    .map(shown)
    .join(isCall(term, 'both') ? ' and ' : ' or ');
}

export const shown = (term: Term): string => displayTerm(term, sayJoined);

export class Board {
  readonly steps: Step[] = [];
  /** The unknowns' values in each solution that was found, kept or not. */
  readonly tried: Record<string, number>[] = [];
  private last = '';

  constructor(
    readonly style: Style = {},
    readonly method?: Task['method'],
    /** A rationale. It is empty where the fault was made in copying the problem. */
    private readonly fault?: string,
    /** The faults that the working gave a chance of, each with its weakness as a distractor. */
    readonly chances = new Map<string, number>(),
  ) {}

  /** Faulty working is not checked. */
  get isFaulty(): boolean {
    return this.fault !== undefined;
  }

  errs(rationale: string, weakness = WEAKNESS.misappliedStep): boolean {
    this.chances.set(rationale, weakness);
    return rationale === this.fault;
  }

  /** For working that is not shown. */
  aside(): Board {
    return new Board(this.style, undefined, this.fault, this.chances);
  }

  startFrom(claim: Term): void {
    this.last = shown(claim);
  }

  /** A line that only repeats the one before is left out. */
  write(rule: string, claim?: Term, working?: Term[]): void {
    if (this.isFaulty) return;
    const text = claim ? shown(claim) : '';
    if (!claim || text !== this.last) this.steps.push({ rule, ...(claim && { claim }), ...(working && { working }) });
    this.last = text;
  }

  /** One expression after another, each equal to the last. */
  rewriter(first: Term): (rule: string, next: Term) => void {
    let current = first;
    return (rule, next) => {
      if (shown(next) !== shown(current)) this.write(rule, equation(current, next));
      current = next;
    };
  }
}
