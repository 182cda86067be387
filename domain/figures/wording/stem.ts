// A stem written by code: every fact of the spec, then the question.
import { InputError } from '../../input-error.js';
import { exactForm } from '../answers/exact-form.js';
import { formatNumber } from '../answers/format.js';
import { parseFigure } from '../language/parse-figure.js';
import { isCall } from '../language/terms.js';
import type { FigureSpec } from '../spec.js';
import type { Figure, SolvedFigure } from '../types.js';
import { readLayout } from './chain/layout.js';
import { introduceCurves } from './statements/curve-definitions.js';
import { askQuestion, describeFacts } from './statements/describe.js';
import { hiddenPoints, namingOf } from './statements/naming.js';
import { dimensionOf } from './statements/phrases.js';
import { describeUnnamed } from './statements/unnamed.js';
import { measureIfNumeric } from './terms.js';

const PLACES = ['whole number', 'tenth', 'hundredth', 'thousandth'];

export function plainStem(solved: SolvedFigure): string {
  const unnamed = describeUnnamed(solved.figure);
  const naming = namingOf(solved.figure);
  const sentences = unnamed
    ? [unnamed.statement, unnamed.question]
    : [...introduceCurves(solved, naming), ...describeFacts(naming, readLayout(solved).lines), askQuestion(naming)];
  return [...sentences, ...roundingNote(solved)].join(' ');
}

/**
 * The spec with its hidden points shown, where `plainStem` cannot state it without them; otherwise the spec itself.
 * A spec that does not parse is returned as it is, for the solver to report.
 */
export function nameHiddenPoints(spec: FigureSpec): FigureSpec {
  const figure = parsed(spec);
  if (!figure || describeUnnamed(figure)) return spec;
  const naming = namingOf(figure);
  describeFacts(naming);
  askQuestion(naming);
  if (naming.exposed.size === 0) return spec;
  const stillHidden = hiddenPoints(figure).filter((point) => !naming.exposed.has(point));
  const objects = spec.objects.filter((_, index) => !isCall(figure.objects[index], 'hidden'));
  return { ...spec, objects: stillHidden.length > 0 ? [...objects, `hidden(${stillHidden.join(', ')})`] : objects };
}

function parsed(spec: FigureSpec): Figure | undefined {
  try {
    return parseFigure(spec);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function roundingNote(solved: SolvedFigure): string[] {
  const { ask, spec } = solved.figure;
  const value = measureIfNumeric(solved, ask);
  const isRounded = value !== undefined && exactForm(value) === undefined;
  const decimals = spec.decimals ?? (isRounded ? formatNumber(value).split('.')[1]?.length : undefined);
  if (decimals === undefined) return [];
  const place = decimals === 0 && dimensionOf(ask) === 'angle' ? 'degree' : PLACES[decimals];
  return [`Round to ${place ? `the nearest ${place}` : `${decimals} decimal places`}.`];
}
