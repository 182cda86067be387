// When two specs are one problem to a student: the same givens and question, whatever the points are called, the
// order, the unit or the sketch. Legs of 6 and 8 are legs of 8 and 6.

import { OPERATIONS } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { nameOf, subterms, type Term } from '../../../expression/terms.js';
import type { Fingerprint } from '../../../topic.js';
import { isDefinition } from '../language/words.js';
import type { Figure } from '../types.js';

export type Statements = Pick<Figure, 'objects' | 'facts' | 'ask'>;

export function fingerprintOf({ objects, facts, ask }: Statements): Fingerprint {
  const stated = [...objects.filter(isDefinition), ...facts];
  const words = [...stated, ask].flatMap(subterms).filter((term) => term.kind === 'call' && !OPERATIONS.has(term.name));
  const unnamed = (term: Term): string => printTerm(term).replace(/\b[A-Z]\d*'*(?![a-z])/g, 'P');
  return {
    family: [...new Set(words.map(nameOf))].sort().join(),
    givens: [...stated.map(unnamed).sort(), unnamed(ask)].join('; '),
  };
}
