// The one unknown number among the data.
import { InputError } from '../../../input-error.js';
import { chained, decimalTerm, rationalOf } from '../../expression/rational.js';
import {
  argument,
  type Call,
  call,
  isCall,
  nameTerm,
  numberTerm,
  replaced,
  subterms,
  type Term,
} from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import type { Unsolved } from '../../topic.js';
import { countIn, type Data, dataFrom, numberOf, sumIn, total } from './data.js';
import { type Finding, type Mistake, numeric, sumTerm, worked } from './finding.js';

export const dataWith = (terms: Call[], values: Record<string, Term>): Data =>
  dataFrom(terms.map((term) => call(term.name, ...term.args.map((part) => replaced(part, values)))));

/** `constant + factor × letter`. */
function linear(constant: number, factor: number, letter: string): Term {
  const multiple = factor === 1 ? nameTerm(letter) : call('*', numberTerm(factor), nameTerm(letter));
  return factor === 0 ? numberTerm(constant) : chained('+', [...(constant ? [numberTerm(constant)] : []), multiple]);
}

export function findMissing(terms: Call[], letter: string, facts: Term[]): (Finding & { value: Term }) | Unsolved {
  const hasLetter = (term: Term): boolean =>
    subterms(term).some((part) => part.kind === 'name' && part.name === letter);
  const isCurved = (term: Term): boolean =>
    isCall(term, '*')
      ? term.args.every(hasLetter)
      : isCall(term, '/')
        ? hasLetter(argument(term, 1))
        : term.kind === 'call' && !isCall(term, '+', '-', 'neg') && hasLetter(term);
  const isInBoth = terms.some((term) => term.name !== 'data' && term.args.filter(hasLetter).length > 1);
  if (isInBoth || terms.flatMap(({ args }) => args.flatMap(subterms)).some(isCurved))
    throw new InputError(`The data must be linear in ${letter}.`);

  const [none, one] = [dataWith(terms, { [letter]: numberTerm(0) }), dataWith(terms, { [letter]: numberTerm(1) })];
  if (['box', 'scatter'].includes(none.kind)) throw new InputError('Data in this form cannot have an unknown.');
  const [sum, count] = [sumIn(none.rows), countIn(none.rows)];
  const [sumRate, countRate] = [total([sumIn(one.rows), -sum]), countIn(one.rows) - count];
  const given = (name: string): number | undefined => {
    const fact = facts.find((each) => isCall(argument(each, 0), name));
    return fact && numberOf(argument(fact, 1));
  };
  const known = none.rows.filter(
    (row, index) => row.value === one.rows[index]?.value && row.count === one.rows[index]?.count,
  );

  /** From `have + rate × letter = needed`. */
  const rest = (steps: Step[], needed: number, have: number, rate: number, mistakes: Mistake[], unit?: string) => {
    if (rate === 0)
      return {
        outcome: needed === have ? 'underdetermined' : 'contradictory',
        reason: `No one value of ${letter} fits the facts.`,
      } as const;
    const gap = call('-', numberTerm(needed), numberTerm(have));
    const last = worked(
      rate === 1 ? 'Subtract' : `Solve for ${letter}`,
      letter,
      rate === 1 ? gap : call('/', gap, numberTerm(rate)),
    );
    const value = numeric(last.value);
    const common: Mistake[] = [
      ['Does not divide at the last step.', needed - have],
      ['Gives the total of the known numbers.', have],
      ['Gives the total that is needed.', needed],
      [
        'Leaves a known number out of the total.',
        value + (countRate ? (known.at(-1)?.count ?? 0) : sumIn(known.slice(-1))) / rate,
      ],
      ['Counts a known number twice.', value - (countRate ? (known[0]?.count ?? 0) : sumIn(known.slice(0, 1))) / rate],
    ];
    return { value: last.value, steps: [...steps, last], mistakes: [...mistakes, ...common], unit };
  };
  const knownSum = worked(
    'Add what is known',
    'known total',
    sumTerm(
      none.rows
        .map((row) => total([row.value * row.count]))
        .filter(Boolean)
        .concat(sum ? [] : [0]),
    ),
  );

  if (none.whole) {
    const mistakes: Mistake[] = [
      ['Takes the sectors to be equal.', none.whole / none.rows.length],
      ['Takes the whole to be a half turn.', none.whole === 360 && sum < 180 ? (180 - sum) / sumRate : undefined],
    ];
    const mark = none.whole === 100 ? '%' : '°';
    return rest(
      [{ rule: `The sectors add up to ${none.whole}${mark}` }, knownSum],
      none.whole,
      sum,
      sumRate,
      mistakes,
      '',
    );
  }
  const [wantedMean, wantedCount, wantedSum] = [given('mean'), given('dataCount'), given('dataSum')];
  if (countRate !== 0 && wantedCount !== undefined)
    return rest(
      [
        worked(
          'Add the known frequencies',
          'known total',
          sumTerm(
            none.rows
              .map((row) => row.count)
              .filter(Boolean)
              .concat(count ? [] : [0]),
          ),
        ),
      ],
      wantedCount,
      count,
      countRate,
      [],
      '',
    );
  if (Number.isNaN(sum))
    return { outcome: 'underdetermined', reason: `Nothing fixes ${letter}: give the total frequency.` };
  if (wantedSum !== undefined) return rest([knownSum], wantedSum, sum, sumRate, [], countRate ? '' : undefined);
  if (wantedMean === undefined)
    throw new InputError(`To find ${letter}, give the mean, the sum or the total frequency.`);

  const needed = worked(
    'Multiply the mean by the number of values',
    'total',
    call('*', numberTerm(wantedMean), numberTerm(count)),
  );
  if (countRate === 0) {
    const knownMean = sumIn(known) / countIn(known);
    const parts = none.rows
      .filter((row) => row.value !== 0)
      .map((row) => (row.count > 1 ? call('*', numberTerm(row.value), numberTerm(row.count)) : numberTerm(row.value)));
    const adding =
      parts.length > 0 ? [worked('Find the total of what is known', 'known total', chained('+', parts))] : [];
    return rest([needed, ...adding], numeric(needed.value), sum, sumRate, [
      ['Gives the mean itself.', wantedMean],
      ['Takes the mean to lie halfway between the unknown and the mean of the rest.', 2 * wantedMean - knownMean],
      ['Gives the mean of the known values.', knownMean],
      ['Multiplies the mean by one too few.', Math.abs(wantedMean * (count - 1) - sum) / sumRate],
      ['Multiplies the mean by one too many.', (wantedMean * (count + 1) - sum) / sumRate],
    ]);
  }
  const rate = decimalTerm(rationalOf(numberTerm(wantedMean)).mul(countRate));
  const [top, bottom] = [linear(sum, sumRate, letter), linear(count, countRate, letter)];
  const steps: Step[] = [
    {
      rule: 'The mean is the sum of the values over the total frequency',
      claim: call('=', call('/', top, bottom), numberTerm(wantedMean)),
    },
    { rule: 'Multiply out', claim: call('=', top, linear(numeric(needed.value), numeric(rate), letter)) },
  ];
  const lead = total([sumRate, -numeric(rate)]);
  const mistakes: Mistake[] = [
    [`Leaves ${letter} out of the total frequency.`, Math.abs((numeric(needed.value) - sum) / sumRate)],
    ['Gives the total frequency.', count + (numeric(needed.value) - sum) / lead],
    ['Gives the mean of the known frequencies.', count / known.length],
  ];
  return lead > 0
    ? rest(steps, numeric(needed.value), sum, lead, mistakes, '')
    : rest(steps, sum, numeric(needed.value), Math.abs(lead), mistakes, '');
}
