import type { Block } from '../../domain/text/document.js';
import { endsSentence } from '../../domain/text/sentences.js';
import { decodeText } from './decode-text.js';
import { createLineJoiner } from './line-joiner.js';
import { BULLET, looksLikeHeading, NUMBERED, startsInLowerCase, stopsMidSentence } from './line-shapes.js';
import type { Input, Reading } from './reader.js';

/** Longer lines than this were not wrapped by anyone. */
const MAX_WRAP_WIDTH = 200;
const CITATION_AT_END = /[.!?]["”]? \([^()]*\)$/;
const UNDERLINE = /^(?:={3,}|-{3,}|_{3,}|~{3,})$/;

interface Line {
  text: string;
  indent: number;
  afterBlank: boolean;
}

/** Reads paragraphs that are set apart by blank lines, by indents or one to a line, hard-wrapped or not. */
export function readPlainText(input: Input): Reading {
  const lines = toLines(decodeText(input));
  const join = createLineJoiner(lines.map(({ text }) => text));
  const width = wrapWidth(lines);
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Number.POSITIVE_INFINITY);

  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const paragraph = paragraphs.at(-1);
    if (paragraph && continues(paragraph, line, { width, margin })) paragraph.push(line);
    else paragraphs.push([line]);
  }

  const texts = paragraphs.map((paragraph) =>
    paragraph
      .map(({ text }, index) => {
        const next = paragraph[index + 1];
        return next ? join(text, next.text) : text;
      })
      .join(''),
  );
  const blocks = texts.map((text, index): Block => {
    const [previous = '', next = ''] = [texts[index - 1], texts[index + 1]];
    const isListEntry =
      previous.endsWith(':') || (NUMBERED.test(text) && (NUMBERED.test(previous) || NUMBERED.test(next)));
    return { text: text.replace(BULLET, ''), heading: !isListEntry && looksLikeHeading(text) };
  });
  return { blocks, warnings: [] };
}

function toLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (const raw of text.replaceAll('\u2029', '\n\n').split(/[\n\f]/)) {
    const trimmed = raw.trim();
    const isBlank = trimmed === '' || UNDERLINE.test(trimmed);
    if (!isBlank) lines.push({ text: trimmed, indent: raw.length - raw.trimStart().length, afterBlank });
    afterBlank = isBlank;
  }
  return lines;
}

/** The usual length of a line that stops inside a sentence, or infinity if the text is not hard-wrapped. */
function wrapWidth(lines: Line[]): number {
  const lengths = lines
    .filter(({ text }, index) => lines[index + 1]?.afterBlank === false && !endsSentence(text))
    .map(({ text }) => text.length)
    .sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.75)] ?? Number.POSITIVE_INFINITY;
  const longer = lines.filter(({ text }) => text.length > width * 1.5).length;
  return width <= MAX_WRAP_WIDTH && longer < lengths.length ? width : Number.POSITIVE_INFINITY;
}

function continues(paragraph: Line[], line: Line, { width, margin }: { width: number; margin: number }): boolean {
  const [first, last] = [paragraph[0], paragraph.at(-1)];
  if (!first || !last) return false;
  const isOpen = !endsSentence(last.text) && !/[:：]$/.test(last.text) && !CITATION_AT_END.test(last.text.slice(-80));
  const inList = BULLET.test(first.text) || NUMBERED.test(first.text);
  const withNextWord = last.indent + last.text.length + 1 + (/^\S*/.exec(line.text)?.[0].length ?? 0);
  const isFull = withNextWord > width * (paragraph.length === 1 && looksLikeHeading(last.text) ? 1 : 0.85);

  if (BULLET.test(line.text) || NUMBERED.test(line.text)) {
    return isOpen && isFull && !line.afterBlank && (!inList || /\([^)]*$/.test(last.text.slice(-80)));
  }
  // A blank line inside a sentence comes from double spacing or a page break.
  if (line.afterBlank) {
    return isOpen && !inList && startsInLowerCase(line.text) && last.text.length > 40 && !looksLikeHeading(last.text);
  }
  // Where every paragraph is indented, one of a single line is followed by the same indent.
  const isAlone = paragraph.length === 1 && last.indent > margin && (!isOpen || looksLikeHeading(last.text));
  if (isAlone && line.indent === last.indent && !startsInLowerCase(line.text)) return false;
  const isIndented = !inList && line.indent > last.indent;
  if (!isOpen) return isFull && !isIndented && !(looksLikeHeading(line.text) && line.text.length < width * 0.7);
  if (isIndented && paragraph.length > 1 && !startsInLowerCase(line.text)) return false;
  if (isFull || stopsMidSentence(last.text)) return true;
  if (paragraph.length > 1) return !inList || line.indent > first.indent || startsInLowerCase(line.text);
  return startsInLowerCase(line.text) || (last.text.length > 60 && !inList && !looksLikeHeading(last.text));
}
