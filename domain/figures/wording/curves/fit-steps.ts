import { displayTerm } from '../../answers/notation.js';
import { curveDefinitions } from '../../curves/definitions.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm } from '../../language/terms.js';
import { solve } from '../../solver/solve.js';
import type { Figure, SolvedFigure, Term } from '../../types.js';
import { type Linear, linearOf, termOf } from '../chain/algebra.js';
import { equalsValue } from '../chain/show-working.js';
import { sayFact } from '../statements/facts.js';
import { namingOf } from '../statements/naming.js';
import { argsOf, capitalised, listed, namesIn, substitute } from '../terms.js';
import { exactTerm, fitted, polynomialOf, showAt, tidied } from './fitted.js';

/** How the facts fix the parameters of the curves. Nothing when there are none. */
export function fitSteps(solved: SolvedFigure): string[] {
  const { figure, unknowns } = solved;
  const naming = namingOf(figure);
  const open = new Set(figure.unknowns);
  const valuesOf = (names: string[]) =>
    listed(names.map((name) => `${name} ${equalsValue(unknowns[name] ?? Number.NaN)}`));
  const steps: string[] = [];
  const known = new Map<string, Term>();
  for (const [index, fact] of figure.facts.entries()) {
    if (open.size === 0) break;
    const constraints = figure.spec.constraints.slice(0, index + 1);
    const fixed = [...open].filter(
      (name) => solve({ ...figure.spec, constraints, ask: name }).outcome === 'determined',
    );
    const equations = equationsOf(figure, fact, known, fixed);
    const consequence = equations.length > 0 ? `, so ${listed(equations)}` : '';
    if (!consequence && fixed.length === 0 && isCall(fact, '<', '>', '<=', '>=', '!=')) continue;
    const isTogether = steps.length > 0 && fixed.length > 1 && consequence !== '';
    const result =
      fixed.length === 0
        ? ''
        : `${isTogether ? '.\nSolving these equations gives' : ', which gives'} ${valuesOf(fixed)}`;
    steps.push(`${capitalised(sayFact(fact, naming))}${consequence}${result}.`);
    for (const name of fixed) {
      open.delete(name);
      known.set(name, exactTerm(unknowns[name] ?? Number.NaN));
    }
  }
  const results = curveDefinitions(figure).flatMap((curve) => {
    const terms = curve.kind === 'conic' ? [curve.equation] : curve.pieces.map(({ formula }) => formula);
    const [first, second] = terms;
    const shown = first && displayTerm(fitted(solved, first));
    if (!first || second || shown === displayTerm(tidied(first))) return [];
    // A parameter that is still open has no value to show, unless only its square matters, as in x²/a².
    if (curve.kind !== 'conic' && namesIn(first).some((name) => open.has(name))) return [];
    return [curve.kind === 'conic' ? `the equation is ${shown}` : `${curve.name}(${curve.variable}) = ${shown}`];
  });
  return results.length > 0 ? [...steps, `So ${listed(results)}.`] : steps;
}

/** What a fact says about the parameters, where it comes down to substituting a point. */
function equationsOf(figure: Figure, fact: Term, known: Map<string, Term>, fixed: string[]): string[] {
  const [subject = fact, second, third] = argsOf(fact);
  const isValue = isCall(fact, '=') && subject.kind === 'call' && subject.args.length === 1;
  const curve = curveDefinitions(figure).find(({ name }) => name === nameOf(subject));
  const [x, y] = isValue ? [argument(subject, 0), second] : [second, third ?? numberTerm(0)];
  const isTurn = isCall(fact, 'vertex', 'extremum', 'localMax', 'localMin');
  if (!curve || !x || !y || !(isValue || isTurn || isCall(fact, 'through', 'root'))) return [];
  const withKnown = (term: Term) => tidied(substitute(term, (name) => known.get(name)));
  if (curve.kind === 'conic') {
    return isTurn ? [] : [displayTerm(tidied(substitute(withKnown(curve.equation), (name) => ({ x, y })[name])))];
  }
  const [piece, other] = curve.pieces;
  if (!piece || other) return [];
  const formula = withKnown(piece.formula);
  const at = (input: Term) => substitute(formula, (name) => (name === curve.variable ? input : undefined));
  const linear = linearOf(at(x));
  // Vertex form gives its vertex away at sight.
  if (isTurn && (!linear || !linearOf(at(numberTerm(0.5))))) return [];
  const left = linear ? showLinear(linear) : showAt(formula, curve.variable, x);
  const through = `${left} = ${displayTerm(y)}`;
  const equations = fixed.includes(left) ? [] : [through];
  const [low, middle, high] = [-1, 0, 1].map((input) => at(numberTerm(input)));
  if (
    !isTurn ||
    !low ||
    !middle ||
    !high ||
    polynomialOf(
      substitute(formula, (name) => (figure.unknowns.includes(name) ? numberTerm(1) : undefined)),
      curve.variable,
    )?.length !== 3
  )
    return equations;
  const b = linearOf(call('/', call('-', high, low), numberTerm(2)));
  const twiceA = linearOf(call('-', call('+', high, low), call('*', numberTerm(2), middle)));
  if (!b || !twiceA) return equations;
  return [
    `${displayTerm(call('/', tidied(call('neg', termOf(b))), termOf(twiceA)))} = ${displayTerm(x)}`,
    ...equations,
  ];
}

function showLinear(linear: Linear): string {
  const parts = [...linear]
    .sort(([a], [b]) => Number(a === '') - Number(b === ''))
    .map(([name, value]) => (name ? call('*', exactTerm(value), nameTerm(name)) : exactTerm(value)));
  return displayTerm(tidied(parts.reduce<Term>((sum, part) => call('+', sum, part), numberTerm(0))));
}
