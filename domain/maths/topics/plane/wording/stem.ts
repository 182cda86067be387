// A stem written by code: every fact of the spec, then the question.

import { isCall } from '../../../expression/terms.js';
import { attempt } from '../../../solver/decline.js';
import type { FigureSpec } from '../../../spec.js';
import { parseFigure } from '../language/parse-figure.js';
import type { Extension, SolvedFigure } from '../types.js';
import { readLayout } from './chain/layout.js';
import { roundingNote } from './key-rounding.js';
import { askQuestion, describeFacts } from './statements/describe.js';
import { hiddenPoints, namingOf } from './statements/naming.js';
import { describeUnnamed } from './statements/unnamed.js';

export function plainStem(solved: SolvedFigure, withFigure = true): string {
  const unnamed = describeUnnamed(solved.figure, withFigure);
  const naming = namingOf(solved.figure, { withFigure });
  const sentences = unnamed
    ? [unnamed.statement, unnamed.question]
    : [
        ...(solved.figure.extension.wording?.introduce(solved, naming) ?? []),
        ...describeFacts(naming, readLayout(solved).lines),
        askQuestion(naming),
      ];
  return [...sentences, ...roundingNote(solved)].join(' ');
}

/**
 * The spec with its hidden points shown, where `plainStem` cannot state it without them; otherwise the spec itself.
 * A spec that does not parse is returned as it is, for the solver to report.
 */
export function nameHiddenPoints(spec: FigureSpec, extension?: Extension): FigureSpec {
  const figure = attempt(() => parseFigure(spec, extension));
  if (!figure || describeUnnamed(figure)) return spec;
  const naming = namingOf(figure);
  describeFacts(naming);
  askQuestion(naming);
  if (naming.exposed.size === 0) return spec;
  const stillHidden = hiddenPoints(figure).filter((point) => !naming.exposed.has(point));
  const objects = spec.objects.filter((_, index) => !isCall(figure.objects[index], 'hidden'));
  return { ...spec, objects: stillHidden.length > 0 ? [...objects, `hidden(${stillHidden.join(', ')})`] : objects };
}
