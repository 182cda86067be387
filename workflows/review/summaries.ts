export const REVIEW_SUMMARIES: Record<string, string> = {
  closeDecision: "Record what came of a reviewer's request",
};
