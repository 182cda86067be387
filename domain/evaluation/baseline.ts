// The baseline's replies as entries. Code shuffles the options, and checks and mends nothing.
import type { ChoiceItem } from '../checks/rule.js';
import { seededRandom, shuffled } from '../random.js';
import type { Entry } from './trial.js';

export interface BaselineQuestion {
  question: string;
  answer: string;
  wrongAnswers: string[];
}

function choiceItem({ question, answer, wrongAnswers }: BaselineQuestion, seed: number): ChoiceItem {
  const texts = [answer, ...wrongAnswers];
  const order = shuffled([...texts.keys()], seededRandom(seed, question));
  return {
    question: question.trim(),
    options: order.map((index) => texts[index]?.trim() ?? ''),
    key: order.indexOf(0),
  };
}

export function missingEntry(type: string, reason: string): Entry {
  return { arm: 'baseline', type, failure: { kind: 'rejected', reason } };
}

export function baselineEntry(type: string, written: BaselineQuestion | undefined, seed: number): Entry {
  if (!written) return missingEntry(type, 'the reply had too few questions');
  if (!written.question.trim() || !written.answer.trim() || written.wrongAnswers.length === 0) {
    return missingEntry(type, 'the question, its key or its distractors were empty');
  }
  return { arm: 'baseline', type, item: choiceItem(written, seed) };
}
