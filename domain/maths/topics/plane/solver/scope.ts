// Turns terms into functions of the solver's variables.

import { InputError } from '../../../../input-error.js';
import { evaluate, type Numbers } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { isCall, nameOf, type Term } from '../../../expression/terms.js';
import { read, type Value } from '../../../solver/rows.js';
import { expandFact } from '../language/expand.js';
import { hasDefinitions } from '../language/words.js';
import type { Figure } from '../types.js';
import { survey } from './circles.js';
import { SIZE_SLOT } from './coordinates.js';
import { BASIC_FACTS, DIRECT_SHORTHANDS } from './facts/index.js';
import { compileMeasure } from './measures.js';
import { type GeometryScope, type Layout, type Requirement, toRow } from './model.js';
import { satisfies } from './scales.js';

const ANCHORS = ['axes', 'at', 'xOf', 'yOf', 'slope'];

function layOut(figure: Figure): Layout {
  const points = new Map(figure.points.map((name, index) => [name, SIZE_SLOT + 1 + 2 * index]));
  const first = SIZE_SLOT + 1 + 2 * points.size;
  const scalars = new Map(figure.unknowns.map((name, index) => [name, first + index]));
  const anchored =
    hasDefinitions(figure) ||
    isCall(figure.ask, 'point', 'equation') ||
    survey(figure).terms.some((term) => isCall(term, ...ANCHORS));
  return { points, scalars, radii: new Set(), count: first + scalars.size, anchored };
}

export function createScope(figure: Figure, { isPrecise = false } = {}): GeometryScope {
  const layout = layOut(figure);
  let used = new Set<number>();

  const scalarSlot = (name: string): number => {
    const slot = layout.scalars.get(name) ?? layout.count++;
    layout.scalars.set(name, slot);
    used.add(slot);
    return slot;
  };

  const scope: GeometryScope = {
    figure,
    isPrecise,
    layout,
    number: (term) =>
      evaluate(term, COMPILED, (part) => figure.extension.solver?.measure(part, scope) ?? compileLeaf(part, scope)),
    slot(point) {
      const slot = layout.points.get(nameOf(point));
      if (slot === undefined) throw new InputError(`${printTerm(point)} is not a point of the figure.`);
      used.add(slot).add(slot + 1);
      return slot;
    },
    point(point) {
      const slot = scope.slot(point);
      return [(variables) => read(variables, slot), (variables) => read(variables, slot + 1)];
    },
    variable(name) {
      const slot = scalarSlot(name);
      return (variables) => read(variables, slot);
    },
    radiusVariable(name) {
      const slot = scalarSlot(name);
      layout.radii.add(slot);
      return (variables) => Math.abs(read(variables, slot));
    },
    conditions: (fact) =>
      DIRECT_SHORTHANDS.get(nameOf(fact))?.(fact, scope) ??
      expandFact(fact).flatMap((part) => compileFact(part, scope)),
    truth(fact) {
      const { result, slots } = scope.tracking(() => scope.conditions(fact));
      const rows = result.map((requirement) => toRow(requirement, slots));
      return (variables) => satisfies(rows, layout, variables);
    },
    tracking(compile) {
      const outer = used;
      used = new Set();
      const result = compile();
      const slots = [...used];
      used = new Set([...outer, ...used]);
      return { result, slots };
    },
  };
  return scope;
}

function compileFact(fact: Term, scope: GeometryScope): Requirement[] {
  const requirements =
    scope.figure.extension.solver?.conditions(fact, scope) ?? BASIC_FACTS.get(nameOf(fact))?.(fact, scope);
  if (!requirements) throw new InputError(`${printTerm(fact)} is not a fact that the solver knows.`);
  return requirements;
}

function compileLeaf(term: Term, scope: GeometryScope): Value {
  if (term.kind !== 'name') return compileMeasure(term, scope);
  if (scope.layout.scalars.has(term.name)) return scope.variable(term.name);
  throw new InputError(`${term.name} is not an unknown of the figure.`);
}

const COMPILED: Numbers<Value> = {
  of:
    ({ value }) =>
    () =>
      value,
  constant: (_, value) => () => value,
  operate(_, parts, { apply }) {
    const [first, second] = parts;
    if (first && parts.length === 1) return (variables) => apply(first(variables));
    if (first && second && parts.length === 2) return (variables) => apply(first(variables), second(variables));
    return (variables) => apply(...parts.map((part) => part(variables)));
  },
};
