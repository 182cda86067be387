// The `curve` and `conic` objects of a spec.

import { InputError } from '../../../input-error.js';
import { CONSTANTS, OPERATIONS } from '../../expression/arithmetic.js';
import { printTerm } from '../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  isCall,
  mentions,
  nameOf,
  RELATIONS,
  subterms,
  type Term,
} from '../../expression/terms.js';

export type CurveDefinition =
  | { kind: 'function'; name: string; variable: string; pieces: { formula: Term; where?: Term }[] }
  | { kind: 'conic'; name: string; equation: Term };

const MAX_CURVES = 12;
/** With other curves written out in full, since nesting them multiplies the size. */
const MAX_TERMS = 600;

export function curveDefinitions({ objects }: { objects: Term[] }): CurveDefinition[] {
  return objects.filter((object) => isCall(object, 'curve', 'conic')).map(definitionOf);
}

function definitionOf(object: Term): CurveDefinition {
  const [head, name] = [argument(object, 0), nameOf(argument(object, 0))];
  if (isCall(object, 'conic')) return { kind: 'conic', name, equation: argument(object, 1) };
  const rest = argumentsOf(object).slice(1);
  const pieces = rest.flatMap((formula, index) => {
    const where = rest[index + 1];
    return index % 2 === 0 ? [{ formula, ...(where && { where }) }] : [];
  });
  return { kind: 'function', name, variable: argumentsOf(head).map(nameOf)[0] ?? 'x', pieces };
}

function termsOf(definition: CurveDefinition): Term[] {
  if (definition.kind === 'conic') return [definition.equation];
  return definition.pieces.flatMap(({ formula, where }) => (where ? [formula, where] : [formula]));
}

/** The letters that stand for numbers, those of the curves that it is built from included. */
export function parametersOf(definition: CurveDefinition, all: CurveDefinition[]): string[] {
  const earlier = all.slice(0, Math.min(all.indexOf(definition), MAX_CURVES));
  const variables = definition.kind === 'conic' ? ['x', 'y'] : [definition.variable];
  const parts = termsOf(definition).flatMap(subterms);
  const own = parts.flatMap((part) => (part.kind === 'name' ? [part.name] : []));
  const used = earlier.filter(({ name }) => parts.some((part) => isCall(part, name)));
  const letters = own.filter((name) => !variables.includes(name) && !CONSTANTS.has(name));
  return [...new Set([...letters, ...used.flatMap((other) => parametersOf(other, earlier))])];
}

/** Throws an InputError that says what to write instead. */
export function checkDefinition(object: Term, objects: Term[]): void {
  const all = curveDefinitions({ objects });
  const position = curveDefinitions({ objects: objects.slice(0, objects.indexOf(object)) }).length;
  const [definition, earlier] = [definitionOf(object), all.slice(0, position)];
  const { name } = definition;
  expect(all.length <= MAX_CURVES, `a figure has at most ${MAX_CURVES} curves; leave some out.`);
  expect(/^[a-df-wz]\d*$/.test(name), 'name a curve with one lower-case letter, such as f or g.');
  expect(
    !earlier.some((other) => other.name === name),
    `${name} is defined twice; give all its pieces in one curve(…).`,
  );
  if (definition.kind === 'conic') {
    const { equation } = definition;
    const degree = isCall(equation, '=') ? Math.max(...equation.args.map((side) => degreeOf(side, ['x', 'y']))) : 0;
    expect(
      argumentsOf(object).length === 2 && (degree === 1 || degree === 2),
      'write one equation of first or second degree in x and y, as in conic(c, x^2/9 + y^2/4 = 1).',
    );
    expect(mentions(equation, ['y']), 'a vertical line has no slope and is no function; draw it as line(A, B).');
    for (const side of argumentsOf(equation)) checkFormula(side, []);
  } else {
    const { pieces, variable } = definition;
    const isWellFormed = pieces.length === 1 || (pieces.length > 1 && pieces.every(({ where }) => where));
    expect(
      isWellFormed,
      'write curve(f, FORMULA), or follow each formula with its range: curve(f, -x, x < 0, x, x >= 0).',
    );
    for (const { formula, where } of pieces) {
      checkFormula(formula, earlier);
      if (where) for (const bound of checkWhere(where, [variable])) checkFormula(bound, []);
    }
  }
  expect(sizeOf(definition, earlier) <= MAX_TERMS, `written out, ${name} has over ${MAX_TERMS} terms; simplify it.`);
  for (const letter of parametersOf(definition, [definition])) {
    expect(
      !all.some((other) => other.name === letter),
      `${letter} names a curve; rename it or the parameter ${letter}.`,
    );
    expect(
      !['x', 'y'].includes(letter),
      `${letter} is not this curve's variable; use one variable, or write conic(…).`,
    );
    expect(!/^[a-z]{2,3}$/.test(letter), `write ${[...letter].join('*')} for ${letter}.`);
    expect(/^[a-z]/.test(letter), `a parameter has a lower-case name; rename ${letter}.`);
  }
}

