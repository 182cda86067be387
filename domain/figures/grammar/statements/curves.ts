// "f(x) = x² − 4", "a line has slope 2 and passes through (1, 5)".
import { listOf, nothingMore, oneOf, type Phrase, phrase, where } from '../phrase.js';
import { functionName, letter } from '../phrases/arithmetic.js';
import {
  curve,
  definition,
  equation,
  knownCurve,
  SLOPE_RELATIONS,
  theCurve,
  traits,
  withTraits,
} from '../phrases/curves.js';
import { point } from '../phrases/points.js';
import { call, decline, state } from '../scene.js';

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

export const CURVE_STATEMENTS: Phrase<void>[] = [
  phrase`${holdsVariable} ${definition}`(nothingMore),
  phrase`${listOf(letter)} (is a constant|are constants)`(nothingMore),
  phrase`[the|a] function ${functionName} is|be defined|given by|as ${definition}`(
    (_, name, defined) => void (name === defined || decline(`${name} has no formula`)),
  ),
  phrase`a|the (function|line|parabola|curve|circle|ellipse|hyperbola|quadratic function) (has [the] equation|is
    (defined|given|described) by [the equation]) ${equation}`(nothingMore),
  phrase`the equation of a|an|the line|parabola|curve|circle|ellipse|hyperbola is ${equation}`(nothingMore),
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
