// Forward chaining, cheapest finding first. When numbers alone run out, it reasons with letters as a student would:
// the problem's own unknowns, or else "let t be this length", until some equation fixes a letter.

import { exactForm } from '../answers/exact-form.js';
import { compute, variablesIn } from '../expression/arithmetic.js';
import { argumentsOf, namesIn, nameTerm, numeral, type Term } from '../expression/terms.js';
import { linearOf, solveFor, withValues } from './algebra.js';

/** A theorem applied to one place in a problem. It gives an equation between quantities, or proves a claim. */
export interface Rule {
  /** A clause that justifies the step: `the angles of △ABC add up to 180°`. Empty for a given. */
  reason: string;
  /** Ids of the quantities that must be known, and of the claims that must be proved, before it applies. */
  needs: string[];
  /** How much a reader minds the step. The cheapest chain is the one shown. */
  cost: number;
  equation?: Term;
  proves?: string;
  /** Ways in which students misapply it. */
  mistakes?: () => { equation: Term; rationale: string }[];
}

/** Its id starts with `#` where it is one of the problem's own letters. */
interface Quantity {
  id: string;
  /** It checks a step's result, and is never a premise. */
  value: number;
}

/** One thing established: a quantity's value (perhaps in letters), a claim, or an equality that a premise needed. */
export interface Finding {
  id: string;
  /** Absent where a letter is introduced. */
  rule?: Rule;
  value?: Term;
  /** Findings whose values went into the rule's equation. */
  inputs: Finding[];
  /** Everything that it rests on, each after its own grounds, and itself last. */
  steps: Finding[];
  cost: number;
}

type Findings = Map<string, Finding>;

interface Search {
  rules: { rule: Rule; variables: string[] }[];
  /** Rules of the form a = b, by each of their sides. */
  equalities: Map<string, { rule: Rule; other: string }[]>;
  quantities: Map<string, Quantity>;
  goals: string[];
  promise(id: string): number;
  workLeft: number;
}

/** Rule checks, about a third of a second in all. Counted, not timed, so that the result is reproducible. */
const WORK = 1_500_000;
const MAX_LETTER_ROUNDS = 6;
const MAX_PIVOTS = 30;
const AWKWARD = 4;

/**
 * The findings for `goals`, in order, or undefined when the rules do not reach them all. A letter stands in first
 * for the quantities whose `promise` is least.
 */
export function findChain(
  rules: Rule[],
  quantities: Map<string, Quantity>,
  goals: string[],
  promise: (id: string) => number,
): Finding[] | undefined {
  const search: Search = { rules: [], equalities: new Map(), quantities, goals, promise, workLeft: WORK };
  for (const rule of rules) {
    search.rules.push(usable(rule));
    const [a, b] = argumentsOf(rule.equation);
    if (a?.kind !== 'name' || b?.kind !== 'name') continue;
    for (const [side, other] of [
      [a.name, b.name],
      [b.name, a.name],
    ] as const) {
      search.equalities.set(side, [...(search.equalities.get(side) ?? []), { rule, other }]);
    }
  }
  const findings: Findings = new Map();
  for (let round = 0; round < MAX_LETTER_ROUNDS; round++) {
    advance(search, findings, []);
    if (goals.every((goal) => findings.has(goal))) return goals.flatMap((goal) => findings.get(goal) ?? []);
    const solvedLetter = reasonWithLetters(search, findings);
    if (!solvedLetter) return undefined;
    findings.set(solvedLetter.id, solvedLetter);
  }
  return undefined;
}

const usable = (rule: Rule): Search['rules'][number] => ({
  rule,
  variables: rule.equation ? variablesIn(rule.equation) : [],
});

