// "Find AB", "what is the area?", "then ∠C = ( )", and how the answer is to be given.

import { type Places, roundingWords } from '../../../../expression/rounding.js';
import { decline } from '../../../../text/phrases.js';
import type { Dimension, Quantity } from '../dimension.js';
import { moreGoals } from '../gaps.js';
import { either, listOf, maybe, nothingMore, oneOf, optional, type Phrase, phrase, words } from '../phrase.js';
import { count } from '../phrases/arithmetic.js';
import { quantity } from '../phrases/measures.js';
import { IS } from '../phrases/part-names.js';
import { point, pointName, points, twoPoints } from '../phrases/points.js';
import { line } from '../phrases/segments.js';
import { polygonKind, shape } from '../phrases/shapes.js';
import { unit } from '../phrases/units.js';
import { sharedDimension } from '../quantity.js';
import { call, drawSegment, hiddenPoint, overview, type Pair, type Scene } from '../scene.js';
import { namedShape } from '../shapes/declare.js';
import { ownerOf, selectPart } from '../shapes/select-part.js';
import { stateMidpoint } from './points.js';

export const other = (text: string): Quantity => ({ text });

function midpointOf(scene: Scene, pair: Pair): Quantity {
  const middle = hiddenPoint(scene, 'M');
  drawSegment(scene, ...pair);
  stateMidpoint(scene, middle, pair);
  return other(call('point', middle));
}

const goal: Phrase<Quantity> = either(
  phrase`[the] area of the|a ${polygonKind} (with|whose) vertices [are] [at] ${points}`((scene, kind, corners) =>
    selectPart(scene, namedShape(scene, kind, corners), 'area', 'the'),
  ),
  phrase`[the] perimeter of the|a ${polygonKind} (with|whose) vertices [are] [at] ${points}`((scene, kind, corners) =>
    selectPart(scene, namedShape(scene, kind, corners), 'perimeter', 'the'),
  ),
  quantity,
  phrase`[the] coordinates of ${point}`((_, name) => other(call('point', name))),
  phrase`[the] point ${pointName}`((_, name) => other(call('point', name))),
  phrase`[the] [coordinates of the] midpoint of ${line}`((scene, found) => midpointOf(scene, found.ends)),
  phrase`[the] [coordinates of the] midpoint (of [the [line] segment (joining|connecting|between|from|with endpoints|
    whose endpoints are)]|between) ${twoPoints}`(midpointOf),
  moreGoals,
);

export const asking = phrase``((scene) => {
  scene.isAsking = true;
});

export function ask(scene: Scene, wanted: Quantity, dimension?: Dimension): void {
  sharedDimension(wanted, { text: '', dimension });
  scene.asks.push({ ask: wanted.text, quote: scene.quote, dimension: wanted.dimension ?? dimension });
}

export const FIND = `([please] (find|calculate|compute|determine|evaluate|work out|solve for|give|state|write [down]|
  identify|to find) [:]|what (is|are|'s))`;
const inUnits = optional(phrase`[,] ['('] in ${unit} [')'] [,]`((_, dimension) => dimension));
const BLANK = `('(' ')'|_|?|what|how (much|long))`;
const extent = oneOf({ length: 'long', width: 'wide', height: 'high|tall' });

export const QUESTIONS: Phrase<void>[] = [
  phrase`${asking} ${words(FIND)} ${inUnits} ${goal} ${inUnits}`((scene, _, __, before, wanted, after) =>
    ask(scene, wanted, before ?? after),
  ),
  phrase`${asking} ${quantity} ${words(IS)} ${words(BLANK)} ${optional(unit)}`((scene, _, wanted, __, ___, dimension) =>
    ask(scene, wanted, dimension),
  ),
  phrase`${asking} how long is ${quantity}`((scene, _, wanted) => ask(scene, wanted, 'length')),
  phrase`${asking} how (many degrees (is|are in|are there in)|(large|big) is) ${quantity}`((scene, _, wanted) =>
    ask(scene, wanted, 'angle'),
  ),
  phrase`${asking} how ${extent} is ${either(shape, words('it'))}`((scene, _, name, found) =>
    ask(scene, selectPart(scene, found ?? ownerOf(scene, name), name, 'the')),
  ),
  phrase`${asking} how far (is|apart are) ${point} from|and ${point}`((scene, _, from, to) => {
    drawSegment(scene, from, to);
    ask(scene, other(call('length', from, to)));
  }),
  phrase`${asking} how far is it from one corner to the opposite corner`((scene) =>
    ask(scene, selectPart(scene, ownerOf(scene, 'diagonal'), 'diagonal', 'the')),
  ),
  phrase`${asking} how far is ${shape} from the center [of the circle]`((scene, _, found) =>
    ask(scene, selectPart(scene, found, 'distance from the center', 'the')),
  ),
];

