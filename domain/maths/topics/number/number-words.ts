// Numbers in English words, and back.
import Fraction from 'fraction.js';
import { placesOf, tenTo } from './notation.js';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = ['', 'thousand', 'million', 'billion', 'trillion'];
const DECIMAL_PLACES = ['tenth', 'hundredth', 'thousandth', 'ten-thousandth', 'hundred-thousandth', 'millionth'];
const PARTS = 'half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** The name of the place that is worth this power of ten: "hundred", "ten thousand", "tenth". */
export function placeName(power: number): string | undefined {
  if (power <= 0) return power === 0 ? 'whole number' : DECIMAL_PLACES[-power - 1];
  const scale = SCALES[Math.floor(power / 3)];
  return scale === undefined ? undefined : `${['', 'ten', 'hundred'][power % 3]} ${scale}`.trim();
}

function hundredsInWords(number: number): string {
  if (number >= 100)
    return `${SMALL[Math.floor(number / 100)]} hundred${number % 100 ? ` ${hundredsInWords(number % 100)}` : ''}`;
  return SMALL[number] ?? `${TENS[Math.floor(number / 10) - 2]}${number % 10 ? `-${SMALL[number % 10]}` : ''}`;
}

function wholeInWords(number: bigint): string {
  const groups = number.toLocaleString('en-US').split(',').map(Number);
  const named = groups.flatMap((group, index) =>
    group ? `${hundredsInWords(group)} ${SCALES[groups.length - 1 - index]}`.trim() : [],
  );
  return named.join(', ') || 'zero';
}

/** Undefined past the trillions and the millionths. */
export function inWords(value: Fraction): string | undefined {
  const places = placesOf(value) ?? Infinity;
  if (places > DECIMAL_PLACES.length || value.abs().gte(tenTo(3 * SCALES.length))) return undefined;
  const [whole, part] = [value.n / value.d, value.abs().mod(1).mul(tenTo(places)).n];
  const decimals = part === 0n ? [] : [`${wholeInWords(part)} ${DECIMAL_PLACES[places - 1]}${part > 1n ? 's' : ''}`];
  const words = [...(whole > 0n || part === 0n ? [wholeInWords(whole)] : []), ...decimals].join(' and ');
  return value.s < 0n ? `negative ${words}` : words;
}

/** Only what is well formed is read: the number must come back in the same words. */
function wholeFromWords(text: string): Fraction | undefined {
  const words = text
    .replace(/^a /, 'one ')
    .replace(/(?<=hundred|thousand|illion),? and /g, ' ')
    .split(/[ ,-]+/);
  let [total, group] = [0, 0];
  for (const word of words) {
    if (word === 'hundred') group *= 100;
    else if (SCALES.indexOf(word) > 0) [total, group] = [total + group * 1000 ** SCALES.indexOf(word), 0];
    else group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word);
  }
  const value = Number.isSafeInteger(total + group) && group >= 0 ? new Fraction(BigInt(total + group)) : undefined;
  return value &&
    inWords(value)
      ?.split(/[ ,-]+/)
      .join() === words.join()
    ? value
    : undefined;
}

const PART = new RegExp(
  `^(?:(.+)[ -]and[ -])?(.+?)[ -](${[...DECIMAL_PLACES, ...PARTS, 'halve', 'quarter'].join('|')})s?$`,
);

/** Of "two hundred six", "negative five", "thirteen and eight hundredths" or "two-fifths", in lower case. */
export function fromWords(text: string): { value: Fraction; isDecimal: boolean } | undefined {
  const [, sign, size = ''] = /^(negative |minus )?(.*)$/.exec(text) ?? [];
  const [, before, count, name = ''] = PART.exec(size) ?? [];
  // "One hundred and five thousandths" is 100.005 in America and 0.105 in Britain.
  if (before?.endsWith('hundred') && DECIMAL_PLACES.indexOf(name) > 1) return undefined;
  const [whole, top] = count
    ? [wholeFromWords(before ?? 'zero'), wholeFromWords(count.replace(/^a$/, 'one'))]
    : [wholeFromWords(size), new Fraction(0)];
  const isDecimal = !count || DECIMAL_PLACES.includes(name);
  const bottom = isDecimal
    ? tenTo(DECIMAL_PLACES.indexOf(name) + 1)
    : ({ halve: 2, quarter: 4 }[name] ?? PARTS.indexOf(name) + 2);
  return whole && top && { value: whole.add(top.div(bottom)).mul(sign ? -1 : 1), isDecimal };
}
