// Wrong values for any topic: its own solution worked again, with one or two of its operations done wrongly.
import { compute, constantValue, OPERATIONS, variablesIn } from '../expression/arithmetic.js';
import { displayTerm } from '../expression/display-term.js';
import { printTerm } from '../expression/print-term.js';
import { argument, argumentsOf, type Call, call, isCall, namesIn, numberTerm, type Term } from '../expression/terms.js';
import { exactTerm, tidied } from '../expression/tidy.js';
import { isolate } from '../steps/algebra.js';
import type { Step } from '../steps/step.js';
import { both, numbersIn, WEAKNESS, type WrongValue } from './candidate.js';

/** A calculation of the solution, in numbers alone. */
interface Line {
  term: Term;
  value: number;
  /** How later lines write its value. */
  result: string;
}

type Misstep = [rationale: string, value: (a: number, b: number) => number, rarity?: number];

/** One habit shows wherever it can, as in each square of a sum. */
interface Slip {
  at: Term[];
  misstep: Misstep;
}

const MOST_SLIPS = 40;
const MOST_PAIRED = 16;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-7 * Math.max(1, Math.abs(a));

function plain(term: Term): Term {
  if (term.kind !== 'call') return term;
  const args = term.args.map(plain);
  return isCall(term, 'calculate', 'deg') && args[0] ? args[0] : call(term.name === 'div' ? '/' : term.name, ...args);
}

/** The calculation that solves an equation in one letter. */
function solving(relation: Term): Term | undefined {
  const [letter, another] = variablesIn(relation);
  if (!isCall(relation, '=') || !letter || another) return undefined;
  if (namesIn(relation).filter((name) => name === letter).length === 1) return isolate(relation, letter);
  const [[b = 0, a = 0] = [], [d = 0, c = 0] = []] = relation.args.map((side) => {
    const [start, next, far] = [compute(side, () => 0), compute(side, () => 1), compute(side, () => 7)];
    return isNear(far, start + 7 * (next - start)) ? [start, next - start] : [Number.NaN];
  });
  if (!Number.isFinite(a + b + c + d)) return undefined;
  const less = (x: number, y: number): Term => tidied(call('-', exactTerm(x), exactTerm(y)));
  return tidied(a > c ? call('/', less(d, b), less(a, c)) : call('/', less(b, d), less(c, a)));
}

function linesOf(steps: Step[]): Line[] {
  const lines: Line[] = [];
  for (const { claim, from = [], working = [] } of steps) {
    const [only, another] = isCall(claim, 'both', 'either') ? claim.args : [claim];
    if (!isCall(only, '=') || another) continue;
    const [left, right] = [plain(argument(only, 0)), plain(argument(only, 1))];
    const isWorking = (term: Term | undefined): term is Call =>
      term?.kind === 'call' && Number.isFinite(constantValue(term)) && printTerm(term) !== printTerm(right);
    const term =
      [left, ...working.map(plain)].find(isWorking) ?? [...from, only].map(plain).map(solving).find(isWorking);
    const value = term ? compute(term) : Number.NaN;
    // A line that only carries on from the one before is no new calculation.
    if (term && !isNear(value, lines.at(-1)?.value ?? Number.NaN))
      lines.push({ term, value, result: printTerm(isNear(value, compute(right)) ? right : exactTerm(value)) });
  }
  return lines;
}

function shown(term: Term): string {
  const value = Number(compute(term).toPrecision(12));
  const text = displayTerm(term.kind === 'call' && isNear(value, Number(value.toFixed(2))) ? numberTerm(value) : term);
  return text.length > 16 ? 'one part' : /^\S+ [+−] /.test(text) ? `(${text})` : text;
}

/** A fraction or a surd is one number to whoever reads it. */
const isWritten = (term: Term): boolean => /^(?:\d+\/\d+|(?:\d+\*)?sqrt\(\d+\)(?:\/\d+)?)$/.test(printTerm(term));

const RADIANS = Math.PI / 180;

