// A problem's text as the checks see it.

import type { FigureSpec } from '../../../spec.js';
import { tokensOf } from '../../../text/quotes.js';
import type { Token } from '../../../text/tokens.js';
import type { Extension } from '../extension.js';
import type { Statement } from '../grammar/read-statements.js';
import { type Understanding, understand } from '../grammar/understand.js';

export interface Problem extends Understanding {
  tokens: Token[];
  extension: Extension;
}

export function examine(text: string, extension: Extension): Problem {
  return { ...understand(text, extension), tokens: tokensOf(text), extension };
}

/** The facts that were read, as a spec that other facts can be held to. */
export function readSpec(problem: Problem, facts = problem.facts): FigureSpec {
  return { objects: problem.objects, constraints: facts, ask: '0' };
}

export function statementsUnder(problem: Problem, tokens: Token[]): Statement[] {
  return problem.statements.filter((statement) =>
    statement.tokens.some((own) => tokens.some(({ start }) => start === own.start)),
  );
}
