import { parseTerm } from '../../../../expression/parse-term.js';
import { callsIn, nameTerm, rewrite, type Term } from '../../../../expression/terms.js';
import type { Rule } from '../../../../steps/search.js';
import type { Layout } from './layout.js';
import type { Quantities, Quantity } from './quantities.js';

export type { Rule };

export type Theorem = (layout: Layout, quantities: Quantities) => Iterable<Rule>;

interface RuleOptions {
  needs?: string[];
  cost?: number;
  /** Wrong formulas over the same letters, each with its rationale. */
  mistakes?: Record<string, string>;
}

/** `formula` is in the expression language, with a letter for each of `bound`. */
export function rule(
  reason: string,
  formula: string,
  bound: Record<string, Quantity>,
  options: RuleOptions = {},
): Rule {
  const { needs = [], cost = 1, mistakes = {} } = options;
  return {
    reason,
    needs,
    cost,
    equation: instantiate(formula, bound),
    mistakes: () =>
      Object.entries(mistakes).map(([wrong, rationale]) => ({ equation: instantiate(wrong, bound), rationale })),
  };
}

export function claim(reason: string, proves: string, needs: string[] = [], cost = 1): Rule {
  return { reason, proves, needs, cost };
}

export const equalClaim = (a: Quantity, b: Quantity): string => [a.id, b.id].sort().join('=');

export function parallelClaim(layout: Layout, a: string, b: string, c: string, d: string): string {
  return parallelLines(layout.lineThrough(a, b) ?? [], layout.lineThrough(c, d) ?? []);
}

export const parallelLines = (first: string[], second: string[]): string =>
  [first, second].map(String).sort().join('∥');

export const isRight = (angle: Quantity): boolean => Math.abs(angle.value - 90) < 1e-4;

/** A step that needs a line which the figure lacks is harder to follow. */
export function drawingCost(layout: Layout, ...path: string[]): number {
  return path.some((point, index) => index > 0 && !layout.isDrawn(path[index - 1] ?? point, point)) ? 1 : 0;
}

/** Letters for a sum or list of any length. `e` is skipped: it is a constant of the language. */
export function lettered(quantities: Quantity[]): Record<string, Quantity> {
  return Object.fromEntries(quantities.map((quantity, index) => ['abcdfghijklmnopqrstuvwxyz'.charAt(index), quantity]));
}

const parsedFormulas = new Map<string, Term>();
/** In the formulas of school geometry, every constant this large is a number of degrees. */
const SMALLEST_ANGLE_CONSTANT = 30;

function instantiate(formula: string, bound: Record<string, Quantity>): Term {
  const parsed = parsedFormulas.get(formula) ?? parseTerm(formula);
  parsedFormulas.set(formula, parsed);
  return rewrite(parsed, (part) => {
    if (part.kind === 'number' && part.value >= SMALLEST_ANGLE_CONSTANT) return { ...part, text: `${part.text}°` };
    const quantity = part.kind === 'name' ? bound[part.name] : undefined;
    return quantity && nameTerm(quantity.id);
  });
}

export function usesTrigonometry(rule: Rule | undefined): boolean {
  return rule?.equation !== undefined && callsIn(rule.equation).some(({ name }) => /^(sin|cos|tan)d$/.test(name));
}
