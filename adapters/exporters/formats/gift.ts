// GIFT, Moodle's plain-text format.
import { needsItsOrder } from '../../../domain/learners/forms.js';
import type { Export, Format } from './format.js';
import { moodleShortAnswer, moodleTags } from './moodle.js';
import { moodleHtml, questionText } from './parts/moodle-html.js';
import { dataUri } from './parts/pictures.js';
import { decimal, type Question, titleOf } from './parts/question.js';
import { inCategories } from './parts/quizzes.js';
import { inline, paragraphs } from './parts/rich-text.js';
import { type Content, NOT_IN_XML } from './parts/xml.js';

const SHUFFLED = "GIFT cannot fix the options' order, so Moodle shuffles them. Moodle XML keeps it.";
const SHUFFLE_SPOILS = `An option speaks of the others, and will not make sense when they move. ${SHUFFLED}`;

function escaped(text: string): string {
  return text.replace(/[\\~=#{}:]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

/** Text that starts like a weight or a format needs its own format in front. */
function guarded(text: string, format: string): string {
  return /^[%[]/.test(text) ? `[${format}]${text}` : text;
}

const html = (content: Content): string => guarded(escaped(moodleHtml(content)), 'html');

function answerLines({ item, answer }: Question, source: Export): string[] {
  if (answer.shape === 'number') return [`#${decimal(answer.value)}:${decimal(answer.tolerance)}`];
  if (answer.shape === 'choice') {
    source.lose(item, needsItsOrder(answer.options) ? SHUFFLE_SPOILS : SHUFFLED);
    return answer.options.map(({ id, text, feedback }) => {
      return `${id === answer.key ? '=' : '~'}${html(inline(text))}${feedback.trim() && `#${html(inline(feedback))}`}`;
    });
  }
  if (answer.accepted.some((text) => text.includes('->')))
    source.lose(item, 'In its key "->" became "→", since GIFT would read a matching question.');
  return answer.accepted.map((text) => {
    const typed = moodleShortAnswer(
      text
        .replace(NOT_IN_XML, '')
        .replaceAll('->', '→')
        .replace(/[\r\n]+/g, ' '),
    );
    return `=${guarded(escaped(typed), 'plain')}`;
  });
}

function giftQuestion(question: Question, source: Export): string {
  const { item, picture } = question;
  if (picture) source.lose(item, 'GIFT has no files, so its figure is inside the text, where an LMS may drop it.');
  if (question.marks !== 1) source.lose(item, 'GIFT has no place for marks, so Moodle will give it 1.');
  const tags = moodleTags(question).map((tag) => `[tag:${tag.replaceAll(']', '\\]')}]`);
  const text = moodleHtml(questionText(question, dataUri));
  const explanation = html(paragraphs(item.explanation));
  return [
    `// [id:${item.id}] ${tags.join(' ')}`,
    `::${escaped(titleOf(question).replace(NOT_IN_XML, ''))} ::[html]${escaped(text)}{`,
    ...[...answerLines(question, source), ...(explanation ? [`####${explanation}`] : [])].map((line) => `\t${line}`),
    '}\n\n',
  ].join('\n');
}

export const gift: Format = {
  title: 'GIFT',
  extension: '.gift.txt',
  mediaType: 'text/plain; charset=utf-8',
  importsTwice: true,
  async *write(source) {
    for await (const part of inCategories(source))
      yield 'item' in part ? giftQuestion(part, source) : `$CATEGORY: ${part.category}\n\n`;
  },
};
