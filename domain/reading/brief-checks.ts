// What code can tell about a small model's question. Such a model copies its keys from the text, so a key in other
// words is invented, and a distractor that the text has is likely true.
import type { Sentence } from '../text/document.js';
import { contentStems, countWords } from '../text/words.js';

export interface Asked {
  question: string;
  answer: string;
}

/** From this share of its own words in the evidence, an answer counts as stated there. */
export const STATED = { key: 0.6, topic: 0.5, distractor: 0.8 };
export const ACCORDING = 'According to the passage, ';
/** For a longer key it finds no distractors but its opposites, and all are shorter. */
const MOST_KEY_WORDS = { fact: 8, topic: 10 };

const NUMBER =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|dozen|hundred|thousand|million|billion|half|third|quarter)/i;
const TIME = /\d|\b(?:after|before|during|when|while|once|until|since|ago|at|in|upon|centur|year|day|era|period|age)/i;
/** English questions, and what an answer to each must look like. */
const ANSWER_FORMS: [question: RegExp, answer: RegExp][] = [
  [/^(?:how (?:many|old)|what (?:percent|proportion|year))/i, NUMBER],
  [/^(?:when|how long)\b/i, TIME],
  [/^why\b/i, /^(?!(?:where|when|in(?! order)|at|on|during)\b)\S+\s+\S/i],
  [/^(?:who|what (?:term|type|kind|is (?:described|called|the (?:term|name))))\b/i, /^(?!.*\b(?:is|are|was|were)\b)/i],
  [/^(?:who|where)\b/i, /^(?!(?:because|to)\b)/i],
];
const YES_OR_NO = /^(?:is|are|was|were|do|does|did|can|could|has|have|will|would)\b/i;
/** The student has the whole passage, and not the sentence that the model was shown. */
const POINTS_AT_NOTHING = /\b(?:these|this(?! passage| text)|(?:at|in|on|of|to|during) (?:that|those)|sentences?)\b/i;

/** The share of a claim's content words that the text has too. */
export function sharesWords(claim: string, text: string): number {
  const [words, available] = [[...contentStems(claim).keys()], contentStems(text)];
  return words.length === 0 ? 0 : words.filter((word) => available.has(word)).length / words.length;
}

/** The words that an answer adds to its question. */
export function addedWords(answer: string, question: string): string {
  const asked = contentStems(question);
  return [...contentStems(answer)].flatMap(([stem, word]) => (asked.has(stem) ? [] : [word])).join(' ');
}

export function support(answer: string, question: string, evidence: Sentence[]): number {
  return sharesWords(addedWords(answer, question), evidence.map(({ text }) => text).join(' '));
}

/** The cited sentences, and those others that speak of what the question asks about. */
export function bearingOn(stem: string, cited: number[], sentences: Sentence[]): Sentence[] {
  const question = stem.replace(ACCORDING, '');
  return sentences.filter(({ number, text }) => cited.includes(number) || sharesWords(question, text) >= 0.5);
}

export function answersInKind({ question, answer }: Asked): boolean {
  return ANSWER_FORMS.every(([asks, form]) => !asks.test(question.replace(ACCORDING, '')) || form.test(answer));
}

/** Why a question is not worth its distractors. */
export function questionFault(asked: Asked, evidence: Sentence[], sumsUp = false): string | undefined {
  const { question, answer } = asked;
  const faults: [boolean, string][] = [
    [!/[?？؟;]$/.test(question) || YES_OR_NO.test(question), 'it is not an open question'],
    [POINTS_AT_NOTHING.test(question), 'the question does not name its subject'],
    [countWords(answer) > (sumsUp ? MOST_KEY_WORDS.topic : MOST_KEY_WORDS.fact), 'the answer runs on'],
    [!answersInKind(asked), 'the answer is not of the kind that the question asks for'],
    [sharesWords(answer, question) > 2 / 3, 'the question holds its own answer'],
    [support(answer, question, evidence) < (sumsUp ? STATED.topic : STATED.key), 'the text does not state the answer'],
  ];
  return faults.find(([holds]) => holds)?.[1];
}

/** Whether the question and its answer take nothing from the evidence that a single sentence of it lacks. */
export function restsOnOneSentence({ question, answer }: Asked, evidence: Sentence[]): boolean {
  const shared = (sentences: Sentence[]): number => support(`${question} ${answer}`, '', sentences);
  return evidence.some((sentence) => shared([sentence]) >= shared(evidence));
}
