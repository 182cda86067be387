// GIFT, Moodle's plain-text format.
import type { Export, Format } from './format.js';
import { moodleCategory, moodleShortAnswer } from './moodle.js';
import { dataUri } from './parts/pictures.js';
import { decimal, type Question, questions, titleOf } from './parts/question.js';
import { figureBlock, inline, paragraphs, passageBlock } from './parts/rich-text.js';
import { type Content, NOT_IN_XML, serialize } from './parts/xml.js';

function escaped(text: string): string {
  return text.replace(/[\\~=#{}:]/g, '\\$&').replace(/[\r\n]+/g, ' ');
}

/** Text that starts like a weight or a format needs its own format in front. */
function guarded(text: string, format: string): string {
  return /^[%[]/.test(text) ? `[${format}]${text}` : text;
}

const html = (content: Content): string => guarded(escaped(serialize(content)), 'html');

function answerLines({ item, answer }: Question, source: Export): string[] {
  if (answer.shape === 'number') return [`#${decimal(answer.value)}:${decimal(answer.tolerance)}`];
  if (answer.shape === 'choice') {
    return answer.options.map(({ id, text, feedback }) => {
      return `${id === answer.key ? '=' : '~'}${html(inline(text))}${feedback.trim() && `#${html(inline(feedback))}`}`;
    });
  }
  if (answer.accepted.some((text) => text.includes('->')))
    source.lose(item, 'In its key "->" became "→", since GIFT would read a matching question.');
  return answer.accepted.map((text) => {
    const typed = moodleShortAnswer(text.replace(NOT_IN_XML, '').replaceAll('->', '→'));
    return `=${guarded(escaped(typed), 'plain')}`;
  });
}

function giftQuestion(question: Question, source: Export): string {
  const { item, stem, picture } = question;
  if (picture) source.lose(item, 'GIFT has no files, so its figure is inside the text, where an LMS may drop it.');
  const text = serialize([passageBlock(item.passage), paragraphs(stem), figureBlock(picture, dataUri)]);
  const explanation = html(paragraphs(item.explanation));
  return [
    `// [id:${item.id}] [tag:${item.type}]`,
    `::${escaped(titleOf(question).replace(NOT_IN_XML, ''))} ::[html]${escaped(text)}{`,
    ...[...answerLines(question, source), ...(explanation ? [`####${explanation}`] : [])].map((line) => `\t${line}`),
    '}\n\n',
  ].join('\n');
}

export const gift: Format = {
  title: 'GIFT',
  extension: '.gift.txt',
  mediaType: 'text/plain; charset=utf-8',
  async *write(source) {
    yield `$CATEGORY: ${moodleCategory(source.bank)}\n\n`;
    for await (const question of questions(source)) yield giftQuestion(question, source);
  },
};
