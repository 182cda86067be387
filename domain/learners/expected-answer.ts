// What a learner must choose or type, in the three shapes that every LMS can mark.

import type { ItemContent, Option, TypedKey } from '../items/item.js';
import { withIds } from '../items/options.js';
import { isInKeysForm, waysToWrite } from '../maths/answers/form.js';
import { parseAnswer } from '../maths/answers/parse.js';
import { matchesAnswer } from '../maths/answers/same.js';
import { type Places, placesAsked, placesFor, roundedText } from '../maths/expression/rounding.js';
import { writtenNumber } from './written-number.js';

export type ExpectedAnswer = (
  | { shape: 'choice'; options: Option[]; key: string }
  | { shape: 'number'; value: number; tolerance: number }
  | { shape: 'text'; accepted: string[] }
) & {
  /** What a learner must be told, beyond the stem, to be marked fairly. */
  instruction?: string;
  /** What this shape cannot keep of the key. */
  loss?: string;
};

type Keyed = Pick<ItemContent, 'key' | 'options' | 'spec'>;

const KEYBOARD: Record<string, string> = {
  '−': '-',
  π: 'pi',
  '∞': 'inf',
  '∪': 'U',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '±': '+-',
  '×': '*',
  '·': '*',
};

export function expectedAnswer({ key, options, spec }: Keyed): ExpectedAnswer {
  if (typeof key === 'string') return { shape: 'choice', options, key };
  // An LMS compares numbers in floating point, so a longer key is matched as text.
  const isLong =
    key.type === 'number' && key.tolerance === undefined && (key.exact !== undefined || Math.abs(key.value) >= 1e14);
  if (key.type === 'number' && !isLong && !key.form) return expectedNumber(key, placesAsked(spec ?? {}));
  const root = key.type === 'roots' && key.value.length === 1 ? parseAnswer(key.value[0] ?? '') : undefined;
  if (root?.type === 'number') {
    const text = key.text.replace(/^.*[=≈] /, '');
    return expectedNumber({ ...root, text, tolerance: key.tolerance }, placesAsked(spec ?? {}));
  }
  // Words are matched as they stand, but a list of numbers that code made has several ways to be typed.
  if (key.type === 'text' && !(spec && /\d/.test(key.text)))
    return { shape: 'text', accepted: [key.text, ...(key.alsoAccepted ?? [])] };
  if (key.type === 'boolean') {
    const texts = /^(?:true|false)$/i.test(key.text) ? ['True', 'False'] : ['Yes', 'No'];
    const both = withIds(texts.map((text) => ({ text, feedback: '' })));
    return { shape: 'choice', options: both, key: both[key.value ? 0 : 1]?.id ?? '' };
  }
  const typed = waysToWrite(key).flatMap((text) => {
    const keyed = onKeyboard(text);
    // Without its space, 1 1/2 is another number.
    return [text, keyed, keyed.replace(/(?<!\d) | (?!\d)/g, '')];
  });
  return {
    shape: 'text',
    accepted: [...new Set([...typed, ...(key.alsoAccepted ?? [])])],
    loss: `The key ${key.text} is matched as text, so an equal answer in another form is marked wrong.`,
  };
}

function onKeyboard(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, (power) => `^${power.normalize('NFKC')}`)
    .replace(/√([\d.]+|[a-z])/g, 'sqrt($1)')
    .replaceAll('√', 'sqrt')
    .replace(/./gu, (character) => KEYBOARD[character] ?? character);
}

function expectedNumber(key: TypedKey & { type: 'number' }, decimals: Places | undefined): ExpectedAnswer {
  const unit = key.unit && `Type the number alone, without ${key.unit === '°' ? 'the degree sign' : key.unit}.`;
  if (key.tolerance !== undefined)
    return { shape: 'number', value: key.value, tolerance: key.tolerance, instruction: unit };

  const written = key.text.replace(key.unit ?? '', '').trim();
  const plain = /^[-−+]?[\d,]*(?:\.(\d+))?$/.exec(written);
  const places = placesFor(
    key.value,
    decimals ?? (plain ? (plain[1]?.length ?? 0) : (roundedText(key.value).split('.')[1]?.length ?? 0)),
  );
  const value = Number(roundedText(key.value, places));
  const isExact = Math.abs(value - key.value) <= 1e-7 * Math.abs(value) + 1e-9;
  // Half a unit in the last place takes in the unrounded value, and neither neighbour.
  const tolerance = isExact ? 0 : Number(`5e-${places + 1}`);
  if (plain || decimals !== undefined) return { shape: 'number', value, tolerance, instruction: unit };
  return {
    shape: 'number',
    value,
    tolerance,
    instruction: [`Answer with a decimal, rounded to ${places} places.`, unit].filter(Boolean).join(' '),
    loss: `The exact key ${key.text} became ${value} ± ${tolerance}, and the stem asks for a decimal.`,
  };
}

/** Whether a typed answer earns the mark. Unlike an LMS, this knows an equal value in another form. */
export function isRightAnswer(text: string, item: Keyed & { key: TypedKey }): boolean {
  const { key } = item;
  const expected = expectedAnswer(item);
  const fold = (answer: string): string => answer.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  if (expected.shape === 'text' && expected.accepted.some((answer) => fold(answer) === fold(text))) return true;
  if (key.type === 'text' && !item.spec) return false;
  if (expected.shape !== 'number') return matchesAnswer(text, key, item.spec ?? {}) && isInKeysForm(text, key);
  const parsed = parseAnswer(text, 'number');
  // "1,234" is right if it is so with its comma read either way.
  const readings = [
    writtenNumber(text.replace(/^([^,.]*),(?=\d{3}$)/, '$1.')),
    parsed?.type === 'number' ? parsed.value : undefined,
  ];
  const slack = Math.min(0.001, 1e-9 * Math.abs(expected.value) || 1e-9);
  return readings.some(
    (given) => given !== undefined && Math.abs(given - expected.value) <= expected.tolerance + slack,
  );
}
