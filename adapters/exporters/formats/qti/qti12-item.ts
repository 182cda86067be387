// QTI 1.2 items in the dialect that Canvas writes.
import { versionMark } from '../../../../domain/items/version-mark.js';
import { contentHash } from '../../../store/files.js';
import { decimal, type Question, titleOf } from '../parts/question.js';
import { inline, paragraphs } from '../parts/rich-text.js';
import { type Attributes, type Content, element, serialize, type Xml } from '../parts/xml.js';

const TYPES = { choice: 'multiple_choice_question', number: 'numerical_question', text: 'short_answer_question' };
const RESPONSE = 'response1';

/** As Canvas writes them. */
export const points = (marks: number): string => (Number.isInteger(marks) ? marks.toFixed(1) : decimal(marks));

export function metadata(fields: Attributes): Xml {
  const stated = Object.entries(fields).filter(([, entry]) => entry !== undefined);
  return element(
    'qtimetadata',
    {},
    stated.map(([label, entry]) =>
      element('qtimetadatafield', {}, element('fieldlabel', {}, label), element('fieldentry', {}, `${entry}`)),
    ),
  );
}

function material(html: Content): Xml {
  return element('material', {}, element('mattext', { texttype: 'text/html' }, serialize(html)));
}

const compare = (test: string, value: string): Xml => element(test, { respident: RESPONSE }, value);

/** Digits, as Canvas writes them. It files feedback by words in the ident, such as "wrong" or "all", which an id may hold. */
function labelOf({ identifier, answer }: Question, optionId: string): string {
  const place = answer.shape === 'choice' ? answer.options.findIndex(({ id }) => id === optionId) : 0;
  return String((1 + Number.parseInt(contentHash(identifier).slice(0, 6), 16)) * 100 + place);
}

function response(question: Question): Xml {
  const { answer } = question;
  const attributes = { ident: RESPONSE, rcardinality: 'Single' };
  if (answer.shape === 'choice') {
    const labels = answer.options.map(({ id, text }) =>
      element('response_label', { ident: labelOf(question, id) }, material(inline(text))),
    );
    return element('response_lid', attributes, element('render_choice', {}, labels));
  }
  const blank = element('response_label', { ident: 'answer1', rshuffle: 'No' });
  const fibtype = answer.shape === 'number' ? 'Decimal' : undefined;
  return element('response_str', attributes, element('render_fib', { fibtype }, blank));
}

function whenRight(question: Question): Content {
  const { answer } = question;
  if (answer.shape === 'choice') return compare('varequal', labelOf(question, answer.key));
  if (answer.shape === 'text') return answer.accepted.map((text) => compare('varequal', text));
  const { value, tolerance } = answer;
  const range = [compare('vargte', decimal(value - tolerance)), compare('varlte', decimal(value + tolerance))];
  return element('or', {}, compare('varequal', decimal(value)), element('and', {}, range));
}

function feedbackOf(question: Question): { ident: string; when: Xml; html: Content }[] {
  const { item, answer } = question;
  const ofOptions = (answer.shape === 'choice' ? answer.options : [])
    .filter(({ feedback }) => feedback)
    .map(({ id, feedback }) => ({
      ident: `${labelOf(question, id)}_fb`,
      when: compare('varequal', labelOf(question, id)),
      html: inline(feedback),
    }));
  const general = { ident: 'general_fb', when: element('other'), html: paragraphs(item.explanation) };
  return item.explanation ? [general, ...ofOptions] : ofOptions;
}

export function questionItem(question: Question, body: Content, stimulus?: string): Xml {
  const feedback = feedbackOf(question);
  const rule = (goOn: string, when: Content, action: Xml): Xml =>
    element('respcondition', { continue: goOn }, element('conditionvar', {}, when), action);
  const fields = { question_type: TYPES[question.answer.shape], points_possible: points(question.marks) };
  return element(
    'item',
    { ident: question.identifier, title: titleOf(question) },
    element('itemmetadata', {}, metadata({ ...fields, parent_stimulus_item_ident: stimulus })),
    element(
      'presentation',
      {},
      material(element('div', { class: versionMark(question.item) }, body)),
      response(question),
    ),
    element(
      'resprocessing',
      {},
      element('outcomes', {}, element('decvar', { maxvalue: 100, minvalue: 0, varname: 'SCORE', vartype: 'Decimal' })),
      feedback.map(({ ident, when }) =>
        rule('Yes', when, element('displayfeedback', { feedbacktype: 'Response', linkrefid: ident })),
      ),
      rule('No', whenRight(question), element('setvar', { action: 'Set', varname: 'SCORE' }, 100)),
    ),
    feedback.map(({ ident, html }) => element('itemfeedback', { ident }, element('flow_mat', {}, material(html)))),
  );
}

export function stimulusItem(ident: string, passage: string): Xml {
  return element(
    'item',
    { ident, title: 'Passage' },
    element('itemmetadata', {}, metadata({ question_type: 'text_only_question', points_possible: '0' })),
    element('presentation', {}, material(element('div', {}, paragraphs(passage)))),
  );
}
