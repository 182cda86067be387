// What graphs adds to plane's figures. docs/specs.md describes the language.

import type { Word } from '../../topic.js';
import type { Extension } from '../plane/types.js';
import { check } from './check.js';
import { curveDefinitions, parametersOf } from './definitions.js';
import { FACTS } from './facts.js';
import { grammar } from './grammar/statements.js';
import { mistakes } from './mistakes/mistakes.js';
import { QUESTIONS } from './questions.js';
import { solver } from './solving.js';
import { variants } from './variants/variants.js';
import { introduceCurves } from './wording/introduce.js';
import { say, withSharedSubjects } from './wording/phrases.js';

const OBJECTS = [
  ['curve(f, a*x^2 + b*x + c)', 'y = f(x); other letters are parameters, which the facts fix'],
  ['curve(h(t), 64t - 16t^2, 0 <= t <= 4)', 'with its own variable, and only on that range'],
  ['curve(f, -x, x < 1, x^2, x >= 1)', 'piecewise: each formula is followed by its range'],
  ['curve(g, 2*f(x - 1) + 3)', 'built from an earlier curve'],
  ['conic(c, (x - h)^2/a^2 + (y - k)^2/4 = 1)', 'any equation of first or second degree in x and y'],
] as const;

export const curves: Extension = {
  words: [
    ...OBJECTS.map(([usage, teach]): Word => ({ usage, teach, role: 'object' })),
    ...FACTS.map(({ usage, teach }): Word => ({ usage, teach, role: 'fact' })),
    ...QUESTIONS.map(({ usage, teach, isMeasure }): Word => ({ usage, teach, role: isMeasure ? 'measure' : 'ask' })),
  ],
  parameters(objects) {
    const definitions = curveDefinitions({ objects });
    return [...new Set(definitions.flatMap((definition) => parametersOf(definition, [definition])))];
  },
  check,
  solver,
  grammar,
  wording: { say, introduce: introduceCurves, join: withSharedSubjects },
  mistakes,
  variants,
};
