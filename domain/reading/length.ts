import { InputError } from '../input-error.js';
import type { Sentence } from '../text/document.js';
import { wordsIn } from './sections.js';

const FEWEST_WORDS_PER_QUESTION = 15;

/** Refuses a text that has too little in it for so many different questions. */
export function checkLength(name: string, sentences: Sentence[], questions: number): void {
  const words = wordsIn(sentences);
  const most = Math.min(sentences.length, Math.floor(words / FEWEST_WORDS_PER_QUESTION));
  if (most >= questions) return;
  const fix = most > 0 ? `Ask for at most ${most}, or use a longer text.` : 'Use a longer text.';
  throw new InputError(
    `${name} is too short for ${questions} question(s): ${words} words in ${sentences.length} sentence(s). ${fix}`,
  );
}
