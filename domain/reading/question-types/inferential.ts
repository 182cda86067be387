import type { QuestionType } from './question-type.js';

export const inferential: QuestionType = {
  id: 'inferential',
  agent: 'inferentialQuestionGenerator',
  defaultCount: 4,
  evidence: { min: 2, max: 6 },
  wholeText: false,
  definition: 'no one sentence states the answer; it follows from putting two or more sentences together',
  lookFor:
    'an inference that NO sentence states but that follows firmly from two to four sentences, best from different ' +
    'paragraphs: an unstated cause, consequence, contrast or common thread',
  guidance: `No single sentence may state the answer. It must follow firmly from two or more sentences together; cite \
those, and keep the premises out of the stem so that the reader has to find and connect them.

Example, from "[3] Young snapper shelter among mangrove roots." and "[12] The bay's mangroves were cleared in 1990."
Stem: What most likely happened to snapper in the bay after 1990?
Key: Fewer of their young survived to become adults
Distractors: More of their adults moved close to the shore / Their young grew faster in the open water / Their \
adults began to spawn earlier each year`,
  briefGuidance: 'Write one short "Why" question that needs these sentences together.',
  briefAnswerName: 'because',
};
