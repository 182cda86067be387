// "The vertex of the parabola", "the maximum value of f", "where do the lines meet?"

import { decline } from '../../../text/phrases.js';
import type { Quantity } from '../../plane/grammar/dimension.js';
import { after, either, maybe, oneOf, type Phrase, phrase } from '../../plane/grammar/phrase.js';
import { functionName, letter, value } from '../../plane/grammar/phrases/arithmetic.js';
import { line } from '../../plane/grammar/phrases/segments.js';
import { circle } from '../../plane/grammar/phrases/shapes.js';
import { call } from '../../plane/grammar/scene.js';
import { circleOf } from '../../plane/grammar/shapes/declare.js';
import { ask, asking, other } from '../../plane/grammar/statements/questions.js';
import { curve, equation, theCurve } from './phrases.js';

const curveOwner: Phrase<string> = phrase`${maybe('of|for', curve)}`((scene, name) => name ?? theCurve(scene));
const CURVE_MEASURES = {
  slope: 'slope',
  maximum: '(maximum|max|greatest|largest) value',
  minimum: '(minimum|min|least|smallest) value',
  period: 'period',
  amplitude: 'amplitude',
  eccentricity: 'eccentricity',
};

export const MEASURES: Phrase<Quantity>[] = [
  phrase`[the|its] ${either(oneOf(CURVE_MEASURES), oneOf({ maximum: 'maximum', minimum: 'minimum' }))} ${curveOwner}`(
    (_, measure, name) => ({ text: call(measure, name) }),
  ),
  phrase`[the y-coordinate of] [the|its] (y-intercept|y intercept) ${curveOwner}`((_, name) => ({
    text: call('yOf', call('yIntercept', name)),
  })),
  phrase`[the] ${oneOf({ diameter: 'diameter', circumference: 'circumference', area: 'area' })} of the circle [with|whose]
    [the] [equation] [is] [(given|defined|described) by] ${equation}`((_, measure, name) => ({
    text: call(measure, name),
  })),
  phrase`[the|its] (x-intercept|x intercept|zero|root) ${curveOwner}`((_, name) => ({ text: call('root', name) })),
];

export const PLACES: Phrase<string>[] = [
  phrase`the|its (vertex|turning point) ${curveOwner}`((_, name) => call('vertex', name)),
  phrase`the|its center ${curveOwner}`((_, name) => call('center', name)),
];

const CURVE_QUESTIONS = {
  vertex: '[coordinates of (the|its)] (vertex|turning point)',
  yIntercept: 'coordinates of (the|its) y-intercept',
  xIntercept: 'coordinates of (the|its) x-intercept',
  roots: '[real] (roots|zeros|zeroes|x-intercepts)',
  domain: 'domain',
  range: 'range',
  axis: '[equation of (the|its)] (axis|line) of symmetry',
  verticalAsymptote: '[equation of (the|its)] vertical asymptote',
  horizontalAsymptote: '[equation of (the|its)] horizontal asymptote',
  center: '[coordinates of (the|its)] center',
  focus: '[coordinates of (the|its)] focus',
  directrix: '[equation of (the|its)] directrix',
  equation: 'equation',
};

export const GOALS: Phrase<Quantity>[] = [
  phrase`[the] [value of] ${letter} (when|if|for which|such that|so that|where) ${functionName} '(' ${letter} ')' = ${value}`(
    (_, asked, name, variable, target) =>
      asked === variable && !target.text.includes(asked)
        ? other(`solution(${name}(x) = ${target.text})`)
        : decline(`it is not clear what ${asked} is`),
  ),
  phrase`[the] radius of ${after('the circle [with equation]', curve)}`((_, name) => other(call('radius', name))),
  phrase`the|an equation of|for ${line}`((_, found) => other(call('equation', call('line', ...found.ends)))),
  phrase`[the|its|an|all] ${oneOf(CURVE_QUESTIONS)} ${curveOwner}`((_, question, name) => other(call(question, name))),
  phrase`the|an equation of|for ${circle}`((_, found) => other(call('equation', circleOf(found)))),
  phrase`the|its positive root|zero|x-intercept ${curveOwner}`((_, name) => other(call('root', name, 'x > 0'))),
  phrase`the [coordinates of the] (point of intersection|intersection [point]) of [the (lines|graphs of)] ${curve}
    and ${curve}`((_, one, two) => other(call('intersection', one, two))),
  phrase`the point (where|at which) ${curve} meets|crosses|intersects ${curve}`((_, one, two) =>
    other(call('intersection', one, two)),
  ),
  phrase`the|its average rate of change ${curveOwner} from|between [x =] ${value} to|and [x =] ${value}`(
    (_, name, from, to) => other(call('averageRate', name, from.text, to.text)),
  ),
];

export const QUESTIONS: Phrase<void>[] = [
  phrase`${asking} for what|which value of ${letter} is|does ${functionName} '(' ${letter} ')' (=|equal [to]) ${value}`(
    (scene, _, asked, name, variable, target) =>
      ask(
        scene,
        asked === variable
          ? other(`solution(${name}(x) = ${target.text})`)
          : decline(`it is not clear what ${asked} is`),
      ),
  ),
  phrase`${asking} (at what point|where) do [the (lines|graphs of)] ${curve} and ${curve} intersect|meet|cross`(
    (scene, _, one, two) => ask(scene, other(call('intersection', one, two))),
  ),
];
