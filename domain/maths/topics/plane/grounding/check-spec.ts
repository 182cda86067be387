// Holds a model's figure spec to the problem that it claims to state. docs/problems.md says what this establishes.

import { InputError } from '../../../../input-error.js';
import type { Answer } from '../../../answers/answer.js';
import { formatAnswer } from '../../../answers/format.js';
import { sameAnswer } from '../../../answers/same.js';
import { printTerm } from '../../../expression/print-term.js';
import { placesAsked, roundingWords } from '../../../expression/rounding.js';
import type { FigureSpec } from '../../../spec.js';
import {
  givenNumberPlaces,
  holdsNumber,
  mixesUnits,
  numbersBeyond,
  numbersHeldBy,
  numbersUsedBy,
  valuesAt,
} from '../../../text/numbers.js';
import { tokensOf } from '../../../text/quotes.js';
import { unitsIn } from '../../../text/units.js';
import type { SpecFindings } from '../../../topic.js';
import type { Extension } from '../extension.js';
import { parseFigure } from '../language/parse-figure.js';
import { isDefinition } from '../language/words.js';
import { solve } from '../solver/solve.js';
import type { Figure, Solution } from '../types.js';
import { hollowAskFault, otherAsk } from './check-ask.js';
import { weighAssumptions } from './check-assumptions.js';
import { describedFacts, isRestated, quoteFaults } from './check-quotes.js';
import { differences, isInNamesOf } from './compare-facts.js';
import { hasKey, inWords, isPositional, says, solvesTo, without } from './facts.js';
import { examine, type Problem, readSpec, statementsUnder } from './problem.js';
import { withoutScenery } from './scenery.js';

/** `faults` go back to the model. `unconfirmed` are facts that the key rests on and that no words of the problem give. */
export function checkSpec(
  problemText: string,
  spec: FigureSpec,
  { hasImage, extension }: { hasImage: boolean; extension?: Extension },
): SpecFindings {
  let figure: Figure;
  try {
    figure = parseFigure(spec, extension);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { faults: [error.message], unconfirmed: [], unread: [] };
  }
  const problem = examine(problemText, figure.extension);
  const solution = solve(spec, { extension: figure.extension });
  const faults = wordingFaults(problem, figure, solution, hasImage);
  if (faults.length > 0) return { faults, unconfirmed: [], unread: [] };
  return checkKey(
    problem,
    problem.spec ?? examine(withoutScenery(problemText), figure.extension).spec,
    figure,
    solution,
  );
}

/** What shows from the spec's facts, quotes and ask, one at a time. */
function wordingFaults(problem: Problem, figure: Figure, solution: Solution, hasImage: boolean): string[] {
  const { answer, solved } = solution.outcome === 'determined' ? solution : {};
  const asked = otherAsk(problem, figure, answer, solved);
  return [
    ...quoteFaults(problem, figure, hasImage, solved),
    ...differences(problem, figure, solution.outcome !== 'contradictory').map(({ read, instead }) =>
      instead
        ? `The problem says "${read.quote}", but the spec has "${instead}". Write "${read.fact}".`
        : `The problem says "${read.quote}", which the spec lacks. Add "${read.fact}".`,
    ),
    ...(asked ? [`The problem asks for ${asked}, but the spec asks for ${figure.spec.ask}. Change the ask.`] : []),
    ...[hollowAskFault(problem, figure) ?? []].flat(),
    ...presentationFaults(problem, figure.spec),
  ];
}

/** What shows from the key. `read` is the grammar's own spec, where it has one. */
function checkKey(problem: Problem, read: FigureSpec | undefined, figure: Figure, solution: Solution): SpecFindings {
  const key = solution.outcome === 'determined' ? solution.answer : undefined;
  const own = read && solve(read, { extension: figure.extension });
  const faults = addedFacts(problem, figure, own);
  if (key && own && hasKey(own, key)) return { faults, unconfirmed: [], unread: [] };
  faults.push(...formulaFaults(problem, figure), ...unusedNumbers(problem, figure));
  if (!key) return { faults, unconfirmed: [], unread: [] };

  const assumptions = weighAssumptions(problem, figure, key);
  faults.push(...assumptions.faults);
  if (faults.length === 0 && read && own) faults.push(...keyFaults(read, figure, key, own));
  const described = describedFacts(problem, figure).map((fact) => `${inWords(figure)(fact)} (not named in its quote)`);
  return {
    faults,
    unconfirmed: [...assumptions.unconfirmed, ...described],
    unread: read ? [] : unreadFacts(problem, figure),
  };
}

