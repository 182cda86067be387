// The roots that really satisfy an equation, and a second search for any that were missed.
import { evaluateArithmetic } from '../../../expression/arithmetic.js';
import { call, nameTerm, numberTerm, replaced, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import { type Board, shown } from '../board.js';
import { compare, numberAt, seededPoints, unconfirmed } from '../evaluate.js';
import { attempt } from '../exact/ratio.js';
import { simplest } from '../exact/write.js';
import { dividesByLetter } from '../expressions/spread.js';
import { equation, has, mentions, sides } from '../shapes.js';
import { inOrder, isBars, isRoot, possibleRoots, type Roots, specialValues } from './roots.js';

export function checkedRoots(board: Board, given: Term, letter: string): Roots {
  const [left, right] = sides(given);
  const excluded = inOrder(specialValues(given, letter));
  if (excluded.length > 0)
    board.write(`No denominator may be 0, so ${letter} cannot be ${excluded.map(shown).join(' or ')}`);
  const found = possibleRoots(board, given, letter);
  if (found === 'any') {
    if (!board.isFaulty && seededPoints([letter], 3).some((point) => compare(left, right, point)))
      unconfirmed('"every number"');
    return found;
  }
  const possible = inOrder(found);
  if (board.isFaulty) return possible;
  board.tried.push(...possible.map((root) => ({ [letter]: numberAt(root) })));
  const mayGain = has(given, (part) => (isRoot(part) || isBars(part)) && mentions(part, letter));
  const roots = possible.filter((root) => {
    const sign = compare(left, right, { [letter]: root });
    if (sign !== 0 && !mayGain && !dividesByLetter(given)) unconfirmed(equation(nameTerm(letter), root));
    if (sign !== 0) board.errs('Keeps a root that does not satisfy the original equation.', WEAKNESS.proposed);
    if (sign === undefined)
      board.write(`The original equation has no value at ${shown(root)}, so that root is extraneous`);
    else if (mayGain) {
      const [first, second] = [left, right].map((side) => {
        const substituted = replaced(side, { [letter]: root });
        return shown(attempt(() => simplest(substituted, board.style)) ?? substituted);
      });
      const verdict =
        sign === 0
          ? `Both sides are ${second}, so it checks`
          : `The sides are ${first} and ${second}, so it is extraneous`;
      board.write(`Try ${shown(root)} in the original equation. ${verdict}`);
    }
    return sign === 0;
  });
  confirmNoneMissed(
    call('-', left, right),
    letter,
    [...roots, ...excluded].map((root) => numberAt(root)),
  );
  return roots;
}

const GRID = Array.from({ length: 81 }, (_, index) => Math.sinh((index - 40.37) / 5));

/** The sides can change places only at a root or a pole. */
function confirmNoneMissed(gap: Term, letter: string, known: number[]): void {
  const inX = replaced(gap, { [letter]: nameTerm('x') });
  const signs = GRID.map((value) => Math.sign(evaluateArithmetic(inX, () => value)));
  for (const [index, from] of GRID.entries()) {
    const to = GRID[index + 1] ?? from;
    if ((signs[index] ?? 0) * (signs[index + 1] ?? 0) !== -1 || known.some((root) => root >= from && root <= to))
      continue;
    // Floating point may have lost the sign, and a stretch where a radical has no value may lie between.
    const exact = [from, (from + to) / 2, to].map((value) => compare(inX, numberTerm(0), { x: numberTerm(value) }));
    if (exact[0] !== exact[2] && !exact.includes(undefined)) unconfirmed('that was found');
  }
}
