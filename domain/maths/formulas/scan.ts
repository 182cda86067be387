// A problem as a row of the phrases that a topic knows. One word that it does not know, and the topic declines.
import { InputError } from '../../input-error.js';
import type { FigureSpec } from '../spec.js';
import { type Directed, takeDirections } from '../text/directions.js';
import { LENGTH_UNITS } from './statement.js';

/** A pattern, and what it means given its groups. With no meaning, it is passed over. */
export type Phrase<Token> = [pattern: string, meaning?: (...groups: string[]) => Token | Token[]];

export interface Amount {
  /** In the expression language. */
  number: string;
  unit?: string;
  /** Of its unit, where it has one. */
  power?: number;
}

const LONGEST_PROBLEM = 1200;
const UNIT_NAMES: Record<string, string> = {
  mm: 'mm|millimet(?:er|re)s?',
  cm: 'cm|centimet(?:er|re)s?',
  km: 'km|kilomet(?:er|re)s?',
  m: 'm|met(?:er|re)s?',
  in: 'inch(?:es)?|in(?! (?:the|diameter|height|length|width|radius|depth|cubic|square|total|all)\\b)',
  ft: 'ft|foot|feet',
  yd: 'yds?|yards?',
  L: 'L|l|lit(?:er|re)s?',
  '': 'units?',
};
const UNIT_NAME = Object.values(UNIT_NAMES).join('|');
export const UNIT = String.raw`(?:(?:square|cubic|sq|cu) )?(?:${UNIT_NAME})(?:\^[23]|(?<=m)[23](?!\d)| squared| cubed)?(?![a-z])`;
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
export const NUMBER = String.raw`(?:\(\d+ \+ \d+/\d+\)|\(\d+/\d+\)|${DIGITS}|sqrt\(\d+\))(?:\*? ?(?:pi|sqrt\(\d+\)))?(?:/\d+)?`;
export const AMOUNT = `(${NUMBER})(?:[- ]?(${UNIT}))?`;
export const ASKING =
  '(?:hence,? )?(?:(?:(?:we (?:want|wish|need) to|let us) )?find|calculate|work out|determine|compute|what (?:is|are|must|will be|would be)|state|write down)';
/** Words that say nothing of the figures. */
export const FILLERS: Phrase<never> = [
  "(?:the )?(?:figure|diagram|picture) (?:below |above )?shows|(?:as )?(?:shown|pictured|given)(?: in the (?:figure|diagram))?(?: below| above)?|in the (?:figure|diagram)|(?:diagram )?not (?:drawn )?to scale|here is|consider|assume that|been|in the following diagram|following|a|an|the|this|that|which|whose|its|their|it|'s|is|are|be|has|have|having|with|and|of|if|when|where|while|measures?|measuring|equal to|equals|exact|respectively|[,:=()]",
];

export function unitIn(text = ''): Pick<Amount, 'unit' | 'power'> {
  const name = text.replace(/^(?:square|cubic|sq|cu) |\^?[23]$| squared$| cubed$/g, '');
  const unit = Object.keys(UNIT_NAMES).find((symbol) => new RegExp(`^(?:${UNIT_NAMES[symbol]})$`).test(name));
  if (!unit) return {};
  return { unit, power: unit === 'L' || /^cu|3$|cubed/.test(text) ? 3 : /^sq|2$|squared/.test(text) ? 2 : 1 };
}

export function amountOf(number: string, unit?: string): Amount {
  return { number: number.replaceAll(',', '').replace(/(?<=[\d)])\*? ?(?=pi|sqrt)/, '*'), ...unitIn(unit) };
}

/** Words go into lower case; names such as `AB`, and an `A` that is no article, do not. */
function lowered(text: string): string {
  return text
    .replace(/\b[A-Z][a-z]+/g, (word) => word.toLowerCase())
    .replace(/(^|[.?:] )A (?!and |is |has |to |lies )(?=[a-z\d])/g, '$1a ');
}

