import { EVALUATION_SUMMARIES } from './evaluation/summaries.js';
import { NIGHTLY_SUMMARIES } from './nightly/summaries.js';
import { REVIEW_SUMMARIES } from './review/summaries.js';

/** What an operator reads beside each activity in the Temporal UI. */
const SUMMARIES: Record<string, string> = {
  preprocessor: 'Read the document, number its sentences and cut it into sections',
  planner: 'Summarise a section and choose the ideas to test',
  controller: 'Give each question its idea and its generator',
  sectionCloser: "Note where each of a section's questions stands, and which give one another away",
  spareIdea: 'Replace an idea that ran out of revisions',
  lengthDeterminer: 'Flag options whose length stands out',
  syntaxAnalyzer: 'Name the pattern that the options share',
  candidateGenerator: 'Write shorter versions of the flagged options',
  candidateSelector: 'Choose the shorter version that keeps the meaning',
  evaluator: 'Run the rule checks, then answer the question without its key',
  closedBookSolver: 'Answer the question without the passage',
  formatter: 'Order the options and store the item',
  problemIntake: 'Load the problem',
  numericCalculator: 'State the problem as a figure spec and solve it',
  geometryValidator: 'Check the solved figure against the problem',
  functionValidator: 'Check the solved graph against the problem',
  visualizer: 'Write the code that draws the figure',
  codeExecutor: 'Run the drawing in the sandbox and audit what it drew',
  mathQuestionGenerator: 'Write the stem and options, and measure the key',
  mathSummarizer: 'Write the worked solution and check it against the key',
  mathFormatter: 'Store the item',
  variantMaker: 'Resample the givens of a checked item',
  bulkIntake: 'Load problems, and make the items of those that need no model',
  bulkVariants: 'Make many items with new numbers, from a checked item or from item models',
  findItem: "Find the item that has this workflow's id",
  recordDecision: "Apply a reviewer's decision",
  recordOutcome: 'Record why an item was not made, or what came of a revision',
  recordSourceFailure: 'Record why a source gave no items',
  ...NIGHTLY_SUMMARIES,
  ...EVALUATION_SUMMARIES,
  ...REVIEW_SUMMARIES,
  runStatus: 'Apply a pause or a resumption, and read whether the run may go on',
  unfinishedWork: 'Find where a retry takes up a source',
  stillWanted: "List a source's items that are still to be made",
  awaitReview: 'Count the items that no reviewer has decided on',
  finishRun: 'Close the run',
};

/** Question generators are not listed, so that a new question type needs no change here. */
export function summaryOf(agent: string): string {
  return SUMMARIES[agent] ?? 'Write a question, its key, its distractors and its evidence';
}
