// A directive and its formulas as a spec, with no model. Every word is accounted for, or the problem is not read.
import { InputError } from '../../../../input-error.js';
import { LIMITS } from '../../../expression/limits.js';
import { printTerm } from '../../../expression/print-term.js';
import { call, isCall, nameTerm, numberTerm, type Term } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { takeDirections } from '../../../text/directions.js';
import type { Task } from '../board.js';
import { attempt, exponentOf } from '../exact/ratio.js';
import { styleOf } from '../exact/write.js';
import { LINE_DIRECTIVES, LINE_WORDING } from '../lines/wording.js';
import { has, isRelation, lettersIn } from '../shapes.js';
import { unitNamed } from '../stem.js';
import { INTERVAL_NOTATION, isAboutLines } from '../task.js';
import { DIRECTIVES, type Formulas } from './directives.js';
import { readFormula } from './formula.js';
import { type Outline, outlineOf } from './outline.js';

const BY = '(?:by (?:using |the method of )?|using |with |use )(?:the |an? )?';
const METHOD_WORDS: [NonNullable<Task['method']>, string][] = [
  ['factoring', 'factori(?:[sz]i)?ng|factori[sz]ation|zero.product property'],
  ['completing the square', 'completing the square'],
  ['the quadratic formula', 'quadratic formula'],
  ['the square root property', 'square root property|(?:taking |extracting )?square roots'],
  ['substitution', 'substitution'],
  ['graphing', 'graphing'],
  ['elimination', 'elimination|addition'],
];
const METHOD_PATTERNS = METHOD_WORDS.map(
  ([method, words]) => [method, new RegExp(`\\b${BY}(?:${words})(?: method)?(?: to(?= solve))?`, 'i')] as const,
);

const ANSWER = '(?:(?:your|the|each|all) )?(?:answers?|solutions?|results?|work)';
const LETTERS = '(?:that )?(?:all |the |each |any )*(?:variables?|letters?|denominators?)';
/** What changes neither the key nor its form. */
const ASIDES = new RegExp(
  [
    '^(?:in|for) the following exercises?',
    `(?:and (?:then )?)?\\bcheck(?: ${ANSWER}| for extraneous (?:solutions|roots)|(?=[.:]))`,
    `(?:and )?(?:graph|show|represent) ${ANSWER}(?: set)?(?: on (?:a|the) number line)?(?:,? and(?=[:.,]))?`,
    'and graph(?=[.:])',
    `(?:(?:and )?(?:write|give|leave|express) ${ANSWER} )?(?:with|using) (?:only )?positive (?:exponents|indices|powers)(?: only)?`,
    `\\(?assume (?:that no denominator (?:is|equals) (?:0|zero)|${LETTERS} (?:are|is) (?:non-?zero|not (?:0|zero)))\\.?\\)?`,
    `${BY}(?:(?:distributive|associative|commutative) (?:property|law)(?: of (?:addition|multiplication))?|foil|vertical|["“']?ac["”']?|trial and error|grouping|long division|synthetic division|(?:binomial squares|product of conjugates) pattern|(?:product|quotient|power) (?:property|rule)(?: (?:for|of) exponents)?|(?:laws|rules|properties) of (?:exponents|indices))(?: method)?(?: to(?= [a-z]{4}))?`,
    '(?:if|where) possible',
    'complex(?= fraction| rational)',
    '(?:write (?:the|your) (?:equation|answer) )?in slope.intercept form',
    '\\((?:gcf|hcf|lcm|lcd)\\)',
    '(?<=the )absolute.value(?= (?:equation|inequality))',
    '(?<=values?)\\(s\\)',
    'without (?:using )?a calculator',
    'you must show (?:all )?your working',
    '\\b(?<=as |of |make |form |is |[\\d)] )a(?= (?:perfect|binomial|solution|single|line|horizontal|vertical))',
  ].join('|'),
  'gi',
);
const POSITIVE = new RegExp(
  `\\(?assume ${LETTERS} (?:are|is|represents?) (?:positive|non-?negative|greater than (?:or equal to )?(?:0|zero))(?: real)?(?: numbers?| values?)?\\.?\\)?`,
  'i',
);
const CLASSIFY =
  /^classify (?:the|each) equation as a conditional equation, an identity,? or a contradiction,? and (?:then )?state the solution/i;
const SQUARE_FORM =
  /in the form [a-z]?\([a-z] ?[-+] ?[a-z]\)\^2 ?[-+] ?[a-z](?:,? where [a-z](?:,? (?:and )?[a-z])+ are (?:integers|constants))?/i;
const ONE_TERM =
  /as (?:a )?single (?:fraction|power)|in the form [a-z] ?(?:\+ ?[a-z] ?)?sqrt\((?:[a-z]|\d+)\)(?:,? where [a-z](?: and [a-z] are integers| is an integer))?/i;
const UNIT =
  /\bgive the answer in (?!terms|the |its |simplest|standard|scientific|factor|exponent|index|set )([^.]{1,20})\./i;
