// The directives of textbooks and exam papers, as patterns over a problem's outline.
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../../expression/terms.js';
import { attempt, sumOf } from '../exact/ratio.js';
import { isPolynomial, totalDegree } from '../exact/sum.js';
import { dividesByLetter, fractionParts } from '../expressions/spread.js';
import { equation, has, isRadical, lettersIn, sides, times } from '../shapes.js';

export interface Formulas {
  /** Every formula that is not a relation, in order. */
  terms: Term[];
  /** With those that "or" joins as one. */
  relations: Term[];
}

export interface Reading {
  ask: Term;
  facts?: Term[];
}

export type Directive = [pattern: string, read: (formulas: Formulas) => Reading | undefined];

const E = '[EL] ';
const ES = `${E}(?:(?:and )?${E})+`;
const LS = 'L (?:(?:and )?L )*';
const RS = 'R (?:(?:and |or )?R )*';
const FIND = '(?:find|determine|calculate|compute|work out|state|give|what is|what are|write down|write|list) ';
const WHEN = '(?:if|when|for|at|where|such|for which|in|with|(?:which )?satisf(?:y|ies|ying)) ';
const SYSTEM = '(?:(?:system|pair) (?:of )?)?';
const SIMPLIFY = '(?:(?:and )?simplify )?';
const OPERATE =
  '(?:simplify|reduce|add|subtract|multiply|divide|combine|collect|like|terms|and|or|by|combining|collecting|perform|operations?|rationali[sz]e|rationali[sz]ing|denominator|of|in|write|rewrite|express)';
const LEAST = '(?:least|smallest|lowest|minimum) ';
const GREATEST = '(?:greatest|largest|highest|maximum) ';
const INTEGER = '(?:integers? (?:values? (?:of )?|solutions? (?:of |to )?)?)';

const one =
  (name: string) =>
  ({ terms, relations }: Formulas): Reading => ({ ask: call(name, ...terms, ...relations) });

/** The letters that are named, or else all that there are. */
function solving(name: string) {
  return ({ terms, relations }: Formulas): Reading | undefined => {
    const all = lettersIn(...relations);
    const equations = relations.filter((relation) => isCall(relation, '='));
    if (terms.length === 0 && all.length > Math.max(1, equations.length)) return undefined;
    return all.length > 0
      ? { ask: call(name, ...(terms.length > 0 ? terms : all.sort().map(nameTerm))), facts: relations }
      : undefined;
  };
}

const withSign = (sign: string, { terms, relations }: Formulas): Formulas => ({
  terms,
  relations: [...relations, ...lettersIn(...relations).map((letter) => call(sign, nameTerm(letter), numberTerm(0)))],
});

function evaluating({ terms, relations }: Formulas): Reading {
  // "Where m ≠ −7" only keeps a denominator from being 0.
  if (relations.some((relation) => isCall(relation, '='))) return { ask: call('value', ...terms), facts: relations };
  return { ask: call('simplify', ...terms), facts: relations.filter((relation) => !isCall(relation, '!=')) };
}

/** "Find x" wants every root of one equation, and the value that several fix. */
function finding(formulas: Formulas): Reading | undefined {
  const { terms, relations } = formulas;
  const areLetters = terms.every(({ kind }) => kind === 'name');
  return areLetters && (terms.length > 1 || lettersIn(...relations).length === 1)
    ? solving('solve')(formulas)
    : terms.length === 1 && relations.some((relation) => isCall(relation, '='))
      ? evaluating(formulas)
      : undefined;
}

/** A polynomial over another is divided out, with a remainder. Any other quotient is simplified. */
function quotient(term: Term): Reading {
  const polynomials =
    isCall(term, '/') && !term.args.some((side) => dividesByLetter(side) || isCall(side, '/'))
      ? attempt(() => term.args.map(sumOf))
      : undefined;
  const [top, bottom] = polynomials?.every(isPolynomial) ? polynomials : [];
  const divides =
    top?.[0] && top.length > 1 && bottom?.[0] && (bottom.length === 1 || totalDegree(top[0]) >= totalDegree(bottom[0]));
  return { ask: divides ? call('divide', ...sides(term)) : call('simplify', term) };
}

