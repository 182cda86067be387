// A textbook's directive and what follows it. Every word is accounted for, or the problem is left to a model.
import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, call, isCall, nameOf, nameTerm, type Term } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { takeDirections } from '../../../text/directions.js';
import { exactValue, valueIfAny } from '../exercise.js';
import { isScientific, isWhole, over, tenTo, termOf, unsigned } from '../notation.js';
import { placeName } from '../number-words.js';
import { commonBase, exponentOf } from '../powers.js';
import { KINDS } from '../solve.js';
import { isLiteral } from '../working.js';
import { readCalculation, readNumberInWords, readSymbols } from './formula.js';
import { readAmount, readPhrase } from './phrases.js';
import type { Reading } from './slots.js';

const MOST_CHARACTERS = 400;

/** How to go about it, which changes no key. */
const METHODS = new RegExp(
  `(?:,? ?\\b(?:${[
    '(?:and )?(?:then )?check(?: by (?:adding|multiplying|subtracting)| your (?:answer|work|result))',
    '(?:by )?using (?:the |a )?(?:ladder|factor tree|prime factors?|prime factori[sz]ation|order of operations|listing multiples|long division|long multiplication|column|grid|distributive property|proportions?|percent equation|number line|bidmas|bodmas|pemdas)(?: method)?',
    'by (?:listing multiples|converting(?: the mixed numbers)? to improper fractions)',
    '(?:without (?:using )?|(?:do not|you may not) use )a calculator',
    '(?:and )?simplif(?:y|ying)(?: (?:it|your answer|the answer|the result))? (?:if|where|when) (?:possible|necessary)',
    '(?:and )?simplify (?:your answer|the answer|the result)',
    '(?:giv(?:e|ing) your answer )?(?:in index (?:form|notation)|using exponents)(?<=prime.*)',
    'you must show (?:all )?your working',
  ].join('|')})\\b)`,
  'g',
);
const GIVE = '(?:(?:and )?(?:give|giving|write|writing|leave|express) (?:your |the |each )?(?:answers?|results?) )?';
const TO = '(?:as|to|into|in)';
const FORMS: [string, RegExp][] = Object.entries({
  improper: `${TO} (?:an )?improper fractions?`,
  mixed: `${TO} (?:a )?mixed (?:number|fraction)s?`,
  either: `${TO} a fraction or (?:a )?mixed number`,
  fraction: `${TO} (?:a )?(?:single |simplified |reduced |common )?fractions?(?: form| of whole numbers)?(?! of)`,
  decimal: `${TO} (?:a )?decimals?(?: form| notation| number)?(?! places?)|as an ordinary number|${TO} standard notation`,
  percent: `${TO} (?:a )?percents?(?! of)`,
  scientific: `${TO} (?:scientific notation|standard index form)`,
  standard: `${TO} standard form`,
  primes: 'as (?:a|the) product of (?:its )?(?:powers of (?:its )?)?prime(?:s| factors| numbers)',
  power: 'as a (?:single )?power(?: of \\d+)?(?! of)|in (?:exponential|index) (?:form|notation)',
  words: '(?:in|using) words|in word form',
  digits: '(?:in|using) (?:digits|figures|numerals)|as a (?:whole )?number(?: using digits)?',
  simplest: `${TO} (?:its |their )?(?:simplest|simplified|lowest) (?:form|terms)`,
})
  .sort(([a], [b]) => Number(b === 'either') - Number(a === 'either'))
  .map(([form, wording]) => [form, new RegExp(`,? ?\\b${GIVE}(?:${wording})\\b`, 'g')]);

const OBJECT =
  '(?: (?:each of )?(?:the following|the|each|this|these))?(?: (?:exact )?value of(?: the expression)?| (?:numerical )?expression| (?:improper |complex )?fraction| mixed number| (?:recurring |repeating )?decimal| percent| ratio| number| phrase)?';
const DIRECTIVE =
  /^(?:translate(?: (?:the|each) (?:word )?phrase)?(?: (?:in)?to (?:an? )?(?:algebraic expression|math notation|expression))?(?: (?:and|then|and then) (?:simplify|solve))?|(?:simplify|evaluate|calculate|compute|work out|find|determine|write down|write|express|convert|change|reduce|rewrite|list|state|name|give|what is|what are|how much is|solve|perform the indicated operations?)(?: fully| completely)?)\b,? ?/;
/** These name the operation of a formula that follows, and are part of a phrase otherwise. */
const OPERATION =
  /^(?:(?:add|subtract|multiply|divide)(?: or (?:subtract|divide)(?:,? as indicated)?)?(?: (?:the|these) (?:fractions|decimals|integers|mixed numbers))?(?:,? and simplify)?|(?:the |each )?(?:sum|difference|product|quotient)),? (?=[^a-z]*$|[^a-z]* x )/;

