// Facts about curves as plain relations between letters, which algebra can solve with no search.
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  numberTerm,
  RELATIONS,
  replaced,
  type Term,
} from '../../expression/terms.js';
import { expandFact } from '../plane/language/expand.js';
import { questionIn } from './ask.js';
import type { CurveDefinition } from './definitions.js';

export function asRelations(fact: Term, curves: CurveDefinition[]): Term[] | undefined {
  if (isCall(fact, ...RELATIONS)) return writtenOut(fact, curves);
  const [first = fact, second = fact, third = numberTerm(0)] = argumentsOf(fact);
  if (isCall(fact, 'on') && second.kind === 'name')
    return asRelations(call('through', second, call('xOf', first), call('yOf', first)), curves);
  const curve = isCall(fact, 'through', 'root') ? curves.find(({ name }) => name === nameOf(first)) : undefined;
  if (curve?.kind === 'conic') return writtenOut(replaced(curve.equation, { x: second, y: third }), curves);
  return curve && writtenOut(call('=', call(curve.name, second), third), curves);
}

/** Undefined where it asks about a curve, or uses one that is in pieces. A curve's range adds relations. */
function writtenOut(relation: Term, curves: CurveDefinition[]): Term[] | undefined {
  const ranges: Term[] = [];
  let isPlain = true;
  const write = (term: Term): Term => {
    if (term.kind !== 'call') return term;
    const curve = curves.find(({ name }) => name === term.name);
    const [piece, other] = curve?.kind === 'function' ? curve.pieces : [];
    if (questionIn(term, curves) || other) isPlain = false;
    if (curve?.kind !== 'function' || !piece || !isPlain) return call(term.name, ...term.args.map(write));
    const input = { [curve.variable]: write(argument(term, 0)) };
    if (piece.where) ranges.push(...expandFact(replaced(piece.where, input)));
    return write(replaced(piece.formula, input));
  };
  const written = write(relation);
  return isPlain ? [written, ...ranges] : undefined;
}
