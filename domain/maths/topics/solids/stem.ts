// A problem about solids in a textbook's words.

import { displayTerm } from '../../expression/display-term.js';
import { argument, argumentsOf, isCall, nameOf, type Term } from '../../expression/terms.js';
import { closing } from '../../formulas/telling.js';
import { capitalized, listed, withArticle } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { givensOf, measuredBy } from './givens.js';
import type { Kind } from './kind.js';
import type { MeasureName } from './measures.js';
import { nounOf, type Scene, type Solid, solidNamed } from './scene.js';
import type { SolidsModel } from './solve.js';

const OF_FACE: Partial<Record<MeasureName, string>> = { base: 'base', top: 'top', faceHeight: 'height' };
const UNIT_NAMES: Record<string, string> = { L: 'liters' };

const faceName = ({ section }: Kind): string => section.replace(/T/, ' t');

export function described({ solids, composite, similar, vertices }: Scene): string {
  const one = ({ kind, called, name }: Solid): string =>
    called.startsWith('the ') ? withArticle(kind.title) : `${kind.title} ${name}`;
  if (similar && !composite && solids.length === 2)
    return `two similar ${similar[0].kind.title.replace(/(?= of |$)/, 's')} ${listed(solids.map(({ name }) => name))}`;
  if (!composite)
    return `${listed(solids.map(one))}${vertices.length > 0 ? ` ${vertices.slice(0, vertices.length > 6 ? 8 : 5).join('')}` : ''}`;
  const parts = composite.parts.map((part) => one(part).replace('solid hemisphere', 'hemisphere'));
  const [first, second, third] = composite.parts;
  if (composite.how === 'removed') return `a solid made by removing ${listed(parts.slice(1))} from ${parts[0]}`;
  if (first === third && first?.kind.form === 'hemisphere' && second)
    return `a solid made of ${parts[1]} with a hemisphere on each end`;
  return `a solid made of ${parts.toReversed().join(' on top of ')}`;
}

function lettering({ scene: { vertices }, space }: SolidsModel): string {
  if (!space) return '';
  const [base, top] = [vertices.slice(0, 4).join(''), vertices[4]];
  return `, with base ${base} and ${top} directly above ${vertices.length > 6 ? vertices[0] : `${space.points[5]}, the center of the base`}`;
}

function inWords(term: Term, model: SolidsModel): string {
  const say = (part: Term): string | undefined => {
    const of = measuredBy(model, part);
    const points = argumentsOf(part).map(nameOf).join('');
    if (of?.measure === 'openArea') return `the surface area of ${of.solid.called} if it has no top`;
    if (of) return `the ${nounOf(of.solid.kind, of.measure)} of ${of.solid.called}`;
    if (isCall(part, 'length')) return points;
    if (isCall(part, 'angle')) return `angle ${points}`;
    if (isCall(part, 'baseAngle'))
      return `the angle between ${points} and the base ${model.scene.vertices.slice(0, 4).join('')}`;
    if (isCall(part, 'scale'))
      return `the scale factor from ${part.args.map((each) => solidNamed(model.scene, each).called).join(' to ')}`;
    const [left, right] = argumentsOf(part);
    const word = { '*': 'times', '/': 'divided by', '+': 'plus', '-': 'minus', ratio: 'to' }[nameOf(part)];
    if (!left || !right || !word || !/[a-z]{4}/.test(displayTerm(part))) return undefined;
    const operand = (each: Term): string =>
      isCall(each, '+', '-') && !(isCall(part, '+', '-') && each === left)
        ? `(${inWords(each, model)})`
        : inWords(each, model);
    return `${isCall(part, 'ratio') ? 'the ratio of ' : ''}${operand(left)} ${word} ${operand(right)}`;
  };
  return displayTerm(term, say);
}