/** One spelling, and no punctuation between the parts of the question. */
const tidied = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<![\d.]|\d,)[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?!,?\d)/g, (number) => number.replace(/\D/g, ''))
    .replace(/\.\.\.|\. \. \.|\\[lc]?dots|⋯|\* ?\* ?\*/g, '…')
    .replace(/(?<=[\d)]) ?per ?cent\b/g, '%')
    .replace(/\bper ?cent(?:age)?/g, 'percent')
    .replace(/\bn ?(?:\^\(?th\)?|-th)/g, 'nth')
    .replace(/\s+/g, ' ');

const unpunctuated = (text: string): string =>
  text
    .replace(/(?<!\d ?[a-z]{1,3}|[\d) ]):|(?<![\d)]) :(?= \D)|(?<=[a-z])[.?](?!\d)|[.?](?= ?[a-z]|[ .]*$)/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?= ?(?:\?|_+|□)? ?$/, '')
    .replace(/^[ ,]+|[ ,]+$/g, '');

const specOf = ({ ask, unit }: Reading, rounding: Partial<FigureSpec> = {}): FigureSpec => ({
  objects: [],
  constraints: [],
  ask: printTerm(ask),
  ...(unit && { unit }),
  ...rounding,
});

const POWERS = Array.from({ length: 19 }, (_, index) => index - 6);

function readRounding(text: string): FigureSpec | undefined {
  const [, amount = '', way] = /^round (.+) (up|down) to (?:a|the nearest|the next) whole number\.?$/.exec(text) ?? [];
  const unrounded = way && readSymbols(amount);
  if (unrounded) return specOf({ ask: call('calculate', call(way === 'up' ? 'roundUp' : 'roundDown', unrounded)) });
  const opening = '^(?:round(?: off)?|write|what is|give)(?: the| each)?(?: number| decimal)?';
  const nearest = '(?:rounded |correct )?to the nearest ([a-z -]+?|10+|0\\.0*1)(?: place)?';
  const [, first, name = '', last] =
    new RegExp(`${opening}(?: (.+?))? ${nearest}(?:[:.]? ([^a-z]+))?$`).exec(text.replace(/[.?]$/, '')) ?? [];
  const given = !first === !last ? undefined : readAmount(first ?? last ?? '');
  if (!given) return undefined;
  const isMoney = /^[$£€]$/.test(given.unit ?? '');
  const usual = { integer: 0, one: 0, unit: 0, ...(isMoney && { cent: -2, penny: -2, dollar: 0, pound: 0, euro: 0 }) }[
    name
  ];
  const fold = (words = ''): string => words.replace('-', ' ').replace(/s$/, '');
  const power = usual ?? POWERS.find((each) => fold(placeName(each)) === fold(name) || tenTo(each).toString() === name);
  return power === undefined ? undefined : specOf({ ...given, ask: call('roundTo', given.ask, termOf(tenTo(power))) });
}

/** In Britain standard form has a power of ten, and in America it has none. The number as it is given tells which is meant. */
function standardForm(ask: Term): string {
  const mantissa = isScientific(ask) ? exactValue(argumentsOf(ask)[0] ?? ask).abs() : undefined;
  return mantissa?.gte(1) && mantissa.lt(10) ? 'decimal' : 'scientific';
}

const ASKING = '(?:find|work out|write down|write|calculate|what is|what are|determine|which)';
const DESCRIBED = new RegExp(
  `^(?:here are )?(?:the (first \\w+ terms|first term|nth term) (?:of|in) )?(?:an?|the) ((?:\\w+ )?(?:sequence|progression))(?: are| is| begins| starts)? (.+?),? (${ASKING} .+?)(?: (?:of|in|for) (?:the|this) (?:sequence|progression)(.*))?$`,
);

/** "A sequence has … Find the 9th term" as "Find the 9th term of the sequence that has …". */
function withSequenceLast(text: string): string {
  const [, part, name, given, question, rest = ''] = DESCRIBED.exec(text) ?? [];
  return question
    ? `${question} of the ${name} ${part?.endsWith('term') ? `whose ${part} is ` : ''}${given}${rest}`
    : text;
}

