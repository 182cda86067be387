// "f(x) = 2x + 1", "the line 2x + 3y = 6", "a parabola with vertex (2, -1)", "the graph of f".

import { evaluateArithmetic } from '../../../expression/arithmetic.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { decline } from '../../../text/phrases.js';
import type { Quantity } from '../../plane/grammar/dimension.js';
import {
  after,
  either,
  later,
  listOf,
  notBefore,
  nothingMore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  token,
  where,
  words,
} from '../../plane/grammar/phrase.js';
import { functionName, letter, operator, value } from '../../plane/grammar/phrases/arithmetic.js';
import { coordinates, point } from '../../plane/grammar/phrases/points.js';
import { call, makeOnce, type Scene, state, theOnly } from '../../plane/grammar/scene.js';

type CurveKind = 'line' | 'parabola' | 'conic' | 'curve';

export const hasLetter = ({ text }: Quantity, name: string): boolean => new RegExp(`\\b${name}\\b`).test(text);

function freshLetter(scene: Scene, choices: string): string {
  const name = [...choices].find((choice) => !scene.vocabulary.has(choice) && !scene.made.has(`letter ${choice}`));
  scene.made.set(`letter ${name}`, []);
  return name ?? decline('the problem has too many curves');
}

function addCurve(scene: Scene, name: string, kind: CurveKind, object: string): string {
  if (scene.defined.some((curve) => curve.name === name)) decline(`${name} is defined twice`);
  scene.defined.push({ name, kind });
  scene.objects.add(object);
  return name;
}

export const definition: Phrase<string> = phrase`[y =] ${functionName} '(' ${letter} ')' = ${value}`(
  (scene, name, variable, formula) => {
    if (!hasLetter(formula, variable) || formula.dimension)
      decline(`${name}(${variable}) = ${formula.text} is not a formula in ${variable}`);
    return addCurve(scene, name, 'curve', call('curve', variable === 'x' ? name : call(name, variable), formula.text));
  },
);

/** The y of `ax + by = c`, or nothing when the equation is not of that form. */
function solvedForY(left: Quantity, right: Quantity): string | undefined {
  const difference = `${left.text} - ${right.text}`;
  if (/[a-wz]|\^/.test(difference)) return undefined;
  const term = parseTerm(difference);
  const at = (x: number, y: number): number => evaluateArithmetic(term, (name) => (name === 'x' ? x : y));
  const constant = at(0, 0);
  const [perX, perY] = [at(1, 0) - constant, at(0, 1) - constant];
  if (perY === 0 || !(Math.abs(at(3, 7) - (3 * perX + 7 * perY + constant)) < 1e-9)) return undefined;
  const [slope, intercept] = [-perX * Math.sign(perY), -constant * Math.sign(perY)].map((number) =>
    Number(number.toPrecision(14)),
  );
  const sum = `${slope} * x ${Number(intercept) < 0 ? '-' : '+'} ${Math.abs(Number(intercept))}`;
  return Math.abs(perY) === 1 ? sum : `(${sum}) / ${Number(Math.abs(perY).toPrecision(14))}`;
}

export function curveOfEquation(scene: Scene, left: Quantity, right: Quantity): string {
  const mentions = (name: string): boolean => hasLetter(left, name) || hasLetter(right, name);
  if (!mentions('y') || left.dimension || right.dimension) decline('a curve needs an equation in x and y');
  const formula = left.text === 'y' && !hasLetter(right, 'y') ? right.text : solvedForY(left, right);
  const [name = ''] = makeOnce(scene, `curve ${left.text} ${right.text}`, () => {
    const fresh = freshLetter(scene, formula ? 'fghpq' : 'cdpq');
    if (!formula) return [addCurve(scene, fresh, 'conic', call('conic', fresh, `${left.text} = ${right.text}`))];
    return [addCurve(scene, fresh, 'curve', call('curve', fresh, formula))];
  });
  return name;
}

/** Whether the equation that starts here holds a y, so that `2x + 3 = 7` is not taken for a curve. */
const beforeY = where((tokens, at) => {
  const rest = tokens.slice(at);
  const end = rest.findIndex(
    ({ kind, text }) => (kind === 'word' && !/^(?:sqrt|pi|abs)$/.test(text)) || /^[,.?]$/.test(text),
  );
  return rest.slice(0, end < 0 ? undefined : end).some(({ text }) => text === 'y');
});
export const equation: Phrase<string> = either(
  definition,
  phrase`${beforeY} ${value} = ${value}`((scene, _, left, right) => curveOfEquation(scene, left, right)),
);

const noun = oneOf<CurveKind>({
  line: '([straight] line|linear function)',
  parabola: '(parabola|quadratic [function])',
  conic: 'ellipse|hyperbola',
  curve: '([polynomial|exponential|rational|cubic] function|polynomial|curve|graph)',
});

