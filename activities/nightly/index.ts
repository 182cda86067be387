import { commissioner } from './commissioner.js';
import { nightEvaluator, recordFailedCheck } from './night-evaluator.js';
import { abandonNight, closeStage, commitNight, openNight } from './night-keeper.js';
import { surveyor } from './surveyor.js';

export const NIGHTLY_AGENTS = {
  openNight,
  surveyor,
  commissioner,
  nightEvaluator,
  recordFailedCheck,
  closeStage,
  commitNight,
  abandonNight,
};
