// An item's text as XHTML.
import type { Item } from '../../../../domain/items/item.js';
import type { Export } from '../format.js';
import { delimited, type Formula, splitFormulas, splitParagraphs } from './latex.js';
import type { Picture } from './pictures.js';
import { type Content, element, NOT_IN_XML } from './xml.js';

type ShowFormula = (formula: Formula) => Content;

function show(pieces: (string | Formula)[], showFormula: ShowFormula): Content {
  return pieces.map((piece) =>
    typeof piece === 'string'
      ? piece.split(/\r\n?|\n/).map((line, index) => [index > 0 && element('br'), line])
      : showFormula(piece),
  );
}

export function inline(text: string, showFormula: ShowFormula = delimited): Content {
  return show(splitFormulas(text.trim()), showFormula);
}

export function paragraphs(text: string, showFormula: ShowFormula = delimited): Content {
  return splitParagraphs(text).map((pieces) => element('p', {}, show(pieces, showFormula)));
}

/** The class lets an import tell the passage from the stem again. */
export function passageBlock(passage: string | undefined, showFormula?: ShowFormula): Content {
  return !!passage && element('blockquote', { class: 'passage' }, paragraphs(passage, showFormula));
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
