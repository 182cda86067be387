// Ties the numbers of a story that code cannot read to the numerals of its spec. Only a number that is tied beyond doubt
// may change, since nothing reads the new words.
import { isExponent, type Place, placesIn, withValuesAt } from '../item-models/places.js';
import type { FigureSpec } from '../spec.js';
import { sameNumber } from '../text/numbers.js';
import { countsBehindOrdinals, numbersInDigits, numbersInLetters, numeralsOf, withNumerals } from './numerals.js';

export interface Story {
  text: string;
  spec: FigureSpec;
}

type Form = (value: number) => number;

export interface Ties {
  /** The values that may change, each at all its places at once. */
  free: number[];
  /** By a numeral's index: the value that it states, and how. */
  numerals: Map<number, { given: number; form: Form }>;
  /** Numbers that only the words have, and that are the sum of these others. */
  totals: Map<number, number[]>;
}

/** The numbers that a spec may hold of itself, with the words that call for them. */
const UNDERSTOOD: [number[], RegExp][] = [
  [[0, 1, 2, 90, 100, 180, 360], /^/],
  [[3, 4], /square|triang|sphere|cone|pyramid|consecutive|quarter|third|fourth/i],
  [[6], /\bdic?e\b|cube|hexagon|consecutive/i],
  [[60], /minute|second|equilateral/i],
  [[12], /inch|month/i],
  [[7], /week/i],
  [[24], /\bday/i],
  [[10, 1000], /\b(?:[kmc][mgl]|kilo\w+|milli\w+|lit(?:er|re)s?)\b/i],
];

const scaled = (...factors: number[]): Form[] =>
  factors.flatMap((factor): Form[] => [(value) => value * factor, (value) => value / factor]);
const FORMS: Record<string, Form[]> = {
  '%': [
    (value) => value / 100,
    (value) => 1 + value / 100,
    (value) => 1 - value / 100,
    (value) => 100 - value,
    (value) => 100 + value,
  ],
  '°': [(value) => 90 - value, (value) => 180 - value, (value) => 360 - value],
  $: scaled(100),
  length: scaled(2, 10, 100, 1000, 12),
  mass: scaled(1000),
  time: scaled(60),
};

