// QTI 1.2 as Canvas exports it: a quiz package, a course's Common Cartridge, or one XML file from either.
import { findMark } from '../../domain/items/version-mark.js';
import { decodeText } from '../readers/decode-text.js';
import { asPassage, type Entry, withDescriptions } from './descriptions.js';
import { asHtml, decodedPath, QuestionText } from './html-text.js';
import { type FoundItem, type Importer, type ImportFile, type Row, Unsupported } from './importer.js';
import {
  choiceAnswers,
  numberAnswer,
  numberRange,
  readNumber,
  textAnswer,
  type WeightedAnswer,
} from './weighted-answers.js';
import { child, childElements, descendants, parseXml, textOf, type XmlNode } from './xml-tree.js';

const SUPPORTED =
  /^(?:(?:multiple_choice|true_false|short_answer|numerical)_question|cc\.(?:multiple_choice|true_false|fib)\..*|)$/;
const HEAD_BYTES = 2000;

function field(item: XmlNode, label: string): string {
  const found = descendants(child(item, 'itemmetadata'), 'qtimetadatafield').find(
    (candidate) => textOf(child(candidate, 'fieldlabel')).trim() === label,
  );
  return textOf(child(found, 'fieldentry')).trim();
}

/** The text that a node shows, leaving out its options. */
function htmlOf(node: XmlNode | undefined): string {
  const parts = childElements(node).map((part) => {
    if (part.name === 'mattext')
      return asHtml(textOf(part), part.attributes.texttype === 'text/html' ? 'html' : 'plain');
    if (part.name === 'matimage') return `<img src="${part.attributes.uri?.replaceAll('"', '%22')}">`;
    return part.name.startsWith('render_') ? '' : htmlOf(part);
  });
  return parts.join('');
}

/** The values that a rule asks for, and not those that it rules out. */
function wanted(node: XmlNode | undefined): string[] {
  if (node?.name === 'varequal') return [textOf(node).trim()];
  return node?.name === 'not' ? [] : childElements(node).flatMap(wanted);
}

function numberOf(condition: XmlNode): Pick<WeightedAnswer, 'text' | 'tolerance'> {
  const [least, most] = ['vargt', 'varlt'].map(
    (name) => descendants(condition, `${name}e`)[0] ?? descendants(condition, name)[0],
  );
  if (least && most) return numberRange(readNumber(textOf(least)), readNumber(textOf(most)));
  const [text] = wanted(condition);
  if (text === undefined) throw new Unsupported('its key is an open range.');
  return { text };
}

/** The feedback that a rule shows for this option alone, and gives no points for. */
function feedbackIdent(item: XmlNode, option: string): string {
  const rule = descendants(item, 'respcondition').find(
    (one) =>
      !child(one, 'setvar') && `${wanted(child(one, 'conditionvar'))}` === option && child(one, 'displayfeedback'),
  );
  return child(rule, 'displayfeedback')?.attributes.linkrefid ?? `${option}_fb`;
}

function readAnswers(
  item: XmlNode,
  texts: QuestionText,
  feedback: (ident: string) => string,
): Pick<FoundItem, 'options' | 'key'> {
  const scoring = descendants(item, 'respcondition')
    .map((rule) => ({ condition: child(rule, 'conditionvar') ?? rule, points: Number(textOf(child(rule, 'setvar'))) }))
    .filter(({ points }) => points > 0);
  if (scoring.length === 0) throw new Unsupported('it has no key.');
  const most = Math.max(...scoring.map(({ points }) => points));
  const rules = scoring.map(({ condition, points }) => ({ condition, feedback: '', percent: (100 * points) / most }));

  const [choices, moreChoices] = descendants(item, 'response_lid');
  if (moreChoices) throw new Unsupported('it has several parts.');
  if (choices) {
    const options = descendants(choices, 'response_label').map((label) => {
      const { ident = '' } = label.attributes;
      const percent = rules.find(({ condition }) => wanted(condition).includes(ident))?.percent ?? 0;
      return { text: texts.option(htmlOf(label)), feedback: feedback(feedbackIdent(item, ident)), percent };
    });
    return choiceAnswers(options, texts.losses);
  }
  if (/^(?:Decimal|Integer|Scientific)$/.test(descendants(item, 'render_fib')[0]?.attributes.fibtype ?? ''))
    return numberAnswer(
      rules.map((rule) => ({ ...rule, ...numberOf(rule.condition) })),
      texts.losses,
    );
  return textAnswer(
    rules.flatMap((rule) => wanted(rule.condition).map((text) => ({ ...rule, text }))),
    texts.losses,
  );
}

