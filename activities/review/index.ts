import { closeDecision } from './close-decision.js';

export const REVIEW_AGENTS = { closeDecision };