/** Where a numeral says which question it is: the third share, the first quartile, a row of a table. */
const NAMING =
  /(?:\bshare\([^,]*, |\b(?:quartile|nth|die|frequency|interval)\(|\binterval\([^,]*, |\blabel\(.*, )\d+(?:\.\d+)?/g;

function namingValues({ objects, constraints, ask }: FigureSpec): number[] {
  const stated = [...objects, ...constraints.map(({ fact }) => fact), ask].join('\n');
  const inLabels = (stated.match(/"[^"]*"/g) ?? []).flatMap(numbersInDigits);
  return [...inLabels, ...(stated.match(NAMING) ?? []).map((found) => Number(/[\d.]+$/.exec(found)))];
}

/** The givens from which someone could have worked this number out in their head. */
function sourcesOf(value: number, givens: number[], isUsual = false): number[] {
  const alone = (a: number): number[] => [a + 1, a - 1, 1 - a, 2 * a, a / 2, a * a];
  const together = (a: number, b: number): number[] => [a + b, a - b, a * b, a / b];
  const gives = (results: number[]): boolean => results.some((result) => sameNumber(result, value));
  return givens.flatMap((a, index) => [
    ...(!isUsual && gives(alone(a)) ? [a] : []),
    ...givens.flatMap((b, other) => (other !== index && gives(together(a, b)) ? [a, b] : [])),
  ]);
}

/** Two or more numbers that follow one another and add up to the total. */
function runMaking(total: number, values: number[]): number[] | undefined {
  const runs = values.flatMap((_, from) => values.map((__, to) => values.slice(from, to + 1)));
  return runs.find(
    (run) =>
      run.length > 1 &&
      sameNumber(
        run.reduce((sum, value) => sum + value),
        total,
      ),
  );
}

const times = (values: number[], value: number): number => values.filter((other) => sameNumber(other, value)).length;

export function tiesOf({ text, spec }: Story, all: Place[]): Ties {
  const places = all.filter((place) => !isExponent(place));
  const givens = places.map(({ value }) => value);
  const spoken = [...numbersInDigits(text), ...numbersInLetters(text), ...countsBehindOrdinals(text)];
  const ties: Ties = { free: [], numerals: new Map(), totals: new Map() };
  const held = new Set([
    ...namingValues(spec),
    ...givens.filter((value) => times(spoken, value) !== times(givens, value)),
  ]);
  const numerals = numeralsOf(spec).filter(
    ({ value, isExponent }) => !isExponent || (value > 3 && givens.includes(value)),
  );
  const inSpec = numerals.map(({ value }) => value);
  // "3 years" may be the exponent, and "cubed" may be too.
  for (const { value, isExponent } of numeralsOf(spec)) if (isExponent && value <= 3) held.add(value);
  const understood = UNDERSTOOD.flatMap(([values, words]) => (words.test(text) ? values : []));

  for (const { value, index } of numerals) {
    if (givens.includes(value)) {
      const isSum = places.some((place) => place.value === value && place.kind === '$') && value !== 100 && value > 12;
      const mayBeOwn =
        !isSum &&
        (understood.includes(value) ||
          value <= 4 ||
          sourcesOf(
            value,
            givens.filter((other) => other !== value),
            true,
          ).length > 0);
      if (mayBeOwn && times(inSpec, value) > times(givens, value)) held.add(value);
      ties.numerals.set(index, { given: value, form: (fresh) => fresh });
      continue;
    }
    const forms = places
      .filter((place) => !inSpec.includes(place.value))
      .flatMap(({ value: given, kind = '' }) =>
        (FORMS[kind] ?? []).filter((form) => sameNumber(form(given), value)).map((form) => ({ given, form })),
      );
    const isExplained = understood.includes(value) || spoken.includes(value) || held.has(value);
    const sources = [
      ...sourcesOf(value, givens, isExplained),
      ...(isExplained ? [] : (runMaking(value, givens) ?? [])),
    ];
    if (forms[0] && !isExplained && new Set(forms.map(({ given }) => given)).size === 1)
      ties.numerals.set(index, forms[0]);
    else if (!isExplained && sources.length + forms.length === 0) return { ...ties, free: [] };
    else
      for (const given of [
        ...(value === 0 || spoken.includes(value) || held.has(value) ? [] : sources),
        ...forms.map(({ given }) => given),
      ])
        held.add(given);
  }

  const tied = new Set([...ties.numerals.values()].map(({ given }) => given));
  for (const idle of givens.filter((value) => !tied.has(value))) {
    const run = runMaking(
      idle,
      givens.filter((value) => tied.has(value)),
    );
    if (run && !held.has(idle)) ties.totals.set(idle, run);
    else
      for (const given of run ??
        sourcesOf(
          idle,
          givens.filter((value) => value !== idle),
        ))
        held.add(given);
  }
  // A number that the words have more often than the spec may be two things, of which the spec uses one.
  const isOneThing = (value: number): boolean =>
    times(inSpec, value) >= times(givens, value) ||
    new Set(places.filter((place) => place.value === value).map(({ kind }) => kind)).size === 1;
  return { ...ties, free: [...tied].filter((value) => !held.has(value) && isOneThing(value)) };
}

/** Its quotes are renumbered too, since a figure takes its scenery from them. */
export function specWith(spec: FigureSpec, ties: Ties, fresh: Map<number, number>): FigureSpec {
  const changed = withNumerals(spec, ({ index }) => {
    const tie = ties.numerals.get(index);
    const value = tie && fresh.get(tie.given);
    return value === undefined ? undefined : tie?.form(value);
  });
  const constraints = spec.constraints.map((constraint, index) => {
    const places = placesIn(constraint.quote ?? '');
    const quote =
      constraint.quote &&
      withValuesAt(
        constraint.quote,
        places,
        places.map(({ value }) => fresh.get(value) ?? value),
      );
    return { ...constraint, ...changed.constraints[index], ...(constraint.quote && { quote }) };
  });
  return { ...changed, constraints };
}

/** The spec of words that differ from the story's in free numbers alone. */
export function renumberedSpec(story: Story, text: string): FigureSpec | undefined {
  const [places, others] = [placesIn(story.text), placesIn(text)];
  const frameOf = (words: string, found: Place[]): string =>
    found
      .reduceRight(
        (rest, { before, written }) => `${rest.slice(0, before.length)}#${rest.slice(before.length + written.length)}`,
        words,
      )
      .replace(/\b(a)n(?= [$£€]?#)|(?<=#)(?:st|nd|rd|th)\b/gi, '$1');
  if (frameOf(text, others) !== frameOf(story.text, places)) return undefined;
  const pairs = places.map(({ value }, index): [number, number] => [value, others[index]?.value ?? value]);
  const fresh = new Map(pairs.filter(([old, next]) => old !== next));
  const ties = tiesOf(story, places);
  const isTied = ([old, next]: [number, number]): boolean => {
    const total = ties.totals.get(old)?.reduce((sum, part) => sum + (fresh.get(part) ?? part), 0);
    return sameNumber(next, total ?? (ties.free.includes(old) ? (fresh.get(old) ?? old) : old));
  };
  return pairs.every(isTied) ? specWith(story.spec, ties, fresh) : undefined;
}
