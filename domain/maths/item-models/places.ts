// The numbers of a problem's own words: where each stands, whether it may change, and the words with others in their place.
import { NUMBER_IN_WORDS, numberOf } from '../item/numerals.js';
import { NUMBER_WORDS, ordinal } from '../text/prose.js';
import { withArticleFor } from './template.js';

export interface Place {
  value: number;
  written: string;
  before: string;
  after: string;
  /** What it measures, where a sign or a unit says: `$`, `%`, `°`, `length`, `time`. */
  kind?: string | undefined;
  /** A coefficient, a coordinate or an entry of a list, whose size beside its fellows does not matter. */
  isLoose: boolean;
}

/** A number word is an amount only where it measures or ends a statement; elsewhere it counts what the words list. */
const SPELT = `(?:${NUMBER_WORDS.slice(3).join('|')})`;
const AMOUNT_IN_LETTERS = `\\b${SPELT}(?= (?:times|more|less|fewer|years|hours|minutes|miles|dollars)\\b)|(?<=\\b(?:is|by|equals) )${SPELT}(?=[.,])`;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** The square of cm² belongs to its unit. */
const EXPONENT = `(?<!\\d ?(?:[cmk]?m|ft|in|yd|mi|units?)|/s|[${SUPERSCRIPTS}])[${SUPERSCRIPTS}]+`;
const NUMBER = new RegExp(`${NUMBER_IN_WORDS.source}|${AMOUNT_IN_LETTERS}|${EXPONENT}`, 'gi');

const KINDS: [kind: string, after: RegExp][] = [
  ['%', /^ ?(?:%|per ?cent)/],
  ['°', /^ ?(?:°(?![CF])|degrees)/],
  ['$', /^(?:p\b| (?:dollars|cents|euros))/],
  ['extent', /^π? ?(?:square|cubic|(?:[cmk]?m|ft|in|yd)[²³^]|m?[lL]\b|lit(?:er|re))/],
  ['speed', /^ ?(?:mph|km\/h|m\/s|\w+ (?:per|an) (?:hour|second))/],
  ['length', /^[ -]?(?:[cmk]?m|ft|yd|mi|in\.|inch(?:es)?|f[oe][oe]t|yards?|miles?|\w*met(?:er|re)s?)(?![a-z])/],
  ['mass', /^[ -]?(?:k?g|lbs?|oz|\w*grams?|ounces?)\b/],
  ['time', /^[ -](?:second|minute|hour|day|week|month|year)s?\b/],
];

function valueWritten(written: string): number {
  const spelt = NUMBER_WORDS.indexOf(written.toLowerCase());
  return spelt >= 0 ? spelt : numberOf(written.normalize('NFKC'));
}

