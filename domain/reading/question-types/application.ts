import type { QuestionType } from './question-type.js';

export const application: QuestionType = {
  id: 'application',
  agent: 'applicationQuestionGenerator',
  defaultCount: 0,
  evidence: { min: 1, max: 4 },
  wholeText: false,
  definition: 'it asks the reader to use a concept or rule from the passage in a new situation',
  lookFor: 'a concept, rule or distinction that is explained well enough to be used on a case the passage lacks',
  guidance: `Describe a short, concrete situation that the passage does not mention, and ask what the passage's concept \
predicts or which case fits it. No outside knowledge may be needed. Cite the sentences that explain the concept.`,
  example: `From "[7] Mangroves slow incoming waves, which lets suspended mud settle around their roots."
Stem: A town sets rows of posts across a muddy inlet. Going by the passage, what will happen behind them?
Key: The seabed will slowly rise
Distractors: The channel will grow deeper / The water will turn saltier / The tide will arrive sooner`,
};
