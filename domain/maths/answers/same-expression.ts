// Two expressions are equal when they have the same value wherever both have one.
import { seededRandom } from '../../random.js';
import { evaluateArithmetic } from '../expression/arithmetic.js';
import { evaluatePrecisely, subtract } from '../expression/operations.js';
import { parseTerm } from '../expression/parse-term.js';
import { preciseSign } from '../expression/precise.js';
import { lettersOf } from '../expression/read-expression.js';
import { subterms } from '../expression/terms.js';
import { isClose } from './intervals.js';

const POINTS = 24;
const LEAST_DEFINED = 3;

export function sameExpression(first: string, second: string): boolean {
  if (first === second) return true;
  const terms = [parseTerm(first), parseTerm(second)];
  const letters = terms.flatMap(lettersOf);
  if (letters.includes(undefined)) return false;
  if (letters.length === 0) {
    const [a, b] = terms.map((term) => evaluatePrecisely(term));
    if (a && b) return preciseSign(subtract(a, b)) === 0;
  }
  // √(x − 1000) has values only past the numbers that it names.
  const largest = Math.max(1, ...terms.flatMap(subterms).map((part) => (part.kind === 'number' ? part.value : 0)));
  const random = seededRandom('expression');
  let defined = 0;
  for (let index = 0; index < POINTS; index++) {
    const [scale, isPositive] = [index % 4 === 3 ? largest : 1, index < POINTS / 2];
    const point = new Map(
      letters.map((letter) => [letter, scale * (0.4 + 2.5 * random()) * (isPositive || random() < 0.4 ? 1 : -1)]),
    );
    const [a = Number.NaN, b = Number.NaN] = terms.map((term) => evaluateArithmetic(term, (name) => point.get(name)));
    if (!Number.isFinite(a - b)) continue;
    if (!isClose(a, b, 1e-8) && !(a * b === 0 && Math.abs(a - b) < 1e-11)) return false;
    defined++;
  }
  return defined >= LEAST_DEFINED;
}
