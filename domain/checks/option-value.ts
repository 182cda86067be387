import { cleanText } from '../text/clean-text.js';

const DECIMAL = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:[.,]\d+)?|\.\d+`;
const QUANTITY = new RegExp(
  String.raw`^(?<before>[^\d+-]{0,20}?)(?<sign>[+-]?) ?[$€£]?(?:(?<whole>\d+) (?=\d+ ?/))?(?<top>${DECIMAL})(?: ?/ ?(?<bottom>${DECIMAL}))?(?<after>\D{0,30}(?:(?<=\p{L} ?[-^] ?|\p{L})[123])?)$`,
  'u',
);
const MATHS_LEFT_OVER = /[√π\\=<>]|\b(?:pi|sqrt|root)\b|^ ?[²³^]/;

const SCALES: Record<string, number> = { hundred: 1e2, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };
const SECONDS: Record<string, number> = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 2_629_800,
  year: 31_557_600,
};
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export interface OptionValue {
  value: number;
  /** The words around the number. Only values with the same unit can be compared. */
  unit: string;
}

/** The number that an option states, such as "$1,200", "4 1/3 km/h", "two weeks" or "300 BCE". */
export function optionValue(option: string): OptionValue | undefined {
  const parts = QUANTITY.exec(plainDigits(option))?.groups;
  if (!parts) return undefined;
  const { before = '', sign, whole = '0', top = '', bottom = '1', after = '' } = parts;
  if (MATHS_LEFT_OVER.test(before.replace(/^\w ?=/, '')) || MATHS_LEFT_OVER.test(after)) return undefined;

  let value = (sign === '-' ? -1 : 1) * (Number(whole) + decimal(top) / decimal(bottom));
  const units: string[] = [];
  for (const word of `${before} ${after}`.match(/[\p{L}%°]+/gu) ?? []) {
    const singular = word.length > 2 ? word.replace(/s$/, '') : word;
    if (Object.hasOwn(SCALES, singular)) value *= SCALES[singular] ?? 1;
    else if (Object.hasOwn(SECONDS, singular) && !/\/|\bper\b/.test(after)) {
      value *= SECONDS[singular] ?? 1;
      units.push('time');
    } else if (/^bce?$/.test(word)) value = -value;
    else if (!/^(?:ce|ad|st|nd|rd|th)$/.test(word)) units.push(singular);
  }
  return Number.isFinite(value) ? { value, unit: units.join(' ') } : undefined;
}

function plainDigits(option: string): string {
  return cleanText(option)
    .replace(/^\(?[A-H]\) ?/, '')
    .toLowerCase()
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKD').replace('⁄', '/')}`)
    .replace(/\\[dt]?frac ?\{([\d.]+)\}\{([\d.]+)\}/g, ' $1/$2')
    .replace(/\\[()]|\\(?=[%$])|^\$(?=.*\$$)|\$$/g, '')
    .replace(/[−–]/g, '-')
    .replace(/^(half )?an? (?=(?:second|minute|hour|day|week|month|year)\b)/, (_, half) => (half ? '0.5 ' : '1 '))
    .replace(/^[a-z]+(?= |\.?$)/, (word) =>
      NUMBER_WORDS.includes(word) && !/^one of/i.test(option) ? `${NUMBER_WORDS.indexOf(word)}` : word,
    )
    .replace(/ +/g, ' ')
    .trim();
}

/** A comma before exactly three digits groups thousands; any other is a decimal comma. */
function decimal(text: string): number {
  return Number(text.replace(/(?<!^0),(?=\d{3}(?!\d))/g, '').replace(',', '.'));
}
