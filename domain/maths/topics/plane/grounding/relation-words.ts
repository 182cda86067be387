// The words without which a text cannot have stated a relation. They show that a fact may be meant, not that it is.

import { argumentsOf, isCall, nameOf, subterms, type Term } from '../../../expression/terms.js';
import type { Token } from '../../../text/tokens.js';
import { givenValue } from './facts.js';

const anyOf = (patterns: string): string => patterns.trim().split(/\s+/).join('|');

const UPRIGHT = anyOf(`
  walls? ground floor vertical\\w* horizontal\\w* upright level above below tall high heights? depth deep \\w*poles?
  towers? trees? buildings? masts? posts? cliff lighthouse shadows? elevation depression ramp rises? north south
  east west`);
const SQUARE = anyOf(`
  ⊥ 90 perpendicular\\w* right right-angled? rt altitudes? hypotenuse legs? rectang\\w+ squares? tangents?
  quarter\\S* distance foot complement\\w* corner center wide width apothem ${UPRIGHT}`);
const EQUAL = anyOf(`
  = ≅ equal\\w* same congruent isosceles equilateral regular squares? rhombus kite midpoints? middle halfway half
  bisect\\w* trisect\\w* radi(?:us i) twice double times ratio : than sum total reflect\\w* fold\\w* mirror
  rotat\\w* symmetric\\w* shadows? similar ∼ complement\\w* supplement\\w* rectang\\w+ parallelogram medians?
  tangents?`);
const MIDDLE = 'midpoints?|middle|halfway|half|bisect\\w*|medians?|center|midsegment|midline';

const RELATION_WORDS: Record<string, string> = {
  perpendicular: SQUARE,
  altitude: SQUARE,
  parallel: `∥|parallel\\w*|trapezoid\\w*|bases?|rectang\\w+|squares?|rhombus|translat\\w*|${UPRIGHT}`,
  tangent: 'tangen\\w+|touch\\w*|inscribed|circumscrib\\w+|incircle|horizon|fits?',
  midpoint: MIDDLE,
  median: MIDDLE,
  bisects: 'bisect\\w*|fold\\w*|equal\\w*|incenter',
  similar: '∼|similar\\w*|shadows?|mirror|scale\\w*|enlarge\\w*|dilat\\w+|project\\w*|model',
  congruent: '≅|congruent|identical|fold\\w*|rotat\\w*|translat\\w*|reflect\\w*',
  isDiameter: 'diameters?|semi-?circ\\w+|center',
  inscribed: 'inscribed|circumscrib\\w+|incircle|circumcircle|cyclic|on|fits?',
  centroid: 'centroid|medians|gravity',
  incenter: 'incenter|incircle|inscribed|bisectors',
  circumcenter: 'circum\\w+|bisectors|equidistant',
  orthocenter: 'orthocenter|altitudes',
  parallelogram: 'parallelogram|▱|rhombus|rectang\\w+|squares?',
  rectangle: 'rectang\\w+|squares?|wide|width|by',
  rhombus: 'rhombus|diamond|squares?',
  square: 'squares?',
  trapezoid: 'trapezoid\\w*',
  kite: 'kite',
  equilateral: 'equilateral|regular',
  regular: 'regular|equilateral|squares?',
};

export function isRightAngle(fact: Term): boolean {
  const given = givenValue(fact);
  return given?.value === 90 && isCall(given.measure, 'angle');
}

function wordsFor(fact: Term): string | undefined {
  if (isRightAngle(fact)) return SQUARE;
  if (isCall(fact, '=', 'equal') && !subterms(fact).some((part) => part.kind === 'number')) {
    // "The side is x" names a measure and relates nothing.
    return argumentsOf(fact).some((side) => side.kind === 'name') ? undefined : EQUAL;
  }
  const name = nameOf(isCall(fact, 'shape') ? (fact.args[0] ?? fact) : fact);
  return Object.hasOwn(RELATION_WORDS, name) ? RELATION_WORDS[name] : undefined;
}

/** A right angle, a parallel, an equality or a kind of shape, as against a given value or a position. */
export function isRelation(fact: Term): boolean {
  return wordsFor(fact) !== undefined;
}

export function mayState(tokens: Token[], fact: Term): boolean {
  const pattern = new RegExp(`^(?:${wordsFor(fact)})$`);
  // The sign in "AB = 8" gives a value, and equates no two measures.
  const givesValue = (index: number): boolean =>
    /^(?:=|equals?)$/.test(tokens[index]?.text ?? '') &&
    tokens.slice(index + 1, index + 3).some(({ kind }) => kind === 'number');
  return tokens.some(({ text }, index) => pattern.test(text) && !givesValue(index));
}

/** What everyone takes for granted: walls and trees stand square on level ground, and the sun's rays are parallel. */
export function goesWithoutSaying(tokens: Token[], fact: Term): boolean {
  const isEveryday = isRightAngle(fact) || isCall(fact, 'perpendicular', 'parallel');
  const pattern = isEveryday ? new RegExp(`^(?:${UPRIGHT})$`) : /^(?:shadows?|mirror)$/;
  const isAngleEquality = isCall(fact, '=') && fact.args.every((side) => isCall(side, 'angle'));
  return (isEveryday || isAngleEquality || isCall(fact, 'similar')) && tokens.some(({ text }) => pattern.test(text));
}
