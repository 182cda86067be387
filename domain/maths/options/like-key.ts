// Other values, written as the key is written.
import { type Random, shuffled } from '../../random.js';
import type { Answer } from '../answers/answer.js';
import { exactForm, fractionOf } from '../answers/exact-form.js';
import { formatAnswer, withUnit } from '../answers/format.js';
import { compute } from '../expression/arithmetic.js';
import { parseTerm } from '../expression/parse-term.js';
import { placesAsked, roundedText } from '../expression/rounding.js';
import type { Solved } from '../topic.js';
import { type Candidate, estimateRationale, WEAKNESS, type WrongValue } from './candidate.js';

/** One number between words that have none: `$1,250.50`, `x = −3/4`, `2 1/3 cups`, `070°`. */
const LONE_NUMBER = /^([^\d−$£€π√∛]*)−?([$£€]?)([\d,]*\d)(?:\.(\d+))?((?: \d+)?\/\d+)?([^\dπ√∛]*)$/;
const MOST_PARTS = 200;

/** Undefined for an answer that is not one number. */
export function sizeOf(answer: Answer): number | undefined {
  if (answer.type === 'number') return answer.value;
  const [root, another] = answer.type === 'roots' ? answer.value : [];
  const value = root && !another ? compute(parseTerm(root)) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

function withValue(key: Answer, value: number, term: string): Answer {
  return key.type === 'roots'
    ? { ...key, value: [term] }
    : { type: 'number', value, unit: key.type === 'number' ? key.unit : undefined };
}

/** Undefined where the value would not look like the key. One that looks a little unlike it tempts less. */
export function likeKey({ answer, text, parsed }: Solved<unknown>, wrong: WrongValue): Candidate | undefined {
  const { value, rationale, weakness } = wrong;
  const key = sizeOf(answer) ?? Number.NaN;
  const [matched, before, currency = '', whole = '', decimals = '', fraction, after = ''] =
    LONE_NUMBER.exec(text) ?? [];
  if (!matched) {
    const marks = (form = ''): string => form.replace(/[-+\d ()*/.]/g, '');
    const form = /[π√]/.test(text) ? exactForm(value) : undefined;
    if (!form || marks(form) !== marks(exactForm(key))) return undefined;
    const other = withValue(answer, value, form);
    return formatAnswer(other).length > text.length + 3 ? undefined : { answer: other, rationale, weakness };
  }
  const unit = answer.type === 'number' ? answer.unit : undefined;
  const written = (size: number, term: string, digits: string, oddness: number): Candidate => ({
    answer: withValue(answer, size, term),
    text: `${before}${size < 0 ? '−' : ''}${currency}${digits}${unit && /^ [a-z]{3}/.test(after) ? withUnit(digits === '1' ? '1' : '2', unit).slice(1) : after}`,
    rationale,
    weakness: weakness + oddness,
  });
  if (fraction) {
    const [top, bottom] = fractionOf(Math.abs(value), Math.max(MOST_PARTS, 4 * Number(fraction.split('/')[1]))) ?? [];
    if (!top || !bottom) return undefined;
    const isMixed = fraction.startsWith(' ') && top > bottom;
    const digits =
      bottom === 1 ? `${top}` : isMixed ? `${Math.floor(top / bottom)} ${top % bottom}/${bottom}` : `${top}/${bottom}`;
    return written(value, `${Math.sign(value) * top}/${bottom}`, digits, bottom === 1 ? 0.8 : 0);
  }
  const shown = Number(`${whole.replaceAll(',', '')}.${decimals}`);
  const asked = placesAsked(parsed.spec);
  const isRounded = asked !== undefined || Math.abs(shown - Math.abs(key)) > 1e-9 * shown || (currency && decimals);
  const isExact = (places: number): boolean => Math.abs(Number(roundedText(value, places)) - value) < 1e-9;
  const places = isRounded ? (asked ?? decimals.length) : [0, 1, 2, 3, 4, 5, 6, 7, 8].find(isExact);
  const extra = typeof places === 'number' ? places - decimals.length : 0;
  // A whole number of things has no halves, but a measure may.
  const isMeasure = decimals !== '' || unit !== undefined;
  if (places === undefined || extra > (isMeasure ? 1 : 0)) return undefined;
  const size = roundedText(value, currency && places === 1 && !isRounded ? 2 : places);
  const digits = size
    .replace('-', '')
    .replace(/^\d+/, (units) =>
      whole.includes(',')
        ? BigInt(units).toLocaleString('en-US')
        : units.padStart(/^0\d/.test(whole) ? whole.length : 0, '0'),
    );
  return written(Number(size), size, digits, extra > 0 ? 1 : 0);
}

/** The last resort: values at random distances on both sides of the key, in steps of its own last digit or parts. */
export function estimates({ answer, text }: Solved<unknown>, random: Random): WrongValue[] {
  const key = sizeOf(answer);
  if (key === undefined) return [];
  const [, , , whole = '', decimals = '', fraction] = LONE_NUMBER.exec(text) ?? [];
  const parts = Number(fraction?.split('/')[1]);
  const zeros = Math.max(0, Math.min(/0*$/.exec(whole)?.[0].length ?? 0, whole.length - 2));
  const unit = fraction ? 1 / (parts < 7 ? 4 * parts : parts) : decimals ? 10 ** -decimals.length : 10 ** zeros;
  const step = whole ? Math.max(1, Math.round(Math.abs(key) / unit / 15)) * unit : Math.abs(key) / 6;
  return [...shuffled([-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6], random), 9, 12].map((steps, index) => ({
    value: key + steps * step,
    rationale: estimateRationale(steps < 0),
    weakness: WEAKNESS.estimate + index / 50,
  }));
}
