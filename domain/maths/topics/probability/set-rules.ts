// The shortest way from the facts about named events to each other quantity, by the rules that are taught.
import Fraction from 'fraction.js';
import { chained, fractionTerm, sumOf } from '../../expression/rational.js';
import { call, isCall, nameTerm, subterms, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { listed } from '../../text/prose.js';
import { plainLabel } from './event-words.js';
import { stepTo, type Write } from './finding.js';
import { eventMask, type Mask, maskOf, pairsOf, type Quantity, regionsIn, type Sets, setWords } from './sets.js';

/** The two sides have equal sums, or with `isProduct` equal products. */
interface Rule {
  says: string;
  sides: [Quantity[], Quantity[]];
  isProduct?: boolean;
}

export interface Derived {
  quantity: Quantity;
  value: Fraction;
  cost: number;
  says?: string;
  isProduct?: boolean;
  /** What is added and what is taken away, or what multiplies and what divides. */
  from: [Derived[], Derived[]];
}

const keyFor = ({ mask, given }: Quantity): string => `${mask}|${given}`;

/** Every set that has a short name, and its name. The problem's own come first. */
function namesOf(sets: Sets, terms: Term[]): { names: Map<Mask, string>; meets: Mask[] } {
  const { all } = sets;
  const names = new Map<Mask, string>();
  let meets: [Mask, string[]][] = [[all, []]];
  for (const [index, label] of sets.names.map(plainLabel).entries()) {
    const event = eventMask(all, index);
    meets = meets.flatMap(([mask, words]): [Mask, string[]][] => [
      [mask, words],
      [mask & event, [...words, label]],
      [mask & ~event, [...words, `not ${label}`]],
    ]);
  }
  const name = (mask: Mask, words: string): void => void (names.has(mask) || names.set(mask, words));
  for (const term of terms) name(maskOf(sets, term), setWords(term));
  for (const [mask, words] of meets) name(mask, words.join(' and '));
  for (const [mask, words] of meets)
    name(all ^ mask, words.map((word) => `not ${word}`.replace('not not ', '')).join(' or '));
  return { names, meets: meets.map(([mask]) => mask) };
}

function rulesOf(sets: Sets, named: Mask[], meets: Mask[], conditionals: Quantity[]): Rule[] {
  const { all, isCounted } = sets;
  const of = (...masks: Mask[]): Quantity[] => masks.map((mask) => ({ mask }));
  const events = sets.names.map((_, index) => eventMask(all, index));
  const withComplements = (masks: Mask[]): Mask[] => masks.flatMap((mask) => [mask, all ^ mask]);
  const [a = 0, b = 0, c = 0] = events;
  const sum = (says: string, left: Mask[], right: Mask[]): Rule => ({ says, sides: [of(...left), of(...right)] });
  const conditioned = conditionals.flatMap(({ mask, given = all }) => [
    { mask, given },
    { mask: given ^ mask, given },
  ]);
  const independence = sets.independent.flatMap((group) => {
    const masks = group.map((index) => eventMask(all, index));
    const combos = [...pairsOf(masks), ...(masks.length === 3 ? [masks] : [])].flatMap((some) =>
      some.reduce<Mask[][]>(
        (picks, mask) =>
          picks.flatMap((pick) => [
            [...pick, mask],
            [...pick, all ^ mask],
          ]),
        [[]],
      ),
    );
    return combos.map(
      (parts): Rule => ({
        says: 'The events are independent',
        sides: [of(parts.reduce((x, y) => x & y)), of(...parts)],
        isProduct: true,
      }),
    );
  });
  return [
    ...named.map((mask) =>
      sum(
        isCounted ? 'Everyone is either in a set or outside it' : 'An event and its complement add up to 1',
        [all],
        [mask, all ^ mask],
      ),
    ),
    ...pairsOf(events).map(([x, y]) => sum('By the addition rule', [x | y, x & y], [x, y])),
    ...(c ? [sum('By the addition rule', [a | b | c, a & b, a & c, b & c], [a, b, c, a & b & c])] : []),
    ...independence,
    ...conditioned.map(
      (each): Rule => ({
        says: 'By the rule for conditional probability',
        sides: [of(each.mask), [{ mask: each.given }, each]],
        isProduct: true,
      }),
    ),
    ...conditionals.map(
      ({ mask, given = all }): Rule => ({
        says: 'Under one condition, an event and its complement add up to 1',
        sides: [
          of(all),
          [
            { mask, given },
            { mask: given ^ mask, given },
          ],
        ],
      }),
    ),
    ...meets.flatMap((mask) =>
      withComplements(events).flatMap((event) =>
        mask !== all && mask & event && mask & ~event
          ? sum('The parts of a set add up to it', [mask], [mask & event, mask & ~event])
          : [],
      ),
    ),
    ...named.flatMap((mask) =>
      regionsIn(mask).length > 1
        ? sum(
            'The regions of a set add up to it',
            [mask],
            regionsIn(mask).map((region) => 1 << region),
          )
        : [],
    ),
  ].filter(({ sides }) => sides.flat().every(({ mask, given }) => given !== undefined || named.includes(mask)));
}

export class Derivation {
  private readonly known = new Map<string, Derived>();
  private readonly names: Map<Mask, string>;

  constructor(
    private readonly sets: Sets,
    asked: Term,
    wanted: Quantity[],
  ) {
    const { all, givens, isCounted } = sets;
    const stated = [asked, ...givens.map(({ term }) => term)]
      .flatMap(subterms)
      .filter((term) => isCall(term, 'P', 'members'));
    const joints = stated.flatMap(({ args }) => (args.length > 1 ? [call('and', ...args)] : []));
    const { names, meets } = namesOf(sets, [...stated.flatMap(({ args }) => args), ...joints]);
    this.names = names;
    const give = (quantity: Quantity, value: Fraction, says?: string): void =>
      void this.known.set(keyFor(quantity), { quantity, value, cost: 0, says, from: [[], []] });
    if (!isCounted) give({ mask: all }, new Fraction(1));
    for (const [a, b] of sets.exclusive.flatMap(pairsOf)) {
      const says = `${listed([a, b].map((index) => plainLabel(sets.names[index] ?? '')))} are mutually exclusive`;
      for (const mask of meets)
        if ((mask & eventMask(all, a) & eventMask(all, b)) === mask)
          give({ mask }, new Fraction(0), `The events ${says}`);
    }
    for (const given of givens) give(given, given.value);
    const conditionals = isCounted ? [] : [...givens, ...wanted].filter(({ given }) => given !== undefined);
    const rules = rulesOf(sets, [...names.keys()].filter(Boolean), meets, conditionals);
    while (rules.filter((rule) => this.apply(rule)).length > 0);
  }

  /** Whether the rule gave anything new, or by a shorter way. */
  private apply({ says, sides, isProduct }: Rule): boolean {
    return sides.some((side, place) =>
      side.some((quantity, index) => {
        const [up, down] = [sides[1 - place] ?? [], side.toSpliced(index, 1)].map((part) =>
          part.map((each) => this.get(each)),
        );
        if (!up?.every((each) => !!each) || !down?.every((each) => !!each)) return false;
        const cost = [...up, ...down].reduce((sum, each) => sum + each.cost + 0.01, 1);
        if (cost >= (this.get(quantity)?.cost ?? Infinity) || (isProduct && down.some(({ value }) => value.n === 0n)))
          return false;
        const [top, bottom] = [up, down].map((part) =>
          isProduct
            ? part.reduce((product, { value }) => product.mul(value), new Fraction(1))
            : sumOf(part.map(({ value }) => value)),
        );
        if (!top || !bottom) return false;
        this.known.set(keyFor(quantity), {
          quantity,
          value: isProduct ? top.div(bottom) : top.sub(bottom),
          cost,
          says,
          isProduct,
          from: [up, down],
        });
        return true;
      }),
    );
  }

  get(quantity: Quantity): Derived | undefined {
    return this.known.get(keyFor(quantity));
  }

  /** The unconditional ones, the nearest to the givens first. */
  all(): Derived[] {
    return [...this.known.values()]
      .filter(({ quantity }) => quantity.given === undefined)
      .sort((a, b) => a.cost - b.cost);
  }

  nameOf({ mask, given }: Quantity): string {
    const { all, isCounted } = this.sets;
    if (mask === all) return isCounted ? 'total' : '1';
    if (given === undefined) return `${isCounted ? 'n' : 'P'}(${this.names.get(mask) ?? 'neither'})`;
    const [, event] =
      [...this.names].filter(([each]) => (each & given) === mask).sort((a, b) => a[1].length - b[1].length)[0] ?? [];
    return `P(${event} | ${this.names.get(given)})`;
  }

  steps(targets: Derived[], writeChance: Write): Step[] {
    const write = this.sets.isCounted ? fractionTerm : writeChance;
    const inOrder = (each: Derived): Derived[] => [...each.from.flat().flatMap(inOrder), each];
    const needed = new Map(targets.flatMap(inOrder).map((each) => [keyFor(each.quantity), each]));
    return [...needed.values()].flatMap(({ quantity, value, says, isProduct, from: [up, down] }) => {
      const formula = (term: (each: Derived) => Term): Term =>
        isProduct
          ? chained('/', [chained('*', up.map(term)), ...down.map(term)])
          : chained('-', [chained('+', up.map(term)), ...down.map(term)]);
      const isTooLong = !says?.startsWith('By') && up.length + down.length > 3;
      const working =
        up.length > 0
          ? [formula((each) => nameTerm(this.nameOf(each.quantity))), formula((each) => write(each.value))].slice(
              isTooLong ? 1 : 0,
            )
          : [];
      return says ? { ...stepTo(says, this.nameOf(quantity), write(value), ...working), isReason: true } : [];
    });
  }
}
