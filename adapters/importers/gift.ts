// GIFT, read as Moodle reads it.
import { InputError } from '../../domain/input-error.js';
import { findMark } from '../../domain/items/version-mark.js';
import { type Entry, withDescriptions } from './descriptions.js';
import { checkSigns } from './gift-signs.js';
import { asHtml, QuestionText } from './html-text.js';
import { type FoundItem, type Importer, Unsupported } from './importer.js';
import { moodleTags } from './moodle-tags.js';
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
  const isMatching = !list.includes('~') && list.includes('=') && list.includes('->');
  if (isMatching) throw new Unsupported('it is a matching question.');
  checkSigns(list);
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

function readQuestion(text: string, title: string, comments: string, passage: string, category: string): FoundItem {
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
  const mark = findMark(before)?.mark;
  const labels = [...comments.matchAll(/\[tag:((?:\\]|[^\]])+)\]/g)].map(([, label = '']) =>
    label.replaceAll('\\]', ']'),
  );
  return {
    id: /\[id:([^\]]+)\]/.exec(comments)?.[1]?.trim(),
    mark,
    tags: moodleTags({ labels, category, isOurs: mark !== undefined }),
    // Moodle shows the title of a question that has no text.
    ...texts.stem(passage + (htmlOf(hasGap ? `${before}_____${after}` : before) || htmlOf(title))),
    ...readAnswers(list.trim(), texts, format),
    explanation: texts.text(htmlOf(explanation, format)),
    losses: texts.losses,
  };
}

function entriesOf(block: { line: number; text: string }[], category: string): Entry[] {
  const starting = (start: string) => block.filter((part) => part.text.trimStart().startsWith(start));
  const [comments, categories] = [starting('//'), starting('$CATEGORY:')];
  const body = block.filter((part) => !comments.includes(part) && !categories.includes(part));
  const breaks = categories.map((): Entry => ({ kind: 'break', place: '' }));
  if (!body[0]) return breaks;
  const place = `line ${body[0].line}`;
  const source = hideEscapes(body.map((part) => part.text).join('\n')).trim();
  const [, title = '', text = ''] = /^(?:::(.*?)::)?(.*)$/s.exec(source) ?? [];
  // Answers without their braces are a broken question, and no text for those that follow.
  if (!/[{}]|^\s*[=~]|\s~\S.*\s[=~]\S|\s=\S.*\s~\S/m.test(text))
    return [...breaks, ...(text.trim() ? [{ kind: 'description' as const, place, html: htmlOf(text) }] : [])];
  const read = (passage: string): FoundItem =>
    readQuestion(text, title, comments.map((part) => part.text).join('\n'), passage, category);
  return [...breaks, { kind: 'question', place, read }];
}

function entries(text: string): Entry[] {
  const found: Entry[] = [];
  let block: { line: number; text: string }[] = [];
  let category = '';
  for (const [index, line] of [...text.split('\n'), ''].entries()) {
    category = /^\s*\$CATEGORY:(.*)/.exec(line)?.[1] ?? category;
    if (line.trim()) {
      block.push({ line: index + 1, text: line.trimEnd() });
      continue;
    }
    found.push(...entriesOf(block, category));
    block = [];
  }
  return found;
}

export const gift: Importer = {
  format: 'gift',
  skipsBadRows: true,
  recognises: ({ name, text }) =>
    /\.gift(?:\.txt)?$/i.test(name) || /^\$CATEGORY:|^::.+::|\{\s*(?:[=~#]|(?:T|TRUE|F|FALSE)\s*[#}])/m.test(text),
  rows: ({ text, notes }) => withDescriptions(entries(text), notes),
};
