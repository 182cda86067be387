import type { Block } from '../../domain/text/document.js';
import { endsSentence } from '../../domain/text/sentences.js';
import { countWords } from '../../domain/text/words.js';

const MAX_HEADING_WORDS = 16;
const MIN_PROSE_CHARACTERS = 120;

/** The private-use range holds the bullets of Word's Symbol and Wingdings fonts. */
export const BULLET = /^(?:[•◦▪▫■□●○◆◗‣⁃∙➢➣➤➔►✓❖❍❏❐❑❒\uF000-\uF0FF]\s*|[-*+·–]\s+)/;
export const NUMBERED = /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z]|[ivx]{2,4}|[IVX]{2,4})\.)\s/;

export function startsInLowerCase(text: string): boolean {
  return /^["“‘(]?\p{Ll}/u.test(text);
}

/** Whether the line stops where no sentence or heading can. */
export function stopsMidSentence(text: string): boolean {
  return /(?:[,，、\u00AD]|\p{L}[-‐]| (?:a|an|the|of|and|or|to|in|by|with|for|that|from|as|at|is|are|was|de|la|el|y|que|en))$/u.test(
    text.slice(-12),
  );
}

/** For text without markup: short, not a sentence, and not a list entry. A question counts if it is in title case. */
export function looksLikeHeading(text: string): boolean {
  if (text.length > 160 || countWords(text) > MAX_HEADING_WORDS) return false;
  if (BULLET.test(text) || !/\p{L}{2}/u.test(text) || /[=\t|<>{}]|[:;：]$|^[(—]|^[^(]*\)$/.test(text)) return false;
  if (startsInLowerCase(text) || stopsMidSentence(text) || /[.!?] \(|\p{Ll}{4}\. \p{Lu}.* \p{Ll}{4}/u.test(text))
    return false;
  const isTitleCase = !/(?:^| )\p{Ll}{5}/u.test(text) && /\s\p{Lu}/u.test(text);
  if (endsSentence(text)) return /[?]["”]?$/.test(text) && isTitleCase && !/ \p{Ll}+\?/u.test(text);
  return isTitleCase || /^\d+(?:\.\d+)+ \p{Lu}/u.test(text) || countWords(text) <= 10;
}

/**
 * Many writers make a heading by typing a short line, never touching a style. Blocks that are known not to be
 * headings (list entries, table rows) are left alone, and so is a document that marks its own.
 */
export function withTypedHeadings(blocks: Block[]): Block[] {
  if (blocks.filter(({ heading }) => heading).length > 1) return blocks;
  let leadsProse = false;
  return blocks
    .toReversed()
    .map((block, index, reversed) => {
      const isAnnounced = reversed[index + 1]?.text.endsWith(':');
      const heading = block.heading ?? (leadsProse && !isAnnounced && looksLikeHeading(block.text));
      leadsProse = heading || block.text.length > MIN_PROSE_CHARACTERS;
      return { ...block, heading };
    })
    .reverse();
}
