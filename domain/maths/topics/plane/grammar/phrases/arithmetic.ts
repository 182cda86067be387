// Expressions in symbols ("2x + 5") and in words ("3 more than twice the width").

import { decline } from '../../../../text/phrases.js';
import { NUMBER_WORDS } from '../../../../text/prose.js';
import type { Token } from '../../../../text/tokens.js';
import type { Quantity } from '../dimension.js';
import {
  either,
  later,
  listOf,
  notBefore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  token,
  where,
  words,
} from '../phrase.js';
import { combine, sharedDimension, total } from '../quantity.js';
import { call, overview, type Scene } from '../scene.js';
import { unit } from './units.js';

export const numeral: Phrase<number> = token(({ kind, text }) => (kind === 'number' ? Number(text) : undefined));
export const count: Phrase<number> = either(
  numeral,
  ...NUMBER_WORDS.slice(0, 13).map((word, value) => words(word, value)),
);
export const letter: Phrase<string> = token(({ kind, text }) => (kind === 'letter' ? text : undefined));
export const functionName: Phrase<string> = token(({ kind, text }) => (kind === 'function' ? text : undefined));

const unknown = phrase`${letter}`((scene, name): Quantity => {
  if (name === 'e') return { text: name };
  const side = sideOpposite(scene, name);
  if (!side) scene.letters.add(name);
  return side ?? { text: name };
});

/** In triangle ABC, a is the side opposite A, unless the problem uses it to measure something. */
function sideOpposite(scene: Scene, name: string): Quantity | undefined {
  const [shape, another] = scene.earlier?.shapes ?? [];
  if (!shape?.isNamed || another || overview(scene).notes.has(`measures ${name}`)) return undefined;
  const ends = shape.points.filter((point) => point !== name.toUpperCase());
  if (shape.points.length !== 3 || ends.length !== 2) return undefined;
  scene.mentions.add(name.toUpperCase());
  return { text: call('length', ...ends), dimension: 'length' };
}

const multiplier = either<string>(
  words('twice|double', '2'),
  words('triple|thrice', '3'),
  words('(half|one half|one-half|a half) [of]', '(1 / 2)'),
  words('(one third|one-third|a third) [of]', '(1 / 3)'),
  words('(two thirds|two-thirds) [of]', '(2 / 3)'),
  words('(one quarter|one-quarter|a quarter|one fourth|one-fourth) [of]', '(1 / 4)'),
  words('(three quarters|three-quarters|three fourths|three-fourths) [of]', '(3 / 4)'),
  phrase`${count} times`((_, factor) => String(factor)),
  phrase`['('] ${numeral} / ${numeral} [')'] of|times`((_, top, bottom) => `(${top} / ${bottom})`),
  phrase`${numeral} % of`((_, percent) => `(${percent} / 100)`),
);

export const operator: Phrase<undefined> = words('+|-|*|/|^|!');
const comparison = oneOf({ '+': 'more|greater|longer|larger|bigger', '-': 'less|shorter|smaller' });
const functionWord = oneOf({ sqrt: 'sqrt', cbrt: 'cbrt', abs: 'abs', ln: 'ln', log: 'log', exp: 'exp' });
const trigonometry = oneOf({ sin: '(sin|[the] sine of)', cos: '(cos|[the] cosine of)', tan: '(tan|[the] tangent of)' });

const texts = (tokens: Token[], at: number, length: number): string =>
  tokens
    .slice(at, at + length)
    .map(({ kind, text }) => (kind === 'number' ? '#' : text))
    .join('');

