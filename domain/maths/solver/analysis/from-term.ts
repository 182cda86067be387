// Any term of one variable, rewritten with the few operations that the analysis knows.
import { exactForm } from '../../answers/exact-form.js';
import { evaluate, evaluateArithmetic, type Numbers } from '../../expression/arithmetic.js';
import { DEGREE, evaluatePrecisely, ZERO } from '../../expression/operations.js';
import { parseTerm } from '../../expression/parse-term.js';
import { plainFraction, preciseOf } from '../../expression/precise.js';
import { argument, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import { attempt, decline } from '../decline.js';
import { valueAt } from './evaluate.js';
import {
  applied,
  compose,
  constant,
  type Formula,
  foldedPrecisely,
  minus,
  over,
  plus,
  power,
  preciseConstant,
  times,
  X,
} from './formula.js';
import { type Polynomial, polynomialOf } from './polynomial.js';
import { isPrecise, preciseValue } from './precise-value.js';

export interface Context {
  lookup?(term: Term): number | undefined;
  /** The formula of a function that a term may use. */
  defined?(name: string): Formula | undefined;
  /** Its formulas are to have precise numbers, as those that a key or its working is read from must. */
  isPrecise?: boolean;
}

/** Below this a solved parameter is a zero with rounding error in it. */
const NEGLIGIBLE = 1e-9;
/** Of its size, the error of a solved parameter that is no plain number. */
const SOLVED_WITHIN = 1e-12;
const TEN = numberTerm(10);

/** Without the solver's noise. */
export function tidiedNumber(value: number): number {
  if (plainFraction(value)) return value + 0;
  return Math.abs(value) < NEGLIGIBLE ? 0 : evaluateArithmetic(parseTerm(exactForm(value) ?? String(value)));
}

export function toFormula(term: Term, variables: string[], context: Context): Formula {
  const numbers: Numbers<Formula> = {
    of: (numeral) => leaf(numeral, context),
    constant: (name) => (variables.includes(name) ? X : leaf(nameTerm(name), context)),
    operate: ({ name }, operands) =>
      foldedPrecisely(name, operands) ?? folded(apply(name, operands, context), operands),
  };
  return evaluate(term, numbers, (part) => {
    if (part.kind === 'name' && variables.includes(part.name)) return X;
    const outer = part.kind === 'call' ? context.defined?.(part.name) : undefined;
    if (!outer) return leaf(part, context);
    const input = toFormula(argument(part, 0), variables, context);
    return folded(compose(outer, input), [input]);
  });
}

export function coefficientsOf(term: Term, variable: string): Polynomial | undefined {
  return attempt(() => polynomialOf(toFormula(term, [variable], { isPrecise: true })));
}

function leaf(term: Term, context: Context): Formula {
  const written = context.isPrecise ? evaluatePrecisely(term) : undefined;
  if (written) return preciseConstant(written);
  const value = evaluateArithmetic(term, (_, part) => context.lookup?.(part));
  return context.isPrecise && Number.isFinite(value)
    ? preciseConstant(preciseOf(value, SOLVED_WITHIN))
    : constant(value);
}

/** An undefined constant such as ln(−2) stays as it is, so that the solver can see how far from defined it lies. */
function folded(formula: Formula, operands: Formula[]): Formula {
  if (operands.some(({ name }) => name !== 'number')) return formula;
  if (isPrecise(formula)) {
    const precise = preciseValue(formula, ZERO);
    return precise ? preciseConstant(precise) : formula;
  }
  const value = valueAt(formula, 0);
  return Number.isFinite(value) ? constant(value) : formula;
}

function apply(name: string, operands: Formula[], context: Context): Formula {
  const [a = X, b = toFormula(TEN, [], context)] = operands;
  const ln = (inner: Formula): Formula => folded(applied('ln', inner), [inner]);
  switch (name) {
    case '+':
      return plus(a, b);
    case '-':
      return minus(a, b);
    case '*':
      return times(a, b);
    case '/':
      return over(a, b);
    case 'neg':
      return times(constant(-1), a);
    case '^':
      return b.name === 'number' ? power(a, b.value) : applied('exp', times(ln(a), b));
    case 'sqrt':
    case 'cbrt':
      return power(a, name === 'sqrt' ? 1 / 2 : 1 / 3);
    case 'nthroot':
      return apply('^', [a, over(constant(1), b)], context);
    case 'log':
      return over(ln(a), ln(b));
    case 'min':
    case 'max':
      return operands.reduce((left, right) => {
        const gap = times(constant(name === 'max' ? 1 : -1), applied('abs', minus(left, right)));
        return times(constant(0.5), plus(plus(left, right), gap));
      });
    case 'tan':
      return over(applied('sin', a), applied('cos', a));
    case 'sind':
    case 'cosd':
    case 'tand':
      return apply(
        name.slice(0, 3),
        [times(context.isPrecise ? preciseConstant(DEGREE) : constant(Math.PI / 180), a)],
        context,
      );
    case 'abs':
    case 'exp':
    case 'ln':
    case 'sin':
    case 'cos':
      return applied(name, a);
    default:
      return decline(`${name} cannot be used in a formula.`);
  }
}
