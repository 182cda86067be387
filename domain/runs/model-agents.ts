import { QUESTION_TYPES } from '../reading/question-types/index.js';
import { NO_MODEL, providerOf, type RunSettings } from './run.js';

/** The agents that can be given a model of their own. */
export const MODEL_AGENTS: Record<RunSettings['pipeline'], string[]> = {
  reading: [
    'planner',
    ...QUESTION_TYPES.map(({ agent }) => agent),
    'syntaxAnalyzer',
    'candidateGenerator',
    'candidateSelector',
    'evaluator',
    'closedBookSolver',
  ],
  math: [
    'numericCalculator',
    'geometryValidator',
    'functionValidator',
    'visualizer',
    'mathQuestionGenerator',
    'mathSummarizer',
  ],
};

/** The provider of each agent that may call a model: the pipeline's, `others`, and any that has a model of its own. */
export function providersOf(
  { pipeline, model, agentModels }: RunSettings,
  others: string[] = [],
): Record<string, string> {
  const usual =
    model === NO_MODEL ? [] : [...MODEL_AGENTS[pipeline], ...others].map((agent) => [agent, model] as const);
  return Object.fromEntries(
    [...usual, ...Object.entries(agentModels)].map(([agent, name]) => [agent, providerOf(name)]),
  );
}
