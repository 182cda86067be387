// A stem may open with sentences that set a scene and say nothing mathematical: "Maya is planning her garden."
import { isArticle } from '../grammar/read-statements.js';
import { numbersHeldBy } from './numbers.js';
import { tokensOf } from './problem.js';

/** Any of these could give, ask, qualify or withdraw something. */
const MEANINGFUL = new RegExp(
  `^(?:${[
    'not|no|never|but|however|unless|except|only|instead|actually|really|ignore|wrong\\w*|false|mistak\\w+|errors?|lies|opposite|negative',
    'find|what|how|which|calculate|determine|answers?|results?|options?|choose|keys?|report|give|round\\w*|questions?|problems?',
    'each|every|all|below|following|next|given|values?|numbers?|scale\\w*|units?|means?|called|denotes?|stands',
    'times|more|less|than|add\\w*|subtract\\w*|plus|minus|multipl\\w+|divid\\w+|sum|total|equal\\w*|same|ratio',
    'enlarg\\w+|reduc\\w+|increas\\w+|decreas\\w+|shr[aiu]nk\\w*|stretch\\w*|gr[eo]w\\w*|chang\\w+|\\w+(?:teen|ty)|hundred|thousand|dozen',
    'lengths?|long\\w*|short\\w*|wid\\w+|heights?|tall\\w*|areas?|perimeter|sides?|angles?|radi\\w+|diameter|distances?|measurements?',
    '\\w*angular|(?:tri|rect)angles?|squares?|circ\\w+|sphere|curved|parallel\\w*|perpendicular|right|isosceles|equilateral|regular',
  ].join('|')})$`,
);

function isScenery(sentence: string): boolean {
  const tokens = tokensOf(sentence);
  const isPlainWord = tokens.every(
    ({ kind, text }, index) =>
      (kind === 'word' && !MEANINGFUL.test(text)) || /^(?:[a,.])$/.test(text) || isArticle(tokens, index),
  );
  return isPlainWord && numbersHeldBy(tokens).length === 0;
}

const MOST_SENTENCES = 2;

export function withoutScenery(stem: string): string {
  const sentences = stem.split(/(?<=\.)\s+/);
  const first = sentences.findIndex((sentence) => !isScenery(sentence));
  return first > 0 && first <= MOST_SENTENCES ? sentences.slice(first).join(' ') : stem;
}
