import { Marked } from 'marked';
import { decodeText } from './decode-text.js';
import { htmlBlocks } from './html-blocks.js';
import { createLineJoiner } from './line-joiner.js';
import { withTypedHeadings } from './line-shapes.js';
import type { Input, Reading } from './reader.js';

const FRONT_MATTER = /^\s*(---|\+\+\+)\n(?=[\w-]+ ?[:=])[\s\S]{0,5000}?\n(?:\1|\.\.\.) *\n/;
const NOTE_DEFINITION = /^\[\^[^\]\n]{1,40}\]:.*(?:\n(?: {2,}|\t).*)*/gm;
const NOTE_REFERENCE = /\[\^[^\]\n]{1,40}\]/g;
const HEADING_ID = /^(#.*?) \{#[\w-]+\}$/gm;

const marked = new Marked({
  // A single tilde means "about" far more often than it strikes text out.
  tokenizer: { del: (source) => (source.startsWith('~~') ? false : undefined) },
});

export function readMarkdown(input: Input): Reading {
  const source = decodeText(input)
    .replace(FRONT_MATTER, '')
    .replace(NOTE_DEFINITION, '')
    .replace(NOTE_REFERENCE, '')
    .replace(HEADING_ID, '$1');
  const blocks = htmlBlocks(marked.parse(source, { async: false }));
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const join = createLineJoiner(blocks.flatMap(({ text }) => linesOf(text)));
  const unwrap = (text: string): string =>
    linesOf(text)
      .map((line, index, lines) => join(line, lines[index + 1] ?? ''))
      .join('')
      .trim();
  return { blocks: withTypedHeadings(blocks.map((block) => ({ ...block, text: unwrap(block.text) }))), warnings: [] };
}
