// Holds what a spec asks to what a text asks.

import type { Answer } from '../../../answers/answer.js';
import { constantValue } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { isCall, nameOf, pointsIn, subterms } from '../../../expression/terms.js';
import { holdsNumber, mixesUnits, numbersBeyond, numbersHeldBy, numbersUsedBy } from '../../../text/numbers.js';
import { pointNames, type Token } from '../../../text/tokens.js';
import { solve } from '../solver/solve.js';
import type { Figure, SolvedFigure } from '../types.js';
import { sideRole } from './check-roles.js';
import { givenValue, hasKey, spelling, termIn } from './facts.js';
import type { Problem } from './problem.js';

/** What the text asks for instead, in words, or nothing when code can see no difference. */
export function otherAsk(problem: Problem, figure: Figure, key?: Answer, solved?: SolvedFigure): string | undefined {
  if (!problem.ask) return problem.spec ? undefined : askedInWords(problem, figure, solved);
  if (spelling(termIn(problem, problem.ask)) === spelling(figure.ask)) return undefined;
  const theirs = solve({ ...figure.spec, ask: problem.ask }, { extension: figure.extension });
  const isSame = key ? hasKey(theirs, key) : theirs.outcome !== 'determined';
  return isSame ? undefined : problem.ask;
}

/** The words from the last "find", "what" or "how" to the end of its clause, or the clause before a blank. */
function questionTokens({ tokens }: Problem): Token[] {
  const start = tokens.findLastIndex(({ text }) => /^(?:find|calculate|compute|determine|what|how)$/.test(text));
  const from = start >= 0 ? start : tokens.findLastIndex(({ text }) => text === 'then');
  const rest = from >= 0 ? tokens.slice(from) : [];
  const end = rest.findIndex(({ text }) => /^(?:[.?]|if|when|given|with|whose|that|where)$/.test(text));
  return end < 0 ? rest : rest.slice(0, end);
}

const ASKED_KINDS: [words: RegExp, measures: string[]][] = [
  [/^(?:area)$/, ['area']],
  [/^(?:perimeter|circumference)$/, ['perimeter', 'circumference']],
  [/^(?:∠|angle|degrees?|bearing)$/, ['angle', 'measure']],
  [/^(?:radius)$/, ['radius', 'length', 'distance']],
  [/^(?:diameter)$/, ['diameter', 'length']],
  [
    /^(?:length|long|far|distance|height|high|tall|width|wide|deep)$/,
    ['length', 'distance', 'arcLength', 'perimeter', 'circumference', 'radius', 'diameter'],
  ],
];

const MEASURE_NAMES = ASKED_KINDS.flatMap(([, measures]) => measures);

function askedInWords(problem: Problem, { ask }: Figure, solved?: SolvedFigure): string | undefined {
  const question = questionTokens(problem);
  const words = question.map(({ text }) => text).join(' ');
  if (!isCall(ask, ...MEASURE_NAMES)) return undefined;
  const asksHeight = question.some(({ text }) => /^(?:height|high|tall)$/.test(text)) && !words.includes('slant');
  if (asksHeight && solved && ask.name === 'length' && sideRole(solved, pointsIn(ask)) === 'hypotenuse')
    return `"${words}"`;
  const kind = question.flatMap(({ text }) => ASKED_KINDS.filter(([pattern]) => pattern.test(text)))[0];
  if (kind && !kind[1].includes(ask.name)) return `"${words}"`;
  const [named, another] = question
    .filter(({ kind: tokenKind }) => tokenKind === 'points')
    .map(({ text }) => pointNames(text));
  const points = pointsIn(ask);
  if (!named || another || !points.every((name) => problem.names.has(name))) return undefined;
  const isOther =
    ask.name === 'length'
      ? named.length === 2 && !named.every((name) => points.includes(name))
      : ask.name === 'angle' && named.length % 2 === 1 && named[(named.length - 1) / 2] !== points[1];
  return isOther ? `"${words}"` : undefined;
}

/** The numbers that an ask may hold: the question's, those that no fact takes, and a formula's own constants. */
function numbersForAsk(problem: Problem, { ask, facts, objects }: Figure): number[] {
  const taken = numbersUsedBy([...facts, ...objects]);
  const isFormula = subterms(ask).filter((part) => nameOf(part) === 'pi' || isCall(part, ...MEASURE_NAMES)).length > 1;
  return [
    ...numbersHeldBy(questionTokens(problem), true),
    ...numbersHeldBy(problem.tokens, mixesUnits(problem.tokens)).filter((value) => !holdsNumber(taken, value)),
    ...[0, 90, 180, 360, ...(isFormula ? [1, 2, 4] : [])],
  ];
}

/** An ask that carries its own answer, whatever the problem says. */
export function hollowAskFault(problem: Problem, figure: Figure): string | undefined {
  const shown = `The ask "${printTerm(figure.ask)}"`;
  if (constantValue(figure.ask) !== undefined)
    return `${shown} is a number already. Ask for the measure, and leave the working to the solver.`;
  if (problem.spec || problem.ask) return undefined;
  const [stray] = numbersBeyond(figure.ask, numbersForAsk(problem, figure));
  if (stray !== undefined) return `${shown} uses ${stray}, which the question does not call for.`;
  const isGiven = figure.facts.some((fact) => spelling(givenValue(fact)?.measure ?? fact) === spelling(figure.ask));
  const isMeasure = subterms(figure.ask).some((part) => /^[A-Z]/.test(nameOf(part)));
  return isGiven && isMeasure ? `${shown} is one of the givens. Ask for what the problem asks.` : undefined;
}
