// Finds the facts that are not in the problem's words and that the key rests on.

import type { Answer } from '../../../answers/answer.js';
import { printTerm } from '../../../expression/print-term.js';
import { pointsIn, type Term } from '../../../expression/terms.js';
import { solve } from '../solver/solve.js';
import type { Figure } from '../types.js';
import { inWords, isPositional, solvesTo, without } from './facts.js';
import type { Problem } from './problem.js';
import { goesWithoutSaying } from './relation-words.js';

export interface Findings {
  faults: string[];
  unconfirmed: string[];
}

/** A smallest set of the suspects that must stay for the key to stand. Two that repeat each other cannot both hide. */
function neededAmong(figure: Figure, suspects: number[], key: Answer): number[] {
  if (suspects.length === 0 || solvesTo(without(figure.spec, suspects), key, figure.extension)) return [];
  const dropped: number[] = [];
  for (const index of suspects) {
    const isLast = dropped.length === suspects.length - 1;
    if (!isLast && solvesTo(without(figure.spec, [...dropped, index]), key, figure.extension)) dropped.push(index);
  }
  return suspects.filter((index) => !dropped.includes(index));
}

export function weighAssumptions(problem: Problem, figure: Figure, key: Answer): Findings {
  const describe = inWords(figure);
  const sources = figure.spec.constraints.map(({ source }) => source);
  const bySource = (wanted: string): number[] => [...sources.keys()].filter((index) => sources[index] === wanted);
  const findings: Findings = { faults: [], unconfirmed: [] };
  // Assumptions are tried first, so that the picture gets the credit where either would do.
  for (const index of neededAmong(figure, [...bySource('assumed'), ...bySource('image')], key)) {
    const fact = figure.facts[index];
    if (!fact) continue;
    if (sources[index] === 'image') findings.unconfirmed.push(`${describe(fact)} (read from the image)`);
    else if (isFairAssumption(problem, figure, index, fact)) findings.unconfirmed.push(`${describe(fact)} (assumed)`);
    else
      findings.faults.push(
        `The key rests on "${printTerm(fact)}", which the problem does not state. ` +
          'Quote the words that say so, or remove it even if that leaves the problem unsolved.',
      );
  }
  return findings;
}

function isFairAssumption(problem: Problem, figure: Figure, index: number, fact: Term): boolean {
  const unread = problem.statements.filter(({ doubt }) => doubt).flatMap(({ tokens }) => tokens);
  if (!isPositional(fact)) return goesWithoutSaying(unread, fact);
  // "B is between A and C" chooses when the three are known to be in line, and invents when they are not.
  const laysOutStory = unread.length > 0 && pointsIn(fact).some((name) => !problem.names.has(name));
  return (
    laysOutStory ||
    !/^(?:between|on)\(/.test(printTerm(fact)) ||
    solve(without(figure.spec, [index]), { extension: figure.extension }).outcome === 'ambiguous'
  );
}
