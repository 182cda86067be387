// A second reckoning of each numeric measure, from the raw values and by other formulas than the steps use.
import { evaluateArithmetic } from '../../expression/arithmetic.js';
import { argument, type Call, type Term } from '../../expression/terms.js';
import { COMPARISONS, isLabel, labelOf } from '../../text/prose.js';
import { comparisonIn } from './counts.js';
import { ascending, type Data, rowNamed, valuesIn } from './data.js';

const added = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const centre = (values: number[]): number =>
  ((values[(values.length - 1) >> 1] ?? 0) + (values[values.length >> 1] ?? 0)) / 2;

function measured(data: Data, term: Call, unit: string | undefined): number | undefined {
  const values = ascending(valuesIn(data.rows));
  const [count, half] = [values.length, values.length >> 1];
  const mean = added(values) / count;
  const five =
    data.kind === 'box'
      ? values
      : [values[0], centre(values.slice(0, half)), centre(values), centre(values.slice(-half)), values.at(-1)];
  const between = (from: number, to: number): number => (five[to] ?? 0) - (five[from] ?? 0);
  const variance = (): number => {
    const shifted = values.map((value) => value - (values[0] ?? 0));
    const squares = added(shifted.map((value) => value ** 2)) - added(shifted) ** 2 / count;
    return Math.max(0, squares) / (labelOf(argument(term, 0)) === 'sample' ? count - 1 : count);
  };
  const isSized = data.kind === 'pie' || (data.kind === 'amounts' && isLabel(term.args[0]));
  const part = (): number => {
    if (isLabel(term.args[0])) return rowNamed(data, argument(term, 0))[isSized ? 'value' : 'count'];
    const tests = term.args.map(comparisonIn);
    return values.filter((value) => tests.every(({ relation, bound }) => COMPARISONS[relation]?.holds(value, bound)))
      .length;
  };
  const share = (): number => part() / (isSized ? added(values) : count);
  const scaled = data.rows.find(({ label }) => label === data.scale?.label)?.value ?? added(values);
  const each = data.scale ? data.scale.count / scaled : 1;
  const run = (value: number): number => values.lastIndexOf(value) - values.indexOf(value);
  const formulas: Record<string, () => number | undefined> = {
    mean: () => mean,
    median: () => five[2],
    mode: () => [...new Set(values)].toSorted((a, b) => run(b) - run(a))[0],
    range: () => between(0, 4),
    quartile: () => five[evaluateArithmetic(argument(term, 0))],
    iqr: () => between(1, 3),
    mad: () => (2 * added(values.map((value) => Math.max(0, value - mean)))) / count,
    sd: () => Math.sqrt(variance()),
    variance,
    dataSum: () => added(values),
    dataCount: () => (isSized ? each * added(values) : count),
    countOf: () => each * part(),
    shareOf: () => share() * (unit === '%' ? 100 : 1),
    sectorAngle: () => 360 * share(),
    yAt: () => rowNamed(data, argument(term, 0)).y,
  };
  return formulas[term.name]?.();
}

export function confirms(data: Data, ask: Term, unit: string | undefined, value: number): boolean {
  const again = evaluateArithmetic(ask, (_, term) => (term.kind === 'call' ? measured(data, term, unit) : undefined));
  const size = Math.max(1, Math.abs(value), ...data.rows.map((row) => Math.abs(row.value) || 0));
  return Math.abs(again - value) <= 1e-9 * size;
}