function scanner<Token>(phrases: Phrase<Token>[]): (text: string) => Token[] | undefined {
  let patterns: RegExp[] | undefined;
  return (text) => {
    patterns ??= phrases.map(([pattern]) => new RegExp(`(?:${pattern})(?:(?<![A-Za-z])|(?![A-Za-z])) ?`, 'y'));
    const tokens: Token[] = [];
    for (let at = 0; at < text.length; ) {
      const matches = patterns.map((pattern) => Object.assign(pattern, { lastIndex: at }).exec(text));
      const longest = Math.max(...matches.map((match) => match?.[0].length ?? 0));
      const index = matches.findIndex((match) => match?.[0].length === longest);
      if (longest === 0) return undefined;
      tokens.push(...([phrases[index]?.[1]?.(...(matches[index]?.slice(1) ?? [])) ?? []].flat() as Token[]));
      at += longest;
    }
    return tokens;
  };
}

export interface Wording extends Directed {
  /** The value that it says to use for π. */
  pi?: string;
}

const PI = String.raw`(3\.14\d*|3(?!\.?\d)|\(22/7\)|22/7)`;
const GIVEN_PI = new RegExp(
  String.raw`,? ?[([]?(?:use|using|take|taking|let) (?:the value (?:of )?)?(?:pi ?(?:=|≈|as|to be) ?${PI}|${PI} (?:for|as(?: an approximation (?:for|of))?) pi)(?:\.?[)\]])?`,
);

/** The problem's own words, in lower case, apart from how it wants its answer. */
function wordingOf(problem: string): Wording | undefined {
  const directed = problem.length > LONGEST_PROBLEM ? undefined : takeDirections(problem.replace(/\s+/g, ' '));
  if (!directed?.forms.every((form) => /pi|exact|radical|surd|simplest/.test(form))) return undefined;
  const [said = '', first, second] = GIVEN_PI.exec(lowered(directed.text)) ?? [];
  const text = lowered(directed.text)
    .replace(said, '')
    .replace(/\^\(([23])\)/g, '^$1')
    .replace(/\b(in|ft|yd|sq|cu)\.(?=\^| ?[,)]| (?:by|and|tall|high|long|wide|deep|thick|in|ft|yd|[x*])\b)/g, '$1')
    .replace(/ +([,.?])/g, '$1');
  const pi = first ?? second;
  const isExact = directed.forms.some((form) => !form.includes('simplest'));
  return isExact && (pi || Object.keys(directed.rounding).length > 0)
    ? undefined
    : { ...directed, text: text.trim(), pi };
}

/** The unit that the answer is asked in, or else the smallest that the problem uses. */
export function commonUnit(amounts: Amount[], asked: string | undefined): string | undefined {
  const units = amounts.flatMap(({ unit }) => (unit && unit !== 'L' ? unit : []));
  const smallest = units.toSorted((a, b) => (LENGTH_UNITS[a] ?? 0) - (LENGTH_UNITS[b] ?? 0))[0];
  return asked && asked !== 'L' ? asked : smallest;
}

/** Undefined where an area or a volume is in another unit. */
export function inUnit({ number, unit, power }: Amount, common: string | undefined): string | undefined {
  if (!unit || unit === common || unit === 'L') return number;
  return power === 1 ? `${number}*${unit}` : undefined;
}

export function specOf(wording: Wording, objects: string[], facts: string[], ask: string, unit?: string): FigureSpec {
  const constraints = [...facts, ...(wording.pi ? [`pi = ${wording.pi}`] : [])].map((fact) => ({ fact }));
  return { objects, constraints, ask, ...(unit && { unit }), ...wording.rounding };
}

class Unclear extends Error {}

/** Ends a reading whose phrases are known, but whose sense is not. */
export function need<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new Unclear();
  return value;
}

/** A topic's reader, from its phrases and what it makes of a row of them. */
export function reader<Token>(phrases: Phrase<Token>[], understand: (tokens: Token[], wording: Wording) => FigureSpec) {
  const scan = scanner(phrases);
  return (text: string): FigureSpec | undefined => {
    const wording = wordingOf(text);
    const tokens = wording && scan(wording.text);
    try {
      return tokens && understand(tokens, wording);
    } catch (error) {
      if (error instanceof Unclear || error instanceof InputError) return undefined;
      throw error;
    }
  };
}