function unknownCurve(scene: Scene, kind: CurveKind): string {
  if (kind !== 'line' && kind !== 'parabola') decline('a curve has no formula');
  const name = freshLetter(scene, 'fghpq');
  const terms =
    kind === 'line'
      ? [
          ['mkn', ' * x'],
          ['bcd', ''],
        ]
      : [
          ['akm', ' * x^2'],
          ['bnp', ' * x'],
          ['cdq', ''],
        ];
  return addCurve(
    scene,
    name,
    kind,
    call('curve', name, terms.map(([choices = '', power]) => freshLetter(scene, choices) + power).join(' + ')),
  );
}

export function theCurve(scene: Scene, kind: CurveKind = 'curve'): string {
  scene.notes.add('curve');
  const fits = scene.defined.filter(
    (curve) =>
      kind === 'curve' ||
      curve.kind === kind ||
      curve.kind === 'curve' ||
      (kind === 'parabola' && curve.kind === 'conic'),
  );
  const curves = scene.defined.length > 0 || !scene.earlier ? fits : scene.earlier.defined;
  return theOnly(curves, `the ${kind}`).name;
}

/** Something said of a curve, which is applied once the curve is known. */
type Trait = (name: string) => void;

const curveReference: Phrase<string> = later(() => namedCurve);
const traitRule = <T>(found: Phrase<T>, facts: (name: string, given: T) => string[]): Phrase<Trait> =>
  phrase`${found}`((scene, given) => (name) => state(scene, ...facts(name, given)));

const HAS = '[has|with|having|whose] [a|an|the|its]';
const OF = '[of|is|are|=|at|is at|equal to]';
const THROUGH = '[that|which] ([passes|passing|goes|going] through|contains|containing|joining) [the] [two] [points?]';

export const SLOPE_RELATIONS = {
  parallel: (one: string, other: string): string => `slope(${one}) = slope(${other})`,
  perpendicular: (one: string, other: string): string => `slope(${one}) * slope(${other}) = -1`,
};

const trait: Phrase<Trait> = either(
  traitRule(after(THROUGH, listOf(coordinates)), (name, places) =>
    places.map(([x, y]) => call('through', name, x.text, y.text)),
  ),
  traitRule(after(THROUGH, listOf(point)), (name, found) => found.map((on) => call('on', on, name))),
  traitRule(after(`${HAS} slope ${OF}`, value), (name, slope) => [`slope(${name}) = ${slope.text}`]),
  traitRule(after(`${HAS} (y-intercept|y intercept) ${OF}`, coordinates), (name, [x, y]) => [
    call('through', name, x.text, y.text),
  ]),
  traitRule(after(`${HAS} (y-intercept|y intercept) ${OF}`, value), (name, y) => [call('through', name, 0, y.text)]),
  traitRule(after(`${HAS} (x-intercepts?|roots?|zeros?) ${OF}`, listOf(after('[x =]', value))), (name, roots) =>
    roots.map((x) => call('root', name, x.text)),
  ),
  traitRule(after(`${HAS} (vertex|turning point) ${OF}`, coordinates), (name, [x, y]) => [
    call('vertex', name, x.text, y.text),
  ]),
  traitRule(after('[[that|which] is] parallel to', curveReference), (name, other) => [
    SLOPE_RELATIONS.parallel(name, other),
  ]),
  traitRule(after('[[that|which] is] perpendicular to', curveReference), (name, other) => [
    SLOPE_RELATIONS.perpendicular(name, other),
  ]),
);

export const traits: Phrase<Trait[]> = listOf(trait, 1, words('[,] [and]'));

const lineLetter = optional(token(({ text }) => (/^[lLℓk]$/.test(text) ? text : undefined)));

/** "The zero of f(x) - 4" is not about f. */
const formulaEnd = notBefore(either<unknown>(operator, functionName, phrase`'(' ${value} ')'`(nothingMore)));

/** Elsewhere "the circle" is a shape. */
const ofCircleEquation = where((tokens) => {
  const texts = tokens.map(({ text }) => text).join(' ');
  return /\by (?:[-+] \S+ \) )?\^ 2/.test(texts) && texts.includes('=');
});

const namedCurve: Phrase<string> = either(
  phrase`[[the] graph of] [the|a|an] ${optional(either<unknown>(noun, words('circle')))} [[with|whose] [the] equation
    [is]|(given|defined|described) by] ${equation}`((_, __, name) => name),
  phrase`[[the] graph of] [the] ${optional(noun)} [y =] ${functionName} ['(' (x|t) ')'] ${formulaEnd}`(
    (_, __, name) => name,
  ),
  phrase`[the graph of] the|this|its|that ${noun}`(theCurve),
  phrase`${ofCircleEquation} the|this|that circle`((scene) => theCurve(scene, 'conic')),
);

export const curve: Phrase<string> = either(
  phrase`[the graph of] a|an|the ${noun} ${traits}`((scene, kind, found) =>
    withTraits(unknownCurve(scene, kind), found),
  ),
  namedCurve,
  phrase`[the graph of] a|an ${noun} ${lineLetter}`(unknownCurve),
);

export const knownCurve: Phrase<string> = namedCurve;

export function withTraits(name: string, found: Trait[]): string {
  for (const apply of found) apply(name);
  return name;
}
