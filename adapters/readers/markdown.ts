import { decodeText } from './decode-text.js';
import { parseTree } from './html/tree.js';
import { htmlBlocks } from './html-blocks.js';
import { createLineJoiner } from './line-joiner.js';
import { withTypedHeadings } from './line-shapes.js';
import { markdownHtml } from './markdown-html.js';
import { naming } from './naming.js';
import type { Input, Reading } from './reader.js';

const FRONT_MATTER = /^\s*(---|\+\+\+)\n(?=[\w-]+ ?[:=])[\s\S]{0,5000}?\n(?:\1|\.\.\.) *\n/;
const NOTE_DEFINITION = /^\[\^([^\]\n]{1,40})\]:.*(?:\n(?: {2,}|\t).*)*/gm;
/** Without a note of its name, this is a regular expression's [^a-z]. */
const NOTE_REFERENCE = /\[\^([^\]\n]{1,40})\]/g;
const HEADING_ID = /^(#.*?) \{#[\w-]+\}$/gm;
const ALERT_LABEL = /^(> ?)\[![A-Za-z]+\]/gm;

export function readMarkdown(input: Input): Reading {
  const markdown = decodeText(input);
  const notes = new Set(Array.from(markdown.matchAll(NOTE_DEFINITION), ([, name]) => name));
  const source = markdown
    .replace(FRONT_MATTER, '')
    .replace(NOTE_DEFINITION, '')
    .replace(NOTE_REFERENCE, (mark, name) => (notes.has(name) || /^\d+$/.test(name) ? '' : mark))
    .replace(ALERT_LABEL, '$1')
    .replace(HEADING_ID, '$1');
  const { blocks, warnings } = naming(input, () => htmlBlocks(parseTree(markdownHtml(source))));
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());
  const join = createLineJoiner(blocks.flatMap(({ text }) => linesOf(text)));
  const unwrap = (text: string): string =>
    linesOf(text)
      .map((line, index, lines) => join(line, lines[index + 1] ?? ''))
      .join('')
      .trim();
  return {
    blocks: withTypedHeadings(blocks.map((block) => (block.code ? block : { ...block, text: unwrap(block.text) }))),
    warnings,
  };
}
