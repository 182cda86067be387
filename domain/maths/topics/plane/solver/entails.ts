import { InputError } from '../../../../input-error.js';
import type { Term } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { parseFigure } from '../language/parse-figure.js';
import { type Extension, NO_EXTENSION } from '../types.js';
import { compileModel, compileRows } from './compile.js';
import { canFail } from './counterexample.js';
import { arcFacts } from './inspect.js';
import type { GeometryScope, Model } from './model.js';
import { allowForRounding, roundedFacts } from './rounded.js';
import { satisfies } from './scales.js';
import { createScope } from './scope.js';
import { newSearch, placements } from './search.js';

interface Sample {
  scope: GeometryScope;
  model: Model;
  figures: Float64Array[];
}

/** Callers ask many questions of one spec in a row, and the figures are the same for each. */
let latest: { text: string; sample: Sample } | undefined;

function sampleOf(spec: FigureSpec, extension: Extension): Sample {
  const text = JSON.stringify(spec);
  if (latest?.text === text && latest.sample.model.figure.extension === extension) return latest.sample;
  const scope = createScope(parseFigure(spec, extension));
  let search = newSearch(compileModel(scope), 0);
  let figures = [...placements(search)];
  const relaxed = figures.length === 0 ? allowForRounding(search, scope, roundedFacts(search.model)) : undefined;
  if (relaxed) {
    search = newSearch(relaxed, 0);
    figures = [...placements(search)];
  }
  latest = { text, sample: { scope, model: search.model, figures: search.budget.left > 0 ? figures : [] } };
  return latest.sample;
}

/**
 * Whether the fact holds in every figure that satisfies the spec. False for a spec that cannot be read or satisfied,
 * and for a fact that names what the spec lacks.
 */
export function entails(spec: FigureSpec, fact: Term, extension = NO_EXTENSION): boolean {
  try {
    const { scope, model, figures } = sampleOf(spec, extension);
    // The fact may bring variables of its own, which must not join the shared layout.
    const own = createScope(model.figure);
    Object.assign(own.layout, structuredClone(scope.layout));
    const rows = [fact, ...arcFacts(fact)].flatMap((part) => compileRows(own, () => own.conditions(part), -1));
    if (figures.length === 0 || !figures.every((variables) => satisfies(rows, own.layout, variables))) return false;
    return !canFail(newSearch(model, 0), rows);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
