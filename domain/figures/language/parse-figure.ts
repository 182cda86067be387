import { InputError } from '../../input-error.js';
import { curves } from '../curves/index.js';
import type { Role } from '../solver/extension.js';
import type { FigureSpec } from '../spec.js';
import type { Figure, Term } from '../types.js';
import { checkTerm, type Declarations } from './check-term.js';
import { LIMITS } from './limits.js';
import { parseTerm } from './parse-term.js';
import { printTerm } from './print-term.js';
import { argumentsOf, hasManyDecimals, isCall, nameOf, pointsIn, subterms } from './terms.js';

/** Parses and checks every string of a spec. Throws an InputError that says what to write instead. */
export function parseFigure(spec: FigureSpec): Figure {
  checkCount(spec.objects.length, 'objects');
  checkCount(spec.constraints.length, 'constraints');
  const texts = [...spec.objects, ...spec.constraints.map(({ fact }) => fact), spec.ask];
  // One overlong string gets the parser's own, more exact, message.
  checkCount(
    texts.reduce((sum, text) => sum + Math.min(text.length, LIMITS.characters), 0),
    'totalCharacters',
    'characters',
  );
  const curveNames = spec.objects.flatMap((text) => /^\s*(?:curve|conic)\s*\(\s*(\w+)/.exec(text)?.[1] ?? []);
  const objects = spec.objects.map((text) => parseTerm(text, curveNames));
  const facts = spec.constraints.map(({ fact }) => parseTerm(fact, curveNames));
  const ask = parseTerm(spec.ask, curveNames);
  for (const term of [...objects, ...facts, ask].flatMap(subterms)) {
    if (term.kind === 'number' && hasManyDecimals(term.text)) term.isGiven = true;
  }

  const points = [...new Set([...objects, ...facts, ask].flatMap(pointsIn))];
  checkCount(points.length, 'points');
  const letters = objects.flatMap((object) => (isCall(object, 'unknown') ? argumentsOf(object).map(nameOf) : []));
  const unknowns = [...new Set([...letters, ...curves.parameters(objects)])];
  checkCount(unknowns.length, 'unknowns');

  const declared = { objects, unknowns, curves: curveNames, extension: curves };
  for (const object of objects) checkInContext(object, 'object', declared);
  for (const fact of facts) checkInContext(fact, 'fact', declared);
  checkInContext(ask, 'ask', declared);
  return { spec, objects, facts, ask, points, unknowns };
}

function checkCount(count: number, what: keyof typeof LIMITS, noun: string = what): void {
  if (count > LIMITS[what]) {
    throw new InputError(
      `The spec has ${count} ${noun}; the limit is ${LIMITS[what]}. Leave out what the key does not need.`,
    );
  }
}

function checkInContext(term: Term, role: Role, declared: Declarations): void {
  try {
    checkTerm(term, role, declared);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`In the ${role} "${printTerm(term)}": ${error.message}`);
  }
}