const combining =
  (operator: string) =>
  ({ terms }: Formulas): Reading => {
    const all = terms.reduce((left, right) => call(operator, left, right));
    return operator === '/' ? quotient(all) : { ask: call('simplify', all) };
  };

function checking({ terms: [value], relations }: Formulas): Reading | undefined {
  const isGiven = (_: Term, index: number): boolean =>
    relations
      .slice(0, index + 1)
      .every((one) => isCall(one, '=') && argument(one, 0).kind === 'name' && lettersIn(one).length === 1) &&
    index < relations.length - 1;
  if (!value)
    return {
      ask: call('satisfied', ...relations.filter((one, index) => !isGiven(one, index))),
      facts: relations.filter(isGiven),
    };
  const [letters, values] = [lettersIn(...relations).sort(), isCall(value, 'pair') ? value.args : [value]];
  if (letters.length !== values.length) return undefined;
  return {
    ask: call('satisfied', ...relations),
    facts: values.map((one, index) => equation(nameTerm(letters[index] ?? ''), one)),
  };
}

export const DIRECTIVES: Directive[] = [
  [
    `solve ${SYSTEM}(?:for ${LS}(?:in |if |when )?)?${RS}(?:(?:to find|for) ${LS})?(?:(?:where|when|if|for|with) ${RS})?`,
    solving('solve'),
  ],
  [
    `${FIND}positive (?:solutions?|roots?) (?:of |to |for )?R `,
    (formulas) => solving('solve')(withSign('>', formulas)),
  ],
  [
    `${FIND}negative (?:solutions?|roots?) (?:of |to |for )?R `,
    (formulas) => solving('solve')(withSign('<', formulas)),
  ],
  [`${RS}solve ${SYSTEM}(?:for ${LS})?`, solving('solve')],
  [`${FIND}(?:all )?(?:solutions?|roots?|solution set) (?:of |to |for )?${SYSTEM}${RS}`, solving('solve')],
  [
    `(?:(?:rearrange|rewrite|transpose) (?:R )?to )?make L subject (?:of |in )?(?:R )?|R (?:rearrange to )?make L subject (?:of )?|(?:rearrange|transpose) R for L `,
    solving('solve'),
  ],
  [
    `(?:${FIND}|(?:for )?(?:what|which) )(?:all )?(?:set of |range of )?(?:values? (?:of |for )?)?(?:${E}|${LS})(?:${WHEN}|is |does |makes? |will make )?${RS}(?:true )?`,
    finding,
  ],
  [`(?:if |when |let |suppose )?${RS}${FIND}(?:values? of )?(?:${E}|${LS})`, finding],
  [
    `(?:evaluate|simplify) ${E}(?:${WHEN})?${RS}|(?:if |when |for |let )?${RS}evaluate ${E}|evaluate ${WHEN}${RS}${E}`,
    evaluating,
  ],
  [`${FIND}${LEAST}${INTEGER}(?:L )?(?:${WHEN})?${RS}`, solving('leastInteger')],
  [`${FIND}${GREATEST}${INTEGER}(?:L )?(?:${WHEN})?${RS}`, solving('greatestInteger')],
  [`${FIND}(?:all )?${INTEGER}(?:L )?(?:${WHEN})?${RS}`, solving('integers')],
  [
    `(?:L is integer (?:and |such |with )?${RS}|${RS}(?:where |and )?L is integer )${FIND}(?:all )?values (?:of )?L `,
    ({ relations }) => solving('integers')({ terms: [], relations }),
  ],
  [
    `(?:which (?:of )?is |find |write )equivalent to ${E}|reduce (?:to lowest terms ${E}|${E}to lowest terms )`,
    one('simplify'),
  ],
  [
    `(?:is|(?:determine|decide|check) (?:whether|if)) (?:ordered pair |point )?(?:[EP] |${RS})(?:is )?solution (?:of|to) ${SYSTEM}${RS}`,
    checking,
  ],
  [`${FIND}discriminant (?:of |for )?[ER] `, one('discriminant')],
  [
    `${FIND}number of (?:solutions|roots) (?:of |to |for )?R |how many (?:solutions|roots) (?:does R have|has R) `,
    one('countRoots'),
  ],

  [
    `(?:expand|multiply out|distribute|remove (?:brackets|parentheses))(?: brackets)? ${SIMPLIFY}(?:from |in )?${E}`,
    one('expand'),
  ],
  [`(?:divide|${FIND}quotient) ${SIMPLIFY}${E}`, ({ terms: [term] }) => term && quotient(term)],
  [`(?:divide|${FIND}quotient of) ${E}(?:by|and) ${E}`, combining('/')],
  [`(?:multiply|${FIND}product of) ${E}(?:by|and) ${E}`, combining('*')],
  [`(?:add|${FIND}sum of) ${ES}|add ${E}to ${E}`, combining('+')],
  [`${FIND}difference (?:of|between) ${E}and ${E}`, combining('-')],
  [`subtract ${E}from ${E}`, (formulas) => combining('-')({ ...formulas, terms: formulas.terms.toReversed() })],
  [
    `(?:(?=simplify|reduce|add|subtract|multiply|combine|collect|perform|rationali)(?:${OPERATE} )+|${FIND}(?:sum|difference|product) |(?:write|rewrite|express) (?=.*simplified))(?:simplified )?${E}${SIMPLIFY}(?:simplified )?`,
    one('simplify'),
  ],
  [
    `(?:evaluate|calculate|work out|find|${FIND}value of|what is|write|express|approximate|round) ${E}`,
    ({ terms: [term] }) => (term && lettersIn(term).length === 0 ? { ask: call('simplify', term) } : undefined),
  ],
  [
    `factor(?:i[sz]e)? (?:out )?(?:greatest common factor|highest common factor|common factor|gcf|hcf) (?:from |of |in )?${E}`,
    one('factorOut'),
  ],
  [`factor(?:i[sz]e)? (?:trinomial |difference of (?:squares|cubes) |sum of cubes )?${E}`, one('factor')],
  [`${FIND}(?:${GREATEST}common (?:factor|divisor) |gcf |hcf |gcd )+(?:of |for )?${ES}`, one('gcf')],
  [`${FIND}(?:${LEAST}common multiple |lcm )+(?:of |for )?${ES}`, one('lcm')],
  [
    `${FIND}(?:${LEAST}common denominator |lcd )+(?:of |for )?${ES}`,
    ({ terms }) => ({ ask: call('lcm', ...terms.map((term) => times(fractionParts(term).below))) }),
  ],
  [
    `complete square (?:to (?:make|form) perfect square trinomial )?(?:for |of |from )?(?:${E}write result as (?:square|squared) |write result as (?:square|squared) ${E})`,
    one('trinomialSquare'),
  ],
  [
    `complete square (?:for |of |on |in )?${E}|(?:write|express|rewrite) ${E}in (?:completed square|vertex) form `,
    one('completeSquare'),
  ],
  [
    `${FIND}(?:excluded|restricted) values? (?:of |for )?${E}|(?:${FIND}values? for which|for (?:what|which) values? is) (?:${E}(?:is )?undefined |is undefined ${E})`,
    one('excluded'),
  ],
  [
    `(?:write|rewrite|express) (?:${E}(?:in|using) (?:exponential|exponent|index) (?:form|notation) |in (?:exponential|exponent|index) (?:form|notation) ${E})`,
    ({ terms }) =>
      lettersIn(...terms).length > 0 && !terms.some((term) => has(term, isRadical))
        ? { ask: call('simplify', ...terms) }
        : undefined,
  ],
  [
    `estimate (?:square root )?E between two consecutive (?:whole numbers|integers) |between (?:which|what) two consecutive (?:whole numbers|integers) (?:is E|does E lie) `,
    one('between'),
  ],
  [`${FIND}degree (?:of )?${E}`, one('degree')],
];
