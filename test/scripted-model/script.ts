// Replies that pass the checks, worked out from each request alone. They prove wiring, and say nothing of quality.
import { seededRandom } from '../../domain/random.js';
import { BRIEF_REPLIES } from './brief-replies.js';
import type { Respond, ScriptedRequest } from './server.js';
import { taskByTask } from './tasks.js';

export type Script = Record<string, (request: ScriptedRequest, usual: () => object) => ReturnType<Respond>>;

export function between(text: string, tag: string): string {
  return text.match(new RegExp(`<${tag}>\\n([\\s\\S]*?)\\n</${tag}>`))?.[1] ?? '';
}

/** Pronounceable nonsense, so that no rule about English wording fires. */
export function nonsense(words: number, ...seed: (string | number)[]): string {
  const random = seededRandom(...seed);
  const pick = (letters: string) => letters[Math.floor(random() * letters.length)];
  const word = () => [0, 1, 2].map(() => `${pick('bdfgklmprtvz')}${pick('aeiou')}`).join('');
  return Array.from({ length: words }, word).join(' ');
}

/** Sentences that share no words, in paragraphs of four. */
export function passage(sentences: number, seed = ''): string {
  const sentence = (index: number) =>
    `The people of the ${nonsense(2, seed, index)} were known for their ${nonsense(8, seed, index, 'b')}.`;
  return Array.from({ length: sentences }, (_, index) => sentence(index) + (index % 4 === 3 ? '\n\n' : ' ')).join('');
}

function sentences(text: string): { number: number; text: string }[] {
  return [...between(text, 'passage').matchAll(/\[(\d+)\] (.*?)(?= \[\d+\] |$)/gm)].map(([, number, words]) => ({
    number: Number(number),
    text: words!,
  }));
}

function plan({ text }: ScriptedRequest): object {
  const all = sentences(text);
  const wanted = [...text.matchAll(/- (\d+) of type "([\w-]+)"/g)].flatMap(([, count, type]) =>
    Array<string>(Number(count)).fill(type!),
  );
  const ideas = wanted.map((type, index) => {
    const start = Math.floor((index * all.length) / wanted.length);
    const cited = [all[start]!, ...(type === 'text-based' ? [] : [all[(start + 1) % all.length]!])];
    return {
      type,
      statement: `${type}: ${cited.map((sentence) => sentence.text).join(' ')}`,
      sentences: cited.map(({ number }) => number),
    };
  });
  return { summaries: ['A summary.'], ideas };
}

/** The stem carries the type and the evidence, and the key starts with a mark, so that the blind review needs no memory. */
const KEY_MARK = 'zyzzyx';

function question({ text }: ScriptedRequest) {
  const [, type, count] = text.match(/write one ([\w-]+) question with a key and (\d) distractors/)!;
  const evidence = text
    .match(/from sentences ([\d, ]+):/)![1]!
    .split(', ')
    .map(Number);
  const seed = between(text, 'idea') + between(text, 'request');
  return {
    evidence,
    stem: `Which ${type} point do lines ${evidence.join(' and ')} make about ${nonsense(3, seed)}?`,
    key: { text: `${KEY_MARK} ${nonsense(5, seed, 'key')}`, why: 'It fits.' },
    distractors: Array.from({ length: Number(count) }, (_, index) => ({
      text: nonsense(6, seed, index),
      why: 'It does not fit.',
    })),
  };
}
export type ScriptedQuestion = ReturnType<typeof question>;

function review({ text }: ScriptedRequest) {
  const [stem = '', ...lines] = between(text, 'question').split('\n');
  const options = lines.map((line) => ({
    label: line[0]!,
    reason: 'Checked.',
    verdict: line.includes(KEY_MARK) ? 'correct' : 'wrong',
  }));
  return {
    options,
    answer: options.find(({ verdict }) => verdict === 'correct')?.label ?? 'none',
    evidence: stem.match(/\d+/g)?.map(Number) ?? [],
    type: stem.split(' ')[1],
    flaws: [] as object[],
    givenAwayBy: [] as number[],
  };
}
export type ScriptedReview = ReturnType<typeof review>;

function candidates({ text }: ScriptedRequest): object {
  const words = between(text, 'option').split(' ');
  const most = Number(text.match(/(\d+) words and under/)![1]);
  return { candidates: [0, 1, 2].map((fewer) => words.slice(0, Math.max(1, most - fewer)).join(' ')) };
}

/** It never finds the key. */
function guess({ text }: ScriptedRequest): object {
  const [, ...options] = between(text, 'question').split('\n');
  const answer = options.find((line) => !line.includes(KEY_MARK))?.[0] ?? 'A';
  return { answer, basis: 'guess', clue: '', givenAwayBy: [] };
}

const USUAL: Record<string, (request: ScriptedRequest) => object> = {
  plan,
  question,
  review,
  candidates,
  guess,
  ...BRIEF_REPLIES,
  syntax: () => ({ pattern: 'a noun phrase' }),
  selection: () => ({ choice: 1 }),
  figure_spec: () => statement({ outcome: 'incomplete', reason: 'The scripted model cannot read problems.' }),
  brief_figure_spec: () => ({ objects: ['point(A)'], constraints: [], ask: 'unread' }),
  second_reading: () => secondReading({ ask: 'unread' }),
  validation: () => ({ faults: [], faithful: true }),
  drawing: ({ text }) => ({ code: between(text, 'script') }),
  math_question: ({ text }) => ({
    stem: between(text, 'facts'),
    ask: text.match(/What is asked: (.*)/)?.[1],
    outcome: 'same-problem',
    reason: null,
    distractors: [],
  }),
  // It cannot solve, so the product falls back on its own worked solution.
  worked_solution: () => ({ solution: 'Unsolved.', finalValue: 'unknown', sendBack: null }),
};

/** A Validator's own statement of a problem. */
export function secondReading(fields: object): object {
  const empty = { objects: [], constraints: [], unit: null, decimals: null, significant: null, leftOut: [] };
  return { wanted: 'The answer.', standsAlone: true, ...empty, ...fields };
}

/** The Numeric Calculator's reply, with the fields that do not apply filled in. */
export function statement(fields: object): object {
  const empty = {
    objects: [],
    constraints: [],
    ask: '',
    unit: null,
    decimals: null,
    significant: null,
    axisTitles: null,
    sketch: [],
    reason: null,
    unverified: null,
  };
  return { outcome: 'spec', ...empty, ...fields };
}

/** `changes` replace the usual replies, by the name of the reply's schema. */
export function scriptedReplies(changes: Script = {}): Respond {
  return taskByTask((request) => {
    const usual = () => USUAL[request.schemaName]!(request);
    return changes[request.schemaName]?.(request, usual) ?? usual();
  });
}
