export const REVIEW_SUMMARIES: Record<string, string> = {};
