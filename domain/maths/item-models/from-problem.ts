// A solved problem as the file of an item model, for its author to keep and extend. Its variants are the slots' choices.
import { stringify } from 'yaml';
import { InputError } from '../../input-error.js';
import type { Tags } from '../../items/item.js';
import { numeralsOf, withNumerals } from '../item/numerals.js';
import { variantsOf } from '../item/variants.js';
import { measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import type { Worked } from '../worked.js';
import { keyOnShow } from './givens.js';
import { DIFFICULTIES } from './item-model.js';
import { type Place, placesIn } from './places.js';
import { skeletonOf } from './retell.js';

const VARIANTS = 29;
const NAMES = [...'abcdkmnpqrstuvw'];

const escaped = (text: string): string => text.replace(/[{}]/g, '$&$&');

function formatOf({ written, after }: Place): string {
  if (/^[a-z]/i.test(written)) return ':words';
  return /^(?:st|nd|rd|th)\b/.test(after) ? ':ordinal' : /^0\d\d$/.test(written) ? ':bearing' : '';
}

export function modelFileOf(worked: Worked, words: string, tags: Tags = {}): string {
  const places = placesIn(words);
  const frameOf = (text: string, spec: FigureSpec): string =>
    skeletonOf(spec) +
    (spec.decimals ?? '') +
    placesIn(text).map(({ written }) => /^[\d.]/.test(written) || /^[a-z]/i.test(written) || written);
  const variants = variantsOf(worked, { count: VARIANTS, seed: 0 }, words).flatMap(({ text, spec }) =>
    text === undefined ? [] : { text, spec },
  );
  const rows = [{ text: words, spec: worked.spec }, ...variants].filter(
    ({ text, spec }) => frameOf(text, spec) === frameOf(words, worked.spec),
  );
  if (rows.length < 2)
    throw new InputError('None of its numbers can be changed safely, so it makes no item model. Write one by hand.');

  // Numbers that are alike in every variant are one slot.
  const slots = new Map<string, { name: string; values: number[] }>();
  const slotFor = (values: number[]): string | undefined => {
    if (new Set(values).size === 1) return undefined;
    const slot = slots.get(`${values}`) ?? { name: NAMES[slots.size] ?? `n${slots.size}`, values };
    return slots.set(`${values}`, slot) && slot.name;
  };
  const inWords = rows.map(({ text }) => placesIn(text));
  let [stem, from] = ['', 0];
  for (const [index, place] of places.entries()) {
    const name = slotFor(inWords.map((row) => row[index]?.value ?? 0));
    if (!name) continue;
    stem += `${escaped(words.slice(from, place.before.length))}{${name}${formatOf(place)}}`;
    from = place.before.length + place.written.length + (formatOf(place) === ':ordinal' ? 2 : 0);
  }
  const stated = slots.size;
  const inSpec = rows.map(({ spec }) => numeralsOf(spec));
  const spec = withNumerals(worked.spec, ({ index }) => {
    const name = slotFor(inSpec.map((row) => row[index]?.value ?? 0));
    return name && `{${name}}`;
  });
  const isInFigure = stated === 0;
  const names = [...slots.values()].map(({ name }) => name);
  const keys = rows.map((row) => measure(row.spec) ?? worked);
  const values = keys.map(({ answer, text }) =>
    answer.type === 'number' ? Number(answer.value.toPrecision(12)) : text,
  );
  const { objects, constraints, ask, ...rest } = spec;
  const quotes = worked.spec.constraints
    .map(({ quote }) => quote?.replace(/\S*\d\S*/g, ''))
    .filter((quote) => /\b(?:ladder|shadow|elevation|ramp|kite|ground)\b/i.test(quote ?? ''));
  const known = [
    ...numeralsOf(spec).flatMap(({ value, isExponent }) =>
      isExponent || value <= 2 || places.some((place) => place.value === value) ? [] : value,
    ),
    ...(isInFigure ? [] : names.slice(stated)),
  ];
  const unused = places.filter(
    (place, index) =>
      inWords.every((row) => row[index]?.value === place.value) &&
      !inSpec[0]?.some(({ value }) => value === place.value),
  );
  const [grade] = tags.grade?.filter((value) => /^(?:[1-9]|1[0-2])$/.test(value)) ?? [];
  const head = {
    topic: tags.topic?.[0] ?? worked.topic.id,
    standards: tags.standard?.join(', '),
    grade: Number(grade ?? 8),
    difficulty: DIFFICULTIES.find((level) => tags.difficulty?.includes(level)) ?? 'medium',
    figure:
      isInFigure || worked.figureUse() === 'read' ? 'only' : worked.showsFigure('auto', words) ? 'yes' : undefined,
  };
  const body = {
    stem: stem + escaped(words.slice(from)),
    spec: {
      objects: objects.length > 0 ? objects : undefined,
      constraints: constraints.map(({ fact }) => fact),
      ask,
      ...rest,
      scene: [...new Set(quotes)].join('. ') || undefined,
    },
    key: worked.answer.type === 'number' ? 'answer' : '{answer}',
    known: [...new Set(known)].join(', ') || undefined,
    unused: [...new Set(unused.map(({ value }) => value))].join(', ') || undefined,
    keyIsGiven: keyOnShow(words, worked) ? 'yes' : undefined,
  };
  const choices = rows.map(
    (_, row) =>
      `    - [${[...[...slots.values()].map((slot) => slot.values[row]), values[row]].map((value) => JSON.stringify(value)).join(', ')}]`,
  );
  return [
    `# Set its topic, standards, grade and difficulty. For more items, give each slot a range (${names[0]}: 2..20) and the key a formula.`,
    `${stringify(head)}slots:\n  ${names.join(', ')}, answer:`,
    ...choices,
    stringify(body, { lineWidth: 120 }),
  ].join('\n');
}
