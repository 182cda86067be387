// Whether a model's words and figure state the numbers of its spec, and no others.
import { printTerm } from '../expression/print-term.js';
import { namesIn, type Term } from '../expression/terms.js';
import { numbersInDigits, numeralsOf } from '../item/numerals.js';
import type { Picture } from '../picture/picture.js';
import { holdsNumber, numbersHeldBy } from '../text/numbers.js';
import { plainNotation } from '../text/plain-notation.js';
import { tokenize } from '../text/tokens.js';
import type { Worked } from '../worked.js';
import { compiled } from './compile.js';
import type { Filled } from './filled.js';
import { type Values, workOut } from './formulas.js';
import type { ItemModel } from './item-model.js';
import { holesOf, type Template } from './template.js';

/** A spec may hold these of itself: the origin, a share of a whole, a right or straight angle. */
const UNDERSTOOD = [0, 1, 2, 90, 100, 180, 360];

const numbersIn = (text: string): number[] => [
  ...numbersInDigits(text),
  ...numbersHeldBy(tokenize(plainNotation(text))),
];

function specTemplates(model: ItemModel): Template[] {
  const { objects, constraints, ask } = compiled(model);
  return [...objects, ...constraints, ask];
}

/** The holes as text, with a formula slot opened into the slots that it shows. */
function shownBy(model: ItemModel, templates: Template[]): Map<string, Term> {
  const { slots } = compiled(model);
  const opened = (hole: Term): Term[] => {
    if (hole.kind !== 'name') return [hole];
    const slot = slots.find(({ names }) => names.includes(hole.name));
    return slot ? [hole, ...slot.shows.flatMap((name) => opened({ kind: 'name', name }))] : [];
  };
  return new Map(
    templates
      .flatMap(holesOf)
      .flatMap(opened)
      .map((hole) => [printTerm(hole), hole]),
  );
}

const isNumeric = (name: string, values: Values): boolean => /number|list/.test(values.get(name)?.kind ?? '');

/** The spec's holes that the stem does not show. "Clockwise" states the −90 that it varies with. */
export function holesBeyondStem(model: ItemModel, values: Values): Term[] {
  const { stem, slots } = compiled(model);
  const shown = shownBy(model, [stem]);
  const byWord = slots.flatMap(({ names }) =>
    names.some((name) => shown.has(name) && !isNumeric(name, values)) ? names : [],
  );
  const isStated = (name: string): boolean =>
    shown.has(name) || [...byWord, ...model.known].includes(name) || !isNumeric(name, values);
  return [...shownBy(model, specTemplates(model))].flatMap(([text, hole]) =>
    shown.has(text) || namesIn(hole).every(isStated) ? [] : hole,
  );
}

export function unstatedInFigure({ model, values }: Filled, picture: Picture): number[] {
  const labels = picture.shapes.flatMap((shape) => (shape.kind === 'text' ? shape.text : []));
  const pool = [picture.alt, ...labels].flatMap(numbersIn);
  return holesBeyondStem(model, values)
    .flatMap((hole) => {
      const value = hole.kind === 'name' ? values.get(hole.name) : undefined;
      return value?.kind === 'list' ? value.values : workOut(hole, values);
    })
    .filter((value) => !holdsNumber([0, 1, ...pool], Math.abs(value)));
}

const literalText = (templates: Template[]): string[] =>
  templates.map((template) => template.map((piece) => (typeof piece === 'string' ? piece : 'n')).join(' '));

const literalsOfSpec = (model: ItemModel): number[] =>
  numeralsOf({ objects: literalText(specTemplates(model)), constraints: [], ask: '' }).flatMap(
    ({ value, isExponent }) => (isExponent ? [] : value),
  );

/** Numbers written into the spec itself that a student is not told. */
export function unstatedLiterals({ model, stem, picture }: Filled): number[] {
  const pool = [...UNDERSTOOD, ...model.known.map(Number), ...numbersIn(stem), ...numbersIn(picture?.alt ?? '')];
  return literalsOfSpec(model).filter((value) => !holdsNumber(pool, value));
}

/** Slots and numbers of the stem that the key does not rest on. */
export function unusedGivens({ model, values, worked }: Filled): string[] {
  const { stem, slots } = compiled(model);
  const inSpec = [...shownBy(model, specTemplates(model)).values()].flatMap(namesIn);
  const used = slots.flatMap(({ names }) => (names.some((name) => inSpec.includes(name)) ? names : []));
  const holes = [...shownBy(model, [stem]).values()].flatMap(namesIn);
  const pool = [
    ...UNDERSTOOD,
    ...numbersIn(
      [worked.spec.objects, worked.spec.constraints.map(({ fact }) => fact), worked.spec.ask]
        .join(' ; ')
        .replaceAll(',', ' ; '),
    ),
  ];
  const literals = numbersInDigits(literalText([stem]).join()).filter(
    (value) => !holdsNumber(pool, value) && !holdsNumber(pool, value / 100),
  );
  const idle = [...holes.filter((name) => isNumeric(name, values) && !used.includes(name)), ...literals.map(String)];
  return [...new Set(idle)].filter((given) => !model.unused.includes(given));
}

/** Whether a key that is one number is among the numbers of the words or of the spec. Any formula has a 1 or a 2. */
export function keyOnShow(words: string, { answer, text, spec }: Worked): boolean {
  const [key, another] = numbersInDigits(text);
  if (answer.type !== 'number' || key === undefined || another !== undefined || /[π√]/.test(text) || key <= 3)
    return false;
  return [...numbersInDigits(words), ...numeralsOf(spec).map(({ value }) => value)].includes(key);
}
