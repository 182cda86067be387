// Single and combined events.
import { isCall, subterms } from '../../expression/terms.js';
import type { Topic } from '../../topic.js';
import { diagramFor } from './diagrams.js';
import { mistakes } from './mistakes.js';
import { read } from './read.js';
import { type Model, solve, stepsOf } from './solve.js';
import { stem } from './stem.js';
import { TRIAL_WORDS } from './trials.js';
import { vary } from './vary.js';
import { EXAMPLES, RULES, WORDS } from './words.js';

const CONCERNS =
  /\b(?:probabilit|chances?\b|likel[iy]|at random|randomly|expect|number of times|venn|tree diagram|two-way|neither)|\bboth\b.*how many|how many.*\bboth\b|\b(?:Pr?|n) ?\(\D/is;

export const probability: Topic<Model> = {
  id: 'probability',
  type: 'probability',
  words: WORDS,
  rules: RULES,
  examples: EXAMPLES,
  concerns: (text) => CONCERNS.test(text),
  read,
  claims: ({ objects, facts }) =>
    [...objects, ...facts].some((term) => isCall(term, ...TRIAL_WORDS)) ||
    (!objects.some((term) => isCall(term, 'curve')) &&
      facts.flatMap(subterms).some((term) => isCall(term, 'P', 'members') && term.args[0]?.kind !== 'number')),
  solve,
  stem(solved, withFigure) {
    const diagram = withFigure ? diagramFor(solved.model) : undefined;
    return stem(solved, diagram?.use === 'read' ? diagram.kind : undefined);
  },
  steps: ({ model }) => stepsOf(model),
  mistakes,
  figureUse({ model, parsed }) {
    // A story that states its numbers keeps its own words, which are better than ours, and the diagram goes beside them.
    const use = diagramFor(model)?.use;
    return use === 'read' && !parsed.spec.constraints.some(({ source }) => source === 'image') ? 'helps' : use;
  },
  picture({ model }) {
    const diagram = diagramFor(model);
    if (!diagram) throw new RangeError('This problem has no diagram.');
    return diagram.picture;
  },
  vary,
};
