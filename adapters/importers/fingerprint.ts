// Tells whether two items read the same, whichever format each has been through.
import type { ItemContent } from '../../domain/items/item.js';
import { delimited, splitFormulas } from '../exporters/formats/parts/latex.js';
import { asked, decimal } from '../exporters/formats/parts/question.js';
import { NOT_IN_XML } from '../exporters/formats/parts/xml.js';
import { contentHash } from '../store/files.js';

export function comparable(text = ''): string {
  const pieces = splitFormulas(text).map((piece) => (typeof piece === 'string' ? piece : delimited(piece)));
  return pieces.join('').replace(NOT_IN_XML, '').replace(/\s+/g, ' ').trim();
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