function readItem(item: XmlNode, passage: string, texts: QuestionText): FoundItem {
  const type = field(item, 'question_type') || field(item, 'cc_profile');
  if (!SUPPORTED.test(type)) throw new Unsupported(`its type is "${type}".`);
  const unread = new Map(childElements(item, 'itemfeedback').map((node) => [node.attributes.ident, node]));
  const feedback = (ident: string): string => {
    const text = texts.text(htmlOf(unread.get(ident)));
    unread.delete(ident);
    return text;
  };
  const shown = htmlOf(child(item, 'presentation'));
  const question = {
    mark: findMark(shown)?.mark,
    ...texts.stem(passage + shown),
    ...readAnswers(item, texts, feedback),
    explanation: feedback('general_fb') || feedback('correct_fb'),
  };
  if (unread.size > 0)
    texts.losses.push('Some of its feedback was left out: an item has one explanation, and a note on each option.');
  return { ...question, losses: texts.losses };
}

function quizPaths({ packed }: ImportFile): string[] {
  const paths = [...(packed ?? [])]
    .filter(
      ([path, bytes]) =>
        /\.(?:xml|qti)$/i.test(path) && Buffer.from(bytes.subarray(0, HEAD_BYTES)).includes('<questestinterop'),
    )
    .map(([path]) => path);
  // A course export holds each quiz twice, and this folder has the fuller copies.
  const fuller = paths.filter((path) => path.includes('non_cc_assessments/'));
  return fuller.length > 0 ? fuller : paths;
}

function findImage(file: ImportFile, address: string): Uint8Array | undefined {
  const path = decodedPath(address).replace(/^\$IMS[-_]CC[-_]FILEBASE\$\/?(?:\.\.\/)*/, '');
  // Canvas puts the files that this marker stands for in one of several folders.
  return file.beside(path) ?? [...(file.packed ?? [])].find(([packed]) => packed.endsWith(`/${path}`))?.[1];
}

/** A quiz's own instructions are as often about time and attempts as about its questions, so a person must judge. */
function noteDirections(file: ImportFile, path: string, quiz: XmlNode): void {
  const name = `${child(quiz, 'assessment')?.attributes.ident}/assessment_meta.xml`;
  const bytes = file.packed?.get(name) ?? file.packed?.get(path.replace(/[^/]*$/, 'assessment_meta.xml'));
  const described = bytes ? textOf(child(parseXml(name, decodeText({ name, bytes })), 'description')) : '';
  const materials = ['rubric', 'presentation_material'].flatMap((part) => descendants(quiz, part).map(htmlOf));
  for (const text of [described, ...materials].map((html) => new QuestionText().text(html)).filter(Boolean))
    file.notes.add(`The quiz's instructions are not imported: ${text.replace(/\s+/g, ' ').slice(0, 300)}`);
}

function rows(file: ImportFile): Row[] {
  const seen = new Set<string>();
  return (file.packed ? quizPaths(file) : ['']).flatMap((path) => {
    const bytes = file.packed?.get(path);
    const name = path ? `${file.name}, ${path}` : file.name;
    const root = parseXml(name, bytes ? decodeText({ name, bytes }) : file.text);
    const items = descendants(root, 'item');
    const byIdent = new Map(items.map((item) => [item.attributes.ident, item]));
    const stimuli = new Map(items.map((item) => [item, byIdent.get(field(item, 'parent_stimulus_item_ident'))]));
    const passages = new Set(stimuli.values());
    noteDirections(file, path, root);
    const entries = items.map((item): Entry => {
      const place = `${path && `${path}, `}line ${item.line}`;
      if (passages.has(item)) return { kind: 'break', place };
      if (field(item, 'question_type') === 'text_only_question')
        return { kind: 'description', place, html: htmlOf(child(item, 'presentation')) };
      // An export puts "_" before an id that starts with a digit. Two quizzes may use the same id.
      const ident = item.attributes.ident?.replace(/^_(?=\d)/, '') ?? '';
      const id = seen.has(ident) ? undefined : ident;
      seen.add(ident);
      const stimulus = asPassage(htmlOf(child(stimuli.get(item), 'presentation')));
      const read = (passage: string): FoundItem => ({
        id,
        ...readItem(item, stimulus || passage, new QuestionText((address) => findImage(file, address))),
      });
      return { kind: 'question', place, read };
    });
    return withDescriptions(entries, file.notes);
  });
}

export const canvas: Importer = {
  format: 'canvas',
  skipsBadRows: true,
  recognises: (file) =>
    quizPaths(file).length > 0 || (/^\s*</.test(file.text) && file.text.includes('<questestinterop')),
  rows,
};
