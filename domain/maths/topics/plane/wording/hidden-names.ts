// A solution or rationale may not lean on the names of points that the figure does not label.

import type { Term } from '../../../expression/terms.js';
import { argument, isCall, nameOf } from '../../../expression/terms.js';
import type { Figure, SolvedFigure } from '../types.js';
import type { Chain } from './chain/derive.js';
import type { Quantity } from './chain/quantities.js';
import { describeFacts, sayAsked } from './statements/describe.js';
import { loneShape } from './statements/lone-shape.js';
import { hiddenPoints, namingOf } from './statements/naming.js';
import { capitalised, pointsOf } from './terms.js';

const POINT_RUN = /(?<![A-Za-z])(?!A [a-z]{3})(?:[A-Z]\d*'*)+(?![a-z])/g;

export function mentionsHidden(text: string, figure: Figure): boolean {
  const hidden = hiddenPoints(figure);
  return (text.match(POINT_RUN) ?? []).some((run) => run.match(/[A-Z]\d*'*/g)?.some((point) => hidden.includes(point)));
}

/** `in △ABC` becomes `in the triangle` where the figure is that one shape. */
export function withoutShapeName(text: string, figure: Figure): string {
  const noun = loneShape(figure)?.noun.split(' ').at(-1);
  if (!noun) return text;
  const whole = new RegExp(`(?:right |${noun} )?△?\\b[A-Z]{${figure.points.length}}\\b(?<!∠[A-Z]{3})`, 'g');
  return figure.points.length < 3 ? text : capitalised(text.replace(/ in △\w+(?=,)/, '').replace(whole, `the ${noun}`));
}

/** The chain's quantities, renamed `width` or `hypotenuse` where they have such a role. */
export function quantitiesByRole(solved: SolvedFigure, chain: Chain): Map<string, Quantity> {
  const shape = loneShape(solved.figure);
  const renamed = new Map(chain.quantities);
  for (const [id, quantity] of chain.quantities) {
    const role = quantity.term && shape?.roleOf(quantity.term);
    if (role && quantity.name !== 'r')
      renamed.set(id, {
        ...quantity,
        name: role
          .replace('side length', 'side')
          .replace(/leg (\w+).*that angle/, (_, how) => (how === 'next' ? 'adjacent leg' : 'opposite leg')),
      });
  }
  // In "leg = √(hypotenuse² − leg²)" one word would stand for two lengths.
  const { ask } = solved.figure;
  const spelling = (term: Term) =>
    `${nameOf(term)} ${isCall(term, 'angle') ? pointsOf(term)[1] : pointsOf(term).sort()}`;
  for (const [id, quantity] of renamed) {
    if (!quantity.term || spelling(quantity.term) !== spelling(ask)) continue;
    const others = solved.figure.facts.filter((fact) => {
      const measured = argument(fact, 0);
      return isCall(fact, '=') && spelling(measured) !== spelling(ask) && shape?.roleOf(measured) === quantity.name;
    });
    const which = ['other', 'third'][others.length - 1] ?? 'remaining';
    if (others.length > 0) renamed.set(id, { ...quantity, name: `${which} ${quantity.name}` });
  }
  return renamed;
}

export function nameThePoints(figure: Figure): string {
  const naming = namingOf(figure, { nameHidden: true });
  const facts = describeFacts(naming)
    .join(' ')
    .replace(/^In the figure, (.)/, (_, first: string) => first.toUpperCase());
  return `Give the unlabeled points names. ${facts} We need ${sayAsked(naming)}.`;
}
