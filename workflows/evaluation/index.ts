// An evaluation is an ordinary run that goes on, source by source, to the baseline and the judge.
import type { RunInput } from '../inputs.js';
import { mathPipeline } from '../math-run.js';
import { readingPipeline } from '../reading-run.js';
import { carryOut } from '../run.js';
import { judgeEntry, trial } from './trial.js';

export function requestaEvaluation(run: RunInput): Promise<void> {
  return carryOut(run, {
    ...readingPipeline(run),
    afterwards: (source) => trial(run, 'readingBaseline', 'blindRater', source),
  });
}

export function vistaEvaluation(run: RunInput): Promise<void> {
  return carryOut(run, {
    ...mathPipeline(run),
    afterwards: (source) => trial(run, 'mathBaseline', 'problemJudge', source),
  });
}

/** Its sources are questions that people have labelled, so nothing is made. */
export function raterEvaluation(run: RunInput): Promise<void> {
  return carryOut(run, { afterwards: (source) => judgeEntry(run, 'blindRater', source, 0) });
}
