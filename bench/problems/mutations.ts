// The ways in which a model spoils a faithful spec or stem. Only those that change the key are kept.

import type { Answer } from '../../domain/maths/answers/answer.js';
import { sameAnswer } from '../../domain/maths/answers/same.js';
import type { Constraint, FigureSpec } from '../../domain/maths/spec.js';
import { parseFigure, solve } from '../../test/maths/topics/plane/with-curves.js';

export interface Mutant {
  kind: string;
  spec: FigureSpec;
}

const GIVEN = /^(.*) = (\d+(?:\.\d+)?)$/;
const MOST_OF_A_KIND = 2;

function* candidates(spec: FigureSpec): Generator<Mutant> {
  const replacing = (changes: Record<number, Constraint>): FigureSpec => ({
    ...spec,
    constraints: spec.constraints.map((constraint, index) => changes[index] ?? constraint),
  });
  const givens = spec.constraints.flatMap((constraint, index) => {
    const [, measure, value] = GIVEN.exec(constraint.fact) ?? [];
    return measure && value && constraint.quote
      ? [{ index, measure, value: Number(value), quote: constraint.quote }]
      : [];
  });
  for (const one of givens) {
    for (const other of givens.filter(({ index }) => index > one.index)) {
      const [first, second] = [`${one.measure} = ${other.value}`, `${other.measure} = ${one.value}`];
      const swap = (quotes: string[]) =>
        replacing({
          [one.index]: { fact: first, quote: quotes[0] },
          [other.index]: { fact: second, quote: quotes[1] },
        });
      yield { kind: 'two givens swapped', spec: swap([one.quote, other.quote]) };
      yield { kind: 'two givens swapped with their quotes', spec: swap([other.quote, one.quote]) };
    }
    const fact = `${one.measure} = ${one.value + 1}`;
    yield { kind: 'a value invented under a real quote', spec: replacing({ [one.index]: { fact, quote: one.quote } }) };
    yield {
      kind: 'a value invented under a false quote',
      spec: replacing({ [one.index]: { fact, quote: `it is ${one.value + 1}` } }),
    };
    yield {
      kind: 'a value invented and marked assumed',
      spec: replacing({ [one.index]: { fact, source: 'assumed' } }),
    };
    const [a, b, c] = parseFigure(spec).points;
    for (const relation of c ? [`angle(${a}, ${b}, ${c}) = 90`, `length(${a}, ${c}) = length(${b}, ${c})`] : []) {
      yield {
        kind: 'a relation invented under a real quote',
        spec: replacing({ [one.index]: { fact: relation, quote: one.quote } }),
      };
      yield {
        kind: 'a relation invented and marked assumed',
        spec: replacing({ [one.index]: { fact: relation, source: 'assumed' } }),
      };
    }
  }
  for (const ask of otherAsks(spec)) yield { kind: 'another thing asked', spec: { ...spec, ask } };
}

function otherAsks(spec: FigureSpec): string[] {
  const [a, b, c] = parseFigure(spec).points;
  const region = spec.objects.find((object) => /^(?:polygon|circle)\(/.test(object));
  const measures = [`area(${region})`, `length(${a}, ${b})`, `length(${b}, ${c})`, `angle(${a}, ${b}, ${c})`];
  return [`2*(${spec.ask})`, ...measures.filter((ask) => !ask.includes('undefined'))];
}

export function mutantsOf(spec: FigureSpec, key: Answer): Mutant[] {
  const kept: Mutant[] = [];
  for (const mutant of candidates(spec)) {
    if (kept.filter(({ kind }) => kind === mutant.kind).length >= MOST_OF_A_KIND + Number(mutant.spec.ask !== spec.ask))
      continue;
    const solution = solve(mutant.spec);
    if (solution.outcome === 'determined' && !sameAnswer(solution.answer, key)) kept.push(mutant);
  }
  return kept;
}

/** The stem with a number changed, a sentence dropped or the answer appended. */
export function spoiledStems(stem: string, key: string): string[] {
  const sentences = stem.split(/(?<=\.) /);
  const numbers = [...stem.matchAll(/(?<![\w.^-])\d+(?![\w.]*(?: decimal|-60))/g)].slice(0, 2);
  return [
    ...numbers.map(
      ({ 0: digits, index }) => stem.slice(0, index) + (Number(digits) + 1) + stem.slice(index + digits.length),
    ),
    ...(sentences.length > 1 ? [sentences.slice(1).join(' ')] : []),
    `${stem} The answer is ${key}.`,
  ];
}
