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
const ALERT_LABEL = /^(> ?)\[![A-Za-z]+\]/gm;
/** Pandoc's rule, which two prices in a sentence do not meet. */
const TEX = /^(?:\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<![\s\\*_])\$(?!\d))/;
const BARE_TAG = /^<(?!(?:br|hr|wbr|p|li)>)([a-z][\w-]*)(?: [^<>=/]*)?>/i;

// A tokenizer returns false to read the source as Markdown does, and undefined to leave it as text.
const marked = new Marked({
  tokenizer: {
    // A single tilde means "about" far more often than it strikes text out.
    del: (source) => (source.startsWith('~~') ? false : undefined),
    // 5*10*2 and 2**10 are arithmetic.
    emStrong: (source, _, before = '') =>
      /[a-z\d)*]/i.test(before) && /^\*(?:[a-z(]|\*?\d)/i.test(source) ? undefined : false,
    // A tag that is never closed is a placeholder, a type's parameter or two comparisons.
    tag(source) {
      const name = BARE_TAG.exec(source)?.[1];
      return name && !source.includes(`</${name}>`) ? undefined : false;
    },
  },
  extensions: [
    {
      name: 'tex',
      level: 'inline',
      start: (source) => source.indexOf('$'),
      tokenizer(source) {
        const raw = TEX.exec(source)?.[0];
        return raw ? { type: 'text', raw, text: raw } : undefined;
      },
    },
  ],
});

export function readMarkdown(input: Input): Reading {
  const source = decodeText(input)
    .replace(FRONT_MATTER, '')
    .replace(NOTE_DEFINITION, '')
    .replace(NOTE_REFERENCE, '')
    .replace(ALERT_LABEL, '$1')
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
