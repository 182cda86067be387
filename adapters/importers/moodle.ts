// Moodle XML.
import { asHtml, decodedPath, QuestionText } from './html-text.js';
import { type FoundItem, type Importer, Unsupported } from './importer.js';
import { choiceAnswers, moodleTextAnswer, numberAnswer, readNumber, type WeightedAnswer } from './weighted-answers.js';
import { child, childElements, parseXml, textOf, type XmlNode } from './xml-tree.js';

const READERS = new Map([
  ['multichoice', choiceAnswers],
  ['truefalse', choiceAnswers],
  ['numerical', numberAnswer],
  ['shortanswer', moodleTextAnswer],
]);

function readQuestion(question: XmlNode): FoundItem {
  const { type = 'untyped' } = question.attributes;
  const readAnswers = READERS.get(type);
  if (!readAnswers) throw new Unsupported(`its type is "${type}".`);
  const body = child(question, 'questiontext');
  const texts = new QuestionText((address) => {
    const path = decodedPath(address).replace('@@PLUGINFILE@@', '');
    const file = childElements(body, 'file').find(
      ({ attributes }) => `${attributes.path ?? '/'}${attributes.name}` === path,
    );
    return file && Buffer.from(textOf(file), 'base64');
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
  return {
    id: textOf(child(question, 'idnumber')).trim(),
    ...texts.stem(html(body)),
    ...readAnswers(answers, texts.losses),
    explanation: texts.text(html(child(question, 'generalfeedback'))),
    losses: texts.losses,
  };
}

export const moodle: Importer = {
  format: 'moodle',
  recognises: ({ text }) => /^\s*</.test(text) && /<quiz[\s>]/.test(text),
  rows: ({ name, text }) =>
    childElements(parseXml(name, text), 'question')
      .filter(({ attributes }) => attributes.type !== 'category')
      .map((question) => ({ place: `line ${question.line}`, read: () => readQuestion(question) })),
};
