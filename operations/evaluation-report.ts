import type { Store } from '../adapters/store/store.js';
import { type RaterReport, raterReport } from '../domain/evaluation/rater.js';
import { type RequestaReport, requestaReport } from '../domain/evaluation/requesta.js';
import { type Judgement, NOTES, type Trial, withJudgements } from '../domain/evaluation/trial.js';
import { type VistaReport, vistaReport } from '../domain/evaluation/vista.js';
import { InputError } from '../domain/input-error.js';
import { requireRun } from './run-report.js';

export type EvaluationReport = RequestaReport | VistaReport | RaterReport;

/** One for each of the run's sources: a chapter's text, a problem or a labelled question. */
export async function evaluationCases<T>(store: Store, runId: string): Promise<T[]> {
  const { evaluation } = (await requireRun(store, runId)).settings;
  if (!evaluation?.cases) throw new InputError(`${runId} is not an evaluation. See it with \`itemwright runs show\`.`);
  return JSON.parse((await store.files.get(evaluation.cases)).toString());
}

/** Of what has finished so far. It reads the store alone, so it can be asked for while the run goes on. */
export async function evaluationReport(store: Store, runId: string): Promise<EvaluationReport> {
  const { model, seed, evaluation } = (await requireRun(store, runId)).settings;
  const cases = await evaluationCases<never>(store, runId);
  const trials = await store.work.allNoted<Trial>(runId, NOTES.trials);
  const judgements = await store.work.allNoted<Judgement<never>>(runId, NOTES.judgements);

  // The model that answers may not be the one named, as when the local model is a fallback.
  const calls = await store.trail.callTotals(runId);
  const answering = (judging: boolean, named: string): string => {
    const some = calls.filter(({ agent }) => ['blindRater', 'problemJudge'].includes(agent) === judging);
    return [...new Set(some.map((call) => call.model))].join(', ') || named;
  };
  const judge = evaluation?.judge ? answering(true, evaluation.judge.model) : null;
  const common = { run: runId, judge, seed, planned: cases.length };
  if (evaluation?.kind === 'rater') return raterReport({ ...common, finished: judgements.length }, cases, judgements);

  const heading = { ...common, generator: answering(false, model), finished: trials.length };
  const judged = withJudgements(trials, judgements);
  return evaluation?.kind === 'vista' ? vistaReport(heading, cases, judged) : requestaReport(heading, judged);
}
