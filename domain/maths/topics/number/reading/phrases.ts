// What a question says once its directive and its directions are off, and the ask that each wording means.

import { InputError } from '../../../../input-error.js';
import { argument, argumentsOf, call, isCall, type Term } from '../../../expression/terms.js';
import { exactValue } from '../exercise.js';
import { COMPOUNDED } from '../measures/interest.js';
import { divided, isFraction, minus, negative, numeral, over, times, unsigned } from '../notation.js';
import { isUnit, symbolOf } from '../unit-sizes.js';
import { commonDenominator, denominatorOf } from '../working.js';
import { listedSequence, nextPlace, ofSequence, sequence } from './sequences.js';
import {
  about,
  alike,
  amount,
  between,
  converted,
  decline,
  list,
  number,
  patternOf,
  place,
  type Reading,
} from './slots.js';

const signed = (direction = '', text = ''): Term =>
  /^(?:de|re|dis|fall)/.test(direction) ? negative(number(text)) : number(text);
const parts = (text = ''): string[] => text.split(/ ?: ?| to /);
const inYears = (count: string | undefined, unit = ''): Term =>
  unit.startsWith('month') ? converted(number(count), 'months', 'years') : number(count);

function changeBetween(direction = '', old = '', now = ''): Reading {
  const reading = between(/decrease|loss|reduction/.test(direction) ? 'percentDrop' : 'percentChange', old, now);
  const [a = reading.ask, b = a] = argumentsOf(reading.ask);
  // An "increase" that is a fall has its numbers the wrong way round, and no key.
  return /increase|profit/.test(direction) &&
    ![a, b].some((term) => isCall(term, 'convert')) &&
    exactValue(minus(b, a)).lt(0)
    ? decline()
    : reading;
}

function compounded(
  word: string,
  [principal, percentage, count, unit, often = 'annually']: (string | undefined)[],
): Reading {
  const name = often.replace('-', '').replace('yearly', 'annually');
  const [frequency] = Object.entries(COMPOUNDED).find(([, other]) => other === name) ?? decline();
  return about(word, principal, 0, number(percentage), inYears(count, unit), numeral(frequency));
}

const LOAN =
  '(?:an? (?:investment|loan|principal) of )?AMOUNT(?: invested| borrowed)? at (?:a rate of )?RATE' +
  `(?:YEARLY)(?: (?:simple|compound) interest)?(?:YEARLY)`;
const TIME = ',? (?:for|over|after) N (years?|months?)';
const OFTEN = '(?:,? compounded ([a-z-]+))?';
const CHANGED = '(increase|rise|decrease|reduction|discount|fall)';
const ORIGINAL = ',? (?:find|what (?:is|was)|work out|calculate) the original (?:amount|number|value|price)';
const DERIVED_UNIT = String.raw`((?:square |cubic )?[a-z]+(?:\^[23]|\^\([23]\)|/[hs])?)`;
const OF = '(?: of| for| in)?';
const ASCENDING = 'ascending|increasing|(?:least|smallest|lowest) (?:to \\w+|first)|starting with the smallest';
const DESCENDING =
  'descending|decreasing|(?:greatest|largest|highest|biggest) (?:to \\w+|first)|starting with the largest';

