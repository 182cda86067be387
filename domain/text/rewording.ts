import { contentStems } from './words.js';

/** Small words that say what is asked. */
const POINTERS = /\b(?:why|who|when|where|how|before|after|first|last|more|most|less)\b/g;
const LEAST_LETTERS = 5;

/** One letter more, fewer or other, or two that changed places. In a short word that makes another word. */
function isSlip(wrong: string, right: string): boolean {
  if (right.length < LEAST_LETTERS) return false;
  const at = wrong.split('').findIndex((letter, place) => letter !== right[place]);
  const [rest, other] = [wrong, right].map((word) => word.slice(at < 0 ? wrong.length : at)) as [string, string];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), swapped].includes(other) || [rest, rest.slice(1)].includes(other.slice(1));
}

/** Whether a question lost a word that carried meaning. Words that are added, and mended spelling, lose none. */
export function dropsMeaning(before: string, after: string): boolean {
  if (before === after) return false;
  const pointers = (text: string): string[] => text.toLowerCase().match(POINTERS) ?? [];
  const [old, now] = [contentStems(before), contentStems(after)];
  const added = [...now].flatMap(([stem, word]) => (old.has(stem) ? [] : word));
  return (
    pointers(before).some((word) => !pointers(after).includes(word)) ||
    [...old].some(([stem, word]) => !now.has(stem) && !added.some((other) => isSlip(word, other)))
  );
}
