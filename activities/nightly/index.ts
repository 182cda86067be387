import { commissioner } from './commissioner.js';
import { nightEvaluator, recordFailedCheck } from './night-evaluator.js';
import { abandonNight, closeStage, commitNight, openNight } from './night-keeper.js';
import { previewNight, surveyor } from './surveyor.js';

export const NIGHTLY_AGENTS = {
  openNight,
  surveyor,
  previewNight,
  commissioner,
  nightEvaluator,
  recordFailedCheck,
  closeStage,
  commitNight,
  abandonNight,
};
