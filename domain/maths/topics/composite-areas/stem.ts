import { displayTerm } from '../../expression/display-term.js';
import { argument, isCall, nameOf, type Term } from '../../expression/terms.js';
import { amountText, closing } from '../../formulas/telling.js';
import { capitalized, listed, withArticle } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import type { CompositeModel, Figure } from './figure.js';
import { measuredBy } from './solve.js';

const COUNTS = ['two', 'three', 'four'];

export function described({ way, parts: [main, other], count }: Figure): string {
  const name = (called: string): string => withArticle(called.replace(/^the (?:first |second )?/, ''));
  const second = count > 1 ? `${COUNTS[count - 2]} equal ${other.shape.noun}s` : name(other.called);
  const phrases = {
    attached: `${name(main.called)} with ${second} attached`,
    cutOut: `${name(main.called)} with ${second} cut out`,
    notched: `${name(main.called)} with ${second} cut from ${count > 1 ? 'its corners' : 'one corner'}`,
    border: `a border around ${withArticle(main.shape.noun)}`,
    innerBorder: `a border inside the edge of ${withArticle(main.shape.noun)}`,
  };
  return phrases[way];
}

/** Each equation, with its amount where it gives one measure a number. */
export function givensOf({ parsed, model: { figure } }: Solved<CompositeModel>) {
  return parsed.facts.flatMap((fact) => {
    const of = measuredBy(figure, argument(fact, 0));
    const text =
      of && amountText(argument(fact, 1), { noun: '', power: of.measure === 'area' ? 2 : 1 }, parsed.spec.unit);
    return nameOf(argument(fact, 0)) === 'pi' ? [] : { fact, ...of, text };
  });
}

export function stemOf(solved: Solved<CompositeModel>, withFigure: boolean): string {
  const { figure } = solved.model;
  const isBorder = /order$/.test(figure.way);
  const calledOf = (part: Figure['parts'][number] | undefined): string =>
    isBorder ? `the ${part ? part.shape.noun : 'border'}` : (part?.called ?? 'the figure');
  const inWords = (term: Term): string =>
    displayTerm(term, (each) => {
      const of = measuredBy(figure, each);
      return of && `the ${of.measure} of ${calledOf(of.part)}`;
    }).replace(/(?<=\d)(?=the )/g, ' times ');
  const givens = givensOf(solved);
  const sentences = [...figure.parts, undefined].flatMap((part) => {
    const own = givens.flatMap((given) =>
      given.text && given.part === part ? `${withArticle(given.measure ?? '')} of ${given.text}` : [],
    );
    return own.length > 0 ? `${capitalized(calledOf(part))} has ${listed(own)}.` : [];
  });
  const relations = givens.flatMap(({ fact, text }) =>
    text ? [] : `${capitalized(inWords(argument(fact, 0)))} is equal to ${inWords(argument(fact, 1))}.`,
  );
  const { ask } = solved.parsed;
  const asked = isCall(ask, 'amount')
    ? `${inWords(argument(ask, 0))}, in ${nameOf(argument(ask, 1)).replaceAll('"', '')}`
    : inWords(ask);
  const opening = `${withFigure ? 'The figure shows' : isBorder ? 'Consider' : 'A figure is'} ${described(figure)}.`;
  return [opening, ...sentences, ...relations, `Find ${asked}.`, ...closing(solved)].join(' ');
}
