// Whether a problem with other numbers is as hard as its original, and as sensible.
import { constantValue } from '../expression/arithmetic.js';
import { printTerm } from '../expression/print-term.js';
import { argumentsOf, namesIn, nameTerm, replaced, type Term } from '../expression/terms.js';
import { pictureFindings } from '../picture/drawing.js';
import { measure } from '../solving.js';
import { sameNumber } from '../text/numbers.js';
import type { Worked } from '../worked.js';
import { boundsOf, placesIn } from './places.js';
import { areComparable } from './retell.js';

export interface Telling {
  worked: Worked;
  text: string;
}

/** What the question would give for each of a story's other unknowns. */
function otherUnknowns(worked: Worked): (Worked | undefined)[] {
  const { facts, ask } = worked.solved.parsed;
  const lettersIn = (terms: Term[]): string[] =>
    [...new Set(terms.flatMap(namesIn))].filter((name) => /^[a-z]$/.test(name));
  const [asked = ''] = worked.topic.id === 'algebra' ? lettersIn([ask]) : [];
  return lettersIn(asked ? facts : [])
    .filter((name) => name !== asked)
    .map((name) => measure({ ...worked.spec, ask: printTerm(replaced(ask, { [asked]: nameTerm(name) })) }));
}

/** Whole, decimal, fraction, surd or multiple of π, and how it is rounded. A plain number keeps its sign too. */
function formOf(worked: Worked | undefined, isStory: boolean): string {
  if (!worked) return '';
  const { text, answer } = worked;
  if (answer.type === 'text') return text.replace(/[^\d]/g, '') ? 'numbered' : 'worded';
  const digits = text
    .replace(/(?<=\.)\d{3,}/g, 'L')
    .replace(/[1-9][\d,]*(?<!,)|(?<=\.)\d+/g, '9')
    .replace(/[⁰¹²³⁴-⁹]+/g, '');
  const form =
    answer.type === 'number'
      ? digits.replace(/\b0\./, '9.')
      : digits.replace(/[−+ ]|9(?=[a-z(√])/g, '').replace(/^[09](?:,[09])+$/, 'list');
  return JSON.stringify([
    isStory || answer.type !== 'number' ? form : form.replace(/9(?=[√π])/g, ''),
    worked.roundingNote(),
  ]);
}

/** Where a number stands among those of its kind in the story, and against the bounds of chances and scores. */
function rankOf(worked: Worked | undefined, text: string): string {
  if (worked?.answer.type !== 'number') return '';
  const value = Number(worked.answer.value.toPrecision(9));
  const [key = { kind: undefined }] = placesIn(worked.text);
  const others = placesIn(text)
    .filter((place) => !place.isLoose && areComparable(place, key))
    .map((place) => place.value);

  return [...others, ...boundsOf(key.kind, text)].map((other) => Math.sign(value - other)).join();
}

function stepsOf({ topic, solved }: Worked): { rules: string; results: (number | undefined)[] } {
  const steps = topic.steps(solved);
  const rules = steps.map(({ rule }) =>
    rule.replace(/[−+]?[$£€]?\d[\d.,/]*(?:st|nd|rd|th)?|\b(?:Add|Subtract|to|from)\b/g, ''),
  );
  const results = steps.map(({ claim }) => argumentsOf(claim).slice(-1).map(constantValue)[0]);
  return { rules: rules.join().replace(/[\s,]+/g, ' '), results };
}

const isWhole = (value: number): boolean => sameNumber(value, Math.round(value));
const isDrawnWell = (worked: Worked): boolean => {
  const picture = worked.showsFigure() ? worked.picture() : undefined;
  return !picture || pictureFindings(worked, picture).length === 0;
};

/**
 * What is known of a variant's steps. `vetted`: the topic has found them to be the same. `same`: they must be. `as many`:
 * that will do. `rounded`: so will a rounded key.
 */
export type Likeness = 'vetted' | 'same' | 'as many' | 'rounded';

/**
 * The cheap tests come first. A story makes sense only while each unknown keeps its form and its place: 220 of 100
 * tickets do not, nor 2½.
 */
export function parallelTo(original: Telling, isStory: boolean): (variant: Telling, likeness: Likeness) => boolean {
  const { worked: source } = original;
  const senseOf = (unknowns: (Worked | undefined)[], text: string, withForm = true): string => {
    return JSON.stringify(unknowns.map((one) => [withForm && formOf(one, isStory), isStory && rankOf(one, text)]));
  };
  const senses = [true, false].map((withForm) => senseOf([source], original.text, withForm));
  const others = isStory ? senseOf(otherUnknowns(source), original.text) : '';
  const steps = stepsOf(source);
  const wasDrawnWell = isDrawnWell(source);
  const size = ({ answer }: Worked): number => (answer.type === 'number' && answer.value) || 1;

  function takesItsSteps(worked: Worked, likeness: Likeness): boolean {
    const { rules, results } = stepsOf(worked);
    const isAsTidy = (was: number | undefined, index: number): boolean => {
      const now = results[index];
      if (was === undefined || now === undefined) return true;
      return (!isWhole(was) || isWhole(now)) && (!isStory || Math.sign(was) === Math.sign(now));
    };
    const mayBeUntidy =
      likeness === 'rounded' || (source.roundingNote() !== undefined && source.figureUse() !== undefined);
    const isAlike =
      likeness === 'as many' ? Math.abs(results.length - steps.results.length) <= 1 : rules === steps.rules;
    return isAlike && (mayBeUntidy || results.length !== steps.results.length || steps.results.every(isAsTidy));
  }

  return ({ worked, text }, likeness) => {
    if (worked.topic !== source.topic || worked.answer.type !== source.answer.type) return false;
    if (!senses.includes(senseOf([worked], text, likeness !== 'rounded'))) return false;
    const drift = Math.abs(Math.log(size(worked) / size(source)));
    if (
      isStory &&
      (drift > Math.log(likeness === 'as many' || /[²³]$/.test(source.text) ? 8 : 3) ||
        senseOf(otherUnknowns(worked), text) !== others)
    )
      return false;
    if (likeness !== 'vetted' && !takesItsSteps(worked, likeness)) return false;
    return (
      worked.showsFigure() === source.showsFigure() && (likeness === 'vetted' || !wasDrawnWell || isDrawnWell(worked))
    );
  };
}
