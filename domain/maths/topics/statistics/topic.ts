// Centre and spread, and the reading of charts.
import { isCall } from '../../expression/terms.js';
import { optionsFromMistakes } from '../../options/from-mistakes.js';
import type { Topic } from '../../topic.js';
import { chartFor } from './charts.js';
import { mistakes } from './mistakes.js';
import { read } from './read.js';
import { type Model, solve } from './solve.js';
import { stem } from './stem.js';
import { stepsOf } from './steps.js';
import { vary } from './vary.js';
import { DATA_WORDS, EXAMPLES, RULES, WORDS } from './words.js';

const CONCERNS =
  /\b(?:mean|averag\w+|median|modes?|modal|(?:inter-?)?quartiles?|IQR|MAD|Q_?[13]|deviation|variance|frequenc\w+|data|survey\w*|correlation|histogram|scatter\w*|box[- ]?(?:plot|and)|(?:bar|pie|circle) (?:chart|graph)|(?:dot|line) ?plot|table shows|amounts for|range\b(?!.*[a-z] ?(?:\(x\))? ?=))/i;

export const statistics: Topic<Model> = {
  id: 'statistics',
  type: 'statistics',
  words: WORDS,
  rules: RULES,
  examples: EXAMPLES,
  concerns: (text) => CONCERNS.test(text),
  read,
  claims: ({ objects, facts }) => [...objects, ...facts].some((term) => isCall(term, ...DATA_WORDS)),
  solve,
  stem: (solved, withFigure) => stem(solved, withFigure ? chartFor(solved)?.chart : undefined),
  proviso: ({ model }) => model.finding.proviso,
  steps: stepsOf,
  mistakes,
  options: (solved, request) => optionsFromMistakes(solved, mistakes(solved), request, solved.model.finding.rivals),
  figureUse(solved) {
    const chart = chartFor(solved)?.chart;
    return chart && (chart !== 'table' || solved.model.chart ? 'read' : 'idle');
  },
  picture(solved) {
    const drawn = chartFor(solved);
    if (!drawn) throw new RangeError('These data have no chart.');
    return drawn.picture;
  },
  vary,
};