const ROOT_IN_WORDS =
  /(?<=^(?:find|what is|work out|calculate|write down) )the (square|cube) root of (-?\d+(?:[./]\d+)?)(?=[.?]?$)/i;
const HONOURED_FORM = /pi|simpl|exact|lowest|radical|surd|interval|as a (?:fraction|decimal)/;

const [PATTERNS = [], LINE_PATTERNS = []] = [DIRECTIVES, LINE_DIRECTIVES].map((directives) =>
  directives.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const),
);

function formulasOf({ words, texts }: Outline): Formulas {
  const formulas: Formulas = { terms: [], relations: [] };
  const marks = [...words.matchAll(/(?<=(R or )?)[A-Z]/g)];
  for (const [index, [mark, isAlternative]] of marks.entries()) {
    const text = texts[index] ?? '';
    const term = mark === 'P' ? call('pair', ...text.slice(1, -1).split(',').map(readFormula)) : readFormula(text);
    const other = isAlternative && formulas.relations.pop();
    (isRelation(term) ? formulas.relations : formulas.terms).push(other ? call('either', other, term) : term);
  }
  return formulas;
}

/** Whether it has something for algebra to do: a letter, a radical or a fractional power. */
export function isAlgebra(terms: Term[]): boolean {
  return (
    terms.some(isAboutLines) ||
    lettersIn(...terms).length > 0 ||
    terms.some((term) => has(term, (part) => (attempt(() => exponentOf(part))?.d ?? 1n) > 1n))
  );
}

export function readDirective(problem: string): FigureSpec | { doubt: string } | undefined {
  const directed = problem.length <= LIMITS.characters ? takeDirections(problem) : undefined;
  if (!directed || directed.nearest || !directed.forms.every((form) => HONOURED_FORM.test(form))) return undefined;
  let { text } = directed;
  const take = (pattern: RegExp, replacement = ';'): RegExpExecArray | null => {
    const match = pattern.exec(text);
    text = text.replace(pattern, ` ${replacement} `);
    return match;
  };
  const methods = METHOD_PATTERNS.flatMap(([method, pattern]) => (take(pattern) ? method : []));
  const [isPositive, unit] = [take(POSITIVE), take(UNIT)?.[1]];
  text = text.replace(
    ROOT_IN_WORDS,
    (_, index: string, number: string) => `${/square/i.test(index) ? 'sqrt' : 'cbrt'}(${number})`,
  );
  take(CLASSIFY, 'solve');
  take(SQUARE_FORM, 'in vertex form');
  take(ONE_TERM, 'simplified');
  if (directed.forms.some((form) => /simpl|lowest/.test(form)) && /^(?:write|express|rewrite) /i.test(text))
    text = text.replace(/^\w+/, 'simplify');
  const outline = outlineOf(
    text
      .replace(ASIDES, ';')
      .replace(/\by- ?(?=intercept)/g, 'y')
      .replace(/(?<![\d.]|\d{4})(\d{1,3}),(?=\d{3}(?!\d))/g, '$1'),
  );
  const [, read] =
    (outline &&
      (LINE_WORDING.test(problem) ? LINE_PATTERNS : PATTERNS).find(([pattern]) => pattern.test(outline.words))) ??
    [];
  if (!outline || !read) return undefined;
  try {
    const { ask: asked, facts = [] } = read(formulasOf(outline)) ?? {};
    const ask = unit && isCall(asked, 'solve') && asked.args.length === 1 ? call('value', ...asked.args) : asked;
    if (!ask || !isAlgebra([ask, ...facts])) return undefined;
    const isFormula = isCall(ask, 'solve') && facts.length === 1 && lettersIn(...facts).length > 1;
    // AB is a length, and i may be the imaginary unit.
    if (!isFormula && (outline.texts.some((one) => /[A-Z]{2}/.test(one)) || lettersIn(ask, ...facts).includes('i')))
      return undefined;
    if ((unit && !isCall(ask, 'value', 'leastInteger', 'greatestInteger')) || methods.length > 1) return undefined;
    const signs = isPositive
      ? lettersIn(ask, ...facts).map((letter) => call('>', nameTerm(letter), numberTerm(0)))
      : [];
    const named: string[] = [
      ...methods,
      ...(directed.forms.includes(`in ${INTERVAL_NOTATION}`) ? [INTERVAL_NOTATION] : []),
    ];
    const { decimals } = styleOf([ask, ...facts]);
    const form = decimals ? 'fraction' : 'decimal';
    if (directed.forms.some((one) => one.endsWith(form))) named.push(form);
    return {
      objects: named.map((name) => `using("${name}")`),
      constraints: [...facts, ...signs].map((fact) => ({ fact: printTerm(fact) })),
      ask: printTerm(ask),
      ...directed.rounding,
      ...(unit && { unit: unitNamed(unit) }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return outline.texts.some((one) => /[a-z]/.test(one)) && /brackets|times sign/.test(error.message)
      ? { doubt: error.message }
      : undefined;
  }
}
