import type { QuestionType } from './question-type.js';

export const inferential: QuestionType = {
  id: 'inferential',
  agent: 'inferentialQuestionGenerator',
  defaultCount: 4,
  evidence: { min: 2, max: 6 },
  wholeText: false,
  definition: 'no one sentence states the answer; it follows from putting two or more sentences together',
  lookFor: `an inference that NO sentence states but that follows firmly from two to four sentences, best from different \
paragraphs: a contrast, common thread or consequence that turns on the passage's particulars`,
  guidance: `No single sentence may state the answer or rule out all the distractors. It must follow firmly from two or more \
sentences together; cite those, and keep their facts out of the stem.`,
  example: `From "[3] At Tana, the clans own the creeks." and "[12] Only in clan creeks did the seedlings live."
Stem: What can be inferred about the replanting at Tana?
Key: It did well because of who held the land
Distractors: It did well because of which species was sown / It did badly because of when it was begun / It did badly because of who paid`,
};
