// One item in QTI 2.1 or 3.0, with its own scoring and feedback.
import type { ExpectedAnswer } from '../../../../domain/learners/expected-answer.js';
import type { Lose } from '../parts/mathml.js';
import { decimal, type Question, titleOf } from '../parts/question.js';
import { figureBlock, inline, paragraphs, passageBlock } from '../parts/rich-text.js';
import { type Content, element, type Xml } from '../parts/xml.js';
import { type Dialect, type QtiElement, styleOf } from './dialect.js';
import { type Stimulus, stimulusLink, stimulusPlace } from './stimulus.js';

const BASE_TYPES = { choice: 'identifier', number: 'float', text: 'string' };
const RESPONSE = { identifier: 'RESPONSE' };

function declarations(qti: QtiElement, { answer, marks }: Question): Content {
  const right =
    answer.shape === 'choice' ? answer.key : answer.shape === 'number' ? decimal(answer.value) : answer.accepted[0];
  const outcome = (identifier: string, baseType: string, start?: number): Xml =>
    qti(
      'outcomeDeclaration',
      { identifier, cardinality: 'single', baseType },
      start !== undefined && qti('defaultValue', {}, qti('value', {}, start)),
    );
  return [
    qti(
      'responseDeclaration',
      { ...RESPONSE, cardinality: 'single', baseType: BASE_TYPES[answer.shape] },
      qti('correctResponse', {}, qti('value', {}, right)),
    ),
    outcome('SCORE', 'float', 0),
    outcome('MAXSCORE', 'float', marks),
    outcome('FEEDBACK', 'identifier'),
    outcome('EXPLANATION', 'identifier'),
  ];
}

function isRight(qti: QtiElement, answer: ExpectedAnswer): Xml {
  const given = qti('variable', RESPONSE);
  if (answer.shape === 'choice') return qti('match', {}, given, qti('correct', RESPONSE));
  if (answer.shape === 'text') {
    const matches = answer.accepted.map((text) =>
      qti('stringMatch', { caseSensitive: false }, given, qti('baseValue', { baseType: 'string' }, text)),
    );
    return qti('or', {}, matches);
  }
  const margin = decimal(answer.tolerance);
  const mode = answer.tolerance > 0 ? { toleranceMode: 'absolute', tolerance: `${margin} ${margin}` } : {};
  return qti('equal', { toleranceMode: 'exact', ...mode }, given, qti('correct', RESPONSE));
}

function processing(qti: QtiElement, { answer, marks }: Question): Xml {
  const set = (identifier: string, value: Xml): Xml => qti('setOutcomeValue', { identifier }, value);
  const score = (points: number): Xml => set('SCORE', qti('baseValue', { baseType: 'float' }, points));
  return qti(
    'responseProcessing',
    {},
    qti(
      'responseCondition',
      {},
      qti('responseIf', {}, isRight(qti, answer), score(marks)),
      qti('responseElse', {}, score(0)),
    ),
    answer.shape === 'choice' && set('FEEDBACK', qti('variable', RESPONSE)),
    set('EXPLANATION', qti('baseValue', { baseType: 'identifier' }, 'shown')),
  );
}

export function assessmentItem(
  qti: QtiElement,
  dialect: Dialect,
  question: Question,
  lose: Lose,
  stimulus?: Stimulus,
): Xml {
  const { item, identifier, stem, answer, picture } = question;
  const math = styleOf(dialect, lose);
  const options = answer.shape === 'choice' ? answer.options : [];
  const interaction =
    answer.shape === 'choice'
      ? qti(
          'choiceInteraction',
          { responseIdentifier: 'RESPONSE', shuffle: false, maxChoices: 1 },
          options.map(({ id, text }) => qti('simpleChoice', { identifier: id }, inline(text, math))),
        )
      : element('p', {}, qti('textEntryInteraction', { responseIdentifier: 'RESPONSE', expectedLength: 20 }));
  const feedback = (outcomeIdentifier: string, shownFor: string, text: string): Content => {
    const body = dialect.kebabCase ? qti('contentBody', {}, paragraphs(text, math)) : paragraphs(text, math);
    return !!text && qti('modalFeedback', { outcomeIdentifier, identifier: shownFor, showHide: 'show' }, body);
  };
  const figure = figureBlock(picture, ({ name }) => `images/${name}`);
  return qti(
    'assessmentItem',
    { xmlns: dialect.namespace, identifier, title: titleOf(question), adaptive: false, timeDependent: false },
    declarations(qti, question),
    stimulus && stimulusLink(qti, dialect, stimulus),
    qti(
      'itemBody',
      {},
      stimulus ? stimulusPlace(dialect, stimulus) : passageBlock(item.passage, math),
      paragraphs(stem, math),
      figure,
      interaction,
    ),
    processing(qti, question),
    options.map((option) => feedback('FEEDBACK', option.id, option.feedback)),
    feedback('EXPLANATION', 'shown', item.explanation),
  );
}