const places = either<Places>(
  phrase`to ${count} (significant (figures?|digits?)|sig [.] figs? [.]|s . f [.]|sf)`((_, significant) =>
    significant >= 1 && significant <= 10 ? { significant } : decline('too many significant figures'),
  ),
  phrase`to the nearest ${either(words('(whole number|integer|whole)', 0), words('tenth', 1), words('hundredth', 2), words('thousandth', 3))} ${maybe('of a|an', unit)}`(
    (_, found) => found,
  ),
  phrase`to the nearest [whole] ${unit}`(() => 0),
  phrase`to ${count} (decimal places?|decimals?|d . p [.]|dp)`((_, found) =>
    found <= 10 ? found : decline('too many decimal places'),
  ),
);
const THE_ANSWER = '[all] [your|the|each] [final] (answers?|results?|measures?|measurements?)';
const ANSWER = `(give|giving|leave|leaving|express|expressing|write|state) ${THE_ANSWER}`;
const IF_NEEDED = '(if|where|when|as) (necessary|needed|appropriate|required)';
const ROUND = '(round|rounding|give|giving) [off]';
const measures = oneOf({
  length: '[all] [the] (side lengths|segment lengths|lengths|sides|distances)',
  angle: '[all] [the] (angles|angle measures|measures of angles)',
  area: '[all] [the] areas',
});
const placesFor = phrase`${measures} [correct] ${places}`((_, dimension, decimals) => ({ dimension, decimals }));

function round(scene: Scene, decimals: Places): void {
  if (scene.decimals !== undefined && roundingWords(scene.decimals) !== roundingWords(decimals))
    decline('it asks for two roundings');
  scene.decimals = decimals;
}

/** These may follow a statement with no comma. The "if" of a leading "if necessary" has been taken for a joining word. */
export const INSTRUCTIONS: Phrase<void>[] = [
  phrase`${words(`['('] [(necessary|needed|appropriate) ,] [(round|rounding) [off] [${THE_ANSWER}]|${ANSWER}|answer|${THE_ANSWER} (should|must) be [given]] [rounded|correct]`)} ${places} ${words(`[[,] ${IF_NEEDED}] [.] [')']`)}`(
    (scene, _, decimals) => round(scene, decimals),
  ),
  phrase`${words(ROUND)} ${listOf(placesFor, 1)} ${words(`[[,] ${IF_NEEDED}]`)}`((scene, _, roundings) => {
    const [asked] = overview(scene).asks;
    if (asked && !asked.dimension) decline('it is not clear which rounding is meant');
    for (const { dimension, decimals } of roundings) if (dimension === asked?.dimension) round(scene, decimals);
  }),
  phrase`${words(`('('|'[') [total [:]]`)} ${count} ${words(`(marks?|points?|pts? [.]) (')'|']')`)}`(nothingMore),
  phrase`${words(`[${ANSWER}|${THE_ANSWER} (should|must) be] (in terms of pi|in [its|their] (simplest|simplified|exact) [radical|surd] form|in radical form|as an exact value|as a [simplified] fraction [in (simplest form|lowest terms)]|exactly|in slope-intercept form|in interval notation)`)}`(
    nothingMore,
  ),
  phrase`${words(ANSWER)} in ${unit}`(nothingMore),
  phrase`(give [an|the] exact (answers?|values?)|show [all] your (work|working|steps)|(explain|justify) your (answer|reasoning))`(
    nothingMore,
  ),
];
