// Compares the facts that the grammar read from a text with those of a spec.
import { printTerm } from '../../../expression/print-term.js';
import { nameOf, pointsIn, subterms, type Term } from '../../../expression/terms.js';
import type { Constraint } from '../../../spec.js';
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
    if (says(figure.spec, fact, figure.extension)) return [];
    const measure = givenValue(fact)?.measure;
    const clash =
      measure && figure.facts.find((own) => spelling(givenValue(own)?.measure ?? own) === spelling(measure));
    return clash ? [{ read, instead: printTerm(clash) }] : isPossible ? [{ read }] : [];
  });
  const objects = isPossible ? problem.objects.map((object) => termIn(problem, object)) : [];
  const misstated = figure.extension.grounding?.misstated(objects, figure) ?? [];
  return [...facts, ...misstated.map((read) => ({ read }))];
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
