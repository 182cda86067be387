// An item's text as XHTML.
import type { Item } from '../../../../domain/items/item.js';
import { type Formula, type Piece, splitMarks } from '../../../../domain/text/marks.js';
import type { Export } from '../format.js';
import { delimited, isCodeBlock, splitParagraphs } from './latex.js';
import type { Picture } from './pictures.js';
import { type Content, element, NOT_IN_XML } from './xml.js';

/** How a format shows what HTML has no one way for. */
export interface Style {
  formula(formula: Formula): Content;
  /** A line of plain text. */
  words?(line: string): Content;
  underline?(content: Content): Content;
}

const FOR_AN_LMS: Style = { formula: delimited };

function showPieces(pieces: Piece[], style: Style): Content {
  return pieces.map((piece) => {
    if (typeof piece === 'string')
      return piece.split(/\r\n?|\n/).map((line, index) => [index > 0 && element('br'), style.words?.(line) ?? line]);
    if ('code' in piece) return element(piece.block ? 'pre' : 'code', {}, piece.code);
    if ('latex' in piece) return style.formula(piece);
    const content = showPieces(piece.underlined, style);
    return style.underline?.(content) ?? element('u', {}, content);
  });
}

export function inline(text: string, style = FOR_AN_LMS): Content {
  return splitMarks(text.trim()).some(isCodeBlock)
    ? paragraphs(text, style)
    : showPieces(splitMarks(text.trim()), style);
}

export function paragraphs(text: string, style = FOR_AN_LMS): Content {
  return splitParagraphs(text).map((pieces) =>
    isCodeBlock(pieces[0]) ? showPieces(pieces, style) : element('p', {}, showPieces(pieces, style)),
  );
}

/** The class lets an import tell the passage from the stem again. */
export function passageBlock(passage: string | undefined, style?: Style): Content {
  return !!passage && element('blockquote', { class: 'passage' }, paragraphs(passage, style));
}

export function figureBlock(picture: Picture | undefined, address: (picture: Picture) => string): Content {
  if (!picture) return undefined;
  const { alt, width, height } = picture;
  return element('p', {}, element('img', { src: address(picture), alt, width, height }));
}

export function reportControlCharacters(item: Item, source: Export): void {
  const { stem, passage = '', explanation, figure, key, options } = item;
  const texts = [stem, passage, explanation, figure?.alt ?? '', typeof key === 'string' ? '' : key.text];
  if (
    [...texts, ...options.flatMap(({ text, feedback }) => [text, feedback])].some(
      (text) => text.search(NOT_IN_XML) >= 0,
    )
  )
    source.lose(item, 'Control characters in its text were left out.');
}
