// Tells whether two items read the same, whichever format each has been through.
import type { ItemContent } from '../../domain/items/item.js';
import { type Piece, splitMarks } from '../../domain/text/marks.js';
import { delimited } from '../exporters/formats/parts/latex.js';
import { asked, decimal } from '../exporters/formats/parts/question.js';
import { NOT_IN_XML } from '../exporters/formats/parts/xml.js';
import { contentHash } from '../store/files.js';

function written(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  if ('latex' in piece) return delimited(piece);
  if ('underlined' in piece) return `<u>${piece.underlined.map(written).join('')}</u>`;
  // Indents can be all that two questions about code differ by, so they must outlast the tidying of spaces.
  const indented = piece.code.replace(/^[ \t]+(?=\S)/gm, (indent) => '·'.repeat(indent.length));
  return piece.block ? ` ${indented} ` : `\`${piece.code}\``;
}

export function comparable(text = ''): string {
  return splitMarks(text).map(written).join('').replace(NOT_IN_XML, '').replace(/\s+/g, ' ').trim();
}

/**
 * Hashes of the question, then of its feedback, as an LMS would show them. So an item that went out in any format and
 * came back untouched is recognised, and keeps its verification.
 */
export function fingerprintOf(content: ItemContent): string {
  const { stem, answer } = asked(content);
  const options = answer.shape === 'choice' ? answer.options : [];
  const key =
    answer.shape === 'choice'
      ? [`${options.findIndex(({ id }) => id === answer.key)}`]
      : answer.shape === 'number'
        ? [answer.value, answer.tolerance].map(decimal)
        : answer.accepted;
  const question = [content.passage, stem, content.figure?.file, ...options.map(({ text }) => text), ...key];
  const feedback = [content.explanation, content.figure?.alt, ...options.map((option) => option.feedback)];
  return [question, feedback].map((texts) => contentHash(texts.map(comparable).join('\n')).slice(0, 20)).join(' ');
}

export const questionPart = (fingerprint: string): string => fingerprint.slice(0, fingerprint.indexOf(' '));