export function placesIn(text: string): Place[] {
  return [...text.matchAll(NUMBER)].map(({ 0: written, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
    const kind = /[$£€]$/.test(before) ? '$' : KINDS.find(([, pattern]) => pattern.test(after))?.[0];
    const isListed = /\d\S*(?:,|,? and) [−-]?[$£€]?$/.test(before) || /^\S*, [−-]?[$£€]?\d/.test(after);
    const isInFormula = /^[a-z](?![a-z])|^\(/.test(after) || /[(+−-] ?$/.test(before);
    return { value: valueWritten(written), written, before, after, kind, isLoose: isListed || (isInFormula && !kind) };
  });
}

/** The bounds that a number of this kind must stay its side of. A bare number may be a chance, or a score. */
export function boundsOf(kind: string | undefined, text: string): number[] {
  if (kind === '°') return [0, 90, 180, 360];
  const isScore = kind === '%' || (!kind && /%|\b(?:percent|score|test|exam|quiz|mark|grade)/i.test(text));
  return isScore ? [0, 1, 100] : kind ? [0] : [0, 1];
}

export const isExponent = ({ written, before }: Place): boolean =>
  SUPERSCRIPTS.includes(written.charAt(0)) || /\^[{(]?[−-]?$/.test(before);

/** Each is tried on the words with the number in «marks». */
const FIXED_BY_THE_WORLD = [
  /[−-] ?«(?:16|4\.9|5)» ?t(?:²|\^)/,
  /«[\d.]+» ?(?:(?:m|ft)\/s(?:²|\^)|\w+ per second (?:squared|per))/,
  /«(?:9\.81?|3\.14\d*)»|«22»\/7|22\/«7»/,
  /«(?:90|180|270|360)» ?(?:°|deg)/,
  /\b(?:gravity|density|speed of (?:light|sound)|Earth|Moon|Sun|freez\w+|boil\w+)\b[^.?\d]*«/i,
  /»(?:-sided| (?:playing )?cards| ?[ap]\.?m\b|:\d\d)|\d:«\d\d»/,
  /«(?:7|24|60|12|52|365)» (?:days|hours|minutes|seconds|months|weeks|inches) (?:in|a|per)\b/,
  /\b(?:1|one) (?:[a-z]{1,3}|inch|foot|yard|mile|pound|ounce|gallon|\w*(?:met|lit)(?:er|re)|\w*gram) (?:=|≈|is(?: about)?|equals) «|» \w+ (?:in|to) (?:an?|one|1) (?:inch|foot|yard|mile|pound|kilo\w+|gallon|met\w+)\b/i,
  /(?:\b(?:in|year|since|from|by|to|and) )«(?:19|20)\d\d»(?! ?[a-z]*s\b)/i,
  // People come in few sizes.
  /(?:\b(?:[Hh]e|[Ss]he|who|man|woman|person|boy|girl|student|eyes?)|(?<!\b(?:[Tt]he|[Aa]n?) )\b(?!It )[A-Z][a-z]+) (?:is|are|stands|weighs) «[\d.]+» ?\w+(?: tall| above|\.)|»[ -]\w+(?:[ -]tall)? (?:man|woman|person|boy|girl|student)\b/,
  /\b(?:grade|year|class|figure|question|room|route|out of|nearest) «|(?:∠|\bangle )«\d»(?![.\d]| ?°| deg)/i,
];

export function isFixed({ value, written, before, after, kind }: Place, text: string): boolean {
  const marked = `${before.slice(-60)}«${written}»${after.slice(0, 30)}`;
  const isOutOf = /out of $/.test(before) && value !== 100 && value !== 10;
  const convertsDegrees = /Fahrenheit|°F/.test(text) && /Celsius|°C/.test(text) && [32, 1.8, 9, 5].includes(value);
  // Another number would need a plural, or a coefficient that is not written.
  const isOne = value === 1 && !/^ ?(?:[cmk]?m|ft|yd|k?g)\b|^[,)]/.test(after);
  const isWhole = value === 100 && kind === '%';
  return (
    value === 0 ||
    isOne ||
    isWhole ||
    convertsDegrees ||
    (!isOutOf && FIXED_BY_THE_WORLD.some((pattern) => pattern.test(marked)))
  );
}

/** In the manner of the number that it replaces. Undefined where that cannot be kept. */
function writtenAs({ written, after, value: old }: Place, value: number): string | undefined {
  if (value === old) return written;
  if (value === 1 && /^ ?[a-z(]/.test(after) && !/^ (?:[cmk]?m|ft|and)\b/.test(after)) return undefined;
  if (/^[a-z]/i.test(written)) {
    const word = value >= 3 ? NUMBER_WORDS[value] : undefined;
    return /^[A-Z]/.test(written) ? word?.replace(/^./, (letter) => letter.toUpperCase()) : word;
  }
  if (SUPERSCRIPTS.includes(written.charAt(0)))
    return Number.isInteger(value)
      ? [...String(value)].map((digit) => SUPERSCRIPTS.charAt(Number(digit))).join('')
      : undefined;
  const [whole = '', decimals = ''] = written.split('.');
  return value.toLocaleString('en-US', {
    useGrouping: written.includes(','),
    minimumIntegerDigits: /^0\d/.test(whole) ? whole.length : 1,
    minimumFractionDigits: decimals.endsWith('0') || decimals.length === 2 ? decimals.length : 0,
    maximumFractionDigits: 10,
  });
}

/** The words with these values at their places, and the articles and ordinal endings that they need. */
export function withValuesAt(text: string, places: Place[], values: number[]): string | undefined {
  let [built, from] = ['', 0];
  for (const [index, place] of places.entries()) {
    const value = values[index] ?? place.value;
    const written = writtenAs(place, value);
    if (written === undefined) return undefined;
    const isOrdinal = /^(?:st|nd|rd|th)\b/.test(place.after);
    const isBearing = /bearing (?:of |is )?$|bearing of [^.]* is $/.test(place.before) && place.written.length === 3;
    const lead = built + text.slice(from, place.before.length);
    const shown = isOrdinal ? ordinal(value) : isBearing ? written.padStart(3, '0') : written;
    built = (value === place.value ? lead : withArticleFor(lead, shown)) + shown;
    from = place.before.length + place.written.length + (isOrdinal ? 2 : 0);
  }
  return built + text.slice(from);
}
