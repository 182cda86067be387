import type { QuestionType } from './question-type.js';

export const textBased: QuestionType = {
  id: 'text-based',
  agent: 'textBasedQuestionGenerator',
  defaultCount: 4,
  evidence: { min: 1, max: 1 },
  wholeText: false,
  definition: 'one sentence of the passage states the answer, word for word or in paraphrase',
  lookFor:
    'a key idea that ONE sentence states in full: a definition, cause, purpose or finding that a teacher would ' +
    'want remembered, never an incidental date, name or number',
  guidance: `One sentence of the passage must be enough to answer it; cite exactly that sentence. Paraphrase it in the \
key, so that matching words is not enough.

Example, from "[7] Mangroves slow incoming waves, which lets suspended mud settle around their roots."
Stem: According to the passage, why does mud build up around mangroves?
Key: The trees calm the water that carries it
Distractors: The roots draw it up from deeper layers / The fallen leaves rot and turn into it / The salty water \
makes its grains clump together`,
  briefGuidance: 'Write one question that this sentence answers.',
};
