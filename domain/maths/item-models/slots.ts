// What a slot may hold, and drawing one value for each.
import { InputError } from '../../input-error.js';
import type { Random } from '../../random.js';
import { CONSTANTS } from '../expression/arithmetic.js';
import { namesIn, substitute, type Term } from '../expression/terms.js';
import { tidiedOnly } from '../expression/tidy.js';
import { sameNumber } from '../text/numbers.js';
import { checkNames, numberValue, parseFormula, type Value, type Values, workOut } from './formulas.js';

/** One line of `slots`. Several names vary together. */
export interface Slot {
  names: string[];
  /** The slots that a formula slot shows. */
  shows: string[];
  /** Undefined where the earlier values leave it none. */
  draw(values: Values, random: Random): Value[] | undefined;
}

const MOST_LISTED = 100;
const RANGE = /^(?:(.+?) (different )?of )?(.+?) ?\.\. ?(.+?)(?: by (.+?))?(?: except (.+))?$/;
const NUMBER = /^[-−]?(?:\d+(?:\.\d+)?|\.\d+)(?:\/[1-9]\d*)?$/;

const PEOPLE = [
  ...'Maya Priya Sofia Amara Mei Hannah Zara Lucia Imani Nora Aiko Elena Fatima Grace Leila Tessa'
    .split(' ')
    .map((name) => [name, 'she', 'her', 'her']),
  ...'Leo Omar Diego Kenji Marcus Ravi Noah Mateo Jamal Ethan Wei Andre Samir Owen Kofi Ivan'
    .split(' ')
    .map((name) => [name, 'he', 'his', 'him']),
];

const pick = <T>(choices: T[], random: Random): T | undefined => choices[Math.floor(random() * choices.length)];

/** The formula with numbers in place of its slots, and no 1x or + −3. */
export function withValues(formula: Term, values: Values): Term {
  return tidiedOnly(
    substitute(formula, (name) => {
      const value = values.get(name);
      if (value?.kind === 'list') throw new InputError(`${name} is a list, which a formula cannot show.`);
      return value?.kind === 'word' ? parseFormula(value.text) : value?.term;
    }),
  );
}

function choiceOf(text: string): Value {
  if (!NUMBER.test(text)) return { kind: 'word', text };
  const term = parseFormula(text);
  const number = numberValue(workOut(term, new Map()));
  return text.includes('/') ? { ...number, term } : number;
}

function fromChoices(names: string[], choices: (string | string[])[]): Slot['draw'] {
  const rows = choices.map((choice) => [choice].flat().map(choiceOf));
  const uneven = rows.findIndex(({ length }) => length !== names.length);
  if (uneven >= 0) throw new InputError(`choice ${uneven + 1} must have ${names.length} value(s), one for each name.`);
  return (_, random) => pick(rows, random);
}

/** No two people of one question have the same name. */
function fromPeople(names: string[]): Slot['draw'] {
  if (names.length > 4) throw new InputError('people gives at most a name, he or she, his or her, and him or her.');
  return (values, random) => {
    const named = [...values.values()].map((value) => value.kind === 'word' && value.text);
    const free = PEOPLE.filter(([name = '']) => !named.includes(name));
    return pick(free, random)?.map((text) => ({ kind: 'word', text }));
  };
}

function fromRange(
  [, count, isDifferent, from = '', to = '', by = '1', except]: string[],
  earlier: string[],
): Slot['draw'] {
  const formula = (text: string): Term => checkNames(parseFormula(text), earlier);
  const bounds = [from, to, by].map(formula);
  const excluded = except?.split(',').map(formula) ?? [];
  const length = count === undefined ? undefined : formula(count);
  return (values, random) => {
    const [low = 0, high = 0, step = 0] = bounds.map((bound) => workOut(bound, values));
    const steps = Math.floor((high - low) / step + 1e-9);
    const wanted = length ? workOut(length, values) : 1;
    if (wanted > MOST_LISTED) throw new InputError(`a list has at most ${MOST_LISTED} values.`);
    if (!(steps >= 0 && step > 0 && wanted >= 1)) return undefined;
    const refused = excluded.map((term) => workOut(term, values));
    const drawn: number[] = [];
    for (let tries = 0; drawn.length < wanted && tries < 20 * wanted; tries++) {
      const { value } = numberValue(low + step * Math.floor(random() * (steps + 1)));
      if (![...refused, ...(isDifferent ? drawn : [])].some((other) => sameNumber(other, value))) drawn.push(value);
    }
    if (drawn.length < wanted) return undefined;
    return length ? [{ kind: 'list', values: drawn }] : drawn.map(numberValue);
  };
}

export function slotFrom(heading: string, definition: string | (string | string[])[], earlier: string[]): Slot {
  const names = heading.split(',').map((name) => name.trim());
  for (const [index, name] of names.entries()) {
    if (!/^[A-Za-z][A-Za-z\d_]*$/.test(name)) throw new InputError('a name is a letter, then letters and digits.');
    if (CONSTANTS.has(name) || name === 'key') throw new InputError(`${name} has a meaning already. Use another name.`);
    if (earlier.includes(name) || names.indexOf(name) < index) throw new InputError(`${name} is a slot already.`);
  }
  const slot = (draw: Slot['draw'], shows: string[] = []): Slot => ({ names, shows, draw });
  if (Array.isArray(definition)) return slot(fromChoices(names, definition));
  if (definition === 'people') return slot(fromPeople(names));
  if (names.length > 1) throw new InputError('slots that vary together need a list of rows, as in [[1, 2], [3, 4]].');
  const range = RANGE.exec(definition);
  if (range) return slot(fromRange(range, earlier));
  if (definition.startsWith('=')) {
    const formula = parseFormula(definition.slice(1));
    const shows = namesIn(formula).filter((name) => earlier.includes(name));
    return slot((values) => [{ kind: 'formula', term: withValues(formula, values) }], shows);
  }
  const formula = checkNames(parseFormula(definition), earlier);
  return slot((values) => {
    const value = workOut(formula, values);
    return Number.isFinite(value) ? [numberValue(value)] : undefined;
  });
}
