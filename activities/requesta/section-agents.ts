import { sectionCloser } from './section-closer.js';

export const SECTION_AGENTS = { sectionCloser };
