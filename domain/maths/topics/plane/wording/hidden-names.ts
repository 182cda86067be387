// A solution or rationale may not lean on the names of points that the figure does not label.

import { displayTerm } from '../../../expression/display-term.js';
import {
  argumentsOf,
  call,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  pointsIn,
  type Term,
} from '../../../expression/terms.js';
import { distance } from '../../../picture/vector.js';
import type { Finding } from '../../../steps/search.js';
import type { Step } from '../../../steps/step.js';
import { pointNames } from '../../../text/tokens.js';
import type { Figure, SolvedFigure } from '../types.js';
import type { Chain } from './chain/derive.js';
import { isBetween, type Layout, sine } from './chain/layout.js';
import { narrate } from './chain/narrate.js';
import { inNames, type Quantity } from './chain/quantities.js';
import { isRight } from './chain/rule.js';
import { describeFacts, sayAsked } from './statements/describe.js';
import { loneShape } from './statements/lone-shape.js';
import { hiddenPoints, kindOf, namingOf, shapeNoun } from './statements/naming.js';
import { capitalised, isClose } from './terms.js';

const POINTS = "(?:[A-Z]\\d*'*)+(?![a-z])";
const POINT_RUN = new RegExp(`(?<![A-Za-z])(?!A [a-z]{3})${POINTS}`, 'g');
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

const mentionsAny = (text: string, points: string[]): boolean =>
  (text.match(POINT_RUN) ?? []).flatMap(pointNames).some((point) => points.includes(point));

export const mentionsHidden = (text: string, figure: Figure): boolean => mentionsAny(text, hiddenPoints(figure));

/** A point that a solution adds to a figure with no labels has none either. */
function unlabeled({ figure }: SolvedFigure, { layout }: Chain): string[] {
  const hidden = hiddenPoints(figure);
  return hidden.length === figure.points.length ? layout.solved.figure.points : hidden;
}

const polygonsIn = ({ solved }: Layout): Term[] => solved.figure.objects.filter((object) => isCall(object, 'polygon'));

/** What a segment is to the one circle or polygon that it belongs to. */
function segmentRole(layout: Layout, a: string, b: string): string | undefined {
  const { at, circles, solved } = layout;
  const [polygon, another] = polygonsIn(layout);
  const corners = another ? [] : pointsIn(polygon);
  const own = loneShape(solved.figure)?.roleOf(call('length', nameTerm(a), nameTerm(b)));
  if (own) return own.replace('side length', 'side');
  const line = layout.lineThrough(a, b) ?? [];
  const [from = a, to = b] = [line[0], line.at(-1)];
  const [{ center = '', points: rim = [] } = {}] = circles.length === 1 ? circles : [];
  if (rim.includes(a) && rim.includes(b)) return line.includes(center) ? 'diameter' : 'chord';
  const [apex = ''] = corners.length === 3 ? corners.filter((corner) => corner !== a && corner !== b) : [];
  const [whole, left, right] = [distance(at(a), at(b)), distance(at(apex), at(a)), distance(at(apex), at(b))];
  if (corners.includes(a) && corners.includes(b) && isClose(left, right) && !isClose(left, whole)) return 'base';
  if (corners.includes(a) && corners.includes(b))
    return [1, corners.length - 1].includes(Math.abs(corners.indexOf(a) - corners.indexOf(b))) ? 'side' : 'diagonal';
  if ([a, b].includes(center) && (rim.includes(a) || rim.includes(b))) return 'radius';
  if (line.length > 2 && isClose(2 * whole, distance(at(from), at(to)))) {
    const role = segmentRole(layout, from, to);
    return role && `half-${role}`;
  }
  const isFoot = (foot: string, top: string) =>
    layout.lines.some(
      (base) =>
        base.includes(foot) &&
        base.some((end) => end !== foot && isClose(Math.abs(sine(at(foot), at(top), at(end))), 1)),
    );
  for (const [top, foot] of [
    [a, b],
    [b, a],
  ] as const) {
    if (top === center && isFoot(foot, top)) return rim.length > 1 ? 'distance to the chord' : undefined;
    if (corners.includes(top) && !corners.some((end) => isBetween(layout, top, foot, end)) && isFoot(foot, top))
      return 'height';
  }
  return solved.figure.points.length === 2 ? 'distance' : undefined;
}

function roleOf({ name, term }: Quantity, layout: Layout, hidden: string[]): string {
  const own = term && loneShape(layout.solved.figure)?.roleOf(term);
  if (own)
    return own
      .replace('side length', 'side')
      .replace(/leg (\w+).*that angle/, (_, how) => (how === 'next' ? 'adjacent leg' : 'opposite leg'));
  const [a = '', b = ''] = pointsIn(term);
  if (isCall(term, 'length')) return segmentRole(layout, a, b) ?? name;
  if (isCall(term, 'angle')) {
    if (!hidden.includes(b)) return `∠${b}`;
    return layout.circles.some(({ center }) => center === b) ? 'central angle' : 'angle';
  }
  return name
    .replace(/ ∠.*/, ' θ')
    .replace(/^length of (major )?arc.*/, 'arc length')
    .replace(new RegExp(`(?: of (?:(?:major )?sector |△|circle )?|(?<=arc) )${POINTS}`), '');
}

