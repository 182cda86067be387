// Holds each fact to the words that it quotes.

import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, isCall, pointsIn, subterms, type Term } from '../../../expression/terms.js';
import { holdsNumber, mixesUnits, numbersBeyond, numbersHeldBy, numbersUsedBy } from '../../../text/numbers.js';
import { findQuote } from '../../../text/quotes.js';
import { pointNames, type Token } from '../../../text/tokens.js';
import { entails } from '../solver/entails.js';
import type { Figure, SolvedFigure } from '../types.js';
import { roleFault } from './check-roles.js';
import { givenValue, says, termIn, without } from './facts.js';
import { type Problem, readSpec, statementsUnder } from './problem.js';
import { isRelation, isRightAngle, mayState } from './relation-words.js';

export function quoteFaults(problem: Problem, figure: Figure, hasImage: boolean, solved?: SolvedFigure): string[] {
  return figure.facts.flatMap((fact, index) => {
    const { quote, source } = figure.spec.constraints[index] ?? {};
    const shown = `"${printTerm(fact)}"`;
    if (source === 'image')
      return hasImage
        ? []
        : `${shown} is marked as read from an image, but the problem has none. Quote the text or remove it.`;
    if (source === 'assumed') return [];
    if (!quote?.trim()) return `${shown} has no quote. Quote the problem's words for it, or mark it as assumed.`;
    const quoted = findQuote(problem, quote);
    if (!quoted)
      return `The quote "${quote}" is not in the problem. Copy the problem's own words for ${shown}, or remove it.`;
    const fault =
      numberFault(problem, fact, quoted, quote) ??
      (isDescribed(problem, fact, quoted) ? undefined : nameFault(problem, fact, quoted, quote)) ??
      roleFault(problem.tokens, fact, solved);
    if (fault) return followsFromQuote(problem, fact, quoted) ? [] : fault;
    if (
      !isRelation(fact) ||
      mayState(quoted, fact) ||
      says(readSpec(problem), fact, problem.extension) ||
      entails(without(figure.spec, [index]), fact, figure.extension)
    )
      return [];
    return `The quote "${quote}" does not state ${shown}. Quote the words that do, or remove the fact.`;
  });
}

/** An unread sentence may call a line by a word ("the ground") and leave its points to another sentence. */
function isDescribed(problem: Problem, fact: Term, quoted: Token[]): boolean {
  const hasValue = !isRightAngle(fact) && numbersUsedBy([fact]).length > 0;
  return !hasValue && statementsUnder(problem, quoted).some(({ doubt }) => doubt);
}

/** The facts that name points which their quotes only describe. */
export function describedFacts(problem: Problem, figure: Figure): Term[] {
  return figure.facts.filter((fact, index) => {
    const { quote, source = 'text' } = figure.spec.constraints[index] ?? {};
    const quoted = quote && source === 'text' ? findQuote(problem, quote) : undefined;
    return quote && quoted && isDescribed(problem, fact, quoted) && nameFault(problem, fact, quoted, quote);
  });
}

/** A radius may be given for a diameter, and a diameter for a radius. */
export function restatedValues(tokens: Token[], fact: Term): number[] {
  const measure = givenValue(fact)?.measure;
  const has = (word: string): boolean => tokens.some(({ text }) => text === word);
  const numbers = tokens.flatMap(({ kind, text }) => (kind === 'number' ? Number(text) : []));
  if (isCall(measure, 'radius', 'length') && (has('diameter') || has('across')))
    return [2, ...numbers.map((value) => value / 2)];
  return isCall(measure, 'diameter') && has('radius') ? [2, ...numbers.map((value) => value * 2)] : [];
}

/** Whether the number at this token is a diameter that some fact gives as a radius, or the reverse. */
export function isRestated(tokens: Token[], index: number, facts: Term[]): boolean {
  const nearby = tokens.filter(
    ({ kind }, at) => at === index || (kind === 'word' && at >= index - 6 && at < index + 4),
  );
  return facts.some((fact) =>
    holdsNumber(restatedValues(nearby, fact).slice(1), givenValue(fact)?.value ?? Number.NaN),
  );
}

function numberFault(problem: Problem, fact: Term, quoted: Token[], quote: string): string | undefined {
  if (isRightAngle(fact)) return undefined;
  const [stray] = numbersBeyond(fact, [
    ...numbersHeldBy(quoted, mixesUnits(problem.tokens)),
    ...restatedValues(quoted, fact),
  ]);
  if (stray === undefined) return undefined;
  return (
    `"${printTerm(fact)}" uses ${stray}, which its quote "${quote}" does not hold. ` +
    'State the given as the problem does, and leave the working to the solver.'
  );
}

/** Where a quote names points, it names those of the fact: both ends of a length, and the vertex of an angle. */
function nameFault(problem: Problem, fact: Term, quoted: Token[], quote: string): string | undefined {
  const held = quoted
    .flatMap(({ kind, text }) => (kind === 'points' ? pointNames(text) : []))
    .filter((name) => problem.names.has(name));
  const needed = subterms(fact).flatMap((part) => {
    if (isCall(part, 'angle')) return argumentsOf(part).slice(1, 2).flatMap(pointsIn);
    return isCall(part, 'length', 'segment') ? pointsIn(part) : [];
  });
  const stray = needed.find((name) => problem.names.has(name) && !held.includes(name));
  if (held.length < 2 || !stray) return undefined;
  return `"${printTerm(fact)}" is about ${stray}, which its quote "${quote}" does not name. Correct the fact, or quote the words that name it.`;
}

/** Whether the quoted statements give the fact, with help from those that hold no value ("ABCD is a square"). */
function followsFromQuote(problem: Problem, fact: Term, quoted: Token[]): boolean {
  const texts = statementsUnder(problem, quoted).map(({ text }) => text);
  const facts = problem.facts.filter((read) => {
    const term = termIn(problem, read.fact);
    return texts.includes(read.quote ?? '') || isRightAngle(term) || numbersUsedBy([term]).length === 0;
  });
  return facts.length > 0 && says(readSpec(problem, facts), fact, problem.extension);
}
