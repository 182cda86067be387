// "f(x) = x² − 4", "a line has slope 2 and passes through (1, 5)".

import { decline } from '../../../text/phrases.js';
import { moreGoals, moreLoci, moreMeasures, morePlaces, moreStatements } from '../../plane/grammar/gaps.js';
import {
  either,
  filling,
  listOf,
  nothingMore,
  oneOf,
  type Phrase,
  phrase,
  where,
  words,
} from '../../plane/grammar/phrase.js';
import { functionName, letter } from '../../plane/grammar/phrases/arithmetic.js';
import { point } from '../../plane/grammar/phrases/points.js';
import { call, overview, state } from '../../plane/grammar/scene.js';
import { definiteShape } from '../../plane/grammar/shapes/declare.js';
import { CIRCLE } from '../../plane/grammar/shapes/round-shapes.js';
import type { Extension } from '../../plane/types.js';
import { withOneCircle } from './circle-equation.js';
import {
  curve,
  curveOfEquation,
  definition,
  equation,
  hasLetter,
  knownCurve,
  SLOPE_RELATIONS,
  theCurve,
  traits,
  withTraits,
} from './phrases.js';
import { GOALS, MEASURES, PLACES, QUESTIONS } from './questions.js';

/** `f(a) = 7` gives a value; only a right side that holds the variable defines f. */
const holdsVariable = where((tokens, at) => {
  const start = tokens[at]?.text === 'y' ? at + 2 : at;
  const rest = tokens.slice(start + 5);
  const end = rest.findIndex(({ text }) => /^(?:[,.?;]|and|find|what)$/.test(text));
  return rest.slice(0, end < 0 ? undefined : end).some(({ text }) => text === tokens[start + 2]?.text);
});

/** A bare `y = 2x` may be about two unknowns, so it is left to the equalities. */
const beforeNoun = where((tokens, at) => tokens[at]?.kind === 'word' || /^[aA]$/.test(tokens[at]?.text ?? ''));

const it = phrase`it`((scene) =>
  scene.shapes.length === 0 ? theCurve(scene) : decline('"it" could mean more than one thing'),
);

const HAS_EQUATION = words('(has [the] equation|is (defined|given|described|represented) by [the equation])');
const circleEquation = either<unknown>(
  phrase`a|the circle [in the (xy-plane|coordinate plane)] ${HAS_EQUATION} ${equation}`(nothingMore),
  phrase`the [general|standard] equation of a|the circle is [given by] [:] ${equation}`(nothingMore),
  phrase`[the (graph of|equation)] ${equation} (is [the equation of]|represents|describes|defines) a circle`(
    nothingMore,
  ),
);

const STATEMENTS: Phrase<void>[] = [
  phrase`${holdsVariable} ${definition}`(nothingMore),
  phrase`${listOf(letter)} (is a constant|are constants)`(nothingMore),
  phrase`[the|a] function ${functionName} is|be defined|given by|as ${definition}`(
    (_, name, defined) => void (name === defined || decline(`${name} has no formula`)),
  ),
  phrase`a|an|the (function|line|parabola|curve|ellipse|hyperbola|quadratic function) ${HAS_EQUATION} ${equation}`(
    nothingMore,
  ),
  phrase`the equation of a|an|the line|parabola|curve|ellipse|hyperbola is ${equation}`(nothingMore),
  // With a shape as well, "its radius" and "the area" have an owner.
  phrase`${circleEquation}`((scene) => void definiteShape(scene, CIRCLE)),
  phrase`${knownCurve} crosses|meets|cuts|intersects the ${oneOf({ yOf: 'x-axis', xOf: 'y-axis' })} at ${point}`(
    (scene, name, zero, crossing) => state(scene, call('on', crossing, name), `${call(zero, crossing)} = 0`),
  ),
  phrase`the graphs of ${knownCurve} and ${knownCurve} are ${oneOf({ parallel: 'parallel', perpendicular: 'perpendicular' })} lines`(
    (scene, one, other, relation) => state(scene, SLOPE_RELATIONS[relation](one, other)),
  ),
  phrase`${knownCurve} ${traits}`((_, name, found) => void withTraits(name, found)),
  phrase`${it} ${traits}`((_, name, found) => void withTraits(name, found)),
  phrase`[for|consider] ${beforeNoun} ${curve}`(nothingMore),
];

export const grammar: Extension['grammar'] = {
  fillings: new Map<Phrase<unknown>, Phrase<unknown>>([
    filling(moreMeasures, MEASURES),
    filling(moreGoals, GOALS),
    filling(morePlaces, PLACES),
    filling(moreLoci, [knownCurve]),
    filling(moreStatements, [...QUESTIONS, ...STATEMENTS]),
  ]),
  takesEquation(scene, left, right) {
    const isGraph = overview(scene).notes.has('curve') && [left, right].some((side) => hasLetter(side, 'y'));
    if (isGraph) curveOfEquation(scene, left, right);
    return isGraph;
  },
  finish: (figure) => withOneCircle(figure) ?? 'it takes a circle both as an equation and as a shape',
};
