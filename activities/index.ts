import { QUESTION_TYPES } from '../domain/reading/question-types/index.js';
import type { QuestionType } from '../domain/reading/question-types/question-type.js';
import type { World } from './agent.js';
import { BULK_AGENTS } from './bulk/index.js';
import { EVALUATION_AGENTS } from './evaluation/index.js';
import { NIGHTLY_AGENTS } from './nightly/index.js';
import { recordDecision } from './record-decision.js';
import { recordOutcome, recordSourceFailure } from './record-outcome.js';
import { candidateGenerator } from './requesta/candidate-generator.js';
import { candidateSelector } from './requesta/candidate-selector.js';
import { closedBookSolver } from './requesta/closed-book-solver.js';
import { controller, spareIdea } from './requesta/controller.js';
import { evaluator } from './requesta/evaluator.js';
import { formatter } from './requesta/formatter.js';
import { lengthDeterminer } from './requesta/length-determiner.js';
import { planner } from './requesta/planner.js';
import { preprocessor } from './requesta/preprocessor.js';
import { questionGenerator } from './requesta/question-generator.js';
import { sectionCloser } from './requesta/section-closer.js';
import { syntaxAnalyzer } from './requesta/syntax-analyzer.js';
import { REVIEW_AGENTS } from './review/index.js';
import { closeReviewed, recordReview } from './review/record-review.js';
import { awaitReview, finishRun, runStatus } from './run-status.js';
import { stillWanted, unfinishedWork } from './unfinished-work.js';
import { codeExecutor } from './vista/code-executor.js';
import { functionValidator } from './vista/function-validator.js';
import { geometryValidator } from './vista/geometry-validator.js';
import { mathFormatter } from './vista/math-formatter.js';
import { mathQuestionGenerator } from './vista/math-question-generator.js';
import { mathSummarizer } from './vista/math-summarizer.js';
import { numericCalculator } from './vista/numeric-calculator.js';
import { problemIntake } from './vista/problem-intake.js';
import { variantMaker } from './vista/variant-maker.js';
import { visualizer } from './vista/visualizer.js';

const RUN_AGENTS = {
  preprocessor,
  planner,
  controller,
  problemIntake,
  variantMaker,
  recordDecision,
  recordReview,
  closeReviewed,
  recordOutcome,
  recordSourceFailure,
  unfinishedWork,
  stillWanted,
  runStatus,
  awaitReview,
  finishRun,
  sectionCloser,
  ...BULK_AGENTS,
  ...EVALUATION_AGENTS,
  ...NIGHTLY_AGENTS,
};

const ITEM_AGENTS = {
  spareIdea,
  lengthDeterminer,
  syntaxAnalyzer,
  candidateGenerator,
  candidateSelector,
  evaluator,
  closedBookSolver,
  formatter,
  numericCalculator,
  geometryValidator,
  functionValidator,
  visualizer,
  codeExecutor,
  mathQuestionGenerator,
  mathSummarizer,
  mathFormatter,
  ...REVIEW_AGENTS,
};

const QUESTION_GENERATORS: Record<QuestionType['agent'], typeof questionGenerator> = Object.fromEntries(
  QUESTION_TYPES.map(({ agent }) => [agent, questionGenerator]),
);

/** By activity name. The worker supplies each one's first argument. */
export const AGENTS = { ...RUN_AGENTS, ...ITEM_AGENTS, ...QUESTION_GENERATORS };

type Bound<Agents> = {
  [Name in keyof Agents]: Agents[Name] extends (world: World, ...rest: infer Rest) => infer Returned
    ? (...rest: Rest) => Returned
    : never;
};

export type RunActivities = Bound<typeof RUN_AGENTS>;
export type ItemActivities = Bound<typeof ITEM_AGENTS & typeof QUESTION_GENERATORS>;
