// Reasons that a model or a person can act on.

import type { Answer } from '../../../answers/answer.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, argumentsOf, call, isCall, nameOf, sidesOf, type Term } from '../../../expression/terms.js';
import { angleDegrees, cross, subtract, turnDegrees } from '../../../picture/vector.js';
import { brokenRows } from '../../../solver/least-squares.js';
import { listed } from '../../../text/prose.js';
import { LINES } from '../language/vocabulary.js';
import type { Analysis } from './analyse.js';
import { distinct, survey } from './circles.js';
import type { Reading } from './key.js';
import type { Model } from './model.js';
import { allowForRounding } from './rounded.js';
import { firstPlacement, type Search } from './search.js';
import { pointAt } from './starts.js';

const short = (value: number): string =>
  String(Number(Math.abs(value) < 1000 ? value.toPrecision(6) : value.toFixed(2)));

function showAnswer(answer: Answer): string {
  if (answer.type === 'number') return short(answer.value);
  if (answer.type === 'point') return `(${answer.value.map(short).join(', ')})`;
  if (answer.type === 'boolean') return answer.value ? 'yes' : 'no';
  if (answer.type !== 'intervals') return String(answer.value);
  const end = (value: number | null, infinity: string): string => (value === null ? infinity : short(value));
  const pieces = answer.value.map(
    ({ from, to, fromClosed, toClosed }) =>
      `${fromClosed ? '[' : '('}${end(from, '-∞')}, ${end(to, '∞')}${toClosed ? ']' : ')'}`,
  );
  return pieces.join(' ∪ ') || 'the empty set';
}

function differ(first: number, second: number): boolean {
  return Math.abs(first - second) > 1e-5 * (Math.abs(first) + Math.abs(second) + 1e-3);
}

/** The unknowns, radii and drawn sides and corners that differ between two placements. */
function changes({ scope }: Analysis, from: Reading, to: Reading): { term: Term; before: number; after: number }[] {
  const { figure } = scope;
  const { terms, circles } = survey(figure);
  const outlines = terms.filter((term) => isCall(term, 'polygon')).map(argumentsOf);
  const sides = [...outlines.flatMap(sidesOf), ...terms.filter((term) => isCall(term, ...LINES)).map(argumentsOf)];
  const candidates = distinct([
    ...figure.unknowns.map((name): Term => ({ kind: 'name', name })),
    ...circles.map((circle) => call('radius', circle)),
    ...sides.map((ends) => call('length', ...ends.toSorted((one, other) => (nameOf(one) < nameOf(other) ? -1 : 1)))),
    ...(scope.layout.anchored
      ? figure.points.flatMap((name) => ['xOf', 'yOf'].map((axis) => call(axis, { kind: 'name', name })))
      : []),
  ]);
  return candidates
    .map((term) => ({ term, before: scope.number(term)(from.variables), after: scope.number(term)(to.variables) }))
    .filter(({ term, before, after }) => differ(before, after) && printTerm(term) !== printTerm(figure.ask));
}

export function explainDrift(analysis: Analysis, from: Reading, to: Reading): string {
  const { figure, layout } = analysis.scope;
  const lead = `The facts do not fix ${printTerm(figure.ask)}`;
  const sized = analysis.search.model.givens.some(({ measure }) =>
    differ(measure(from.variables), measure(from.variables.map((value) => 2 * value))),
  );
  const free = changes(analysis, from, to).map(({ term }) => printTerm(term));
  const noSize =
    !sized && !layout.anchored && layout.points.size > 0 ? ' No length is given, so the figure has no size.' : '';
  const still =
    free.length > 0 ? ` Also still free: ${free.slice(0, 6).join(', ')}${free.length > 6 ? ', …' : ''}.` : '';
  return `${lead}: it changes as the figure moves.${noSize}${still} Add the fact that is missing, if the problem states it.`;
}

export function explainBranches(analysis: Analysis, answers: Answer[], readings: Reading[]): string {
  const shown = answers.slice(0, 6).map(showAnswer);
  const values = answers.length > shown.length ? `${shown.join(', ')} or more` : listed(shown, 'or');
  const [first, second] = readings;
  const choice = first && second ? separatingFact(analysis, first, second) : undefined;
  const advice = choice ? `For example, ${choice} holds for the first and not the second.` : '';
  return `${printTerm(analysis.scope.figure.ask)} can be ${values}. Add the fact that chooses, if the problem states it. ${advice}`.trim();
}

