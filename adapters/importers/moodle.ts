// Moodle XML.
import { findMark } from '../../domain/items/version-mark.js';
import { type Entry, withDescriptions } from './descriptions.js';
import { asHtml, decodedPath, QuestionText } from './html-text.js';
import { type FoundItem, type Importer, Unsupported } from './importer.js';
import { moodleTags } from './moodle-tags.js';
import { choiceAnswers, moodleTextAnswer, numberAnswer, readNumber, type WeightedAnswer } from './weighted-answers.js';
import { child, childElements, parseXml, textOf, type XmlNode } from './xml-tree.js';

const READERS = new Map([
  ['multichoice', choiceAnswers],
  ['truefalse', choiceAnswers],
  ['numerical', numberAnswer],
  ['shortanswer', moodleTextAnswer],
]);

/** What Moodle fills in by itself, in English. */
const STOCK_FEEDBACK = /^(?:(?:your answer is |that is )?(?:partially |in)?correct|well done|wrong)?[.!]?$/i;

/** The text that a question shows. Moodle 1.9 kept its picture apart. */
function bodyHtml(question: XmlNode): string {
  const body = child(question, 'questiontext');
  const [name = '', base64] = ['image', 'image_base64'].map((part) => textOf(child(question, part)).replace(/\s/g, ''));
  const address = base64 ? `data:image/png;base64,${base64}` : name;
  const picture = address && `<img src="${address.replaceAll('"', '%22')}">`;
  return asHtml(textOf(child(body, 'text')), body?.attributes.format) + picture;
}

function fileAt(question: XmlNode, address: string): string | undefined {
  const path = decodedPath(address).replace('@@PLUGINFILE@@', '');
  const file = childElements(child(question, 'questiontext'), 'file').find(
    ({ attributes }) => `${attributes.path ?? '/'}${attributes.name}` === path,
  );
  return file && textOf(file).replace(/\s/g, '');
}

/** Its pictures go with it, since the question after it may have a file of the same name. */
function descriptionHtml(description: XmlNode): string {
  return bodyHtml(description).replace(/(?<=src=["'])@@PLUGINFILE@@[^"']*/g, (address) => {
    const base64 = fileAt(description, address);
    return base64 ? `data:image/png;base64,${base64}` : address;
  });
}

function readQuestion(question: XmlNode, passage: string, category: string): FoundItem {
  const { type = 'untyped' } = question.attributes;
  const readAnswers = READERS.get(type);
  if (!readAnswers) throw new Unsupported(`its type is "${type}".`);
  const body = child(question, 'questiontext');
  const texts = new QuestionText((address) => {
    const base64 = fileAt(question, address);
    return base64 ? Buffer.from(base64, 'base64') : undefined;
  });
  const html = (node: XmlNode | undefined): string =>
    asHtml(textOf(child(node, 'text')), node?.attributes.format ?? body?.attributes.format);

  const answers = childElements(question, 'answer').map((answer): WeightedAnswer => {
    const plain = textOf(child(answer, 'text')).trim();
    const typed = type === 'truefalse' ? plain.replace(/^./, (first) => first.toUpperCase()) : plain;
    return {
      text: type === 'multichoice' ? texts.option(html(answer)) : typed,
      feedback: texts.text(html(child(answer, 'feedback'))),
      percent: readNumber(answer.attributes.fraction ?? '0'),
      tolerance: readNumber(textOf(child(answer, 'tolerance')).trim() || '0'),
    };
  });
  if (child(question, 'units', 'unit')) texts.losses.push('The units that it accepted were left out.');
  if (child(question, 'hint')) texts.losses.push('Its hints were left out.');
  if (textOf(child(question, 'usecase')).trim() === '1') texts.losses.push('Letter case no longer counts in its key.');
  const explanation = texts.text(html(child(question, 'generalfeedback')));
  for (const verdict of ['correct', 'incorrect']) {
    const text = texts.text(html(child(question, `${verdict}feedback`)));
    if (!STOCK_FEEDBACK.test(text) && text !== explanation)
      texts.losses.push(`Its feedback on any ${verdict} answer was left out: ${text.slice(0, 200)}`);
  }
  const shown = bodyHtml(question);
  const mark = findMark(shown)?.mark;
  const labels = childElements(child(question, 'tags'), 'tag').map((tag) => textOf(child(tag, 'text')));
  const grade = textOf(child(question, 'defaultgrade'));
  return {
    id: textOf(child(question, 'idnumber')).trim(),
    mark,
    tags: moodleTags({ labels, category, grade, isOurs: mark !== undefined }),
    ...texts.stem(passage + shown),
    ...readAnswers(answers, texts.losses),
    explanation,
    losses: texts.losses,
  };
}

function entries(quiz: XmlNode): Entry[] {
  let latest = '';
  return childElements(quiz, 'question').map((question): Entry => {
    const place = `line ${question.line}`;
    const { type } = question.attributes;
    if (type === 'category') latest = textOf(child(question, 'category', 'text'));
    const category = latest;
    if (type === 'category') return { kind: 'break', place };
    if (type === 'description') return { kind: 'description', place, html: descriptionHtml(question) };
    return { kind: 'question', place, read: (passage) => readQuestion(question, passage, category) };
  });
}

export const moodle: Importer = {
  format: 'moodle',
  skipsBadRows: true,
  recognises: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]/.test(text),
  rows: ({ name, text, notes }) => withDescriptions(entries(parseXml(name, text)), notes),
};
