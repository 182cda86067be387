// "f(x) = x² − 4", "a line has slope 2 and passes through (1, 5)".
import { type Phrase, phrase, where } from '../phrase.js';
import { functionName } from '../phrases/arithmetic.js';
import { curve, definition, equation, knownCurve, traits, withTraits } from '../phrases/curves.js';
import { decline } from '../scene.js';

/** `f(a) = 7` gives a value; only a right side that holds the variable defines f. */
const holdsVariable = where((tokens, at) => {
  const start = tokens[at]?.text === 'y' ? at + 2 : at;
  const rest = tokens.slice(start + 5);
  const end = rest.findIndex(({ text }) => /^(?:[,.?;]|and|find|what)$/.test(text));
  return rest.slice(0, end < 0 ? undefined : end).some(({ text }) => text === tokens[start + 2]?.text);
});

/** A bare `y = 2x` may be about two unknowns, so it is left to the equalities. */
const beforeNoun = where((tokens, at) => tokens[at]?.kind === 'word' || /^[aA]$/.test(tokens[at]?.text ?? ''));

export const CURVE_STATEMENTS: Phrase<void>[] = [
  phrase`${holdsVariable} ${definition}`(() => {}),
  phrase`[the|a] function ${functionName} is|be defined|given by|as ${definition}`(
    (_, name, defined) => void (name === defined || decline(`${name} has no formula`)),
  ),
  phrase`a|the (function|line|parabola|curve|circle|ellipse|hyperbola|quadratic function) (has [the] equation|is (defined|given|described) by [the equation]) ${equation}`(
    () => {},
  ),
  phrase`the equation of a|an|the line|parabola|curve|circle|ellipse|hyperbola is ${equation}`(() => {}),
  phrase`${knownCurve} ${traits}`((_, name, found) => void withTraits(name, found)),
  phrase`it ${phrase`${where(() => true)}`((scene) => (scene.curves.length === 1 && scene.shapes.length === 0 ? scene.curves[0]?.name : undefined) ?? decline('"it" could mean more than one thing'))} ${traits}`(
    (_, name, found) => void withTraits(name, found),
  ),
  phrase`[for|consider] ${beforeNoun} ${curve}`(() => {}),
];
