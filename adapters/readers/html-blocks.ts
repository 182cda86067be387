// A page as a document: its prose without the furniture, and warnings for what text cannot hold.
import type { Block } from '../../domain/text/document.js';
import { endsSentence } from '../../domain/text/sentences.js';
import { countWords } from '../../domain/text/words.js';
import { type Paragraph, type Part, type PartCell, type Purpose, readParts } from './html/parts.js';
import { createStyles } from './html/styles.js';
import { type Element, element, findAll, hasClass, names } from './html/tree.js';
import { looksLikeHeading } from './line-shapes.js';
import type { Reading } from './reader.js';
import { tableRows } from './table-rows.js';

const NOT_PROSE = names('button dialog nav rt select textarea');
const NOT_PROSE_ROLES = names(`navigation banner contentinfo search dialog doc-noteref doc-backlink doc-pagebreak
  doc-footnote doc-endnotes doc-toc`);
const NOT_PROSE_CLASSES =
  /^(?:mw-editsection|references|navbox|headerlink|footnote-ref(?:erence)?|footnotes|sidenote|skip-link|breadcrumbs?|cookie-banner)$/;
/** A cell with more text than this lays out a page; it does not hold a value. */
const MAX_CELL_CHARACTERS = 600;
const MAX_EXAMPLES = 3;
const MAX_WARNINGS = 20;

/** Where the page marks its main content, only that is read. */
export function htmlBlocks(page: Element): Reading {
  const styleOf = createStyles(page);
  removeFurniture(page, false);
  const main = findAll(page, ({ name, attributes }) => name === 'main' || attributes.role === 'main');
  const reading = readProse(element('', main), styleOf);
  return reading.blocks.length > 0 ? reading : readProse(page, styleOf);
}

function readProse(root: Element, styleOf: Purpose['styleOf']): Reading {
  const losses = new Set<string>();
  const pictures: string[] = [];
  const addresses: string[] = [];
  const noteMarks: string[] = [];
  const parts = readParts(root, {
    styleOf,
    lose: (message) => void (losses.size < MAX_WARNINGS && losses.add(message)),
    embedded({ name, attributes }, before) {
      const { alt = attributes['aria-label'], role, 'aria-hidden': isHidden } = attributes;
      if (alt === '' || role === 'presentation' || isHidden === 'true') return '';
      if (alt && /^\p{Extended_Pictographic}[^\p{L}\p{N}]*$/u.test(alt)) return alt;
      const kind = name === 'img' || name === 'svg' ? 'image' : (attributes['data-kind'] ?? name);
      pictures.push(alt ?? kind);
      // Inside a sentence it stands for a word or a formula, and the sentence must show the gap.
      const isInSentence = before.trim() !== '' && !endsSentence(before.trim());
      return isInSentence || kind === 'formula' ? `[${kind}${alt ? `: ${alt.slice(0, 100)}` : ''}]` : '';
    },
    link(address) {
      addresses.push(address);
      return '';
    },
    onStruck: () => void losses.add('Struck-out text was left out.'),
    onNoteMark: (mark) => void noteMarks.push(mark),
  });
  const blocks = parts.flatMap(toBlocks);
  const warnings = [
    ...losses,
    ...listed('Pictures and other embedded things were not read', pictures),
    ...listed('Links were read as their words, without their addresses', addresses),
    ...listed('Raised numbers that seem to refer to notes were left out', noteMarks),
  ];
  return { blocks, warnings };
}

function listed(warning: string, found: string[]): string[] {
  const examples = [...new Set(found)]
    .slice(0, MAX_EXAMPLES)
    .map((text) => `"${text.slice(0, 80).replace(/\s+/g, ' ')}"`);
  const count = found.length > examples.length ? ` (${found.length} in all)` : '';
  return found.length > 0 ? [`${warning}: ${examples.join(', ')}${count}.`] : [];
}

function removeFurniture(parent: Element, inArticle: boolean, inHeading = false): void {
  parent.children = parent.children.filter(
    (node) => typeof node === 'string' || !isFurniture(node, parent, inArticle, inHeading),
  );
  for (const node of parent.children) {
    if (typeof node === 'string') continue;
    removeFurniture(
      node,
      inArticle || /^(?:article|main|section)$/.test(node.name),
      inHeading || /^h[1-6]$/.test(node.name),
    );
  }
}

function isFurniture(element: Element, parent: Element, inArticle: boolean, inHeading: boolean): boolean {
  const { name } = element;
  const { role = '', href = '', type } = element.attributes;
  if (name === 'button' && inHeading) return false;
  // On a link, this class is Sphinx's, and the link's words are part of the sentence.
  const isNoteMark = name === 'sup' && hasClass(element, /^reference$/);
  const isNoteLink =
    name === 'a' &&
    (/^#_?(?:(?:fn|ftn|edn|ftnt)(?:ref|(?![a-z]))|footnote|endnote|cite_note)/.test(href) ||
      (href.startsWith('#') && parent.name === 'sup'));
  return (
    NOT_PROSE.has(name) ||
    NOT_PROSE_ROLES.has(role) ||
    hasClass(element, NOT_PROSE_CLASSES) ||
    (/^(?:header|footer|aside)$/.test(name) && !inArticle) ||
    (name === 'input' && type === 'checkbox' && parent.name !== 'li') ||
    isNoteMark ||
    isNoteLink
  );
}

function toBlocks(part: Part): Block[] {
  if (part.kind === 'table') return tableBlocks(part.rows);
  if (part.kind === 'paragraph') return paragraphBlocks(part);
  if (!isProse(part.text)) return [{ text: part.text, heading: false, code: true }];
  return part.text.split(/\n\n+/).map((text) => ({ text }));
}

/** Old pages set whole chapters in a <pre>, and Markdown takes an indented paragraph for code. */
function isProse(text: string): boolean {
  const signs = text.match(/[{}=<>_#$\\|]|\w[([]|[;:]$/gm)?.length ?? 0;
  return /\p{L}[.!?]["”’)]?$/mu.test(text) && signs <= countWords(text) / 30;
}

function paragraphBlocks({ text, isHeading, inList, label = '' }: Paragraph): Block[] {
  const number = label.replace(/[•◦▪] ?/g, '').trim();
  // Two line breaks in a row are how older pages end a paragraph.
  return `${number && `${number} `}${text}`.split(/\u2028\s*\u2028/).flatMap((paragraph) => {
    const words = paragraph.trim();
    const bare = words.replace(/<\/?u>/g, '');
    const isUnderlinedHeading = words === `<u>${bare}</u>` && !inList && looksLikeHeading(bare);
    const heading = isHeading || (inList ? false : undefined);
    return words ? [{ text: isHeading || isUnderlinedHeading ? bare : words, heading }] : [];
  });
}

function tableBlocks(rows: PartCell[][]): Block[] {
  const cells = rows.map((row) => row.map((cell) => ({ ...cell, blocks: cell.parts.flatMap(toBlocks) })));
  const isLong = (blocks: Block[]): boolean =>
    blocks.some(({ code }) => code) || blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_CELL_CHARACTERS;
  const isLayout =
    rows.length === 1 || rows.every((row) => row.length <= 1) || cells.flat().some(({ blocks }) => isLong(blocks));
  if (isLayout) return cells.flat().flatMap(({ blocks }) => blocks);
  return tableRows(
    cells.map((row) => row.map((cell) => ({ ...cell, text: cell.blocks.map(({ text }) => text).join(' ') }))),
  );
}
