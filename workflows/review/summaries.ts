export const REVIEW_SUMMARIES: Record<string, string> = {
  closeDecision: "Record what came of a reviewer's request",
  recordReview: "Record a large review's decisions",
  closeReviewed: 'End the workflows that waited for them',
};
