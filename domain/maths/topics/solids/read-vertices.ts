// Which corner has which letter, where a problem's words settle it.
import { need } from '../../formulas/scan.js';
import type { Clauses } from './clauses.js';
import type { Mention } from './phrases.js';

/** The base's vertices in order, then those above them. Undefined where none is named. */
export function verticesIn({ notes, givens }: Clauses, solid: Mention): string[] | undefined {
  const runs = notes.flatMap((note) => (note.is === 'vertices' ? note.names : []));
  const above = notes.find((note) => note.is === 'above');
  const [all, base] = [runs.find(({ length }) => length > 4), runs.find(({ length }) => length === 4)];
  if (!all && !base) return undefined;
  const names = [...need(all)];
  need(new Set(names).size === names.length && runs.every((run) => run === all || run === base));
  if (solid.word === 'pyramid') {
    const square = [...need(base ?? /ABCD|PQRS/.exec(/^[A-E]+$/.test(names.join('')) ? '' : names.join(''))?.[0])];
    const [apex, another] = names.filter((name) => !square.includes(name));
    need(names.length === 5 && !another && (!above || above.upper === apex));
    return [...square, need(apex), ...(above?.lower ? [above.lower] : [])];
  }
  const isEdge = (word: string): boolean => {
    const [a = 0, b = 0] = (word.match(/[A-Z]/g) ?? []).map((name) => names.indexOf(name)).sort();
    return word.startsWith('length(') && (b - a === 4 || (a < 4 === b < 4 && (b - a) % 2 === 1));
  };
  need(names.length === 8 && (!base || all?.startsWith(base)));
  // Books letter the top in different orders, so a diagonal or a bare "width" could be another book's edge.
  need(
    above
      ? names.indexOf(above.upper) === names.indexOf(above.lower) + 4
      : givens.every(({ word }) => isEdge(word) || (solid.word === 'cube' && !word.includes('('))),
  );
  return names;
}
