// Holds a stem that a model wrote to the spec that was solved. docs/problems.md says what this establishes.

import type { Answer } from '../../../answers/answer.js';
import { formatAnswer } from '../../../answers/format.js';
import { sameAnswer } from '../../../answers/same.js';
import { printTerm } from '../../../expression/print-term.js';
import { placesAsked, roundedText, roundingWords } from '../../../expression/rounding.js';
import { isCall, pointsIn } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import {
  givenNumberPlaces,
  holdsNumber,
  numbersBeyond,
  numbersHeldBy,
  numbersUsedBy,
  valuesAt,
} from '../../../text/numbers.js';
import { tokensOf } from '../../../text/quotes.js';
import { unitsIn } from '../../../text/units.js';
import { isDefinition } from '../language/words.js';
import { solve } from '../solver/solve.js';
import type { Figure, SolvedFigure } from '../types.js';
import { numbersIn } from '../variants/likeness.js';
import { placesOfKey, roundingNote } from '../wording/key-rounding.js';
import { isClose } from '../wording/terms.js';
import { otherAsk } from './check-ask.js';
import { isRestated, restatedValues } from './check-quotes.js';
import { roleFault } from './check-roles.js';
import { differences, isInNamesOf } from './compare-facts.js';
import { givenValue, hasKey, isPositional, solvesTo, spelling, termIn } from './facts.js';
import { examine, type Problem } from './problem.js';
import { isRightAngle } from './relation-words.js';
import { withoutScenery } from './scenery.js';

const EXACT_FORM =
  /in terms of pi|(?:radical|surd|simplest|simplified) form|\bexact(?: \w+)?|exactly(?= \.|$)|as a (?:simplified )?fraction/;
const FRACTION = /as a (?:simplified )?fraction/;

/** `confirmed` means that the grammar read every word that bears on the maths, and that they solve to the same key. */
export function checkStem(
  stem: string,
  solved: SolvedFigure,
  answer: Answer,
): { faults: string[]; confirmed: boolean } {
  const { figure } = solved;
  const asWritten = examine(stem, figure.extension);
  const text = asWritten.spec ? asWritten : examine(withoutScenery(stem, figure), figure.extension);
  const asked = otherAsk(text, figure, answer);
  const faults = [
    ...differences(text, figure, true).map(({ read, instead }) =>
      instead
        ? `The stem says "${read.quote}", but the given is ${instead}.`
        : `The stem says "${read.quote}", which is not a given. Remove it.`,
    ),
    ...figure.facts.flatMap((fact) => (text.spec ? [] : (roleFault(text.tokens, fact, solved) ?? []))),
    ...addedNumbers(text, figure, answer),
    ...missingNumbers(text, figure),
    ...(asked ? [`The stem asks for ${asked}, but the key is for ${figure.spec.ask}.`] : []),
    ...unitFaults(text, figure.spec),
    ...formFaults(text, solved, answer),
    ...(statesTheKey(text, figure) ? ['The stem states the value that it asks for. Remove it.'] : []),
  ];
  if (faults.length > 0 || !text.spec) return { faults: [...new Set(faults)], confirmed: false };
  return confirm(text, text.spec, figure, answer);
}

function confirm(
  text: Problem,
  read: FigureSpec,
  figure: Figure,
  answer: Answer,
): { faults: string[]; confirmed: boolean } {
  const solution = solve(read, { extension: figure.extension });
  if (hasKey(solution, answer)) return { faults: [], confirmed: true };
  if (solution.outcome === 'unsupported') return { faults: [], confirmed: false };
  if (solution.outcome === 'determined') {
    return {
      faults: [
        `The stem's answer is ${formatAnswer(solution.answer)}, but the key is ${formatAnswer(answer)}. ` +
          `State each given on the part that it belongs to, and ask for ${figure.spec.ask}.`,
      ],
      confirmed: false,
    };
  }
  // Which side of a line a point is on may be left to the figure, which shows it.
  const shown = figure.facts.filter(
    (fact) => isPositional(fact) && isInNamesOf(text, fact) && !isCall(fact, '<', '<=', '>', '>=', '!='),
  );
  const withFigure = {
    ...read,
    constraints: [...read.constraints, ...shown.map((fact) => ({ fact: printTerm(fact) }))],
  };
  if (solution.outcome === 'ambiguous' && shown.length > 0 && solvesTo(withFigure, answer, figure.extension))
    return { faults: [], confirmed: true };
  return {
    faults: [
      `As worded, the stem is ${solution.outcome}. State every given: ${figure.facts.map(printTerm).join('; ')}.`,
    ],
    confirmed: false,
  };
}