const WORDINGS: [string, (found: (string | undefined)[]) => Reading][] = [
  [
    '(?:WHAT is )?RATE of AMOUNT(?: is what(?: number| amount)?)?',
    ([rate, whole]) => about('percentOf', whole, 1, number(rate)),
  ],
  ['(?:what|which) percent of AMOUNT is AMOUNT', ([whole, part]) => between('whatPercent', part, whole)],
  ['AMOUNT [ia]s what percent of AMOUNT', ([part, whole]) => between('whatPercent', part, whole)],
  ['AMOUNT out of AMOUNT', ([part, whole]) => ({ ask: over(...alike(part, whole).terms) })],
  [
    '(?:what fraction of AMOUNT is AMOUNT)',
    ([whole, part]) => ({ ask: over(...alike(part, whole).terms), form: 'fraction' }),
  ],
  [
    'AMOUNT [ia]s what fraction of AMOUNT',
    ([part, whole]) => ({ ask: over(...alike(part, whole).terms), form: 'fraction' }),
  ],
  ['AMOUNT is RATE of (?:WHAT|what)', ([part, rate]) => about('wholeOf', part, 0, number(rate))],
  ['RATE of (?:WHAT|what) is AMOUNT', ([rate, part]) => about('wholeOf', part, 0, number(rate))],
  [
    '(?:if )?RATE of an? (?:number|amount) is AMOUNT,? (?:find|what is|work out) the (?:number|amount)',
    ([rate, part]) => about('wholeOf', part, 0, number(rate)),
  ],
  [
    'RATE (more|less) than AMOUNT',
    ([rate, way, whole]) => about('changeBy', whole, 0, way === 'less' ? negative(number(rate)) : number(rate)),
  ],
  ['(increase|decrease|reduce) AMOUNT by RATE', ([way, whole, rate]) => about('changeBy', whole, 0, signed(way, rate))],
  [
    'AMOUNT (increased|decreased|reduced) by RATE',
    ([whole, way, rate]) => about('changeBy', whole, 0, signed(way, rate)),
  ],
  [
    `after an? (?:${CHANGED} of RATE|RATE ${CHANGED}),? (?:an?|the) (?:amount|number|value|price) is AMOUNT${ORIGINAL}`,
    ([way, rate, other, then, now]) => about('beforeChange', now, 0, signed(way ?? then, rate ?? other)),
  ],
  [
    `an? (?:amount|number|value|price) is (increased|decreased|reduced) by RATE to (?:give )?AMOUNT${ORIGINAL}`,
    ([way, rate, now]) => about('beforeChange', now, 0, signed(way, rate)),
  ],
  [
    'percent (?:of )?(increase|decrease|change|reduction) from AMOUNT to AMOUNT',
    ([way, old, now]) => changeBetween(way, old, now),
  ],
  [
    'percent (increase|decrease|change) when AMOUNT (?:is )?(?:increase[ds]|decrease[ds]|change[ds]|reduced|rises|falls) to AMOUNT',
    ([way, old, now]) => changeBetween(way, old, now),
  ],
  [
    `simple interest (?:earned |paid |owed )?on ${LOAN}${TIME}`,
    ([sum, rate, count, unit]) => about('interest', sum, 0, number(rate), inYears(count, unit)),
  ],
  [
    `simple interest (?:earned |paid |owed )?on AMOUNT(?: invested| borrowed)?${TIME} at (?:a rate of )?RATE(?:YEARLY)`,
    ([sum, count, unit, rate]) => about('interest', sum, 0, number(rate), inYears(count, unit)),
  ],
  [
    `simple interest (?:earned |paid |owed )?after N (years?|months?) on AMOUNT at an? (?:interest )?rate of RATE`,
    ([count, unit, sum, rate]) => about('interest', sum, 0, number(rate), inYears(count, unit)),
  ],
  [
    `compound interest (?:earned |paid )?on ${LOAN.replace('simple|', '')}${TIME}${OFTEN}`,
    (found) => compounded('compoundInterest', found),
  ],
  [
    `(?:final |future |total )?(?:value|amount) of (?=.*compound)${LOAN.replace('simple|', '')}${TIME}${OFTEN}`,
    (found) => compounded('compound', found),
  ],
  [
    'N of AMOUNT',
    ([part, whole]) => {
      const { ask, unit } = amount(whole);
      return /[/.]/.test(part ?? '') ? { ask: times(number(part), ask), unit } : decline();
    },
  ],
  [
    '([a-z]+[ -][a-z]+) of AMOUNT',
    ([part, whole]) => {
      const { ask, unit } = amount(whole);
      return isFraction(number(part)) ? { ask: times(number(part), ask), unit } : decline();
    },
  ],
  ['(?:ratio )?RATIO in the form 1 ?: ?n', ([text]) => between('unitRatio', ...parts(text))],
  [
    'unit (?:rate|price)(?: of| for)? AMOUNT (?:in|for|per) AMOUNT',
    ([first, second]) => {
      const [top, bottom] = [amount(first), amount(second)];
      const per = /^[$£€]$/.test(bottom.unit ?? '$') ? decline() : bottom.unit?.replace(/(?<=..)s$/, '');
      return { ask: divided(top.ask, bottom.ask), unit: `${top.unit ?? decline()}/${per}` };
    },
  ],
  [
    'value of (?:the )?(?:digit )?(\\d) in (?:the number )?N',
    ([digit, given]) => ({ ask: call('digitValue', number(given), number(digit)) }),
  ],
  [
    'which (?:of these |number |fraction )*is (?:the )?(?:(great|larg|bigg)(?:er|est)|small(?:er|est)|less|least),? ([^a-z]+ or [^a-z]+|[^a-z]+)',
    ([isMost, text]) => ({ ask: call(isMost ? 'greatest' : 'least', ...list(text?.replace(/,? or /, ', '))) }),
  ],
  [
    'first ([a-z]+|\\d+) multiples of (\\d+)',
    ([count, of]) => ({
      ask: call('listTerms', call('arithmetic', number(of), number(of)), numeral(1), number(count)),
    }),
  ],
  [
    'first ([a-z]+|\\d+) terms (?:of|in) (.+)',
    ([count, text]) => ofSequence('listTerms', text, numeral(1), number(count)),
  ],
  [
    'next ([a-z]+|\\d+) (?:terms|numbers) (?:of|in) (.+)',
    ([count, text]) => ofSequence('listTerms', text, nextPlace(text), number(count)),
  ],
  [
    '(?:ratio (?:of (?:the first \\w+ to the second(?: \\w+)? )?)?)?RATIO',
    ([text]) => between('simplestRatio', ...parts(text)),
  ],
  [
    '(?:share|divide|split) AMOUNT (?:in|into) the ratio (?:of )?RATIO',
    ([total, ratio]) => about('shares', total, 0, ...parts(ratio).map(number)),
  ],
  [
    'AMOUNT is (?:shared|divided|split) in the ratio RATIO,? (?:find|what is|work out) the (?:NTH|(larger|largest|smaller|smallest)) (?:share|part)',
    ([total, ratio, nth, size]) => {
      const terms = parts(ratio).map(number);
      const values = terms.map((term) => exactValue(term).valueOf());
      const index = size && values.indexOf((size.startsWith('l') ? Math.max : Math.min)(...values)) + 1;
      return about('share', total, 0, index ? numeral(index) : place(nth), ...terms);
    },
  ],
  [
    'two quantities are in direct proportion when the first is N, the second is AMOUNT find the second when the first is N',
    ([a, b, c]) => about('inProportion', b, 1, number(a), number(c)),
  ],
  [
    `N ?${DERIVED_UNIT} (?:to|into|in) ${DERIVED_UNIT}`,
    ([given, ...units]) => {
      const names = units.map((unit = '') => unit.replace(/[()]/g, ''));
      return names.every(isUnit) ? { ask: converted(number(given), ...names.map(symbolOf)) } : decline();
    },
  ],
  ['AMOUNT (?:to|into|in) UNIT', ([given, to]) => conversion(given, to)],
  ['how many UNIT (?:are |is )?(?:there )?in AMOUNT', ([to, given]) => conversion(given, to)],
  [`prime factori[sz]ation${OF} N`, ([given]) => ({ ask: number(given), form: 'primes' })],
  [`(?:all )?(?:of )?(?:the )?factors${OF} N`, ([given]) => ({ ask: number(given), form: 'factors' })],
  [
    `(?:(?:greatest|highest) common (?:factor|divisor)(?: \\((?:gcf|hcf|gcd)\\))?|gcf|hcf|gcd)${OF} ?\\(?LIST\\)?`,
    ([text]) => ({ ask: call('hcf', ...list(text)) }),
  ],
  [
    `(?:(?:least|lowest) common multiple(?: \\(lcm\\))?|lcm)${OF} ?\\(?LIST\\)?`,
    ([text]) => ({ ask: call('lcm', ...list(text)) }),
  ],
  [
    `(?:(?:least|lowest) common denominator(?: \\(lcd\\))?|lcd)${OF}(?: the fractions)? LIST`,
    ([text]) => ({ ask: call('lcm', ...fractions(text).map((term) => numeral(denominatorOf(term)))) }),
  ],
  [
    '(?:to )?equivalent fractions (?:with|using) (?:the|their) lcd LIST(?:,? lcd ?=? ?N)?',
    ([text, given]) => ({
      ask: call(
        'withDenominator',
        given ? number(given) : numeral(commonDenominator(fractions(text))),
        ...fractions(text),
      ),
    }),
  ],
  [
    '(?:an? (?:equivalent )?fraction (?:equivalent |equal )?to )?(?:LIST|N) (?:with|that has) (?:a )?denominator (?:of )?N',
    ([many, one, bottom]) => ({ ask: call('withDenominator', number(bottom), ...fractions(many ?? one)) }),
  ],
  [
    '(?:is N|(?:whether|if) N is) (?:a )?prime(?: number)?(?: or not)?',
    ([a, b]) => ({ ask: call('isPrime', number(a ?? b)) }),
  ],
  [
    '(?:is N|(?:whether|if) N is) (?:a multiple of|divisible by) N',
    ([a, b, by]) => ({ ask: call('isMultiple', number(a ?? b), number(by)) }),
  ],
  ['is N a factor of N', ([by, given]) => ({ ask: call('isMultiple', number(given), number(by)) })],
  [
    `quotient and (?:the )?remainder(?: of| when)? (\\d+) (?:/|(?:is )?divided by) (\\d+)`,
    ([a, b]) => ({ ask: call('withRemainder', number(a), number(b)) }),
  ],
  [
    '(?:(?:order|compare)(?: each of)?(?: the)?(?: following)?(?: pairs? of)?(?: numbers)?,? |fill in (?:the (?:blank|box) )?|insert |use )?(?:using |with )?(?:[<>=],? ?(?:or )?){2,3}(?:for (?:each of )?the following(?: pairs? of numbers)? |for )?(.+?) ?(?:_+|□|\\?) ?(.+)',
    ([a, b]) => ({ ask: call('compare', number(a), number(b)) }),
  ],
  [
    `(?:(?:order|arrange|put|sort) )?(?:(?:these|the|following|numbers|fractions|decimals) )*([^a-z]+ )?(?:in order,? )?(?:of size,? )?(?:from |in )?(?:(${ASCENDING})|(?:${DESCENDING}))(?: order)?( [^a-z]+)?`,
    ([before, up, after]) =>
      !before === !after
        ? decline()
        : { ask: call(up ? 'ascending' : 'descending', ...list((before ?? after)?.trim())) },
  ],
  [
    '(?:(?:an? )?(?:expression|formula|rule),? (?:in terms of n,? )?for the )?(?:nth|general) term(?: rule)? (?:of|for|in) (.+)',
    ([text]) => ofSequence('nthTerm', text),
  ],
  [
    '(?:NTH term|a_?\\(?(\\d+)\\)?) (?:of|in|for) (.+)',
    ([nth, index, text]) => ofSequence('term', text, place(nth ?? index)),
  ],
  ['next (?:term|number) (?:of|in) (.+)', ([text]) => ofSequence('term', text, nextPlace(text))],
  [
    'sum of the first ([a-z-]+|\\d+) terms (?:of|in) (.+)',
    ([count, text]) => ofSequence('sumOfTerms', text, number(count)),
  ],
  ['sum (?:to infinity of|of(?= the infinite)) (.+)', ([text]) => ofSequence('sumOfTerms', text)],
  ['sum of the terms of (.+) up to and including N', ([text, last]) => ofSequence('sumUpTo', text, number(last))],
  ['(?:sum(?: of)? )?(.+\\+ ?…) ?\\+ ?N', ([text, last]) => ofSequence('sumUpTo', text, number(last))],
  [
    'which term (?:of|in) (.+?),? (?:is|equals)(?: equal to)? N',
    ([text, value]) => ofSequence('position', text, number(value)),
  ],
  [
    '(?:how many terms are (?:there )?in|number of terms in) (.+…), ?N',
    ([text, last]) => ofSequence('position', text, number(last)),
  ],
  [
    'common (difference|ratio) (?:of|in|for) (.+)',
    ([step, text]) => {
      const term = sequence(text);
      if (isCall(term, 'terms'))
        listedSequence(step === 'ratio' ? 'geometric' : 'arithmetic', /[-\d(][-+\d./(), ]*\d\)?/.exec(text ?? '')?.[0]);
      else if (step === 'ratio') decline();
      return { ask: call('commonStep', term) };
    },
  ],
];

function conversion(given: string | undefined, to = ''): Reading {
  const { ask, unit = decline() } = amount(given);
  return { ask: converted(ask, unit, isUnit(to) ? symbolOf(to) : decline()) };
}

function fractions(text: string | undefined): Term[] {
  const terms = list(text).map((term) =>
    isCall(term, '/') && isCall(argument(term, 0), 'neg')
      ? negative(over(unsigned(argument(term, 0)), argument(term, 1)))
      : term,
  );
  return terms.every((term) => isFraction(unsigned(term))) ? terms : decline();
}

const PHRASES = WORDINGS.map(([wording, make]) => ({ pattern: patternOf(wording), make }));

const LONE_AMOUNT = patternOf('AMOUNT');

function unlessDeclined(read: () => Reading): Reading | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function readPhrase(text: string): Reading | undefined {
  for (const { pattern, make } of PHRASES) {
    const found = pattern.exec(text);
    const reading = found && unlessDeclined(() => make(found.slice(1)));
    if (reading) return reading;
  }
  return undefined;
}

/** A number, perhaps with its unit. */
export function readAmount(text: string): Reading | undefined {
  return LONE_AMOUNT.test(text) ? unlessDeclined(() => amount(text)) : undefined;
}
