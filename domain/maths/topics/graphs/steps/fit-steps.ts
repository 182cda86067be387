// How the facts fix the parameters of the curves.
import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  numberTerm,
  replaced,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm, tidied } from '../../../expression/tidy.js';
import { linearOf } from '../../../steps/algebra.js';
import { eliminationSteps, rowTerm } from '../../../steps/elimination.js';
import type { Step } from '../../../steps/step.js';
import { deducing, equating, equation, formula } from '../../../steps/write.js';
import type { SolvedFigure } from '../../plane/types.js';
import { fixedValue } from '../../plane/wording/solution-known.js';
import { sayFact } from '../../plane/wording/statements/facts.js';
import { namingOf } from '../../plane/wording/statements/naming.js';
import { capitalised } from '../../plane/wording/terms.js';
import { type CurveDefinition, curveDefinitions, degreeOf } from '../definitions.js';
import { fittedConic, fittedFunction } from '../fitted.js';
import { comparedSlopes } from '../wording/phrases.js';
import { outputOf } from './value-steps.js';

/** A point that a curve passes through, and the fact that says so. */
interface Passing {
  curve: CurveDefinition;
  x: Term;
  y: Term;
  fact: Term;
}

/** Steps, with the letters that they fix. */
type Fixing = { steps: Step[]; letters: string[]; isSigned?: boolean } | undefined;

const isTurn = (fact: Term): boolean => isCall(fact, 'vertex', 'extremum', 'localMax', 'localMin');

function passingOf(fact: Term, curves: CurveDefinition[]): Passing[] {
  const [subject = fact, second, third = numberTerm(0)] = argumentsOf(fact);
  const isValue = isCall(fact, '=') && argumentsOf(subject).length === 1;
  const curve = curves.find(({ name }) => name === nameOf(subject));
  const [x, y] = isValue ? [argument(subject, 0), second] : [second, third];
  const isUsable = curve?.kind === 'conic' ? !isTurn(fact) : curve?.pieces.length === 1;
  return curve && x && y && isUsable && (isValue || isTurn(fact) || isCall(fact, 'through', 'root'))
    ? [{ curve, x, y, fact }]
    : [];
}

const formulaOf = (curve: CurveDefinition): Term =>
  curve.kind === 'conic' ? curve.equation : (curve.pieces[0]?.formula ?? numberTerm(0));

const substituted = ({ curve, x, y }: Passing): Term =>
  curve.kind === 'conic'
    ? replaced(curve.equation, { x, y })
    : call('=', replaced(formulaOf(curve), { [curve.variable]: x }), y);

/** `k·2` is written `2k`. */
const numbersFirst = (term: Term): Term =>
  rewrite(term, (part) =>
    isCall(part, '*') && part.args[0]?.kind === 'name' && !Number.isNaN(compute(argument(part, 1)))
      ? tidied(call('*', ...part.args.toReversed()))
      : undefined,
  );

const ruleFor = ({ fact, x, y }: Passing): string =>
  isCall(fact, '=') ? `Use ${displayTerm(fact)}` : `Substitute the point (${displayTerm(x)}, ${displayTerm(y)})`;

const valuesOf = ({ unknowns }: SolvedFigure, letters: string[]): Term =>
  call('both', ...letters.map((letter) => equation(nameTerm(letter), unknowns[letter] ?? Number.NaN)));

/** `isEnough` where that finds what is asked. */
export function fitSteps(solved: SolvedFigure): { steps: Step[]; isEnough: boolean } {
  const { figure, unknowns } = solved;
  const curves = curveDefinitions(figure);
  const passings = figure.facts.flatMap((fact) => passingOf(fact, curves));
  const known: Record<string, Term> = {};
  const open = () => figure.unknowns.filter((name) => !(name in known));
  const steps: Step[] = [];
  const [lineAsked] = isCall(figure.ask, 'slope')
    ? curves.filter(({ name }) => name === nameOf(argument(figure.ask, 0)))
    : [];
  const sought = lineAsked ? slopeLetter(lineAsked) : nameOf(figure.ask);
  while (open().length > 0) {
    const fixing =
      curves.map((curve) => bySlope(solved, curve, passings, open())).find(Boolean) ??
      passings.map((passing) => byVertex(solved, passing, passings, open())).find(Boolean) ??
      passings.map((passing) => bySubstitution(solved, passing, known)).find(Boolean) ??
      byElimination(solved, passings, known, open()) ??
      together(solved, passings, known, open());
    steps.push(...fixing.steps);
    for (const letter of fixing.letters) {
      const value = unknowns[letter] ?? Number.NaN;
      known[letter] = exactTerm(fixing.isSigned === false ? Math.abs(value) : value);
    }
    if (sought && sought in known) return { steps, isEnough: true };
  }
  const results = curves.flatMap((curve) => {
    if (!namesIn(formulaOf(curve)).some((name) => name in known)) return [];
    const fitted = fittedFunction(solved, curve.name);
    return fitted?.formula
      ? call('=', outputOf(solved, fitted), fitted.formula)
      : (fittedConic(solved, curve.name) ?? []);
  });
  return {
    steps: results.length > 0 ? [...steps, { rule: 'So', claim: call('both', ...results) }] : steps,
    isEnough: false,
  };
}

