export const EVALUATION_AGENTS = {};
