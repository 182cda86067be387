// A probability or a count of named events, with its working and its mistakes.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { fractionTerm, sumOf } from '../../expression/rational.js';
import { type Call, call, nameTerm } from '../../expression/terms.js';
import type { Unsolved } from '../../topic.js';
import { type Finding, type Mistake, over, stepTo, type Write } from './finding.js';
import { Derivation, type Derived } from './set-rules.js';
import { eventMask, type Mask, quantityOf, type Sets, setWords, solvedRegions } from './sets.js';

function slipsIn({ from: [up, down], isProduct }: Derived, nameOf: (each: Derived) => string): Mistake[] {
  const values = [...up, ...down].map(({ value }) => value);
  const product = values.reduce((result, value) => result.mul(value), new Fraction(1));
  if (values.length === 0) return [];
  const result = sumOf(up.map(({ value }) => value)).sub(sumOf(down.map(({ value }) => value)));
  if (isProduct) {
    return [
      down.length > 0 ? ['Multiplies the two probabilities.', product] : ['Adds the probabilities.', result],
      ['Subtracts one probability from the other.', values[0]?.sub(values[1] ?? 0).abs()],
    ];
  }
  return [
    ...down.map((each): Mistake => [`Does not take away ${nameOf(each)}.`, result.add(each.value)]),
    ...down.map((each): Mistake => [`Takes away ${nameOf(each)} twice.`, result.sub(each.value)]),
    ['Adds everything.', sumOf(values)],
  ];
}

export function findInSets(sets: Sets, ask: Call, write: Write): Finding | Unsolved {
  const { all, isCounted } = sets;
  const { sizeOf, fault } = solvedRegions(sets);
  if (fault) return { outcome: 'contradictory', reason: fault };
  if (ask.name === 'members' && !isCounted)
    throw new InputError('To count members, give numbers of members, or ask for expected(EVENT, TIMES).');
  const asked = quantityOf(sets, ask);
  const derivation = new Derivation(sets, ask, [asked]);
  const isRatio = isCounted && ask.name === 'P';
  const wanted = (isRatio ? [{ mask: asked.mask }, { mask: asked.given ?? all }] : [asked]).map((quantity) =>
    derivation.get(quantity),
  );
  const [top, bottom] = [sizeOf(asked.mask), ask.name === 'P' ? sizeOf(asked.given ?? all) : 1];
  if (bottom !== undefined && Math.abs(bottom) < 1e-9)
    return { outcome: 'contradictory', reason: 'The condition never holds.' };
  const [first, second] = wanted;
  if (!first || !wanted.every((each) => !!each)) {
    if (top !== undefined && bottom !== undefined)
      throw new InputError(`No usual rule leads from the facts to ${setWords(ask)}.`);
    return {
      outcome: 'underdetermined',
      reason: `The facts do not fix ${setWords(ask)}. Say whether the events are independent or mutually exclusive, or give their overlap.`,
    };
  }
  const value = second ? first.value.div(second.value) : first.value;
  // A conditional probability may be known while its parts are not, as the complement of a given one is.
  const isComplement = asked.given !== undefined && !isCounted && first.cost < 2 && !first.isProduct;
  if (!isComplement && !(Math.abs((top ?? Number.NaN) / (bottom ?? Number.NaN) - value.valueOf()) < 1e-7))
    throw new InputError('Two ways of working it out disagree.');

  const nameOf = ({ quantity }: Derived): string => derivation.nameOf(quantity);
  const steps = derivation.steps(wanted, write);
  if (second)
    steps.push(
      stepTo(
        'Divide',
        setWords(ask),
        write(value),
        call('/', nameTerm(nameOf(first)), nameTerm(nameOf(second))),
        call('/', fractionTerm(first.value), fractionTerm(second.value)),
      ),
    );
  if (steps.length === 0) steps.push(stepTo('It is given', setWords(ask), write(value)));

  const size = (mask: Mask): Fraction | undefined => derivation.get({ mask })?.value;
  const inUnits = (amount: Fraction | undefined): Fraction | undefined => (isRatio ? over(amount, size(all)) : amount);
  const [a, b] = [size(eventMask(all, 0)), sets.names.length > 1 ? size(eventMask(all, 1)) : undefined];
  const event = ask.args[0] && quantityOf(sets, call('P', ask.args[0])).mask;
  const whole = ask.name === 'P' ? new Fraction(1) : size(all);
  const ofCondition: Mistake[] =
    event === undefined || asked.given === undefined
      ? []
      : [
          ['Ignores the condition.', inUnits(size(event))],
          ['Finds the probability that both happen.', inUnits(size(asked.mask))],
          ['Swaps the event and the condition.', over(size(asked.mask), size(event))],
          [
            'Divides the probability of the whole event by that of the condition.',
            over(size(event), size(asked.given)),
          ],
        ];
  const mistakes: Mistake[] = [
    ...ofCondition,
    ...slipsIn(first, nameOf).map(
      ([rationale, amount]): Mistake => [rationale, second ? over(amount, second.value) : amount],
    ),
    ['Finds the opposite of what was asked.', whole?.sub(value)],
    [
      'Leaves those in neither set out of the total.',
      isRatio && asked.given === undefined ? over(first.value, size(all - 1)) : undefined,
    ],
    [`Multiplies the probabilities of the two events.`, isCounted ? undefined : b && a?.mul(b)],
    ...sets.givens
      .filter(({ given }) => given !== undefined)
      .map(({ term, value }): Mistake => [`Answers another question: this is ${setWords(term)}.`, value]),
    ...derivation
      .all()
      .filter(({ quantity }) => quantity.mask !== all)
      .slice(0, 10)
      .map((each): Mistake => [`${isRatio ? 'Uses' : 'Gives'} ${nameOf(each)}.`, inUnits(each.value)]),
    ['Compares the event with its complement.', ask.name === 'P' ? over(value, new Fraction(1).sub(value)) : undefined],
    ['Takes it that the event is as likely as not.', ask.name === 'P' ? new Fraction(1, 2) : undefined],
  ];
  return { value, steps, mistakes };
}