/** The m of `m*x + b`. */
function slopeLetter(curve: CurveDefinition): string | undefined {
  if (curve.kind === 'conic' || degreeOf(formulaOf(curve), [curve.variable]) !== 1) return undefined;
  const at = (input: number) => replaced(formulaOf(curve), { [curve.variable]: numberTerm(input) });
  const [[letter, times] = [], other] = linearOf(call('-', at(1), at(0))) ?? [];
  return times === 1 && !other ? letter : undefined;
}

function bySlope(solved: SolvedFigure, curve: CurveDefinition, passings: Passing[], open: string[]): Fixing {
  const letter = slopeLetter(curve);
  if (!letter || !open.includes(letter)) return undefined;
  const found = (rule: string, ...working: Term[]): Fixing => ({
    steps: [equating(rule, nameTerm(letter), ...working, solved.unknowns[letter] ?? Number.NaN)],
    letters: [letter],
  });
  for (const fact of solved.figure.facts) {
    const { lines = [], relation } = comparedSlopes(fact, solved.figure) ?? {};
    const other = lines.includes(curve.name) && lines.find((name) => name !== curve.name);
    const s = other ? fixedValue(solved, call('slope', nameTerm(other))) : undefined;
    const given = s === undefined ? '' : `The other line has slope ${displayTerm(exactTerm(s))}, and`;
    if (s !== undefined && relation === 'parallel') return found(`${given} parallel lines have equal slopes`);
    if (s !== undefined)
      return found(`${given} the slopes of perpendicular lines multiply to −1`, formula('-1/s', { s }));
    const [slope, value] = isCall(fact, '=') ? fact.args : [];
    if (isCall(slope, 'slope') && nameOf(argument(slope, 0)) === curve.name && value && !Number.isNaN(compute(value)))
      return found('The slope is given');
  }
  const [p, q] = passings.filter(
    (passing) => passing.curve === curve && !Number.isNaN(compute(passing.x) + compute(passing.y)),
  );
  return p && q && compute(p.x) !== compute(q.x)
    ? found('Slope is rise over run', formula('(d - b)/(c - a)', { a: p.x, b: p.y, c: q.x, d: q.y }))
    : undefined;
}

/** A vertex gives the h and k of a(x − h)² + k or a|x − h| + k at sight, and a parabola can be put in that form. */
function byVertex(solved: SolvedFigure, { curve, fact, x, y }: Passing, passings: Passing[], open: string[]): Fixing {
  if (!isTurn(fact) || curve.kind === 'conic') return undefined;
  const [whole, { variable }] = [formulaOf(curve), curve];
  const rule = `The vertex is (${displayTerm(x)}, ${displayTerm(y)})`;
  if (namesIn(whole).filter((name) => name === variable).length === 1) {
    const core = callsIn(whole).find(
      (part) => isCall(part, 'abs') || (isCall(part, '^') && compute(argument(part, 1)) === 2),
    );
    const shifts = core && isCall(whole, '+', '-') ? [argumentsOf(core.args[0])[1], whole.args[1]] : [];
    const letters = shifts.flatMap((part) => (part?.kind === 'name' && open.includes(part.name) ? part.name : []));
    return letters.length > 0
      ? { steps: [{ rule, isReason: true, claim: valuesOf(solved, letters) }], letters }
      : undefined;
  }
  const letters = open.filter((name) => namesIn(whole).includes(name));
  const other = passings.find(
    (passing) =>
      passing.curve === curve && passing.fact !== fact && variablesIn(call('=', passing.x, passing.y)).length === 0,
  );
  const [, , a, cubic] = fittedFunction(solved, curve.name)?.polynomial ?? [];
  if (a === undefined || cubic !== undefined) return undefined;
  const expanded = { rule: 'Expand, and compare the coefficients', claim: valuesOf(solved, letters) };
  const at = (input: number) => replaced(whole, { [variable]: numberTerm(input) });
  const bend = linearOf(formula('p + q - 2*r', { p: at(1), q: at(-1), r: at(0) }));
  const isFixedShape = bend?.size === 1 && bend.has('');
  const whenKnown = tidied(formula('a*(v - h)^2 + k', { a, v: nameTerm(variable), h: x, k: y }));
  const isShaped = letters.length === 2 && variablesIn(whenKnown).length === 1 && isFixedShape;
  if (isShaped) return { steps: [{ ...equating(rule, nameTerm('y'), whenKnown), isReason: true }, expanded], letters };
  if (letters.length !== 3 || !other) return undefined;
  const form = (input: Term) => tidied(formula('a*(v - h)^2 + k', { v: input, h: x, k: y }));
  const steps = [
    { ...equating(rule, nameTerm('y'), form(nameTerm(variable))), isReason: true },
    deducing(ruleFor(other), numbersFirst(equation(form(other.x), other.y)), equation(nameTerm('a'), a)),
    expanded,
  ];
  return { steps, letters };
}

