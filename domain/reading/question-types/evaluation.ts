import type { QuestionType } from './question-type.js';

export const evaluation: QuestionType = {
  id: 'evaluation',
  agent: 'evaluationQuestionGenerator',
  defaultCount: 0,
  evidence: { min: 1, max: 6 },
  wholeText: false,
  definition: 'it asks the reader to judge an argument: what supports or weakens a claim, or what the claim assumes',
  lookFor: 'a claim that the passage argues for, together with the evidence or assumption that it rests on',
  guidance: `Name one of the passage's claims and ask which finding would most weaken or strengthen it, or what it \
assumes. The answer must follow from logic, not opinion. Cite the claim and its support.`,
  example: `From "[9] Villages behind mangroves lost fewer houses, so the trees must blunt storms."
Stem: Which finding would most weaken the author's claim that mangroves blunt storms?
Key: The sheltered villages stood on higher ground
Distractors: The sheltered villages had more fishing boats / The storms were strongest in late summer / The trees \
regrew within ten years of planting`,
};
