// A small model's replies: its key is the last words of its text, and its wrong answers carry a mark.
import type { ScriptedRequest } from './server.js';

const WRONG = ['amber', 'birch', 'coral', 'dune', 'ember', 'fern'].map((word) => `${word} of little account`);

const wordsOf = ({ text }: ScriptedRequest): string[] => /<text>\n(.*?)\W*<\/text>/s.exec(text)![1]!.split(/\s+/);
const lastWords = (request: ScriptedRequest): string => wordsOf(request).slice(-2).join(' ');

export const BRIEF_REPLIES: Record<string, (request: ScriptedRequest) => object> = {
  brief_question: (request) => ({
    question: `What is said of ${wordsOf(request).slice(0, -2).slice(-6).join(' ')}?`,
    answer: lastWords(request),
  }),
  brief_main_idea: (request) => ({ question: 'What is it all about?', answer: lastWords(request) }),
  brief_wrong_answers: () => ({ wrong: WRONG }),
  brief_review: ({ text }) => ({
    right: [...text.matchAll(/^- (.*)$/gm)].flatMap(([, option]) =>
      /of little account/.test(option!) ? [] : [option],
    ),
  }),
};
