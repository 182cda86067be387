// When two specs are one problem to a student: the same givens and question, whatever the points are called, the
// order, the unit or the sketch. Legs of 6 and 8 are legs of 8 and 6.

import { OPERATIONS } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import type { Term } from '../../../expression/terms.js';
import { isCall, nameOf, subterms } from '../../../expression/terms.js';
import { figureSpecSchema } from '../../../spec.js';
import { attempt } from '../../graphs/analysis/formula.js';
import { parseFigure } from '../language/parse-figure.js';
import type { Figure } from '../types.js';

export type Statements = Pick<Figure, 'objects' | 'facts' | 'ask'>;

export interface Fingerprint {
  /** The words that it uses, which all its variants share. */
  family: string;
  givens: string;
}

export function fingerprintOf({ objects, facts, ask }: Statements): Fingerprint {
  const stated = [...objects.filter((object) => isCall(object, 'curve', 'conic')), ...facts];
  const words = [...stated, ask].flatMap(subterms).filter((term) => term.kind === 'call' && !OPERATIONS.has(term.name));
  const unnamed = (term: Term): string => printTerm(term).replace(/\b[A-Z]\d*'*(?![a-z])/g, 'P');
  return {
    family: [...new Set(words.map(nameOf))].sort().join(),
    givens: [...stated.map(unnamed).sort(), unnamed(ask)].join('; '),
  };
}

/** Undefined for anything but a spec that can be read. */
export function fingerprintOfSpec(stored: unknown): Fingerprint | undefined {
  const spec = figureSpecSchema.safeParse(stored).data;
  return spec && attempt(() => fingerprintOf(parseFigure(spec)));
}