function reasonWithLetters(search: Search, findings: Findings): Finding | undefined {
  const open = [...search.quantities.values()].filter(({ id }) => !findings.has(id));
  const attempt = (ids: string[]) => {
    const trial = new Map(findings);
    for (const id of ids) trial.set(id, finding(id, undefined, nameTerm(id), [], []));
    return advance(search, trial, ids);
  };
  const letters = open.filter(({ id }) => /^#\w+$/.test(id)).map(({ id }) => id);
  const byOwnLetters = letters.length > 0 ? attempt(letters) : undefined;
  if (byOwnLetters) return byOwnLetters;

  const promise = ({ id }: Quantity) => (search.goals.includes(id) ? 0 : search.promise(id));
  const pivots = open.filter(({ id }) => !letters.includes(id)).sort((a, b) => promise(a) - promise(b));
  const found: Finding[] = [];
  for (const { id } of pivots.slice(0, MAX_PIVOTS)) {
    const result = attempt([id]);
    if (result) found.push(result);
    if (found.length >= 4 || (result && search.goals.includes(id))) break;
  }
  return found.sort((a, b) => a.cost - b.cost)[0];
}

/** Settles findings until the goals are reached, nothing follows, or one of `letters` gets a number, which it returns. */
function advance(search: Search, findings: Findings, letters: string[]): Finding | undefined {
  let waiting = search.rules;
  let offers: Finding[] = [];
  const related: Finding[] = [];
  while (search.workLeft > 0 && (letters.length > 0 || !search.goals.every((goal) => findings.has(goal)))) {
    search.workLeft -= waiting.length;
    const equal = new Map<string, Finding[] | undefined>();
    waiting = waiting.filter(({ rule, variables }) => {
      let open: string | undefined;
      for (const id of variables) {
        if (findings.has(id)) continue;
        if (open) return true;
        open = id;
      }
      if (rule.proves ? findings.has(rule.proves) : !open && !variables.some((id) => hasLetters(findings.get(id))))
        return false;
      const premises = premisesOf(search, findings, rule, equal);
      if (!premises) return true;
      const inputs = variables.flatMap((id) => findings.get(id) ?? []);
      if (rule.proves) offers.push(finding(rule.proves, rule, undefined, [], premises));
      else
        offers.push(
          ...(open ? derive(search, rule, open, inputs, premises) : close(search, rule, inputs, premises, related)),
        );
      return false;
    });
    const spent = offers.filter(({ id }) => !letters.includes(id) && findings.has(id));
    // A rule that lost the race to express a quantity is now a second equation for it, which may fix a letter.
    const beaten = spent.flatMap((offer) =>
      offer.rule && hasLetters(offer) && findings.get(offer.id) !== offer ? [usable(offer.rule)] : [],
    );
    waiting.push(...beaten);
    offers = offers.filter(({ id }) => letters.includes(id) || !findings.has(id));
    if (offers.length + beaten.length === 0) return undefined;
    const cheapest = offers.reduce((least, { cost }) => Math.min(least, cost), Number.POSITIVE_INFINITY);
    for (const offer of offers.filter(({ cost }) => cost < cheapest + 0.5).sort((a, b) => a.cost - b.cost)) {
      if (letters.includes(offer.id)) return offer;
      if (!findings.has(offer.id)) findings.set(offer.id, offer);
    }
  }
  return undefined;
}

const hasLetters = (found: Finding | undefined): boolean => found?.value !== undefined && found.value.kind !== 'number';

/** The rule's equation with the inputs' values in it. */
export function filledIn(equation: Term, inputs: Pick<Finding, 'id' | 'value'>[]): Term {
  return withValues(equation, new Map(inputs.flatMap(({ id, value }) => (value ? [[id, value]] : []))));
}

/** No finding unless its value is the solved figure's. */
function derive(search: Search, rule: Rule, target: string, inputs: Finding[], premises: Finding[]): Finding[] {
  const actual = search.quantities.get(target)?.value;
  if (!rule.equation || actual === undefined) return [];
  search.workLeft -= 40;
  const value = solveFor(filledIn(rule.equation, inputs), target, actual);
  const gap = value && Math.abs(compute(value, (id) => search.quantities.get(id)?.value) - actual);
  if (!value || !(Number(gap) <= 1e-5 * Math.max(1, Math.abs(actual)))) return [];
  // Only a given may be non-linear in a letter: anything else soon grows past what a student would write.
  if (rule.reason !== '' && !linearOf(value)) return [];
  // A teacher goes a longer way round sooner than solve a quadratic with no exact root.
  const isAwkward =
    namesIn(rule.equation).filter((name) => name === target).length > 1 && exactForm(actual) === undefined;
  return [
    finding(
      target,
      isAwkward ? { ...rule, cost: rule.cost + AWKWARD } : rule,
      Math.abs(actual) < 1e-9 && value.kind === 'number' ? numeral(0) : value,
      inputs,
      premises,
    ),
  ];
}

/** An equation with nothing open but letters: it fixes one, alone or with an earlier equation in the same two. */
function close(search: Search, rule: Rule, inputs: Finding[], premises: Finding[], related: Finding[]): Finding[] {
  if (!rule.equation) return [];
  const equation = filledIn(rule.equation, inputs);
  const linear = linearOf(equation);
  const [first, second, third] = linear ? [...linear.keys()].filter(Boolean).sort() : variablesIn(equation);
  if (!first || third) return [];
  if (!second) return derive(search, rule, first, inputs, premises);
  if (!linear) return [];
  const earlier = related.filter(({ id, value }) => id === second && value && variablesIn(value)[0] === first);
  const solutions = earlier.slice(0, 3).flatMap((other) => derive(search, rule, first, [...inputs, other], premises));
  related.push(...derive(search, rule, second, inputs, premises));
  return solutions;
}

function premisesOf(
  search: Search,
  findings: Findings,
  rule: Rule,
  equal: Map<string, Finding[] | undefined>,
): Finding[] | undefined {
  const premises: Finding[] = [];
  for (const need of rule.needs) {
    const found = findings.get(need);
    if (found && !hasLetters(found)) {
      premises.push(found);
      continue;
    }
    if (!need.includes('=')) return undefined;
    if (!equal.has(need)) {
      // Marked first, so that an equality cannot be its own ground.
      equal.set(need, undefined);
      equal.set(need, proveEqual(search, findings, need));
    }
    const grounds = equal.get(need);
    if (!grounds) return undefined;
    premises.push(...grounds);
  }
  return premises;
}

/** Two quantities are equal when their values are, or when at most three usable equalities join them. */
function proveEqual(search: Search, findings: Findings, need: string): Finding[] | undefined {
  const [from = '', to = ''] = need.split('=');
  if (from === to) return [];
  const [a, b] = [findings.get(from), findings.get(to)];
  const sameValue =
    a?.value &&
    b?.value &&
    (!hasLetters(a) && !hasLetters(b) ? true : JSON.stringify(a.value) === JSON.stringify(b.value));
  if (a && b && sameValue && a.cost + b.cost < 1) return [a, b];
  const paths = new Map<string, Finding[]>([[from, []]]);
  for (const [id, path] of paths) {
    for (const { rule, other } of path.length < 3 ? (search.equalities.get(id) ?? []) : []) {
      search.workLeft--;
      if (paths.has(other)) continue;
      const premises = rule.needs.map((premise) => findings.get(premise));
      const grounds = premises.filter((premise) => premise !== undefined);
      if (grounds.length < premises.length || grounds.some(hasLetters)) continue;
      const key = [id, other].sort().join('=');
      const extended = [...path, findings.get(key) ?? finding(key, rule, undefined, [], grounds)];
      if (other === to) return extended;
      paths.set(other, extended);
    }
  }
  return a && b && sameValue ? [a, b] : undefined;
}

function finding(
  id: string,
  rule: Rule | undefined,
  value: Term | undefined,
  inputs: Finding[],
  premises: Finding[],
): Finding {
  const found: Finding = { id, rule, value, inputs, steps: [], cost: 0 };
  found.steps = [...new Set([...premises, ...inputs].flatMap(({ steps }) => steps)), found];
  found.cost = found.steps.reduce((sum, step) => sum + (step.rule?.cost ?? 0.5), 0);
  return found;
}
