import type { EditablePart, Finding, ItemContent, Option } from '../items/item.js';
import type { Failure } from '../runs/run.js';
import type { Answer } from './answers/answer.js';
import type { Problem } from './problem.js';
import type { FigureSpec } from './spec.js';
import type { Solution, SolvedFigure } from './topics/plane/types.js';

type Author = 'model' | 'built-in';

/** What a maths item's agents hand to one another. Each part keeps the warnings that belong to it. */
export interface MathWork {
  problem: Problem;
  variantOf?: string;
  /** Why work came back. The agent that it came back to clears it. */
  feedback: string[];
  setback?: Failure;
  /** A reviewer's words, and the agent that they are for. */
  request?: { to: 'visualizer' | 'question'; text: string };
  /** The item as people have edited it, the parts that they wrote, and those that the request leaves alone. */
  edited?: { content: ItemContent; parts: EditablePart[]; kept: EditablePart[] };
  statement?: {
    by: 'author' | 'grammar' | 'model' | 'variant';
    spec: FigureSpec;
    solution: Solution;
    warnings: Finding[];
  };
  /** For a problem outside the figure language: the model's own account, which nothing verifies. */
  modelOnly?: { type: 'geometry' | 'function'; description: string; answer: string; reason: string };
  drawing?: { by: Author; code: string; file?: string; fellBack?: boolean; warnings: Finding[] };
  question?: { by: Author | 'author' | 'person'; stem: string; options: Option[]; keyId?: string; warnings: Finding[] };
  solution?: { by: Author; text: string; warnings: Finding[] };
}

export interface Measured {
  solved: SolvedFigure;
  answer: Answer;
}

/** The solved figure and its key. Undefined on the model-only path. */
export function measured(work: MathWork): Measured | undefined {
  const solution = work.statement?.solution;
  return !work.modelOnly && solution?.outcome === 'determined' ? solution : undefined;
}

export function mathType({ statement, modelOnly }: MathWork): 'geometry' | 'function' {
  return (
    modelOnly?.type ?? (statement?.spec.objects.some((object) => /^\s*curve\b/.test(object)) ? 'function' : 'geometry')
  );
}
