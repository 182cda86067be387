import { blindRater } from './blind-rater.js';
import { recordUnscored } from './judgement.js';
import { mathBaseline } from './math-baseline.js';
import { problemJudge } from './problem-judge.js';
import { readingBaseline } from './reading-baseline.js';
import { recordTrial } from './record-trial.js';

export const EVALUATION_AGENTS = {
  readingBaseline,
  mathBaseline,
  recordTrial,
  blindRater,
  problemJudge,
  recordUnscored,
};
