// Holds terms to the vocabulary. The messages go back to a model, so each says what to write instead.

import { InputError } from '../../../../input-error.js';
import { CONSTANTS, OPERATIONS } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  type Call,
  cyclic,
  isCall,
  isPointName,
  nameOf,
  RELATIONS,
  type Term,
} from '../../../expression/terms.js';
import { nameOfWord } from '../../../parse-spec.js';
import type { Checker, Extension, Role } from '../types.js';
import { expandFact } from './expand.js';
import { ARGUMENT_KINDS, LINES, SHAPE_KINDS } from './vocabulary.js';
import { WORDS } from './words.js';

export interface Declarations {
  objects: Term[];
  unknowns: string[];
  /** The names of the extension's objects. */
  defined: string[];
  extension: Extension;
}

const QUADRILATERALS = SHAPE_KINDS.slice(0, SHAPE_KINDS.indexOf('equilateral'));

export function checkTerm(term: Term, role: Role, declared: Declarations): void {
  const isYesOrNo = role === 'ask' && isCall(term, 'is');
  if (!isYesOrNo && declared.extension.check?.(term, role, checkerFor(declared))) return;
  if (isYesOrNo) checkTerm(argument(term, 0), 'fact', declared);
  else if (role === 'ask') checkTerm(term, isCall(term, 'point') ? 'object' : 'measure', declared);
  else if (role === 'measure') checkNumber(term, declared);
  else if (role === 'fact') checkFact(term, declared);
  else checkUsage(term, role, declared);
}

function checkerFor(declared: Declarations): Checker {
  return {
    objects: declared.objects,
    number: (term, bound = []) =>
      checkTerm(term, 'measure', { ...declared, unknowns: [...declared.unknowns, ...bound] }),
    point: (term) => checkArgument(term, 'A', declared),
  };
}

function checkFact(fact: Term, declared: Declarations): void {
  if (isCall(fact, ...RELATIONS)) {
    for (const side of expandFact(fact).flatMap(argumentsOf)) checkTerm(side, 'measure', declared);
    return;
  }
  checkUsage(fact, 'fact', declared);
  for (const part of expandFact(fact))
    if (isCall(part, 'on')) declared.extension.check?.(part, 'fact', checkerFor(declared));
  const corners = argumentsOf(fact).map((part) => argumentsOf(part).length);
  if (isCall(fact, 'similar', 'congruent') && corners[0] !== corners[1]) {
    throw new InputError('both polygons need the same number of vertices, in matching order.');
  }
  if (isCall(fact, 'shape') && QUADRILATERALS.includes(nameOf(argument(fact, 0))) && corners[1] !== 4) {
    throw new InputError(`a ${nameOf(argument(fact, 0))} has four vertices; write polygon(A, B, C, D).`);
  }
}

function checkNumber(term: Term, declared: Declarations): void {
  if (term.kind === 'number') return;
  if (term.kind === 'name') {
    if (CONSTANTS.has(term.name) || declared.unknowns.includes(term.name)) return;
    throw new InputError(undeclared(term.name, declared));
  }
  const operation = OPERATIONS.get(term.name);
  if (!operation) {
    checkUsage(term, 'measure', declared);
    return;
  }
  if (term.args.length < operation.least || term.args.length > operation.most) {
    throw new InputError(`${term.name} takes ${operation.least} argument(s), not ${term.args.length}.`);
  }
  for (const part of term.args) checkTerm(part, 'measure', declared);
}

function undeclared(name: string, declared: Declarations): string {
  const letters = [...name];
  if (isPointName(name))
    return `${name} is a point, not a number; measure it, as in angle(P, ${name}, Q) or xOf(${name}).`;
  if (/^[A-Z]{2}$/.test(name)) return `write length(${letters.join(', ')}) for ${name}.`;
  if (/^[A-Z]{3}$/.test(name))
    return `write angle(${letters.join(', ')}) or area(polygon(${letters.join(', ')})) for ${name}.`;
  if (letters.length > 1 && letters.every((letter) => declared.unknowns.includes(letter))) {
    return `write ${letters.join('*')} for ${name}.`;
  }
  return `${name} is not declared; add unknown(${name.toLowerCase()}) to the objects.`;
}

