// Whether words state a solved problem, and which words an item should have.
import { fingerprintOf, measure, readProblem } from '../solving.js';
import { takeDirections } from '../text/directions.js';
import { plainNotation } from '../text/plain-notation.js';
import type { Worked } from '../worked.js';
import { disagreement, misplaced } from './cross-check.js';
import { numbersInDigits, numbersInLetters, numeralsOf } from './numerals.js';

const FIGURE = '(?:figure|diagram|picture|drawing|sketch)';
const PLACE = '(?: shown)?(?: (?:above|below))?';
const ASIDE = new RegExp(
  `(?<=^|[.?] )(?:in|from|as shown in) the ${FIGURE}${PLACE}, ([a-z](?=[a-z])|a(?= [a-z]{3}))?|,? as shown(?: in the ${FIGURE})?${PLACE}(?=[.,])`,
  'gi',
);
const REFERENCE = new RegExp(
  `\\b(?:in|see|use|using|from) the ${FIGURE}\\b|\\b(?:${FIGURE}|graph|chart) (?:above|below)\\b|\\b${FIGURE} shows\\b`,
  'i',
);

const NUMBERING =
  /^(?:(?:Q|Question|Problem|Exercise|#) ?\d+[a-z]? ?[.):]? |\(?\d{1,3}[a-z]?[.)] |\(?(?:[a-h]|[ivx]{1,4})\) ){1,2}(?=\p{Lu})/u;
const MARKS =
  / ?[([](?:total:? )?\d+ (?:marks?|points?|pts?\.?)[)\]]|(?<=[.?]) (?:\[\d{1,2}\]|(?:Answer:? ?)?_{3,})$/gi;

/** A problem's words, less its number on the page and its marks. */
export const tidied = (text: string): string =>
  text.replace(/\s+/g, ' ').trim().replace(MARKS, '').trim().replace(NUMBERING, '');

/** Words that point to a figure are dropped where there is none. Undefined when they cannot be. */
function fitted(stem: string, withFigure: boolean): string | undefined {
  if (withFigure) return stem;
  const alone = stem.replace(ASIDE, (_, first = '') => first.toUpperCase());
  return REFERENCE.test(alone) ? undefined : alone;
}

export function plainStem(worked: Worked, withFigure: boolean): string {
  const stem = worked.stem(withFigure);
  return fitted(stem, withFigure) ?? stem;
}

/** What a stem must still say of its convention, and of how to round. */
function lacking(stem: string, worked: Worked): string {
  const proviso = worked.topic.proviso?.(worked.solved);
  const rounding = takeDirections(plainNotation(stem))?.rounding;
  const saysHow = !rounding || Object.keys(rounding).length > 0 || /\b(?:round|nearest)\b/i.test(stem);
  return [proviso && !stem.includes(proviso) && proviso, !saysHow && worked.roundingNote()].filter(Boolean).join(' ');
}

/** Words that are known to state the problem, made fit to be its stem. Undefined when they need a figure that it lacks. */
export function asStem(words: string, worked: Worked, withFigure: boolean): string | undefined {
  const stem = fitted(tidied(words), withFigure);
  const rest = stem && lacking(stem, worked);
  return rest ? `${stem}${/[.?!][")]?$/.test(stem) ? '' : '.'} ${rest}` : stem;
}

function readBack(stem: string): Worked | undefined {
  const spec = readProblem(stem);
  return 'doubt' in spec ? undefined : measure(spec);
}

/** A formula may hold these of itself. */
const isConstant = (value: number): boolean => [0, 1, 2, 90, 100, 180, 360].includes(value);

/** The numbers that only the words have, and those that only the spec has. */
function unshared(stem: string, { spec }: Worked): [inWords: number[], inSpec: number[]] {
  const [inWords, inSpec] = [numbersInDigits(stem), numeralsOf(spec).map(({ value }) => value)];
  const spoken = [...inWords, ...numbersInLetters(stem)];
  return [
    inWords.filter((value) => !inSpec.includes(value) && !isConstant(value)),
    inSpec.filter((value) => !spoken.includes(value) && !isConstant(value)),
  ];
}

/** `confirmed`: code read every word, and found the solved problem. With neither that nor a `fault`, code cannot tell. */
export function checkStem(stem: string, worked: Worked): { confirmed: boolean; fault?: string } {
  if (stem === worked.stem(true) || stem === worked.stem(false)) return { confirmed: true };
  const read = readBack(stem);
  const [[extra], [missing]] = unshared(stem, worked);
  if (!read) {
    const isSwapped = extra !== undefined && missing !== undefined;
    return { confirmed: false, ...(isSwapped && { fault: `The words have ${extra}, and the spec has ${missing}.` }) };
  }
  if (read.text !== worked.text && !(worked.isKey(read.text) && read.isKey(worked.text)))
    return { confirmed: false, fault: `The stem's answer is ${read.text}, but the key is ${worked.text}.` };
  // A spec may say in other words what its own stem says.
  const isAlike =
    [worked, readBack(worked.stem(false))].some(
      (one) => fingerprintOf(one?.spec)?.givens === fingerprintOf(read.spec)?.givens,
    ) ||
    (extra === undefined && missing === undefined && !disagreement(stem, worked, read, []));
  const fault = isAlike ? misplaced(stem, worked, read) : 'The stem changes the givens or the question.';
  return { confirmed: !fault, ...(fault && { fault }) };
}

/** Whether a figure may hold a given that these words do not. */
export function leansOnFigure(stem: string, worked: Worked): boolean {
  const [, missing] = unshared(stem, worked);
  const mayLean = missing.length > 0 || worked.figureUse() === 'read' || fitted(stem, false) !== stem;
  return mayLean && !readBack(stem);
}

/** Words that code confirms, with how to round added if they lack only that. */
export function confirmedStem(words: string, worked: Worked, withFigure: boolean): string | undefined {
  const stem = fitted(words, withFigure);
  if (stem === undefined) return undefined;
  const rest = lacking(stem, worked);
  const whole = rest ? `${stem} ${rest}` : stem;
  return [stem, whole].some((one) => checkStem(one, worked).confirmed) ? whole : undefined;
}

/** Code's solution. Where it names points that neither the stem nor a figure does, it first says what they are. */
export function plainSolution(worked: Worked, stem: string, withFigure: boolean): string {
  const solution = worked.solution();
  const names = (text: string): string[] => text.match(/(?<![a-zA-Z])[A-Z]{2,4}(?![a-zA-Z])/g) ?? [];
  const plain = plainStem(worked, false);
  const needsNames = !withFigure && names(stem).length === 0 && names(solution).length > 0 && names(plain).length > 0;
  return needsNames ? `With the points named, the problem is this. ${plain}\n${solution}` : solution;
}
