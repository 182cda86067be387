import type { QuestionType } from './question-type.js';

export const mainIdea: QuestionType = {
  id: 'main-idea',
  agent: 'mainIdeaQuestionGenerator',
  defaultCount: 2,
  evidence: { min: 2, max: 12 },
  wholeText: true,
  definition: 'it asks for the overall point, purpose or central topic of the passage or of a large part of it',
  lookFor:
    "first the central claim of the whole passage; then the main point of one large part of it, or the author's " +
    'purpose, each with a different answer. Cite three to six sentences that carry it',
  guidance: `Ask for the overall point or purpose. If the idea covers only a part of the passage, the stem names that \
part by its topic. Cite three to six sentences that carry the idea. Every option is a claim of the same breadth and \
tone: one inflates a detail into the point, one overreaches, one gets the emphasis or direction wrong. The key must \
not be the only balanced or many-sided option.

Example stem: Which statement best captures the passage's central point about mangroves?
Key: They are worth more to coasts standing than cleared
Distractors: They recover from clearing faster than was once thought / They matter chiefly as a source of fish for \
export / They are being lost more to storms than to farming`,
  briefGuidance: 'Write one question that asks what the whole passage is about.',
  briefAnswerName: 'topic',
  briefStem: 'What is the passage mainly about?',
};
