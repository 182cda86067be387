import type { QuestionType } from './question-type.js';

export const textBased: QuestionType = {
  id: 'text-based',
  agent: 'textBasedQuestionGenerator',
  defaultCount: 4,
  evidence: { min: 1, max: 1 },
  wholeText: false,
  definition: 'one sentence of the passage states the answer, word for word or in paraphrase',
  lookFor: `a point that ONE sentence states in full and that a teacher would want remembered: a cause, purpose, \
finding or practice particular to this passage, never a standard definition or an incidental date, name or number`,
  guidance: `One sentence must be enough to answer it; cite exactly that sentence, and paraphrase it in the key.`,
  example: `From "[7] The Tana villagers replanted their mangroves to keep salt out of their wells."
Stem: According to the passage, why did the Tana villagers replant their mangroves?
Key: To keep their drinking water fresh
Distractors: To shield their houses from storms / To bring back the crabs that they sold / To mark the edge of their land`,
};