function addedNumbers({ tokens }: Problem, figure: Figure, answer: Answer): string[] {
  const given = [0, 90, ...numbersUsedBy([...figure.facts, ...figure.objects, figure.ask])];
  return givenNumberPlaces(tokens).flatMap((index) => {
    const values = valuesAt(tokens, index, false);
    if (values.some((value) => holdsNumber(given, value)) || isRestated(tokens, index, figure.facts)) return [];
    const isKey = values.some((value) => sameAnswer({ type: 'number', value }, answer));
    return isKey
      ? `The stem gives the answer, ${values[0]}, away. Remove it.`
      : `The stem has ${values[0]}, which is not a given. Use the spec's numbers only.`;
  });
}

function missingNumbers(text: Problem, figure: Figure): string[] {
  const readTerms = [...(text.spec?.objects ?? []), ...(text.spec?.constraints.map(({ fact }) => fact) ?? [])];
  const held = [
    0,
    1,
    ...numbersHeldBy(text.tokens),
    ...numbersUsedBy(readTerms.map((written) => termIn(text.spec ?? text, written))),
  ];
  const givens = [
    ...figure.facts.filter((fact) => !isRightAngle(fact) && !isPositional(fact)),
    ...figure.objects.filter(isDefinition),
  ];
  return givens.flatMap((given) =>
    numbersBeyond(given, [...held, ...restatedValues(text.tokens, given)]).length > 0
      ? `The stem leaves out the given ${printTerm(given)}. State it.`
      : [],
  );
}

function unitFaults(text: Problem, spec: FigureSpec): string[] {
  const [wanted] = unitsIn(tokensOf(`1 ${spec.unit}`));
  const wrong = [...text.units, ...unitsIn(text.tokens)].find((unit) => unit !== wanted && unit !== 'units');
  return wrong
    ? [`The stem measures in ${wrong}, but the givens ${spec.unit ? `are in ${spec.unit}` : 'have no unit'}.`]
    : [];
}

/** A student who answers in the form that the stem asks for must arrive at the key as it is shown. */
function formFaults(text: Problem, solved: SolvedFigure, answer: Answer): string[] {
  const { spec } = solved.figure;
  const places = placesOfKey(solved);
  if (text.decimals !== undefined && !places.map((one) => roundingWords(one)).includes(roundingWords(text.decimals)))
    return [`The stem asks for an answer ${roundingWords(text.decimals)}, which is not how the key is given.`];
  const key = formatAnswer(answer, spec);
  const isRounded =
    places.length > 0 &&
    (placesAsked(spec) === undefined ||
      !numbersIn(answer).every((value) => isClose(Number(roundedText(value, placesAsked(spec))), value, 1e-9)));
  const words = text.tokens.map((token) => token.text).join(' ');
  const [form] = (isRounded && EXACT_FORM.exec(words)) || (/\d\.\d/.test(key) && FRACTION.exec(words)) || [];
  if (form) return [`The stem says "${form}", but the key is ${key}. Remove those words.`];
  return isRounded && text.spec && text.decimals === undefined
    ? [`The key is rounded, and the stem does not say how. Add "${roundingNote(solved)}"`]
    : [];
}

function statesTheKey(text: Problem, { ask }: Figure): boolean {
  const isAsked = (fact: string): boolean =>
    spelling(givenValue(termIn(text, fact))?.measure ?? ask) === spelling(ask) &&
    givenValue(termIn(text, fact)) !== undefined;
  return pointsIn(ask).length > 0 && text.facts.some(({ fact }) => isAsked(fact));
}
