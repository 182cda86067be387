import { type Formula, type Piece, splitMarks } from '../../../../domain/text/marks.js';

/** The delimiters that both Canvas and Moodle typeset. Neither takes single dollar signs. */
export function delimited({ latex, display }: Formula): string {
  return display ? `$$${latex}$$` : `\\(${latex}\\)`;
}

export function isCodeBlock(piece: Piece | undefined): boolean {
  return typeof piece === 'object' && 'code' in piece && piece.block;
}

/** Paragraphs of pieces. A formula or code may span lines, so marks are found first. A block of code stands alone. */
export function splitParagraphs(text: string): Piece[][] {
  const paragraphs: Piece[][] = [[]];
  const pieces = splitMarks(text.replace(/\r\n?/g, '\n').trim());
  for (const [index, piece] of pieces.entries()) {
    if (isCodeBlock(piece)) paragraphs.push([piece], []);
    else if (typeof piece !== 'string') paragraphs.at(-1)?.push(piece);
    else {
      const after = isCodeBlock(pieces[index - 1]) ? piece.trimStart() : piece;
      const [first, ...others] = (isCodeBlock(pieces[index + 1]) ? after.trimEnd() : after).split(/\n\s*\n/);
      if (first) paragraphs.at(-1)?.push(first);
      for (const other of others) paragraphs.push(other ? [other] : []);
    }
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}