function separatingFact(analysis: Analysis, first: Reading, second: Reading): string | undefined {
  const changed = changes(analysis, first, second);
  const signed = changed.find(({ before, after }) => before * after < 0);
  if (signed) return `${printTerm(signed.term)} ${signed.before > 0 ? '>' : '<'} 0`;
  const [inFirst, inSecond] = [first, second].map(({ variables }) => orderFacts(analysis, variables));
  const order = [...(inFirst ?? [])].find(([claim, isTrue]) => isTrue && inSecond?.get(claim) === false);
  const [other] = changed;
  const between =
    other &&
    `${printTerm(other.term)} ${other.before > other.after ? '>' : '<'} ${short((other.before + other.after) / 2)}`;
  return order?.[0] ?? between;
}

/** Betweenness, sides of a line and obtuseness among the first few points: each claim, and whether it holds. */
function orderFacts({ scope }: Analysis, variables: Float64Array): Map<string, boolean> {
  const points = [...scope.layout.points].slice(0, 8).map(([name, slot]) => ({ name, at: pointAt(variables, slot) }));
  const pairs = points.flatMap((one, index) => points.slice(index + 1).map((other) => [one, other] as const));
  const [betweens, sides, corners] = [
    new Map<string, boolean>(),
    new Map<string, boolean>(),
    new Map<string, boolean>(),
  ];
  for (const [a, b] of pairs) {
    const isOff = (point: typeof a): boolean =>
      point !== a && point !== b && Math.abs(turnDegrees(a.at, point.at, b.at) % 179.999) > 0.001;
    const sideOf = (point: typeof a): number => Math.sign(cross(subtract(b.at, a.at), subtract(point.at, a.at)));
    for (const point of points.filter((other) => other !== a && other !== b)) {
      const degrees = angleDegrees(a.at, point.at, b.at);
      betweens.set(`between(${point.name}, ${a.name}, ${b.name})`, degrees > 179.999);
      corners.set(`angle(${a.name}, ${point.name}, ${b.name}) > 90`, degrees > 90.001);
    }
    for (const [p, q] of pairs.filter((pair) => pair.every(isOff))) {
      const ending = `(${p.name}, ${q.name}, line(${a.name}, ${b.name}))`;
      sides.set(`sameSide${ending}`, sideOf(p) === sideOf(q)).set(`oppositeSides${ending}`, sideOf(p) !== sideOf(q));
    }
  }
  return new Map([...betweens, ...sides, ...corners]);
}

const TRIAL_STARTS = 12;

/** Drops facts, in blocks and then singly, and keeps them only if the rest can then be satisfied. What is left is the conflict. */
export function explainConflict({ search, scope }: Analysis): string {
  const { model } = search;
  const { facts } = model.figure;
  const only = (kept: number[]): Model => ({
    ...model,
    rows: model.rows.filter(({ fact }) => fact === undefined || kept.includes(fact)),
  });
  const trial = (tried: Model): Search => ({ ...search, model: tried, nearestMiss: undefined });
  search.budget.left = model.allowance / 4;
  if (allowForRounding(trial(model), scope, asRounded(facts))) {
    return 'The givens disagree, but only by rounding. State each rounded one as approx(EXPR, NUMBER).';
  }
  let conflict = [...facts.keys()];
  for (let block = 2 ** Math.max(0, Math.floor(Math.log2(facts.length / 4))); block >= 1; block /= 2) {
    for (let end = conflict.length; end > 0; end -= block) {
      const rest = conflict.filter((_, place) => place < end - block || place >= end);
      if (!firstPlacement(trial(only(rest)), TRIAL_STARTS) && search.budget.left > 0) conflict = rest;
    }
  }
  const named = facts.filter((_, index) => conflict.includes(index)).map(printTerm);
  const cause = collapse(trial(only(conflict)));
  const subject =
    named.length > 0
      ? `No figure satisfies ${named.length > 1 ? 'all of ' : ''}${named.join('; ')}`
      : 'No figure has these objects';
  return `${subject}${cause ? `: ${cause}` : ''}. Correct or remove one of them.`;
}

/** Equations with a decimal on the right, restated as rounded givens. */
function asRounded(facts: Term[]): Map<number, Term> {
  const decimal = (fact: Term): boolean =>
    isCall(fact, '=', 'equal', 'approx') && /^\d*\.\d/.test(nameOf(argument(fact, 1)));
  return new Map(
    [...facts.entries()]
      .filter(([, fact]) => decimal(fact))
      .map(([index, fact]) => [index, call('approx', ...argumentsOf(fact))]),
  );
}

/** Where the stated facts can be met by a collapsed figure, what collapses. */
function collapse(search: Search): string | undefined {
  const { model } = search;
  const bare = { ...search, model: { ...model, rows: model.rows.filter((row) => row.failure === undefined) } };
  const variables = firstPlacement(bare, TRIAL_STARTS);
  const failures = variables ? brokenRows(model, variables).map((row) => row.failure) : [];
  return failures.at(-1);
}