function unreadFacts(problem: Problem, figure: Figure): string[] {
  const isQuoted = (index: number): boolean => (figure.spec.constraints[index]?.source ?? 'text') === 'text';
  return figure.facts
    .filter((fact, index) => isQuoted(index) && !says(readSpec(problem), fact, figure.extension))
    .map(inWords(figure));
}

/** Where every word was read, a quoted fact must follow from what was read. */
function addedFacts(problem: Problem, figure: Figure, ownSolution?: Solution): string[] {
  const read = problem.spec;
  if (!read || ownSolution?.outcome === 'contradictory') return [];
  return figure.facts.flatMap((fact, index) => {
    const { source = 'text', quote } = figure.spec.constraints[index] ?? {};
    if (source !== 'text' || !quote || !isInNamesOf(problem, fact) || says(read, fact, figure.extension)) return [];
    if (isPositional(fact) && ownSolution?.outcome === 'determined') return [];
    const remedy = isPositional(fact) ? 'Mark it as assumed' : 'Correct it or remove it';
    return `"${printTerm(fact)}" does not follow from the problem's words. ${remedy}.`;
  });
}

/** An object's formula has no quote, so its numbers are looked for in the whole problem. */
function formulaFaults(problem: Problem, figure: Figure): string[] {
  const held = [0, 1, ...numbersHeldBy(problem.tokens)];
  return figure.objects.flatMap((object) => {
    const [stray] = isDefinition(object) ? numbersBeyond(object, held) : [];
    return stray === undefined
      ? []
      : `"${printTerm(object)}" uses ${stray}, which is not in the problem. Use a letter for a coefficient that has to be worked out.`;
  });
}

function unusedNumbers(problem: Problem, figure: Figure): string[] {
  const { tokens } = problem;
  const used = numbersUsedBy([...figure.facts, ...figure.objects, figure.ask]);
  const mayConvert = mixesUnits(tokens);
  const readQuotes = new Set(problem.facts.map(({ quote }) => quote));
  const unused = givenNumberPlaces(tokens).filter((index) => {
    const token = tokens.slice(index, index + 1);
    // What the grammar read is compared fact by fact, whatever numbers the spec uses for it.
    if (statementsUnder(problem, token).some(({ text }) => readQuotes.has(text))) return false;
    const isUsed = valuesAt(tokens, index, mayConvert).some((value) => holdsNumber(used, value));
    return !isUsed && !isRestated(tokens, index, figure.facts);
  });
  return [...new Set(unused.map((index) => tokens[index]?.text))].map(
    (value) =>
      `The problem gives ${value}, which the spec does not use. Add the fact that it belongs to, even if the key does not need it.`,
  );
}

function presentationFaults(problem: Problem, spec: FigureSpec): string[] {
  const { unit } = spec;
  const units = unitsIn(problem.tokens);
  const [stated] = unitsIn(tokensOf(`1 ${unit}`));
  const isWrongUnit = stated && units.length === 1 && stated !== units[0] && !mixesUnits(problem.tokens);
  const [asked, given] = [problem.decimals, placesAsked(spec)].map(
    (places) => places !== undefined && roundingWords(places),
  );
  const isWrongRounding = asked && given && asked !== given;
  return [
    ...(isWrongUnit ? [`The problem measures in ${units[0]}, but the spec's unit is ${unit}.`] : []),
    ...(isWrongRounding ? [`The problem asks for an answer ${asked}, but the spec rounds ${given}.`] : []),
  ];
}

/** The last guard, which needs no names: the grammar's own reading of the problem does not give the spec's key. */
function keyFaults(read: FigureSpec, figure: Figure, key: Answer, own: Solution): string[] {
  const reading = `Read word for word, the problem is: ${read.constraints.map(({ fact }) => fact).join('; ')}; ask ${read.ask}.`;
  if (own.outcome === 'unsupported') return [];
  if (own.outcome === 'determined') {
    return [
      `The spec gives ${formatAnswer(key)}, which is not the problem's answer; a value is on the wrong part, or another thing is asked. ${reading}`,
    ];
  }
  const outside = figure.spec.constraints.flatMap(({ source }, index) =>
    source === 'assumed' || source === 'image' ? index : [],
  );
  const isAmong = own.outcome !== 'ambiguous' || own.answers.some((answer) => sameAnswer(answer, key));
  if (
    own.outcome !== 'contradictory' &&
    isAmong &&
    outside.length > 0 &&
    !solvesTo(without(figure.spec, outside), key, figure.extension)
  )
    return [];
  return [`The problem's words are ${own.outcome}, yet the spec has a key, so it says something else. ${reading}`];
}
