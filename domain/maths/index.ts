// The only door to the maths, for activities and commands.
export { assembleItem, checksRun, madeBy } from './item/assemble.js';
export { checkSpec } from './item/check-spec.js';
export { disagreement } from './item/cross-check.js';
export { checkEditedMaths, withParts } from './item/edited.js';
export { addresseeOf, partsAskedFor } from './item/request.js';
export { restate, type Stated, solveStem } from './item/restated.js';
export { keyed, wishedProblem, wishedQuestion } from './item/revised.js';
export { newAnswers } from './item/reworked.js';
export { inSpelling, type Spelling, spellingOf } from './item/spelling.js';
export { asStem, checkStem, confirmedStem, leansOnFigure, plainSolution, plainStem, tidied } from './item/stems.js';
export { readWork, storedWork, whyKeyChanged } from './item/stored-work.js';
export { compareAnswers, unverifiedOptions } from './item/unverified.js';
export { variantsOf } from './item/variants.js';
export { type MathWork, solvingOf, statementOf, workedOf } from './item/work.js';
export * from './item-models/index.js';
export type { Option } from './options/candidate.js';
export { drawingTask, figureWarnings, pictureFindings, sceneFindings } from './picture/drawing.js';
export { type Commission, type Problem, problemFromTypedText } from './problem.js';
export { type Result, solveProblem } from './solve-problem.js';
export {
  checkLanguage,
  fingerprintOf,
  measure,
  misreading,
  readProblem,
  settled,
  solveSpec,
  topicOf,
} from './solving.js';
export { type FigureSpec, figureSpecSchema } from './spec.js';
export { falseEquations } from './steps/false-equations.js';
export { ALL_LESSONS, type Lesson, lessonsFor, lessonsOn, MATH_TYPES } from './syllabus.js';
export type { Fingerprint, Word } from './topic.js';
export type { Worked } from './worked.js';
