export const SECTION_AGENTS = {};
