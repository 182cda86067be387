// Replies for examples/sea-otters.txt that read like real ones, so that the page can be judged by eye.
import { between, type Script } from '../scripted-model/script.js';
import type { ScriptedRequest } from '../scripted-model/server.js';

type Answer = [text: string, why: string];

interface Question {
  type: string;
  idea: string;
  /** Words from each sentence that the key rests on. */
  cites: string[];
  stem: string;
  /** The key comes first. */
  answers: Answer[];
}

export const REVISED_STEM = 'What drew traders to the Pacific coast in the 1800s?';

export const QUESTIONS: Question[] = [
  {
    type: 'text-based',
    idea: 'Traders hunted sea otters for their fur.',
    cites: ['thick fur'],
    stem: 'Why did traders come to the Pacific coast in the 1800s?',
    answers: [
      ['To take otters for their pelts', 'The traders came to hunt otters for their thick fur.'],
      ['To gather kelp for their farms', 'Kelp shelters fish in the passage; nobody harvests it.'],
      ['To catch fish for distant markets', 'Fish live in the kelp, but the traders were not after them.'],
      ['To collect urchins for their shells', 'Urchins are food for otters, not goods for traders.'],
    ],
  },
  {
    type: 'text-based',
    idea: 'A treaty ended the hunt, and the otters came back.',
    cites: ['A treaty'],
    stem: 'What allowed the number of sea otters to rise again?',
    answers: [
      ['A pact that ended the hunt', 'A treaty banned the hunt in 1911, and the otters slowly returned.'],
      ['A sharp fall in fur prices', 'The passage says that prices were high, and never that they fell.'],
      ['A move to more sheltered bays', 'Otters live in bays again, but that is a result of their return.'],
      ['A project that replanted kelp', 'The kelp grew back after the otters returned, not before.'],
    ],
  },
  {
    type: 'inferential',
    idea: 'Otters protect kelp by keeping urchins few.',
    cites: ['Sea otters eat', 'grown back'],
    stem: 'What best explains the recovery of kelp in bays where otters live again?',
    answers: [
      ['Fewer urchins are left to graze there', 'Otters eat urchins, so less of the kelp gets eaten.'],
      ['Returning fish tend the young plants', 'Fish depend on kelp; the passage never says that they help it.'],
      ['The treaty put those waters off limits', 'The treaty banned the fur hunt. It did not close any waters.'],
      ['Traders replanted what they had cut', 'The traders came for fur, and never touched the kelp.'],
    ],
  },
  {
    type: 'inferential',
    idea: 'The hunt cost fish their food and shelter.',
    cites: ['food and shelter', 'urchins multiplied'],
    stem: 'How did the fur trade most likely affect coastal fish?',
    answers: [
      ['They lost places to feed and hide', 'Fish rely on kelp, which urchins destroyed once the otters were gone.'],
      ['They thrived with no otters to eat them', 'The otters in the passage eat urchins, not fish.'],
      ['They were sold at high prices', 'It was the fur that fetched high prices.'],
      ['They began to prey on urchins', 'The urchins multiplied, so nothing was keeping them down.'],
    ],
  },
  {
    type: 'main-idea',
    idea: 'Kelp forests depend on otters.',
    cites: ['food and shelter', 'urchins multiplied', 'grown back'],
    stem: 'Which statement best expresses the main idea of the passage?',
    answers: [
      ['One predator can keep a whole habitat healthy', 'The kelp vanished with the otters, and came back with them.'],
      ['Fur was the most valuable good on the coast', 'The price of fur only explains why the otters were hunted.'],
      ['Treaties are slow to change how people hunt', 'The treaty is one detail, and it worked.'],
      ['Urchins do more harm to fish than people do', 'The passage makes no such comparison.'],
    ],
  },
];

function cited({ text }: ScriptedRequest, { cites }: Question): number[] {
  const sentences = between(text, 'passage').split(/(?=\[\d+\] )/);
  return cites.map((words) => Number(/\d+/.exec(sentences.find((sentence) => sentence.includes(words))!)));
}

export const otterScript: Script = {
  plan: (request) => ({
    summaries: ['Otters were hunted for fur.', 'Kelp died and returned with the otters.'],
    ideas: QUESTIONS.filter(({ type }) => request.text.includes(`of type "${type}"`)).map((question) => ({
      type: question.type,
      statement: question.idea,
      sentences: cited(request, question),
    })),
  }),
  question: (request, usual) => {
    const question = QUESTIONS.find(({ idea }) => between(request.text, 'idea').includes(idea));
    if (!question) return usual();
    const [key, ...distractors] = question.answers.map(([text, why]) => ({ text, why }));
    const stem = between(request.text, 'request') && question === QUESTIONS[0] ? REVISED_STEM : question.stem;
    return { evidence: cited(request, question), stem, key, distractors };
  },
  review: (request, usual) => {
    const shown = between(request.text, 'question');
    const question = QUESTIONS.find(({ answers }) => shown.includes(answers[0]![0]));
    if (!question) return usual();
    const options = shown
      .split('\n')
      .filter((line) => /^[A-F]\W /.test(line))
      .map((line) => ({
        label: line[0],
        reason: 'Compared with the passage.',
        verdict: line.includes(question.answers[0]![0]) ? 'correct' : 'wrong',
      }));
    const answer = options.find(({ verdict }) => verdict === 'correct')?.label;
    return { options, answer, evidence: cited(request, question), type: question.type, flaws: [], givenAwayBy: [] };
  },
};