function checkFormula(term: Term, earlier: CurveDefinition[]): void {
  for (const part of subterms(term)) {
    if (part.kind !== 'call') continue;
    const isCurve = earlier.some(({ name, kind }) => name === part.name && kind === 'function');
    const { least, most } = OPERATIONS.get(part.name) ?? { least: 1, most: isCurve ? 1 : 0 };
    expect(
      !RELATIONS.includes(part.name),
      `give only the formula in place of ${printTerm(part)}, as in curve(f, 2x + 1).`,
    );
    expect(most > 0, `${part.name} is neither a function of the language nor an earlier curve.`);
    expect(part.args.length >= least && part.args.length <= most, `${part.name} takes ${least} argument(s).`);
  }
}

/** The number of terms, with the earlier curves that it uses written out. */
export function sizeOf(definition: CurveDefinition, earlier: CurveDefinition[]): number {
  const sizes = new Map<string, number>();
  const size = (term: Term): number => {
    const inner = argumentsOf(term).reduce((total, part) => total + size(part), 1);
    // min and max repeat their arguments when they are rewritten with bars.
    return inner * (isCall(term, 'min', 'max') ? 2 ** (term.args.length - 1) : (sizes.get(nameOf(term)) ?? 1));
  };
  for (const one of [...earlier, definition]) {
    sizes.set(
      one.name,
      termsOf(one).reduce((total, term) => total + size(term), 0),
    );
  }
  return sizes.get(definition.name) ?? 0;
}

/** `-2 <= x < 5` as its operands and the relations between them. */
export function chainOf(term: Term): { operands: Term[]; relations: string[] } {
  if (!isCall(term, ...RELATIONS)) return { operands: [term], relations: [] };
  const [left, right] = [chainOf(argument(term, 0)), chainOf(argument(term, 1))];
  return {
    operands: [...left.operands, ...right.operands],
    relations: [...left.relations, term.name, ...right.relations],
  };
}

/** Checks that a comparison bounds one of these variables, and returns its bounds. */
export function checkWhere(where: Term, variables: string[]): Term[] {
  const { operands, relations } = chainOf(where);
  const bounds = operands.filter((operand) => !mentions(operand, variables));
  const subject = operands.findIndex((operand) => operand.kind === 'name' && variables.includes(operand.name));
  const isChain =
    relations.length === 2 &&
    subject === 1 &&
    (relations.every((sign) => sign.startsWith('<')) || relations.every((sign) => sign.startsWith('>')));
  expect(
    bounds.length === relations.length && subject >= 0 && (relations.length === 1 || isChain),
    `in place of ${printTerm(where)} write a range such as ${variables[0]} > 0 or -2 <= ${variables[0]} < 5.`,
  );
  return bounds;
}

/** As written, in the variables taken together. Infinite for anything but a polynomial. */
export function degreeOf(term: Term, variables: string[]): number {
  if (!mentions(term, variables)) return 0;
  if (term.kind !== 'call') return 1;
  const [first = 0, second = 0] = term.args.map((part) => degreeOf(part, variables));
  const exponent = term.args[1];
  if (isCall(term, '+', '-', 'neg')) return Math.max(first, second);
  if (term.name === '*') return first + second;
  if (term.name === '/' && second === 0) return first;
  const isWholePower = term.name === '^' && exponent?.kind === 'number' && Number.isInteger(exponent.value);
  return isWholePower ? first * exponent.value : Infinity;
}

/** The coefficients that make the curve what it is written as: with a = 0, a*x^2 + b*x + c is no parabola. */
export function leadingFactors(definition: CurveDefinition): Term[] {
  if (definition.kind === 'conic' || definition.pieces.length > 1) return [];
  const variables = [definition.variable];
  const within = (term: Term): Term[] => {
    if (!mentions(term, variables)) return [term];
    if (isCall(term, '*', 'neg')) return term.args.flatMap(within);
    if (isCall(term, '/')) return within(argument(term, 0));
    if (!isCall(term, '+', '-')) return [];
    const [left, right] = [argument(term, 0), argument(term, 1)];
    const [leftDegree, rightDegree] = [degreeOf(left, variables), degreeOf(right, variables)];
    const leader = leftDegree > rightDegree ? left : right;
    return leftDegree === rightDegree || degreeOf(leader, variables) < 2 ? [] : within(leader);
  };
  return definition.pieces.flatMap(({ formula }) => (degreeOf(formula, variables) < 2 ? [] : within(formula)));
}

export function expect(condition: boolean, advice: string): void {
  if (!condition) throw new InputError(advice);
}
