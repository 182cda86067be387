export const NIGHTLY_SUMMARIES: Record<string, string> = {};
