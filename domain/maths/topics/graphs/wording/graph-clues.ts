// What a stem says of a curve whose equation is asked: its family, and enough about it to fix the equation.

import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import { argument, call, isCall, nameTerm, type Term } from '../../../expression/terms.js';
import { norm, type Point } from '../../../picture/vector.js';
import { listed, withArticle } from '../../../text/prose.js';
import type { SolvedFigure } from '../../plane/types.js';
import { introduced } from '../../plane/wording/statements/naming.js';
import { capitalised, isClose, measureIfNumeric, showPoint } from '../../plane/wording/terms.js';
import { type FittedFunction, fittedFunction, otherAnswers } from '../fitted.js';
import { sayCurve } from './phrases.js';

/** The sentences for the stem, and how a solution goes from them to the equation. */
interface Clues {
  statement: string;
  method: string;
  /** Of a polynomial. */
  points?: Point[];
}

const DEGREE_WORDS = ['constant', 'linear', 'quadratic', 'cubic', 'quartic'];
const WHOLE_INPUTS = Array.from({ length: 41 }, (_, index) => index - 20);
const INPUTS = [...WHOLE_INPUTS, ...WHOLE_INPUTS.map((twelfths) => (twelfths * Math.PI) / 12)];

export function graphClues(solved: SolvedFigure, name: string): Clues | undefined {
  const curve = fittedFunction(solved, name);
  return curve ? (polynomialClues(curve) ?? familyClues(curve)) : conicClues(solved, name);
}

function polynomialClues(curve: FittedFunction): Clues | undefined {
  const count = curve.polynomial?.length ?? 0;
  const word = DEGREE_WORDS[count - 1];
  const points = pointsFixing(curve, (x) => Array.from({ length: count }, (_, power) => x ** power));
  if (!word || !points) return undefined;
  return {
    statement: `The graph of the ${word} function ${curve.name} passes through ${listed(points.map(showPoint))}.`,
    points,
    method: `Put each given point into a polynomial of degree ${count - 1} and solve for its coefficients`,
  };
}

/** The formula with a letter for each coefficient and for the constant: 3·2ˣ − 4 belongs to a·2ˣ + b. */
function familyClues(curve: FittedFunction): Clues | undefined {
  const { name, variable, formula } = curve;
  if (!formula) return undefined;
  const parts = varyingParts(formula);
  const letters = [...'abcdkmnpqrs'].filter((letter) => ![name, variable].includes(letter)).slice(0, parts.length + 1);
  const points = pointsFixing(curve, (x) => [
    1,
    ...parts.map((part) => compute(part, (letter) => (letter === variable ? x : undefined))),
  ]);
  if (!points || letters.length <= parts.length) return undefined;
  const addends = letters.map((letter, index) => scaled(nameTerm(letter), parts[index]));
  const form = `${name}(${variable}) = ${displayTerm(addends.reduce((sum, addend) => call('+', sum, addend)))}`;
  return {
    statement: `Let ${form}, where ${listed(letters)} are constants. The graph of ${name} passes through ${listed(points.map(showPoint))}.`,
    method: `Put each given point into ${form} and solve for ${listed(letters)}`,
  };
}

/** The addends that hold the variable, without their constant factors. */
function varyingParts(term: Term): Term[] {
  const isConstant = (part: Term) => variablesIn(part).length === 0;
  if (isConstant(term)) return [];
  if (isCall(term, '+', '-', 'neg') || (isCall(term, '*') && term.args.some(isConstant)))
    return term.args.flatMap(varyingParts);
  return isCall(term, '/') && isConstant(argument(term, 1)) ? varyingParts(argument(term, 0)) : [term];
}

function scaled(letter: Term, part: Term | undefined): Term {
  if (!part) return letter;
  const isReciprocal = isCall(part, '/') && variablesIn(argument(part, 0)).length === 0;
  return isReciprocal ? call('/', letter, argument(part, 1)) : call('*', letter, part);
}

/** The plainest points whose equations in the coefficients, each given by `rowAt`, are independent and enough. */
function pointsFixing(curve: FittedFunction, rowAt: (x: number) => number[]): Point[] | undefined {
  const awkwardness = (point: Point) =>
    norm(point) +
    (isClose(point[1], Math.round(point[1])) ? 0 : 40) +
    (Number.isInteger(point[0]) ? 0 : 20) +
    (/\.\d\d/.test(showPoint(point)) ? 100 : 0);
  const candidates = INPUTS.map((x): Point => [x, curve.at(x)])
    .filter(([, y]) => Number.isFinite(y))
    .map((point) => ({ point, cost: awkwardness(point) }))
    .sort((a, b) => a.cost - b.cost);
  const chosen: { point: Point; row: number[]; pivot: number }[] = [];
  for (const { point } of candidates) {
    const row = chosen.reduce((rest, earlier) => {
      const factor = (rest[earlier.pivot] ?? 0) / (earlier.row[earlier.pivot] ?? 1);
      return rest.map((value, index) => value - factor * (earlier.row[index] ?? 0));
    }, rowAt(point[0]));
    const pivot = row.findIndex((value) => Math.abs(value) > 1e-6);
    if (pivot >= 0) chosen.push({ point, row, pivot });
    if (chosen.length === row.length) return chosen.map((each) => each.point).sort((a, b) => a[0] - b[0]);
  }
  return undefined;
}

function conicClues(solved: SolvedFigure, name: string): Clues | undefined {
  const pointFor = (question: string) =>
    otherAnswers(solved, call(question, nameTerm(name)))
      .flatMap((answer) => (answer.type === 'point' ? [answer.value] : []))
      .at(-1);
  const numberFor = (question: string) => measureIfNumeric(solved, call(question, nameTerm(name)));
  const clues = (family: string, features: string): Clues => ({
    statement: `${capitalised(introduced(sayCurve(name, solved.figure)))} has ${features}.`,
    method: `Put the given points into the standard form of ${withArticle(family)}`,
  });
  const [center, vertex, focus] = ['center', 'vertex', 'focus'].map(pointFor);
  const radius = numberFor('radius');
  if (center && radius)
    return clues(
      'circle',
      `center ${showPoint(center)} and passes through ${showPoint([center[0] + radius, center[1]])}`,
    );
  const eccentricity = numberFor('eccentricity');
  if (!vertex || !focus) return undefined;
  if (!center) return clues('parabola', `vertex ${showPoint(vertex)} and focus ${showPoint(focus)}`);
  if (!eccentricity) return undefined;
  return clues(
    eccentricity < 1 ? 'ellipse' : 'hyperbola',
    `center ${showPoint(center)}, a vertex at ${showPoint(vertex)} and a focus at ${showPoint(focus)}`,
  );
}
