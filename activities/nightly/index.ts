export const NIGHTLY_AGENTS = {};
