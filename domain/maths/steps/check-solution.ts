// Faults in a worked solution that a model or a person wrote. They go back to a solver who must not learn the key, so
// they quote only the solution's own words.
import type { Answer } from '../answers/answer.js';
import { matchesAnswer } from '../answers/same.js';
import type { Rounding } from '../expression/rounding.js';
import { plainNotation } from '../text/plain-notation.js';
import { falseEquations } from './false-equations.js';
import type { Known } from './step.js';

const OPTION_LETTER =
  /\b(?:[Oo]ption|[Cc]hoice)s? \(?[A-Ea-e]\)?(?![\w'])|\b[Aa]nswer(?: is|:) ?\(?[A-E]\)?(?=\s*(?:[.,:;]|$))/m;
/** A letter by itself that is not the word "a", or two or three that are multiplied, as in `3xy`. */
const LETTERS =
  /(?<![A-Za-z'’])(?:(?![Aa] [a-z\d])[A-Za-z](?![A-Za-z])|(?<=[\d(])[a-z]{2,3}(?![a-z])|[a-z]{2,3}(?=\^| ?[+=]))/g;
const MAX_CHARACTERS = 8000;
const MAX_KEY_WORDS = 32;
/** Runs of words, from the end, that are compared with the key. */
const MOST_TRIES = 4000;

/** The words that name an option by its letter, if any do. */
export const namesOptionLetter = (text: string): string | undefined => OPTION_LETTER.exec(text)?.[0];

function reaches(text: string, answer: Answer, isKey: (candidate: string) => boolean): boolean {
  const plain = text.split('\n').map(plainNotation).join('\n');
  if (answer.type === 'boolean')
    return answer.value ? /\b(yes|true|is|are)\b/i.test(plain) : /\b(no|not|false|neither|fails)\b|n't/i.test(plain);
  const words = plain.replace(/(?<![<>!])[=≈]/g, ' $& ').split(/\s+/);
  const longest = answer.type === 'number' ? 7 : MAX_KEY_WORDS;
  const isOperator = (word: string | undefined) => /^[-+*/^]$/.test(word ?? '');
  for (let end = words.length; end > Math.max(0, words.length - MOST_TRIES / longest); end--) {
    if (/^[a-z]{4,}$/i.test(words[end - 1] ?? '') && answer.type === 'number') continue;
    for (let start = end - 1; start >= Math.max(0, end - longest); start--) {
      if (isOperator(words[start - 1]) || isOperator(words[end])) continue;
      const candidate = words.slice(start, end).join(' ');
      if (isKey(candidate.replace(/[.,;:!]+$/, ''))) return true;
    }
  }
  return false;
}

/** A solver chooses its own letters for a story, so it is held only to those that the stem has. */
function shownIn(stem: string, { solutions = [], free = [], functions = {}, ...rest }: Known = {}): Known {
  const letters: string[] = plainNotation(stem).match(LETTERS) ?? [];
  const isShown = (name: string): boolean => letters.some((run) => run.includes(name));
  const shown = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).filter(([name]) => isShown(name)));
  return { ...rest, solutions: solutions.map(shown), free: free.filter(isShown), functions: shown(functions) };
}

export function checkSolution(
  text: string,
  finalValue: string,
  { answer, spec, stem, known }: { answer: Answer; spec: Rounding; stem: string; known?: Known | undefined },
): string[] {
  if (text.length > MAX_CHARACTERS)
    return [`The solution has ${text.length} characters; keep it under ${MAX_CHARACTERS}.`];
  const isKey = (candidate: string) => matchesAnswer(candidate, answer, spec);
  const faults = falseEquations(text, shownIn(stem, known)).map(
    (equation) => `The solution says ${equation}, which is not true.`,
  );
  if (!isKey(finalValue))
    faults.push(`The final value, ${JSON.stringify(finalValue)}, does not follow from the question.`);
  else if (!reaches(text, answer, isKey)) faults.push('The working never reaches its final value.');
  const letter = namesOptionLetter(text);
  if (letter) faults.push(`The solution says "${letter}"; options get reordered, so give the value instead.`);
  return faults;
}
