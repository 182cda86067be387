// Compares the facts that the grammar read from a text with those of a spec.
import { printTerm } from '../../../expression/print-term.js';
import type { Term } from '../../../expression/terms.js';
import {
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  pointsIn,
  subterms,
} from '../../../expression/terms.js';
import type { Constraint } from '../../../spec.js';
import { entails } from '../solver/entails.js';
import type { Figure } from '../types.js';
import { givenValue, says, spelling, termIn } from './facts.js';
import type { Problem } from './problem.js';

export interface Difference {
  read: Constraint;
  /** The spec's fact that gives the same measure another value. */
  instead?: string;
}

/** What the text says and the spec does not. An impossible spec entails nothing, so only its clashes are listed. */
export function differences(problem: Problem, figure: Figure, isPossible: boolean): Difference[] {
  const facts = problem.facts.flatMap((read): Difference[] => {
    const fact = termIn(problem, read.fact);
    if (says(figure.spec, fact)) return [];
    const measure = givenValue(fact)?.measure;
    const clash =
      measure && figure.facts.find((own) => spelling(givenValue(own)?.measure ?? own) === spelling(measure));
    return clash ? [{ read, instead: printTerm(clash) }] : isPossible ? [{ read }] : [];
  });
  return [...facts, ...(isPossible ? formulaDifferences(problem, figure) : [])];
}

const TRIAL_INPUTS = [0.7, 3.3, 11.9, -2.6];

function formulaDifferences(problem: Problem, figure: Figure): Difference[] {
  return problem.objects.flatMap((object): Difference[] => {
    const term = termIn(problem, object);
    const [head, formula] = isCall(term, 'curve') ? argumentsOf(term) : [];
    if (!head || !formula || figure.objects.some((own) => spelling(own) === spelling(term))) return [];
    const variable = nameOf(argumentsOf(head)[0] ?? nameTerm('x'));
    const agreeing = TRIAL_INPUTS.filter((input) =>
      entails(figure.spec, call('=', call(nameOf(head), numberTerm(input)), substitute(formula, variable, input))),
    );
    // A root or a logarithm has no value at some of the inputs.
    return agreeing.length >= 2
      ? []
      : [{ read: { fact: object, quote: `${nameOf(head)}(${variable}) = ${printTerm(formula)}` } }];
  });
}

function substitute(term: Term, variable: string, value: number): Term {
  if (term.kind === 'call') return call(term.name, ...term.args.map((part) => substitute(part, variable, value)));
  return term.kind === 'name' && term.name === variable ? numberTerm(value) : term;
}

/** Whether the text itself names every point and letter of the term, so that it means the same in both specs. */
export function isInNamesOf(problem: Problem, term: Term): boolean {
  const letters = subterms(term).flatMap((part) => (/^[a-z]$/.test(nameOf(part)) ? nameOf(part) : []));
  const points = pointsIn(term);
  const isWritten = (letter: string): boolean => problem.tokens.some(({ text }) => text === letter);
  return (
    points.length + letters.length > 0 && points.every((name) => problem.names.has(name)) && letters.every(isWritten)
  );
}