/** Money in a formula: every price is in one currency, and the key is too. */
function readPrices(text: string): Reading | undefined {
  const [unit, another] = new Set(text.match(/[$£€]/g));
  const ask = unit && !another ? readSymbols(text.replaceAll(unit, '')) : undefined;
  const numbers = text.match(/[$£€]?[\d.]+/g) ?? [];
  const prices = numbers.filter((number) => number.startsWith(unit ?? '')).length;
  const isSum = !/[*/^(]/.test(text) && prices === numbers.length;
  const isScaled =
    numbers.length === 2 && prices === 1 && (isCall(ask, '*') || (isCall(ask, 'div') && text.startsWith(unit ?? '')));
  return ask && (isSum || isScaled) ? { ask, unit } : undefined;
}

function readBody(text: string, forms: string[]): Reading | undefined {
  const rest = text.replace(DIRECTIVE, '').replace(/^and simplify /, '');
  const bare = ` ${rest}`.replace(new RegExp(`^${OBJECT}(?= )`), '').trim();
  const phrase = [text, rest, rest.replace(/^the /, ''), bare].reduce<Reading | undefined>(
    (found, words) => found ?? readPhrase(words),
    undefined,
  );
  if (phrase) return phrase;
  const inWords = readNumberInWords(bare);
  if (inWords && forms.some((form) => /digits|standard|decimal/.test(form)) && unsigned(inWords).kind === 'number') {
    forms.length = 0;
    return { ask: inWords, form: 'digits' };
  }
  const formula = rest.replace(OPERATION, '');
  const ask = readCalculation(formula) ?? readCalculation(bare);
  if (ask && text.startsWith('name ')) return unsigned(ask).kind === 'number' ? { ask, form: 'words' } : undefined;
  return ask ? { ask } : (readPrices(formula) ?? readPrices(bare));
}

/** The LCM of 100,200 and 300 may be of two numbers or of three. */
const UNCLEAR_LIST = /\b(?:common \w+|hcf|gcf|gcd|lcm)\b\D*\d{2,3},[1-9]\d\d and /i;

export function readNumberProblem(problem: string): FigureSpec | undefined {
  if (problem.length > MOST_CHARACTERS || UNCLEAR_LIST.test(problem)) return undefined;
  let text = tidied(problem);
  const rounded = readRounding(text);
  if (rounded) return rounded;
  const wantsRemainder = /check by multiplying/.test(text);
  const forms: string[] = [];
  text = text.replace(METHODS, '');
  for (const [form, pattern] of FORMS) {
    if (text.search(pattern) >= 0) forms.push(form);
    text = text.replace(pattern, '');
  }
  // "As a percent of" is the question, and no direction about its answer.
  const directed = takeDirections(
    text.replace(/^round(?: off)? (?=[-\d.])/, 'write ').replace(/ as a (?=(?:percent|fraction) of )/, ' as what '),
  );
  if (!directed || directed.forms.some((form) => !/exact/.test(form))) return undefined;
  const body = withSequenceLast(unpunctuated(directed.text));
  const reading = readBody(body, forms);
  // Digits alone might be a date or a range.
  if (!reading || (!/[a-z]/.test(text) && forms.length === 0 && !/[*^(|=]| [-+/] |\+/.test(text))) return undefined;

  const { rounding, nearest } = directed;
  const isRounded = Object.keys(rounding).length > 0;
  const asked = new Set([...forms, ...(reading.form ? [reading.form] : [])].filter((form) => form !== 'simplest'));
  let { ask } = reading;
  let [form] = asked;
  if (asked.size > 1) return undefined;
  const base = commonBase(ask);
  const [, namedBase] = /power of (\d+)/.exec(problem) ?? [];
  if (form === 'power' && namedBase && (!base || namedBase !== nameOf(base))) return undefined;
  // To simplify 7⁵ × 7⁹ is to write 7¹⁴, where to evaluate it is to multiply out.
  if (!form && !isRounded && base && /^simplify/.test(body) && /\^/.test(body) && valueIfAny(exponentOf(ask))?.gt(2))
    form = 'power';
  if (form === 'either') form = 'mixed';
  if (form === 'standard' && !isLiteral(ask) && !isScientific(ask) && !/answer/i.test(problem)) return undefined;
  if (isCall(ask, 'simplestRatio') && !/ratio|simpl|lowest|fraction/i.test(problem)) return undefined;
  if (form === 'standard') form = standardForm(ask);
  if (form === 'digits' && !reading.form) form = 'decimal';
  if (isCall(ask, 'simplestRatio') && ask.args.length === 2 && form === 'fraction')
    return specOf({ ask: call('calculate', over(...ask.args), nameTerm(form)) });
  const isPercentage = form === 'percent' || isCall(ask, 'whatPercent', 'percentChange', 'percentDrop');
  const isMoney = /^[$£€]$/.test(reading.unit ?? '');
  if (nearest && !(nearest === 'percent' ? isPercentage : isMoney && /^(?:dollar|pound|euro)$/.test(nearest)))
    return undefined;
  if (!isPercentage && /of a percent\b/.test(tidied(problem))) return undefined;
  if (
    wantsRemainder &&
    isCall(ask, 'div') &&
    ask.args.every(isWhole) &&
    (valueIfAny(ask)?.d ?? 1n) > 1n &&
    !isRounded &&
    !form
  )
    ask = call('withRemainder', ...ask.args);
  if (ask.kind === 'call' && Object.hasOwn(KINDS, nameOf(ask)))
    return form ? undefined : specOf({ ...reading, ask }, rounding);
  if (!form && !isRounded && isLiteral(ask) && unsigned(ask).kind === 'number') return undefined;
  return specOf({ ...reading, ask: call('calculate', ask, ...(form ? [nameTerm(form)] : [])) }, rounding);
}
