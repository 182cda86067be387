// Equations, inequalities and expressions.
import { InputError } from '../../../input-error.js';
import { isCall } from '../../expression/terms.js';
import type { Candidate } from '../../options/candidate.js';
import { parseSpec } from '../../parse-spec.js';
import type { Outcome, Parsed, Topic } from '../../topic.js';
import { type Board, type Key, type Task, Unsettled } from './board.js';
import { askedLetters, textOf } from './keys.js';
import { LINE_WORDING } from './lines/wording.js';
import { mistakesFor } from './mistakes/mistakes.js';
import { numberLine } from './number-line.js';
import { isAlgebra, readDirective } from './reading/read.js';
import { lettersIn } from './shapes.js';
import { provisoOf, stemOf } from './stem.js';
import { boardFor, isAboutExpression, isAboutLines, isAsk, keyOf, taskOf } from './task.js';
import { variantsOf } from './vary.js';
import { EXAMPLES, RULES, WORDS } from './words.js';

interface Model {
  task: Task;
  board: Board;
  key: Key;
  /** Kept, since each takes a working of its own. */
  mistakes?: Candidate[];
}

const DIRECTIVE =
  /\b(?:solv|simplif|expand|factor|evaluat|rationali|rearrang|subject|inequalit|expression|polynomial|discriminant|number line|complete the square|(?:square|cube) root|equivalent)/i;
const FORMULA = /sqrt|cbrt|nthroot|\^|\d[a-z]\b|\b[a-z]\(|\b[a-z]{1,2} ?[-+*/=<>]|[-+*/<>=] ?[a-z]\b/;
/** A formula among these is a length or an angle, which the geometry's own words solve for. */
const GEOMETRY = /[∠△⊙°]|\b(?:triangle|angle|circle|figure|diagram|[A-Z]{2} ?=)/;
const STORY =
  /\b(?:how (?:many|much|old|long|far|fast)|(?:a|the|two|three) numbers?|consecutive|older|younger|ages?|twice|times as|(?:more|less|fewer) than|at (?:least|most)|charges?|costs?|mix\w*|solution|invest\w*|together|per|each|sum of|perimeter|varies|proportional)\b/i;

function solve(parsed: Parsed): Outcome<Model> {
  const task = taskOf(parsed);
  const board = boardFor(task);
  try {
    const key = keyOf(task, board);
    return { outcome: 'determined', model: { task, board, key }, answer: key.answer, text: textOf(key, task) };
  } catch (error) {
    if (error instanceof Unsettled) return error.unsolved;
    throw error;
  }
}

export const algebra: Topic<Model> = {
  id: 'algebra',
  type: 'algebra',
  words: WORDS,
  rules: RULES,
  examples: EXAMPLES,
  concerns: (text) =>
    DIRECTIVE.test(text) ||
    LINE_WORDING.test(text) ||
    ((FORMULA.test(text) || STORY.test(text)) && !GEOMETRY.test(text)),
  read(text) {
    const spec = readDirective(text);
    if (!spec || 'doubt' in spec || !/^(?:solve|value)\(/.test(spec.ask)) return spec;
    // An equation that exact algebra cannot solve, such as 2^x = 9, is left for a topic that searches.
    try {
      solve(parseSpec(spec));
      return spec;
    } catch (error) {
      if (error instanceof InputError) return { doubt: error.message };
      throw error;
    }
  },
  claims: ({ objects, facts, ask }) =>
    isAsk(ask) && objects.every((object) => isCall(object, 'using', 'unknown')) && isAlgebra([ask, ...facts]),
  check: (parsed) => void taskOf(parsed),
  solve,
  stem: ({ model }, withFigure) => stemOf(model.task, withFigure),
  proviso: ({ model }) => provisoOf(model.task),
  steps: ({ model }) => model.board.steps,
  known({ model: { task, board } }) {
    if (isAboutExpression(task)) return task.ask.name === 'excluded' ? {} : { free: lettersIn(task.ask) };
    // A case that has no root is false at every root of the others.
    if (isAboutLines(task.ask) || board.steps.some(({ rule }) => /never|no real|extraneous/i.test(rule))) return {};
    return { solutions: board.tried.filter((values) => Object.values(values).every(Number.isFinite)) };
  },
  mistakes({ model }) {
    model.mistakes ??= mistakesFor(model.task, model.board, model.key);
    return model.mistakes;
  },
  figureUse: ({ model, answer }) =>
    answer.type !== 'intervals' ? undefined : model.task.ask.name === 'graphed' ? 'read' : 'idle',
  picture: ({ model: { task }, answer }) =>
    numberLine(
      answer.type === 'intervals' ? answer.value : [],
      askedLetters(task)[0] ?? 'x',
      task.ask.name === 'graphed',
    ),
  vary: ({ model }, random) => variantsOf(model.task, model.board, model.key, random),
};