function misstepsAt(term: Term): Misstep[] {
  if (term.kind === 'name') return term.name === 'pi' ? [['Leaves out π.', () => 1, 0.5]] : [];
  if (term.kind === 'number') return term.value < 0 ? [[`Loses the sign of ${shown(term)}.`, () => -term.value]] : [];
  const [first = term, second = numberTerm(0)] = term.args;
  const [x, y] = [shown(first), shown(second)];
  const arePlain = /^[−\d./]+$/.test(x + y);
  switch (term.name) {
    case 'neg':
      return [[`Loses the minus sign of ${displayTerm(term)}.`, (a) => a]];
    case '+':
      return [
        [`Subtracts ${y} instead of adding it.`, (a, b) => a - b],
        [`Forgets to add ${y}.`, (a) => a, 0.2],
        [`Leaves ${x} out of the sum.`, (_, b) => b, 0.4],
        ...(arePlain ? [[`Multiplies ${x} by ${y} instead of adding.`, (a, b) => a * b, 0.9] satisfies Misstep] : []),
      ];
    case '-':
      return [
        [`Adds ${y} instead of subtracting it.`, (a, b) => a + b],
        [`Forgets to subtract ${y}.`, (a) => a, 0.2],
        [`Subtracts ${x} and ${y} in the wrong order.`, (a, b) => b - a, 0.2],
      ];
    case '*':
      return [
        ...(arePlain ? [[`Adds ${x} and ${y} instead of multiplying.`, (a, b) => a + b, 0.2] satisfies Misstep] : []),
        [`Forgets to multiply by ${x}.`, (_, b) => b, 0.4],
        [`Forgets to multiply by ${y}.`, (a) => a, 0.8],
        [`Divides by ${y} instead of multiplying.`, (a, b) => a / b, 0.5],
        ...(isCall(second, '+', '-') ? [firstTermOnly(second)] : []),
      ];
    case '/':
      return [
        [`Forgets to divide by ${y}.`, (a) => a],
        [`Multiplies by ${y} instead of dividing.`, (a, b) => a * b, 0.1],
        [`Divides ${y} by ${x}, which is the wrong way round.`, (a, b) => b / a, 0.3],
        [`Subtracts ${y} instead of dividing by it.`, (a, b) => a - b, 0.9],
      ];
    case '^':
      return [
        [y === '2' ? 'Doubles instead of squaring.' : 'Multiplies by the exponent.', (a, b) => a * b],
        [y === '2' ? 'Forgets to square.' : 'Overlooks the exponent.', (a) => a, 0.2],
        ['Takes an even power of a negative number to be negative.', (a, b) => Math.sign(a) * Math.abs(a ** b)],
        [`Uses one factor of ${x} too many.`, (a, b) => (b > 2 ? a ** (b + 1) : Number.NaN), 0.6],
        [`Uses one factor of ${x} too few.`, (a, b) => (b > 2 ? a ** (b - 1) : Number.NaN), 0.4],
      ];
    case 'sqrt':
      return [
        ['Forgets the square root.', (a) => a],
        ['Halves instead of taking the square root.', (a) => a / 2, 0.3],
      ];
    case 'sind':
    case 'cosd':
    case 'tand':
      return [
        ['Has the calculator set to radians.', (a) => OPERATIONS.get(term.name)?.apply(a / RADIANS) ?? Number.NaN, 0.2],
      ];
    default:
      return [];
  }
}

function firstTermOnly(sum: Call): Misstep {
  const head = compute(argument(sum, 0));
  return ['Multiplies only the first term in the brackets.', (a, b) => a * head + b - head];
}

/** Two slips in one operation, or with one number, cannot be told as two. */
const clash = (a: Slip, b: Slip): boolean =>
  a.at.some((term) => b.at.includes(term)) ||
  numbersIn(a.misstep[0]).some((number) => numbersIn(b.misstep[0]).includes(number));

/** `givens` are the numbers of the problem: a result that is also one of them cannot be followed into later lines. */
export function slipsInSteps(steps: Step[], key: number, givens: number[]): WrongValue[] {
  const all = linesOf(steps);
  const goal = all.findLastIndex(({ value }) => isNear(value, key));
  const uses = new Map<Term, Line>();
  const slips: Slip[] = [];
  const visited = new Set<Line>();
  const visit = (term: Term, index: number): void => {
    const source = all
      .slice(0, index)
      .findLast(({ value, result }) =>
        term.kind === 'number' ? isNear(value, term.value) : result === printTerm(term),
      );
    if (source && ![1, 2, ...givens].some((given) => isNear(given, source.value))) {
      uses.set(term, source);
      if (!visited.has(source)) visit(source.term, all.indexOf(source));
      visited.add(source);
      return;
    }
    if (term !== all[index]?.term && isWritten(term)) return;
    for (const misstep of misstepsAt(term)) {
      const habit = slips.find((slip) => slip.misstep[0] === misstep[0] && !/\d|part/.test(misstep[0]));
      if (habit) habit.at.push(term);
      else slips.push({ at: [term], misstep });
    }
    for (const part of isCall(term, '^') ? [argument(term, 0)] : argumentsOf(term)) visit(part, index);
  };
  const last = all[goal];
  if (!last) return [];
  visit(last.term, goal);

  const worked = (term: Term, made: Slip[]): number => {
    const source = uses.get(term);
    if (source) return worked(source.term, made);
    const operands = argumentsOf(term).map((part) => worked(part, made));
    const misstep = made.find(({ at }) => at.includes(term))?.misstep[1];
    if (misstep) return misstep(operands[0] ?? 0, operands[1] ?? 0);
    return term.kind === 'call' ? (OPERATIONS.get(term.name)?.apply(...operands) ?? Number.NaN) : compute(term);
  };
  const rarity = ({ misstep }: Slip): number => misstep[2] ?? 0;
  const outcome = (made: Slip[]): WrongValue => ({
    value: worked(last.term, made),
    rationale: made.map(({ misstep }) => misstep[0]).reduce(both),
    weakness: (made.length > 1 ? WEAKNESS.twoSlips : WEAKNESS.slip) + Math.max(...made.map(rarity)),
  });
  const isWrong = ({ value }: WrongValue): boolean => Number.isFinite(value) && !isNear(value, key);
  const singles = slips
    .filter((slip) => !/one part.*one part/.test(slip.misstep[0]) && isWrong(outcome([slip])))
    .sort((a, b) => rarity(a) - rarity(b))
    .slice(0, MOST_SLIPS);
  const pairs = singles
    .slice(0, MOST_PAIRED)
    .filter((slip) => rarity(slip) < 0.5)
    .flatMap((slip, index, some) =>
      some.slice(0, index).flatMap((other) => (clash(other, slip) ? [] : [[other, slip]])),
    );
  return [...singles.map((slip) => [slip]), ...pairs].map(outcome).filter(isWrong);
}