function bySubstitution(solved: SolvedFigure, passing: Passing, known: Record<string, Term>): Fixing {
  const filled = replaced(substituted(passing), known);
  // In a·b⁰ or 0·m + b, a letter is there and does nothing.
  const shifted = (letter: string) =>
    compute(filled, (name) => (solved.unknowns[name] ?? Number.NaN) + Number(name === letter));
  const letters = variablesIn(filled).filter((letter) => !(Math.abs(shifted(letter)) < 1e-9));
  const [letter, another] = letters;
  if (!letter || another) return undefined;
  // In x²/a², the sign of a is free.
  const square = formula('v^2', { v: nameTerm(letter) });
  const isSigned = linearOf(filled) !== undefined || fixedValue(solved, nameTerm(letter)) !== undefined;
  const result = isSigned ? valuesOf(solved, letters) : equation(square, (solved.unknowns[letter] ?? Number.NaN) ** 2);
  return { steps: [deducing(ruleFor(passing), numbersFirst(filled), result)], letters, isSigned };
}

function byElimination(solved: SolvedFigure, passings: Passing[], known: Record<string, Term>, open: string[]): Fixing {
  const linear = passings.flatMap((passing) => {
    const terms = linearOf(replaced(substituted(passing), known));
    return terms && open.some((letter) => terms.has(letter)) ? [{ passing, terms }] : [];
  });
  const letters = open.filter((letter) => linear.some(({ terms }) => terms.has(letter)));
  const rows = linear.map(({ passing, terms }, index) => ({
    rule: ruleFor(passing),
    coefficients: letters.map((letter) => terms.get(letter) ?? 0),
    total: -(terms.get('') ?? 0),
    label: index + 1,
  }));
  const steps = letters.length > 1 ? eliminationSteps(rows, letters, solved.unknowns) : undefined;
  const stated = rows.map((row) => ({ rule: row.rule, claim: rowTerm(row, letters), note: `equation ${row.label}` }));
  return steps && { steps: [...stated, ...steps], letters };
}

/** Where no school method fits: the facts, and what they come to. */
function together(
  solved: SolvedFigure,
  passings: Passing[],
  known: Record<string, Term>,
  letters: string[],
): NonNullable<Fixing> {
  const naming = namingOf(solved.figure);
  const steps = solved.figure.facts.flatMap((fact): Step[] => {
    const passing = passings.find((each) => each.fact === fact);
    const claim = passing && tidied(replaced(substituted(passing), known));
    if (claim && variablesIn(claim).length === 0 && !isTurn(fact)) return [];
    return [{ rule: capitalised(sayFact(fact, naming)), isReason: true, claim }];
  });
  // A parameter may stay free, or free in sign as in x²/a², while the key is fixed.
  const fixed = letters.filter((letter) => fixedValue(solved, nameTerm(letter)) !== undefined);
  const free = letters.filter((letter) => fixedValue(solved, formula('v^2', { v: nameTerm(letter) })) === undefined);
  if (fixed.length > 0) steps.push({ rule: 'From these', claim: valuesOf(solved, fixed) });
  if (free.length > 0)
    steps.push({ rule: 'Every curve that fits gives the same answer, so take any one', claim: valuesOf(solved, free) });
  return { steps, letters };
}