function relation(fact: Term, model: SolidsModel): string {
  const [left, right] = [argument(fact, 0), argument(fact, 1)];
  const [top, bottom] = argumentsOf(left).map((part) => measuredBy(model, part));
  const parts = isCall(right, '/') ? right.args.map((part) => displayTerm(part)) : [displayTerm(right), '1'];
  if (
    isCall(left, '/') &&
    top &&
    top.measure === bottom?.measure &&
    model.scene.similar &&
    top.solid === model.scene.solids[0]
  ) {
    return `Their ${nounOf(top.solid.kind, top.measure).replace(/us$/, 'i').replace(/[^i]$/, '$&s')} are in the ratio ${parts.join(' : ')}.`;
  }
  const isSame = measuredBy(model, right) !== undefined;
  return `${capitalized(inWords(left, model))} is ${isSame ? 'equal to ' : ''}${inWords(right, model)
    .replace(/^2 times/, 'twice')
    .replace(/^1\/2 times/, 'half')}.`;
}

export function stemOf(solved: Solved<SolidsModel>, withFigure: boolean): string {
  const { model, parsed, answer } = solved;
  const { scene } = model;
  const { stated, others } = givensOf(solved);
  const isLone = scene.solids.length === 1 && !scene.composite && !model.space;
  const sentences = [...scene.solids, ...(scene.composite ? [scene.composite] : [])].flatMap((solid) => {
    const { kind } = solid;
    const own = stated.flatMap(({ of, text }) => (of?.solid === solid ? [{ measure: of.measure, text }] : []));
    const ofFace = kind.measures.includes('faceHeight')
      ? own.filter(({ measure }) => OF_FACE[measure] || /lant$/.test(measure))
      : [];
    const told = (list: typeof own): string =>
      listed(list.map(({ measure, text }) => `${withArticle(OF_FACE[measure] ?? nounOf(kind, measure))} of ${text}`));
    const rest = own.filter((given) => !ofFace.includes(given));
    const subject = isLone ? (withFigure ? 'it' : described(scene)) : solid.called;
    const face = `${kind.isLying ? 'cross-section' : 'base'} is ${withArticle(faceName(kind))} with ${told(ofFace)}.`;
    return [
      ...(rest.length > 0 ? [`${capitalized(subject)} has ${told(rest)}.`] : []),
      ...(ofFace.length > 0
        ? [rest.length > 0 || subject === 'it' ? `Its ${face}` : `${capitalized(subject)}'s ${face}`]
        : []),
    ];
  });
  const opening = `${withFigure ? 'The figure shows' : 'Consider'} ${described(scene)}${lettering(model)}.`;
  const segments = stated.flatMap(({ of, term, text }) => (of ? [] : `${inWords(term, model)} = ${text}`));
  const hasUnit = isCall(parsed.ask, 'amount');
  const asked = inWords(hasUnit ? argument(parsed.ask, 0) : parsed.ask, model);
  const unit = answer.type === 'number' ? answer.unit : undefined;
  const isMixed = stated.some(
    ({ text }) => !text.includes(parsed.spec.unit ?? '') || (parsed.spec.unit === 'm' && /[mck]m/.test(text)),
  );
  const inUnit = unit && unit !== '°' && (hasUnit || isMixed || unit === 'L') ? `, in ${UNIT_NAMES[unit] ?? unit}` : '';
  return [
    ...(isLone && !withFigure && sentences.length > 0 ? [] : [opening]),
    ...(scene.similar && (scene.composite || scene.solids.length > 2)
      ? [`${capitalized(listed(scene.similar.map(({ called }) => called)))} are similar.`]
      : []),
    ...sentences,
    ...(segments.length > 0 ? [`${capitalized(listed(segments))}.`] : []),
    ...others.map((fact) => relation(fact, model)),
    `Find ${isCall(parsed.ask, 'length') && model.space && parsed.ask.args.length > 1 ? 'the length of ' : ''}${asked}${inUnit}.`,
    ...closing(solved),
  ].join(' ');
}
