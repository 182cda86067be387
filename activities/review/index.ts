export const REVIEW_AGENTS = {};