function checkUsage(term: Term, role: Role, declared: Declarations): void {
  const forms = WORDS.filter((word) => word.role === role && word.name === nameOf(term));
  if (term.kind !== 'call' || forms.length === 0) throw new InputError(unknownWord(term, role, declared));
  const usages = forms.map(({ usage }) => usage);
  const fitting = forms.map(({ kinds }) => kindsFor(kinds, term)).filter((kinds) => kinds !== undefined);
  const likeliest = fitting.find((kinds) => term.args.every((part, index) => looksLike(part, cyclic(kinds, index))));
  const kinds = likeliest ?? fitting[0];
  if (!kinds)
    throw new InputError(`${printTerm(term)} has the wrong number of arguments; write ${usages.join(' or ')}.`);
  for (const [index, part] of term.args.entries()) checkArgument(part, cyclic(kinds, index), declared, usages);
  const names = term.args.map(nameOf);
  if (
    isCall(term, ...LINES, 'polygon', 'angle', 'arc', 'majorArc', 'circle', 'slope') &&
    new Set(names).size < names.length
  ) {
    throw new InputError(`${printTerm(term)} repeats a point; name different points.`);
  }
}

/** The kind of each argument, if the call has as many as the usage allows. */
function kindsFor(kinds: string[], { args }: Call): string[] | undefined {
  if (kinds.at(-1) !== '…') return kinds.length === args.length ? kinds : undefined;
  if (args.length < kinds.length - 1) return undefined;
  return args.map((_, index) => cyclic(kinds, Math.min(index, kinds.length - 2)));
}

function looksLike(term: Term, kind: string): boolean {
  return ARGUMENT_KINDS[kind]?.calls.includes(nameOf(term)) ?? true;
}

function unknownWord(term: Term, role: Role, declared: Declarations): string {
  const word = nameOf(term);
  const has = (other: Role): boolean => WORDS.some(({ name, role }) => name === word && role === other);
  if (role === 'fact' && (has('measure') || OPERATIONS.has(word)))
    return 'a fact needs a relation, as in length(A, B) = 5.';
  if (role === 'fact' && has('object')) return `${word} is an object; list it under objects.`;
  if (role === 'object' && (has('fact') || RELATIONS.includes(word)))
    return 'this is a fact; list it under constraints.';
  if (role === 'fact' && SHAPE_KINDS.includes(word)) return `write shape(${word}, polygon(A, B, C, …)).`;
  if (/^(?:triangle|quadrilateral)$/i.test(word) || SHAPE_KINDS.includes(word))
    return `write polygon(A, B, C, …) for ${word}.`;
  const words = new Set([...WORDS, ...declared.extension.words].filter((other) => other.role === role).map(nameOfWord));
  return `${word} is not a known ${role}; use one of ${[...words].join(', ')}.`;
}

function checkArgument(term: Term, kind: string, declared: Declarations, usages: string[] = []): void {
  const expect = (fits: boolean, hint: string): void => {
    const usage = usages.length > 0 ? ` The usage is ${usages.join(' or ')}.` : '';
    if (!fits) throw new InputError(`in place of ${printTerm(term)} write ${hint}.${usage}`);
  };
  const name = term.kind === 'name' ? term.name : '';
  const objectKind = ARGUMENT_KINDS[kind];
  if (objectKind) {
    if (kind === 'OBJECT' && declared.defined.includes(name)) return;
    expect(isCall(term, ...objectKind.calls) && (kind !== 'TRIANGLE' || term.args.length === 3), objectKind.hint);
    if (isCall(term, '+', '-')) for (const part of term.args) checkArgument(part, kind, declared, usages);
    else checkUsage(term, kind === 'ANGLE' ? 'measure' : 'object', declared);
  } else if (kind === 'EXPR') checkTerm(term, 'measure', declared);
  else if (kind === 'NUMBER')
    expect((isCall(term, 'neg') ? argument(term, 0) : term).kind === 'number', 'a plain decimal');
  else if (kind === 'KIND') expect(SHAPE_KINDS.includes(name), `one of ${SHAPE_KINDS.join(', ')}`);
  else if (kind === 'LABEL') expect(term.kind !== 'call', 'a number or a name');
  else if (kind === 'LETTER')
    expect(/^[a-z]/.test(name) && !CONSTANTS.has(name), 'a lower-case name other than e and pi');
  else expect(isPointName(name), "a point's name: a capital letter, with digits or ' if needed");
}
