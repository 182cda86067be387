// Holds a given value to the words around its number, for text that the grammar does not read.

import { printTerm } from '../../../expression/print-term.js';
import { call, isCall, nameOf, nameTerm, pointsIn, type Term } from '../../../expression/terms.js';
import { sameNumber } from '../../../text/numbers.js';
import { pointNames, type Token } from '../../../text/tokens.js';
import { unitAt } from '../../../text/units.js';
import { measure } from '../solver/inspect.js';
import type { SolvedFigure } from '../types.js';
import { givenValue } from './facts.js';

const SLANTED = ['hypotenuse', 'ladder', 'string', 'cable', 'diagonal'];
const UPRIGHT = ['leg', 'height', 'high', 'tall', 'shadow'];

/** For each word, the measures that a number beside it can be. */
const ROLES: Record<string, string[]> = {
  radius: ['radius', 'length', 'distance'],
  diameter: ['diameter', 'length'],
  area: ['area'],
  perimeter: ['perimeter', 'circumference'],
  circumference: ['circumference', 'perimeter'],
  ...Object.fromEntries([...SLANTED, ...UPRIGHT].map((word) => [word, ['length', 'distance']])),
};
const MEASURES = [...Object.values(ROLES).flat(), 'angle', 'measure', 'arcLength'];
const LINK = /^(?:=|is|of|are|equals?|to|measures?|measuring|a|length|with|has|long|that|-)$/;

/** The word or name that a number is attached to: "radius of 5", "AB = 5", "a 5 m ladder". */
function labelAt(tokens: Token[], index: number): { token: Token; isAngle: boolean } | undefined {
  const following = tokens
    .slice(index + 1, index + 5)
    .find((token, offset) => !LINK.test(token.text) && !unitAt(tokens, index + 1 + offset));
  const isAdjective =
    following && !/^(?:with|has|is|a|of)$/.test(tokens.slice(index + 1, tokens.indexOf(following)).at(-1)?.text ?? '');
  if (isAdjective && Object.hasOwn(ROLES, following.text)) return { token: following, isAngle: false };
  const at = tokens.findLastIndex((token, place) => place < index && !LINK.test(token.text));
  const [before, token] = [tokens[at - 1], tokens[at]];
  // In "twice AB is 8" and "the area of ABC is 8" the name is not what has the value.
  const isQualified =
    /^(?:[-+*/:^]|twice|times|half|and|to|from|than|arc|on)$/.test(before?.text ?? '') || before?.kind === 'number';
  const isPart = before?.text === 'of' && !/^(?:length|measure|size|degree)$/.test(tokens[at - 2]?.text ?? '');
  const continues =
    /^(?:[-+*/:^(]|times|more|less|longer|shorter|from|away|pi|sqrt)$/.test(following?.text ?? '') ||
    following?.kind === 'letter' ||
    following?.kind === 'points';
  if (!token || (at === index - 1 && token.kind === 'points') || isQualified || isPart || continues) return undefined;
  return { token, isAngle: /^(?:∠|angle)$/.test(before?.text ?? '') };
}

/** What a segment is to the figure's right angles, where it is only one of the two. */
export function sideRole(solved: SolvedFigure, [from = '', to = '']: string[]): 'hypotenuse' | 'leg' | undefined {
  const isRight = (...names: string[]): boolean =>
    Math.abs(measure(solved, call('angle', ...names.map(nameTerm))) - 90) < 1e-4;
  const others = solved.figure.points.filter((point) => point !== from && point !== to);
  const isHypotenuse = others.some((other) => isRight(from, other, to));
  const isLeg = others.some((other) => isRight(other, from, to) || isRight(from, to, other));
  return isHypotenuse === isLeg ? undefined : isLeg ? 'leg' : 'hypotenuse';
}

function misfit(tokens: Token[], index: number, given: Term, solved?: SolvedFigure): string | undefined {
  const kind = nameOf(given);
  const isAngular = kind === 'angle' || kind === 'measure';
  if (/^(?:°|degrees?)$/.test(tokens[index + 1]?.text ?? '') && !isAngular) return 'an angle';
  if (unitAt(tokens, index + 1) && isAngular) return 'not an angle';
  const label = labelAt(tokens, index);
  if (!label) return undefined;
  const { text } = label.token;
  const points = pointsIn(given);
  if (label.token.kind === 'points') {
    const names = pointNames(text);
    if (label.isAngle)
      return kind === 'angle' && points[1] !== names[names.length === 3 ? 1 : 0] ? `∠${text}` : undefined;
    return names.length === 2 && kind === 'length' && !names.every((name) => points.includes(name)) ? text : undefined;
  }
  if (!Object.hasOwn(ROLES, text)) return undefined;
  if (!ROLES[text]?.includes(kind)) return `the ${text}`;
  const role = solved && kind === 'length' ? sideRole(solved, points) : undefined;
  return (role === 'leg' && SLANTED.includes(text)) || (role === 'hypotenuse' && UPRIGHT.includes(text))
    ? `the ${text}`
    : undefined;
}

/** A fault when the text has the fact's number, but only ever as something else. */
export function roleFault(tokens: Token[], fact: Term, solved?: SolvedFigure): string | undefined {
  const given = givenValue(fact);
  if (!given || !isCall(given.measure, ...MEASURES)) return undefined;
  const places = [...tokens.keys()].filter(
    (index) => tokens[index]?.kind === 'number' && sameNumber(Number(tokens[index]?.text), given.value),
  );
  const misfits = places.map((index) => misfit(tokens, index, given.measure, solved));
  if (misfits.length === 0 || misfits.includes(undefined)) return undefined;
  return `In the text, ${given.value} is ${misfits[0]}, which does not fit "${printTerm(fact)}". Give each value to the measure that it belongs to.`;
}