/** The chain's quantities, renamed `width` or `hypotenuse` where their own names hold a hidden point. */
export function quantitiesByRole(solved: SolvedFigure, chain: Chain): Map<string, Quantity> {
  const hidden = unlabeled(solved, chain);
  const shape = loneShape(solved.figure);
  const renamed = new Map(chain.quantities);
  const rename = (id: string, name: (quantity: Quantity) => string): void => {
    const quantity = renamed.get(id);
    if (quantity) renamed.set(id, { ...quantity, name: name(quantity) });
  };
  const ids = [
    ...new Set(chain.steps.flatMap(({ id, rule }) => [id, ...(rule?.equation ? namesIn(rule.equation) : [])])),
  ];
  for (const id of ids)
    rename(id, (quantity) =>
      quantity.name !== 'r' && (shape || mentionsAny(quantity.name, hidden))
        ? roleOf(quantity, chain.layout, hidden)
        : quantity.name,
    );
  // In "leg = √(hypotenuse² − leg²)" one word would stand for two lengths.
  const isGiven = (id: string) =>
    chain.steps.some(
      (step) =>
        step.id === id && step.rule?.reason === '' && step.inputs.every(({ id: input }) => input.startsWith('#')),
    );
  const valued = chain.steps.flatMap(({ id, value }) => (value && renamed.get(id)) || []);
  for (const name of new Set(valued.map((quantity) => quantity.name))) {
    const alike = [...new Set(valued.filter((quantity) => quantity.name === name && !isRight(quantity)))].sort((a, b) =>
      a.id.localeCompare(b.id),
    );
    const found = alike.filter(
      ({ id, value }) => !alike.some((other) => isGiven(other.id) && (other.id === id || isClose(other.value, value))),
    );
    if (alike.length < 2 || name === 'radius' || name.endsWith('coordinate')) continue;
    for (const quantity of found.length === 1 ? found : found.length > 1 ? alike : []) {
      const which = found.length === 1 ? ['other', 'third'][alike.length - 2] : ORDINALS[alike.indexOf(quantity)];
      rename(quantity.id, () => `${which ?? 'remaining'} ${name}`);
    }
  }
  // What is asked may be a formula in the others.
  for (const { id, rule } of chain.goals) {
    const [, asked] = argumentsOf(rule?.equation);
    const written = (names: Map<string, Quantity>) => (asked ? displayTerm(inNames(asked, names)) : '');
    if (chain.quantities.get(id)?.name === written(chain.quantities))
      rename(id, () => shape?.roleOf(solved.figure.ask) ?? written(renamed));
  }
  return renamed;
}

/** A reason with its shapes and parts called by what they are. */
function withoutNames(reason: string, layout: Layout): string {
  const nounOf = (points: string[]): string | undefined => {
    const [a = '', b = ''] = points;
    const polygon = polygonsIn(layout).find((each) => pointsIn(each).sort().join() === points.toSorted().join());
    if (points.length === 2) return segmentRole(layout, a, b);
    return points.length === 3
      ? 'triangle'
      : polygon && shapeNoun(kindOf(layout.solved.figure, polygon), points.length).split(' ').at(-1);
  };
  const P = POINTS;
  const phrases: [string, string][] = [
    [` in △${P}$| with ${P} = ${P}|^${P} ∥ ${P} and `, ''],
    [
      `^Draw the perpendicular(s?) from .*`,
      layout.circles.length > 0 ? 'Draw the perpendicular from the center' : 'Draw the height$1',
    ],
    ['^Let the diagonals .*', 'Draw both diagonals'],
    [`∠${P} and ∠${P}`, 'the two angles'],
    [`(?:the )?\\b(right|isosceles) △${P}`, 'the $1 triangle'],
    [`(?:[Tt]he )?\\b(altitude|median|[Dd]iagonal|kite|quadrilateral|[a-z]+gon) ${P}`, 'the $1'],
  ];
  const text = phrases.reduce((rest, [pattern, words]) => rest.replace(new RegExp(pattern, 'g'), words), reason);
  return capitalised(
    text.replace(new RegExp(`(?<![∠A-Za-z])△?(?=[A-Z]\\d*'*[A-Z])${P}`, 'g'), (run) => {
      const noun = nounOf(pointNames(run));
      return noun ? `the ${noun}` : run;
    }),
  );
}

/** The chain's steps with no hidden point in them, where its parts can all be called something else. */
export function inRoles(solved: SolvedFigure, chain: Chain): Step[] | undefined {
  const hidden = unlabeled(solved, chain);
  const isClear = ({ rule, from = [], working = [], claim }: Step) =>
    !mentionsAny([rule, ...[...from, ...working, ...(claim ? [claim] : [])].flatMap(namesIn)].join(', '), hidden);
  const plain = narrate(chain);
  if (plain.every(isClear)) return plain;
  const quantities = quantitiesByRole(solved, chain);
  const reword = (step: Step, finding: Finding): Step[] => {
    const [left, right] = argumentsOf(step.claim).map(nameOf);
    const quantity = quantities.get(finding.id);
    const isMarked = quantity && isRight(quantity) && /⊥|corners|perpendicular|altitude/.test(step.rule);
    // What only matches one name to another has nothing left to say, or only its reason.
    if (!chain.goals.includes(finding) && /is a radius$|^Radii|is the midpoint|⊥/.test(step.rule)) return [];
    const rule = withoutNames(step.rule, chain.layout);
    return isMarked || (step.claim && !finding.value && left === right) ? [{ rule }] : [{ ...step, rule }];
  };
  const construction = chain.construction && withoutNames(chain.construction, chain.layout);
  const steps = narrate({ ...chain, quantities, construction }, reword);
  return steps.every(isClear) ? steps : undefined;
}

export function nameThePoints(figure: Figure): Step {
  const naming = namingOf(figure, { nameHidden: true });
  const facts = describeFacts(naming)
    .join(' ')
    .replace(/^In the figure, (.)/, (_, first: string) => first.toUpperCase());
  return { rule: `Give the unlabeled points names. ${facts} We need ${sayAsked(naming)}` };
}
