export const EVALUATION_SUMMARIES: Record<string, string> = {};
