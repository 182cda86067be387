// A stem may open with sentences that say nothing mathematical. They set a scene ("Maya is planning her garden."), or
// are a legend that ties the figure's names to it ("G is the gate and PQ is the path.").
import { isArticle } from '../grammar/read-statements.js';
import type { Token } from '../grammar/tokens.js';
import type { Figure } from '../types.js';
import { hiddenPoints } from '../wording/statements/naming.js';
import { numbersHeldBy } from './numbers.js';
import { tokensOf } from './problem.js';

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

function isScene(tokens: Token[]): boolean {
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
  return LEGEND.test(classes.join('').replaceAll('N(N)', 'N'));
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
