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
  guidance: `Ask for the overall point or purpose; if the idea covers a part of the passage, the stem names that part by its \
topic. Cite three to six sentences that carry it. Every option is a thesis that a respected author might argue on \
this topic, equally broad and thoughtful; only one is this author's.`,
  example: `Stem: Which statement best captures the passage's central point about mangroves?
Key: Their recovery depends on who has rights to the shore
Distractors: Their worth to coasts has long been underestimated / Their loss links local harm to global trade / Their care calls for both science and tradition`,
};
