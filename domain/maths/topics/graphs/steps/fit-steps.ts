import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm } from '../../../expression/terms.js';
import { entails } from '../../plane/solver/entails.js';
import type { SolvedFigure } from '../../plane/types.js';
import { compute, type Linear, linearOf, termOf, variablesIn } from '../../plane/wording/chain/algebra.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { comparedSlopes } from '../../plane/wording/statements/curve-phrases.js';
import { sayFact } from '../../plane/wording/statements/facts.js';
import { namingOf } from '../../plane/wording/statements/naming.js';
import { argsOf, callsIn, capitalised, listed, namesIn, substitute } from '../../plane/wording/terms.js';
import { curveDefinitions, degreeOf } from '../definitions.js';
import { exactTerm, fittedConic, fittedFunction, showAt, tidied } from './fitted.js';

/** How the facts fix the parameters of the curves. Nothing when there are none. */
export function fitSteps(solved: SolvedFigure): string[] {
  const { figure, unknowns } = solved;
  const naming = namingOf(figure);
  const valueFor = (name: string) => exactTerm(unknowns[name] ?? Number.NaN);
  const valuesOf = (names: string[]) =>
    listed(names.map((name) => `${name} ${equalsValue(unknowns[name] ?? Number.NaN)}`));
  const known = new Map<string, Term>();
  const open = () => figure.unknowns.filter((name) => !known.has(name));
  const steps: string[] = [];
  for (const fact of figure.facts) {
    if (open().length === 0) break;
    const { equations, fixed } = consequencesOf(solved, fact, known);
    const working = equations.length > 0 ? `, so ${listed(equations)}` : '';
    const result = fixed.length > 0 ? `${working ? ', which gives' : ', so'} ${valuesOf(fixed)}` : '';
    steps.push(`${capitalised(sayFact(fact, naming))}${working}${result}.`);
    for (const name of fixed) known.set(name, valueFor(name));
  }
  // A parameter may stay free, or free in sign as in x²/a², while the key is fixed.
  const isFixed = (term: Term) => entails(figure.spec, call('=', term, substitute(term, valueFor)));
  const settled = open().filter((name) => isFixed(nameTerm(name)));
  if (settled.length > 0) steps.push(`Together these give ${valuesOf(settled)}.`);
  const free = open().filter((name) => !settled.includes(name) && !isFixed(call('^', nameTerm(name), numberTerm(2))));
  if (free.length > 0) steps.push(`The answer is the same for every curve that fits, so take ${valuesOf(free)}.`);
  const results = curveDefinitions(figure).flatMap((curve) => {
    const written = curve.kind === 'conic' ? curve.equation : curve.pieces[0]?.formula;
    const filled = fittedConic(solved, curve.name) ?? fittedFunction(solved, curve.name)?.formula;
    if (!written || !filled || displayTerm(filled) === displayTerm(written)) return [];
    return [
      `${curve.kind === 'conic' ? 'the equation is' : `${curve.name}(${curve.variable}) =`} ${displayTerm(filled)}`,
    ];
  });
  return results.length > 0 ? [...steps, `So ${listed(results)}.`] : steps;
}

/** What a fact says about the parameters, where it comes down to substituting a point. */
function consequencesOf(
  { figure }: SolvedFigure,
  fact: Term,
  known: Map<string, Term>,
): { equations: string[]; fixed: string[] } {
  const nothing = { equations: [], fixed: [] };
  const [subject = fact, second, third] = argsOf(fact);
  const isValue = isCall(fact, '=') && argsOf(subject).length === 1;
  const relation = comparedSlopes(fact, figure)?.relation;
  if (relation)
    return { equations: [`their slopes ${relation === 'parallel' ? 'are equal' : 'multiply to −1'}`], fixed: [] };
  const curve = curveDefinitions(figure).find(({ name }) => name === nameOf(subject));
  const [x, y] = isValue ? [argument(subject, 0), second] : [second, third ?? numberTerm(0)];
  const isTurn = isCall(fact, 'vertex', 'extremum', 'localMax', 'localMin');
  if (!curve || !x || !y || !(isValue || isTurn || isCall(fact, 'through', 'root'))) return nothing;
  const withKnown = (term: Term) => tidied(substitute(term, (name) => known.get(name)));
  if (curve.kind === 'conic') {
    const equation = tidied(substitute(withKnown(curve.equation), (name) => ({ x, y })[name]));
    return isTurn ? nothing : { equations: [displayTerm(equation)], fixed: [] };
  }
  const [piece, other] = curve.pieces;
  if (!piece || other) return nothing;
  const { variable } = curve;
  const formula = withKnown(piece.formula);
  const at = (input: Term) => substitute(formula, (name) => (name === variable ? input : undefined));
  const atSight = isTurn ? vertexFormLetters(formula, variable) : undefined;
  if (atSight) return { equations: [], fixed: atSight };
  const linear = linearOf(at(x));
  const left = linear ? showLinear(linear) : showAt(formula, variable, x);
  const letters = linear && variablesIn(y).length === 0 ? [...linear.keys()].filter(Boolean) : [];
  const fixed = letters.length === 1 ? letters : [];
  const equations = fixed.includes(left) ? [] : [`${left} = ${displayTerm(y)}`];
  if (!isTurn || degreeOf(formula, [variable]) !== 2) return { equations, fixed };
  const [low, middle, high] = [at(numberTerm(-1)), at(numberTerm(0)), at(numberTerm(1))];
  const b = linearOf(call('/', call('-', high, low), numberTerm(2)));
  const twiceA = linearOf(call('-', call('+', high, low), call('*', numberTerm(2), middle)));
  const axis = b && twiceA && call('/', tidied(call('neg', termOf(b))), termOf(twiceA));
  return { equations: axis ? [`${displayTerm(axis)} = ${displayTerm(x)}`, ...equations] : equations, fixed };
}

/** The h and k of a(x − h)² + k or a|x − h| + k, which a vertex gives at sight. */
function vertexFormLetters(formula: Term, variable: string): string[] | undefined {
  const [body, k] = isCall(formula, '+', '-') ? formula.args : [formula];
  const core =
    body &&
    callsIn(body).find((part) => isCall(part, 'abs') || (isCall(part, '^') && compute(argument(part, 1)) === 2));
  const inner = core && argument(core, 0);
  if (!isCall(inner, '+', '-') || nameOf(argument(inner, 0)) !== variable) return undefined;
  if (namesIn(formula).filter((name) => name === variable).length > 1) return undefined;
  return [argument(inner, 1), k].flatMap((part) => (part?.kind === 'name' ? [part.name] : []));
}

function showLinear(linear: Linear): string {
  const parts = [...linear]
    .sort(([a], [b]) => Number(a === '') - Number(b === ''))
    .map(([name, value]) => (name ? call('*', exactTerm(value), nameTerm(name)) : exactTerm(value)));
  return displayTerm(tidied(parts.reduce<Term>((sum, part) => call('+', sum, part), numberTerm(0))));
}
