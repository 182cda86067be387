import { displayTerm } from '../../../../expression/display-term.js';
import { printTerm } from '../../../../expression/print-term.js';
import { argument, isCall, pointsIn } from '../../../../expression/terms.js';
import { listed, withArticle } from '../../../../text/prose.js';
import type { Figure } from '../../types.js';
import { capitalised } from '../terms.js';
import { loneShape } from './lone-shape.js';
import { namingOf, presented } from './naming.js';
import { dimensionOf, sayAmount } from './phrases.js';

/** Roles that several different parts of one shape can have. */
const SHARED_ROLES = ['side', 'adjacent side', 'leg', 'base', 'diagonal', 'angle', 'acute angle'];
/** Roles that name a measure; the rest name a part, which has a length or a measure. */
const MEASURE_ROLES =
  /^(area|perimeter|circumference|radius|diameter|length|width|height|side length|arc length|apothem|distance)/;

/** "A rectangle has a length of 8 cm and a width of 3 cm. Find its area." Undefined when roles cannot say it all. */
export function describeUnnamed(
  figure: Figure,
  withFigure = true,
): { statement: string; question: string } | undefined {
  const shape = loneShape(figure);
  if (!shape) return undefined;
  const naming = namingOf(figure, { withFigure });
  const given = new Map<string, string[]>();
  for (const fact of shape.facts) {
    const [measured, value] = isCall(fact, '=', 'equal', 'approx') ? fact.args : [];
    const role = measured && shape.roleOf(measured);
    if (!measured || !value || !role || pointsIn(value).length > 0) return undefined;
    const amount = `${isCall(fact, 'approx') ? 'about ' : ''}${sayAmount(value, dimensionOf(measured), naming)}`;
    given.set(role, [...(given.get(role) ?? []), amount]);
  }
  const roles = [...given.keys()];
  const mentionsAngle = (role: string | undefined) => role?.endsWith('that angle');
  const askedRole = shape.roleOf(figure.ask);
  if ([...roles, askedRole].some(mentionsAngle) && !given.has('acute angle')) return undefined;
  if ([...given].some(([role, amounts]) => amounts.length > 1 && !SHARED_ROLES.includes(role))) return undefined;
  const parts = [...given]
    .sort(([a], [b]) => Number(mentionsAngle(a)) - Number(mentionsAngle(b)))
    .map(
      ([role, amounts]) =>
        `${amounts.length > 1 ? `${role}s` : withArticle(role.replace('adjacent ', ''))} of ${listed(amounts)}`,
    );
  const statement =
    parts.length > 0
      ? `${capitalised(withArticle(shape.noun))} has ${listed(parts)}.`
      : presented(withArticle(shape.noun), naming);
  if (pointsIn(figure.ask).length === 0)
    return { statement, question: `Find the value of ${displayTerm(figure.ask)}.` };
  const isGiven = shape.facts.some((fact) => printTerm(argument(fact, 0)) === printTerm(figure.ask));
  if (!askedRole || (isGiven && SHARED_ROLES.includes(askedRole))) return undefined;
  const others = given.get(askedRole)?.length ?? 0;
  const part =
    isGiven || others === 0
      ? askedRole
      : `${['other', 'third'][others - 1] ?? 'remaining'} ${askedRole.replace('adjacent ', '')}`;
  if (MEASURE_ROLES.test(part) && !part.startsWith('distance')) return { statement, question: `Find its ${part}.` };
  const isOneOfMany =
    others === 0 && /^(side|leg|diagonal|angle|acute angle|base angle|interior angle|exterior angle)$/.test(part);
  const what = part.startsWith('distance')
    ? ''
    : `the ${dimensionOf(figure.ask) === 'angle' ? 'measure' : 'length'} of `;
  return { statement, question: `Find ${what}${isOneOfMany ? withArticle(part) : `the ${part}`}.` };
}
