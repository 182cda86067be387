// Moodle XML.
import { tagTexts } from '../../../domain/items/tags.js';
import type { Format } from './format.js';
import { moodleHtml, questionText } from './parts/moodle-html.js';
import { decimal, type Question, titleOf } from './parts/question.js';
import { inCategories } from './parts/quizzes.js';
import { inline, paragraphs } from './parts/rich-text.js';
import { type Content, element, XML_DECLARATION, type Xml } from './parts/xml.js';

const TYPES = { choice: 'multichoice', number: 'numerical', text: 'shortanswer' };

const text = (value: string): Xml => element('text', {}, value);
const htmlText = (content: Content): Xml => text(moodleHtml(content));

/** Its type, and its tags as KEY=VALUE. Marks have a place of their own, and a file's name is nothing to Moodle. */
export function moodleTags({ item }: Question): string[] {
  const { source: _source, marks: _marks, ...tags } = item.tags ?? {};
  return [item.type, ...tagTexts(tags)];
}

/** A star would match anything. */
export function moodleShortAnswer(answer: string): string {
  return answer.replaceAll('*', '\\*');
}

function answers({ answer }: Question): Content {
  const right = (value: string, more?: Xml): Xml => element('answer', { fraction: 100 }, text(value), more);
  if (answer.shape === 'number')
    return right(decimal(answer.value), element('tolerance', {}, decimal(answer.tolerance)));
  if (answer.shape === 'text')
    return [element('usecase', {}, 0), answer.accepted.map((accepted) => right(moodleShortAnswer(accepted)))];
  return [
    element('single', {}, 'true'),
    element('shuffleanswers', {}, 'false'),
    element('answernumbering', {}, 'ABCD'),
    answer.options.map((option) =>
      element(
        'answer',
        { fraction: option.id === answer.key ? 100 : 0, format: 'html' },
        htmlText(inline(option.text)),
        element('feedback', { format: 'html' }, htmlText(inline(option.feedback))),
      ),
    ),
  ];
}

function moodleQuestion(question: Question): Xml {
  const { item, answer, picture } = question;
  return element(
    'question',
    { type: TYPES[answer.shape] },
    element('name', {}, text(titleOf(question))),
    element(
      'questiontext',
      { format: 'html' },
      htmlText(questionText(question, ({ name }) => `@@PLUGINFILE@@/${name}`)),
      picture &&
        element('file', { name: picture.name, path: '/', encoding: 'base64' }, picture.bytes.toString('base64')),
    ),
    element('generalfeedback', { format: 'html' }, htmlText(paragraphs(item.explanation))),
    element('defaultgrade', {}, decimal(question.marks)),
    element('hidden', {}, 0),
    element('idnumber', {}, item.id),
    answers(question),
    element(
      'tags',
      {},
      moodleTags(question).map((tag) => element('tag', {}, text(tag))),
    ),
  );
}

export const moodle: Format = {
  title: 'Moodle XML',
  extension: '.xml',
  mediaType: 'application/xml',
  importsTwice: true,
  async *write(source) {
    yield `${XML_DECLARATION}<quiz>\n`;
    for await (const part of inCategories(source)) {
      const category = 'category' in part && element('category', {}, text(part.category));
      yield `${('item' in part ? moodleQuestion(part) : element('question', { type: 'category' }, category)).source}\n`;
    }
    yield '</quiz>\n';
  },
};