/** What may follow a factor with no sign between. Not a number, and not the fraction of a mixed number, 2(1/2). */
const impliedProduct = where((tokens, at) => {
  const [before, next] = [tokens[at - 1], tokens[at]];
  if (!before || !next || /^#\(#\/#\)/.test(texts(tokens, at - 1, 10))) return false;
  const isCoefficient = before.kind === 'number' || before.text === ')';
  if (next.kind === 'points' || next.text === '∠') return isCoefficient;
  if (next.text === 'angle') return isCoefficient && tokens[at + 1]?.kind === 'points';
  if (!isCoefficient && before.kind !== 'letter' && before.text !== 'pi') return false;
  // "5 m" is a length, and "5 x 8" is not algebra.
  if (next.kind === 'letter')
    return (next.text !== 'm' || tokens[at + 1]?.text === '∠') && tokens[at + 1]?.kind !== 'number';
  return next.kind === 'function' || /^(?:\(|pi|sqrt|nthroot|sin|cos|tan|ln|log|abs|\|)$/.test(next.text);
});

/** `1/2x` and `sin 2x` each have two readings. */
const nothingAttached = where((tokens, at) => {
  const next = tokens[at];
  return (
    !next || next.start > (tokens[at - 1]?.end ?? 0) || !(next.kind === 'letter' || /^(?:\(|pi|sqrt)$/.test(next.text))
  );
});

/** `sin A/2` and `ln x^2` do not say where the argument ends. */
const argumentEnd = where((tokens, at) => !/^(?:\^|\/#)/.test(texts(tokens, at, 2)));

/** `e^2x` and `x^1/2` do not say where the exponent ends. This stands after the `^`. */
const clearExponent = where((tokens, at) => {
  const isConstantBase = /^[#e]$/.test(texts(tokens, at - 2, 1));
  const start = tokens[at]?.text === '-' ? at + 1 : at;
  if (isConstantBase && /^[#a-z]$/.test(texts(tokens, start, 1)) && tokens[start + 1]?.kind === 'letter') return false;
  return !(tokens[start]?.text === '1' && tokens[start + 1]?.text === '/');
});

/** "The zero of f less than 5" is no subtraction, so the amount in "3 less than" cannot be named in words. */
const inSymbols = where((tokens, at) => tokens[at]?.kind !== 'word');

function applyTrigonometry(name: string, angle: Quantity): Quantity {
  if (angle.dimension === 'angle') return { text: call(`${name}d`, angle.text), dimension: 'ratio' };
  if (angle.dimension || !/\b(?:x|t|pi)\b/.test(angle.text)) decline(`${name} is not clearly of degrees or radians`);
  return { text: call(name, angle.text) };
}

/** Expressions over numbers, letters and `measure`. `angle` is what a sine may be taken of, besides a bracket. */
export function expressionOver(measure: Phrase<Quantity>, angle: Phrase<Quantity> = either()): Phrase<Quantity> {
  const inner: Phrase<Quantity> = later(() => sum);
  const number = token(({ kind, text }): Quantity | undefined => (kind === 'number' ? { text } : undefined));
  const bracket = either(
    phrase`'(' ${inner} ')'`((_, value) => value),
    phrase`{ ${inner} }`((_, value) => value),
  );
  const simple = either(number, unknown, words('pi', { text: 'pi' }));
  const degrees = phrase`${number} (°|degrees)`((_, value): Quantity => ({ ...value, dimension: 'angle' }));
  const argument = either(
    bracket,
    phrase`${simple} ${nothingAttached} ${argumentEnd}`((_, value) => value),
  );
  const primary = either<Quantity>(
    measure,
    simple,
    bracket,
    phrase`'|' ${inner} '|'`((_, value) => ({ ...value, text: call('abs', value.text) })),
    phrase`${functionWord} ${argument}`((_, name, value) => ({ text: call(name, value.text) })),
    phrase`${oneOf({ log: 'log', nthroot: 'nthroot' })} '(' ${inner} , ${number} ')'`((_, name, value, base) => ({
      text: call(name, value.text, base.text),
    })),
    phrase`log _ ${number} ${argument}`((_, base, value) => ({ text: call('log', value.text, base.text) })),
    phrase`${trigonometry} ${either(
      phrase`${either(angle, degrees)} ${argumentEnd}`((_, value) => value),
      phrase`'(' ${angle} ')'`((_, value) => value),
      argument,
    )}`((_, name, value) => applyTrigonometry(name, value)),
    phrase`${functionName} ${bracket}`((_, name, value) =>
      value.dimension ? decline(`${name} is given a unit`) : { text: call(name, value.text) },
    ),
  );
  const negated = (value: Quantity): Quantity => ({ ...value, text: `(-${value.text})` });
  const exponent = either(
    bracket,
    simple,
    phrase`- ${simple}`((_, value) => negated(value)),
  );
  const power = either(
    primary,
    phrase`${primary} ^ ${clearExponent} ${exponent}`((_, base, __, raised) => combine(base, '^', raised)),
  );

  const step = either<[string, Quantity]>(
    phrase`* ${power}`((_, factor) => ['*', factor]),
    phrase`/ ${power} ${nothingAttached}`((_, divisor) => ['/', divisor]),
    phrase`${impliedProduct} ${power}`((_, __, factor) => ['*', factor]),
  );
  const fold = (first: Quantity, steps: [string, Quantity][] = []): Quantity =>
    steps.reduce((left, [sign, right]) => combine(left, sign, right), first);
  const product = phrase`${power} ${optional(listOf(step, 1, words('')))} ${optional(unit)}`(
    (_, first, steps, dimension): Quantity => {
      const value = fold(first, steps);
      return { ...value, dimension: sharedDimension(value, { text: '', dimension }) };
    },
  );
  const addend = phrase`${oneOf({ '+': '+', '-': '-' })} ${product}`((_, sign, value): [string, Quantity] => [
    sign,
    value,
  ]);
  const signed = either(
    product,
    phrase`- ${product}`((_, value) => negated(value)),
  );
  const sum: Phrase<Quantity> = phrase`${signed} ${optional(listOf(addend, 1, words('')))}`((_, first, rest) =>
    fold(first, rest),
  );

  const operand = either(
    phrase`[the] sum of ${listOf(power, 2)}`((_, addends) => total(addends)),
    phrase`[the] ratio of ${power} to ${power}`((_, top, bottom) => combine(top, '/', bottom)),
    phrase`[the] product of ${power} and ${power}`((_, one, other) => combine(one, '*', other)),
    phrase`[the] square root of ${number}`((_, value): Quantity => ({ text: call('sqrt', value.text) })),
  );
  const scaled = either(
    sum,
    operand,
    phrase`${multiplier} [as long as|as large as|as big as|as great as|the size of] ${either(power, operand)}`(
      (_, factor, value) => combine({ text: factor }, '*', value),
    ),
  );
  const amount = either(
    phrase`${inSymbols} ${product}`((_, __, found) => found),
    phrase`${count}`((_, value): Quantity => ({ text: String(value) })),
  );
  const expression = either(
    scaled,
    phrase`${amount} ${comparison} than ${scaled}`((_, difference, sign, value) => combine(value, sign, difference)),
  );
  // Always taken whole, or "the zero of y = x - 2" could be the zero of y = x, less 2.
  return phrase`${expression} ${notBefore(either<unknown>(operator, step))}`((_, found) => found);
}

/** An expression in numbers and letters only. */
export const value: Phrase<Quantity> = expressionOver(either());

/** `2 : 3 : 4`, or "2 to 3". */
export const shares: Phrase<Quantity[]> = listOf(value, 2, words(':|to'));
