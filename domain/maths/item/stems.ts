// Whether words state a solved problem, and which words an item should have.
import { sameAnswer } from '../answers/same.js';
import { fingerprintOf, measure, readProblem } from '../solving.js';
import { takeDirections } from '../text/directions.js';
import { plainNotation } from '../text/plain-notation.js';
import type { StemFindings } from '../topic.js';
import type { Worked } from '../worked.js';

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

export const tidied = (text: string): string => text.replace(/\s+/g, ' ').trim();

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

export const withoutScenery = (stem: string, { topic, solved }: Worked): string =>
  topic.grounding?.withoutScenery(stem, solved) ?? stem;

function readBack(stem: string): Worked | undefined {
  const spec = readProblem(stem);
  return 'doubt' in spec ? undefined : measure(spec);
}

/** For a topic that can only read a stem whole, or not at all. */
function byReading(stem: string, worked: Worked): StemFindings {
  if (stem === worked.stem(true) || stem === worked.stem(false)) return { faults: [], confirmed: true };
  const read = readBack(stem);
  if (!read) return { faults: [], confirmed: false };
  // A spec may say in other words what its own stem says.
  const forms = [worked, readBack(worked.stem(false))].map((one) => fingerprintOf(one?.spec)?.givens);
  const faults = [
    ...(forms.includes(fingerprintOf(read.spec)?.givens) ? [] : ['The stem changes the givens or the question.']),
    ...(read.text === worked.text ? [] : [`The stem's answer is ${read.text}, but the key is ${worked.text}.`]),
    ...(lacking(stem, worked) ? [`Add "${lacking(stem, worked)}"`] : []),
  ];
  return { faults, confirmed: faults.length === 0 };
}

export function checkStem(stem: string, worked: Worked, withFigure: boolean): StemFindings {
  if (fitted(stem, withFigure) !== stem)
    return { faults: ['The question has no figure, so the stem must not point to one.'], confirmed: false };
  const { grounding } = worked.topic;
  if (!grounding) return byReading(stem, worked);
  const findings = grounding.checkStem(stem, worked.solved);
  // It may have left an arrangement to the figure.
  const needsFigure = findings.confirmed && !withFigure && !readBack(withoutScenery(stem, worked));
  return needsFigure ? { faults: ['With no figure, the stem must state every fact.'], confirmed: false } : findings;
}

/** A model's stem, with what it says that it asks for. */
export function judgeStem(stem: string, ask: string, worked: Worked, withFigure: boolean): StemFindings {
  const { spec, answer } = worked;
  const asked = ask.trim() === spec.ask ? worked : measure({ ...spec, ask });
  return asked && sameAnswer(asked.answer, answer)
    ? checkStem(stem, worked, withFigure)
    : { faults: [`Ask for ${spec.ask}, which the key is for.`], confirmed: false };
}

/** A person's stem, with how to round added if it lacks only that. Undefined when code cannot confirm it. */
export function confirmedStem(words: string, worked: Worked, withFigure: boolean): string | undefined {
  const stem = fitted(words, withFigure);
  if (stem === undefined) return undefined;
  const rest = lacking(stem, worked) || worked.roundingNote();
  return [stem, ...(rest ? [`${stem} ${rest}`] : [])].find((one) => checkStem(one, worked, withFigure).confirmed);
}

/** The words of a problem that code read whole, where they should stand as its stem. */
export function ownWording(problemText: string, worked: Worked, withFigure: boolean): string | undefined {
  const { grounding } = worked.topic;
  // They list what the student is meant to read off the figure.
  if (withFigure && !grounding && worked.figureUse() === 'read') return undefined;
  if (!grounding) return asStem(problemText, worked, withFigure);
  const words = tidied(problemText);
  return grounding.prefersOwnWords(words, worked.solved) ? confirmedStem(words, worked, withFigure) : undefined;
}

/** A model's opening sentences that only set a scene, followed by the facts as code states them. */
export function plainStemInSetting(modelStem: string, worked: Worked, withFigure: boolean): string {
  const stem = tidied(modelStem);
  const setting = stem.slice(0, stem.length - withoutScenery(stem, worked).length);
  return (fitted(setting, withFigure) ?? '') + plainStem(worked, withFigure);
}
