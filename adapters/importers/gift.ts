// GIFT, read as Moodle reads it.
import { InputError } from '../../domain/input-error.js';
import { asHtml, QuestionText } from './html-text.js';
import { type FoundItem, type Importer, type Row, Unsupported } from './importer.js';
import {
  choiceAnswers,
  moodleTextAnswer,
  numberAnswer,
  numberRange,
  readNumber,
  type WeightedAnswer,
} from './weighted-answers.js';

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const WEIGHT = /^\s*%(-?[\d.]+)%/;
/** Escaped characters wait in a range that Unicode keeps for such use, so that the syntax can be split plainly. */
const ESCAPED = '\\~=#{}:n';
const FIRST_STAND_IN = 0xfdd0;

function hideEscapes(text: string): string {
  return text.replace(/\\([\\~=#{}:n])/g, (_, character) =>
    String.fromCharCode(FIRST_STAND_IN + ESCAPED.indexOf(character)),
  );
}

function restored(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (standIn) =>
    ESCAPED.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN).replace('n', '\n'),
  );
}

const plainOf = (text: string): string => restored(text.replace(FORMAT, '')).trim();
const htmlOf = (text: string, format?: string): string => asHtml(plainOf(text), FORMAT.exec(text)?.[1] ?? format);

function splitAnswers(list: string): WeightedAnswer[] {
  return list
    .split(/(?=[=~])/)
    .filter((answer) => answer.trim())
    .map((answer) => {
      const rest = answer.replace(/^[=~]/, '');
      const [text = '', ...feedback] = rest.replace(WEIGHT, '').split('#');
      return {
        text,
        feedback: feedback.join('#'),
        percent: Number(WEIGHT.exec(rest)?.[1] ?? (answer.startsWith('~') ? 0 : 100)),
      };
    });
}

function withRange(answer: WeightedAnswer): WeightedAnswer {
  const [least = '', most] = answer.text.split('..');
  if (most !== undefined) return { ...answer, ...numberRange(readNumber(least), readNumber(most)) };
  const [text = '', tolerance = '0'] = answer.text.split(':');
  return { ...answer, text, tolerance: readNumber(tolerance) };
}

function readAnswers(
  list: string,
  texts: QuestionText,
  format: string | undefined,
): Pick<FoundItem, 'options' | 'key'> {
  if (!list) throw new Unsupported('it is an essay question.');
  if (list.startsWith('#')) return numberAnswer(splitAnswers(list.slice(1)).map(withRange), texts.losses);
  const choices = (answers: WeightedAnswer[]): WeightedAnswer[] =>
    answers.map(({ text, feedback, percent }) => ({
      text: texts.option(htmlOf(text, format)),
      feedback: texts.text(htmlOf(feedback, format)),
      percent,
    }));
  if (list.includes('~')) {
    if (!/^[=~]/.test(list)) throw new InputError('its first option starts with neither = nor ~. Add one.');
    return choiceAnswers(choices(splitAnswers(list)), texts.losses);
  }
  if (list.includes('=') && list.includes('->')) throw new Unsupported('it is a matching question.');
  const [verdict = '', whenWrong = '', whenRight = ''] = list.split('#').map((part) => part.trim());
  if (!/^(?:t|true|f|false)$/i.test(verdict))
    return moodleTextAnswer(
      splitAnswers(list).map((answer) => ({ ...answer, text: plainOf(answer.text) })),
      texts.losses,
    );
  const both = ['True', 'False'].map((text) =>
    text.startsWith(verdict.charAt(0).toUpperCase())
      ? { text, feedback: whenRight, percent: 100 }
      : { text, feedback: whenWrong, percent: 0 },
  );
  return choiceAnswers(choices(both), texts.losses);
}

function readQuestion(source: string, comments: string): FoundItem {
  const text = hideEscapes(source).replace(/^::.*?::/s, '');
  if (!/[{}]/.test(text)) throw new Unsupported('it is a description, with no answers in { }.');
  const [, before, inside = '', after = ''] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(text) ?? [];
  if (before === undefined)
    throw new InputError(
      'a question needs one pair of { }. Write other braces as \\{ and \\}, and leave an empty line between questions but none inside one.',
    );
  const format = FORMAT.exec(before)?.[1];
  const [list = '', explanation = ''] = inside.split(/####(?!#)/);
  const texts = new QuestionText();
  // A full stop after "…? {#3.14}" ends the line, and does not make the answer a missing word.
  const hasGap = /[\p{L}\p{N}]/u.test(after) || (after.trim() !== '' && !/[?.!:]\s*$/.test(before));
  return {
    id: /\[id:([^\]]+)\]/.exec(comments)?.[1]?.trim(),
    ...texts.stem(htmlOf(hasGap ? `${before}_____${after}` : before)),
    ...readAnswers(list.trim(), texts, format),
    explanation: texts.text(htmlOf(explanation, format)),
    losses: texts.losses,
  };
}

function rows(text: string): Row[] {
  const found: Row[] = [];
  let block: { line: number; text: string }[] = [];
  for (const [index, line] of [...text.split('\n'), ''].entries()) {
    if (line.trim()) {
      block.push({ line: index + 1, text: line.trim() });
      continue;
    }
    const comments = block.filter((part) => part.text.startsWith('//')).map((part) => part.text);
    const body = block.filter((part) => !/^(?:\/\/|\$CATEGORY:)/.test(part.text));
    const read = (): FoundItem => readQuestion(body.map((part) => part.text).join('\n'), comments.join('\n'));
    if (body[0]) found.push({ place: `line ${body[0].line}`, read });
    block = [];
  }
  return found;
}

export const gift: Importer = {
  format: 'gift',
  recognises: ({ name, text }) =>
    /\.gift(?:\.txt)?$/i.test(name) || /^\$CATEGORY:|^::.+::|\{\s*(?:[=~#]|(?:T|TRUE|F|FALSE)\s*[#}])/m.test(text),
  rows: ({ text }) => rows(text),
};
