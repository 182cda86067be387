import { InputError } from '../input-error.js';
import { plainIssue } from '../plain-issue.js';
import { type FigureSpec, figureSpecSchema } from './spec.js';
import { asks } from './worksheet/sentence-kinds.js';

const MAX_PROBLEM_CHARACTERS = 4000;

/** A problem that a model is to write: kind `number` of `of`, so that those on one subject differ. */
export interface Commission {
  subject: string;
  passage?: string | undefined;
  number: number;
  of: number;
  seed: number;
}

export interface Problem {
  /** It has no words until the model has written them. */
  commission?: Commission;
  /** The problem's words, without its choices. With a spec, an optional stem. */
  text?: string;
  spec?: FigureSpec;
  /** The answer that came with the input. It is compared with ours and never shown to a model. */
  givenAnswer?: string;
  /** The original picture, in the store. */
  image?: { file: string; mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp' };
}

/** "a) 10  b) 12  c) 14" after a question. Parts have been taken apart by now, and three are needed to be sure. */
function splitSmallChoices(text: string): { question: string; choices: Map<string, string> } {
  const start = text.search(/(?<=[.?:)=_])\s+\(?a[.)]\s.*\s\(?b[.)]\s.*\s\(?c[.)]\s/s);
  if (start < 0 || asks(text.slice(start).replace(/\s\(?[a-f][.)]\s/g, '. ')))
    return { question: text.trim(), choices: new Map() };
  const choices = text.slice(start).matchAll(/\s\(?([a-f])[.)]\s+(.*?)(?=\s+\(?[a-f][.)]\s|\s*$)/gs);
  return {
    question: text.slice(0, start).trim(),
    choices: new Map([...choices].map(([, letter = '', choice = '']) => [letter.toUpperCase(), choice.trim()])),
  };
}

/** Takes the choices off the end of a problem, whether they follow "Choices:" or stand one on a line. */
function splitChoices(text: string): { question: string; choices: Map<string, string> } {
  // Without "Choices:" the question must have ended, since a wrapped line may start with a point's name.
  const start = text.search(/(?:\b(?:Choices|Options):\s*|(?<=[.?:)=_] *)[\r\n]\s*)\(?A *[.:)][\s\S]*\s\(?B *[.:)]/);
  if (start < 0) return splitSmallChoices(text);
  const choices = text.slice(start).matchAll(/(?:^|[\s:])\(?([A-F]) *[.:)]\s*(.*?)(?=\s+\(?[A-F] *[.:)]|\s*$)/gs);
  return {
    question: text.slice(0, start).trim(),
    choices: new Map([...choices].map(([, letter = '', choice = '']) => [letter, choice.trim()])),
  };
}

const ASKS_WHICH =
  /\bwhich (?:of (?:these|the following) )?(?:statements?|interpretations?|(?:is|are|must be) (?:true|false|correct))\b/i;

function problemFromText(text: string, answer?: string, listedChoices: string[] = []): Problem {
  if (text.length > MAX_PROBLEM_CHARACTERS) {
    throw new InputError(`the problem has ${text.length} characters, and the limit is ${MAX_PROBLEM_CHARACTERS}.`);
  }
  const { question, choices } = splitChoices(text);
  if (!question) throw new InputError('the problem is empty.');
  const letter = answer
    ?.normalize('NFKC')
    .match(choices.size > 0 ? /^\(?([A-F])\)?$/i : /^\(?([A-F])\)?$/)?.[1]
    ?.toUpperCase();
  const givenAnswer = letter ? (choices.get(letter) ?? listedChoices[letter.charCodeAt(0) - 65]) : answer;
  // "Which of these is true?" means nothing without its choices.
  const statements = ASKS_WHICH.test(question)
    ? [...choices.values(), ...listedChoices].map((choice) => ` • ${choice}`)
    : [];
  return { text: [question, ...statements].join('').replace(/\s+/g, ' '), ...(givenAnswer && { givenAnswer }) };
}

function parseSpec(value: unknown): FigureSpec {
  const parsed = figureSpecSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`not a figure spec: ${issue?.path.join('.') || 'the value'}: ${issue && plainIssue(issue)}.`);
}

const TEXT_COLUMNS = ['problem', 'question', 'problem_text', 'text', 'stem'];
export const PROBLEM_COLUMNS = [...TEXT_COLUMNS, 'id', 'answer', 'image', 'spec', 'choices'];

/** A row of a JSON, JSONL or CSV file: a problem's words, a spec under `spec`, or a spec itself. */
export function problemFromRecord(record: Record<string, unknown>): Problem {
  const text = TEXT_COLUMNS.map((column) => record[column]).find((value) => typeof value === 'string' && value.trim());
  const answer = ['string', 'number'].includes(typeof record.answer) ? String(record.answer).trim() : undefined;
  const choices = Array.isArray(record.choices) ? record.choices.map(String) : [];
  const worded = typeof text === 'string' ? problemFromText(text, answer, choices) : undefined;
  const spec = record.spec || ('constraints' in record || 'objects' in record ? record : undefined);
  if (spec) return { ...(worded ?? (answer && { givenAnswer: answer })), spec: parseSpec(spec) };
  if (worded) return worded;
  throw new InputError('no problem found. Give its words under "problem" or "question", or a figure spec.');
}

/** A problem as a person types it, perhaps with a last line "Answer: 12". */
export function problemFromTypedText(text: string): Problem {
  const [, question = text, answer] = text.trimEnd().match(/^([\s\S]*)\n *Answer: *(\S.*)$/i) ?? [];
  return problemFromText(question, answer);
}
