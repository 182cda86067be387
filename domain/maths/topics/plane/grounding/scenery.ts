// A stem may open with sentences that say nothing mathematical. They set a scene ("Maya is planning her garden."), or
// are a legend that ties the figure's names to it ("G is the gate and PQ is the path.").

import { printTerm } from '../../../expression/print-term.js';
import { numbersHeldBy } from '../../../text/numbers.js';
import { tokensOf } from '../../../text/quotes.js';
import type { Token } from '../../../text/tokens.js';
import { unitAt } from '../../../text/units.js';
import { isArticle } from '../grammar/read-statements.js';
import { solve } from '../solver/solve.js';
import type { Figure } from '../types.js';
import { hiddenPoints } from '../wording/statements/naming.js';
import { solvesTo } from './facts.js';

const anyOf = (...lines: string[]): RegExp => new RegExp(`^(?:${lines.join('|')})$`);

/** Any of these could give, ask, qualify or withdraw something. */
const MEANINGFUL = anyOf(
  'not|no|never|but|however|unless|except|only|instead|actually|really|ignore|wrong\\w*|false|mistak\\w+|errors?|lies|opposite|negative',
  'find|what|how|which|calculate|determine|answers?|results?|options?|choose|keys?|report|give|round\\w*|questions?|problems?',
  'each|every|all|following|next|given|scale\\w*|units?|means?|called|denotes?|stands',
  'times|more|less|than|add\\w*|subtract\\w*|plus|minus|multipl\\w+|divid\\w+|sum|equal\\w*|same|ratio',
  'enlarg\\w+|reduc\\w+|increas\\w+|decreas\\w+|shr[aiu]nk\\w*|stretch\\w*|gr[eo]w\\w*|chang\\w+|\\w+(?:teen|ty)|zero|hundred|thousand|dozen',
  '\\w*angular|(?:tri|rect)angles?|squares?|circ\\w+|sphere|curved|parallel\\w*|perpendicular|right|isosceles|equilateral|regular',
  'mid\\w+|halfway|bisect\\w*|tangents?|medians?|hypotenuse|chords?|diagonals?|centroid|\\w+center',
  'arcs?|bent|winding|curv\\w+|acute|obtuse|congruent|identical|symmetric\\w*|(?:bigg|larg|small|near|farth|furth)est',
  'integers?|whole|natural|odd|even|primes?|positive|nonnegative|fractions?|constant|linear|functions?|degrees?|radians?',
);
/** A legend may say that a letter stands for one of these. Of a point, or in a scene, they would state a fact. */
const MEASURE = anyOf(
  'lengths?|long\\w*|short\\w*|wid\\w+|heights?|tall\\w*|areas?|perimeter|sides?|angles?|radi\\w+|diameter|distances?',
  'altitudes?|measurements?|values?|numbers?|total',
);

function isPlain(tokens: Token[], index: number): boolean {
  const { kind, text } = tokens[index] ?? { text: '' };
  return kind === 'word'
    ? !MEANINGFUL.test(text) && !MEASURE.test(text)
    : /^(?:a|'s)$/.test(text) || isArticle(tokens, index);
}

/** "Measured in feet" would change the unit of the givens. */
const setsUnit = (tokens: Token[]): boolean =>
  tokens.some(({ text }, index) => text === 'in' && unitAt(tokens, index + 1) !== undefined);

function isScene(tokens: Token[]): boolean {
  if (setsUnit(tokens)) return false;
  // "Below" can point at the facts that follow.
  return tokens.every(({ text }, index) => text !== 'below' && (isPlain(tokens, index) || /^[,.]$/.test(text)));
}

/** N is a name, V a verb, T an article, @ "at", w another word. No name stands inside a phrase, so none is related to another. */
const CLAUSE = '(?:NVT[Tw@]+|[Tw]+V@N)';
const LEGEND = new RegExp(`^(?:wTw,|w,)?${CLAUSE}(?:,+${CLAUSE})*\\.$`);

function isLegend(tokens: Token[], figure: Figure): boolean {
  const shown = figure.points.filter((point) => !hiddenPoints(figure).includes(point));
  const ofLetters = figure.points.length === 0;
  const isName = ({ kind, text }: Token): boolean =>
    kind === 'points'
      ? (text.match(/[A-Z][^A-Z]*/g) ?? []).every((point) => shown.includes(point))
      : ofLetters && (kind === 'letter' || kind === 'function');
  const classes = tokens.map((token, index) => {
    const { text } = token;
    if (/^(?:the|an?|its|his|her|their)$/.test(text) || isArticle(tokens, index)) return 'T';
    if (isName(token)) return 'N';
    if (/^(?:is|marks|represents)$/.test(text)) return 'V';
    if (text === 'and') return ',';
    if (text === 'at') return '@';
    if (isPlain(tokens, index) || (ofLetters && (MEASURE.test(text) || text === 'square'))) return 'w';
    return /^[,.()]$/.test(text) ? text : '?';
  });
  if (!LEGEND.test(classes.join('').replaceAll('N(N)', 'N'))) return false;
  return ofLetters ? holdsInAStory(figure) : !setsUnit(tokens);
}

/**
 * Once x is a time or a width, a student rules out its negative values, and perhaps those of f(x). The key must not
 * rest on them.
 */
function holdsInAStory(figure: Figure): boolean {
  const { spec, extension } = figure;
  const objects = extension.grounding ? extension.grounding.inStory(figure)?.map(printTerm) : spec.objects;
  if (!objects) return false;
  const whole = solve(spec, { extension });
  return whole.outcome === 'determined' && solvesTo({ ...spec, objects }, whole.answer, extension);
}

const MOST_SENTENCES = 3;

/** With a figure, a legend of its names counts as scenery too. */
export function withoutScenery(stem: string, figure?: Figure): string {
  const sentences = stem.split(/(?<=\.)\s+/);
  const first = sentences.map(tokensOf).findIndex((tokens) => {
    const isScenery = isScene(tokens) || (figure && isLegend(tokens, figure));
    // "The ground" holds a 0, which gives nothing.
    return !isScenery || numbersHeldBy(tokens).some((value) => value !== 0);
  });
  return first > 0 && first <= MOST_SENTENCES ? sentences.slice(first).join(' ') : stem;
}
