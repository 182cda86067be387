export const EVALUATION_SUMMARIES: Record<string, string> = {
  readingBaseline: "Write a chapter's questions from a single prompt",
  mathBaseline: 'Write an item from a single prompt, and run its drawing in the sandbox',
  recordTrial: "Set the pipeline's items beside the baseline's",
  blindRater: "Name a question's type and answer it, without its label or key",
  problemJudge: 'Grade an item against its original problem',
  recordUnscored: 'Record why an item has no grade',
};
