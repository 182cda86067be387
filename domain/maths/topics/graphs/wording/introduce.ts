import { compute } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import { listed } from '../../../text/prose.js';
import type { Figure, Naming, SolvedFigure } from '../../plane/types.js';
import { introduced } from '../../plane/wording/statements/naming.js';
import { sayExpression } from '../../plane/wording/statements/phrases.js';
import { capitalised } from '../../plane/wording/terms.js';
import { curveDefinitions } from '../definitions.js';
import { graphClues } from './graph-clues.js';
import { isCurveName, sayCurve } from './phrases.js';

/** A sentence that introduces each curve. One whose equation is asked is described, not written out. */
export function introduceCurves(solved: SolvedFigure, naming: Naming): string[] {
  const { figure } = solved;
  const sentences = curveDefinitions(figure).map((curve) => {
    const terms = curve.kind === 'conic' ? [curve.equation] : curve.pieces.map(({ formula }) => formula);
    const parameters = [...new Set(terms.flatMap(namesIn))].filter((name) => figure.unknowns.includes(name));
    const usesOtherCurve = terms.flatMap(callsIn).some(({ name }) => isCurveName(nameTerm(name), figure));
    const isAsked = isCall(figure.ask, 'equation') && nameOf(argument(figure.ask, 0)) === curve.name;
    if (isAsked && parameters.length === 0 && !usesOtherCurve)
      return graphClues(solved, curve.name)?.statement ?? `The figure shows ${sayCurve(curve.name, figure)}.`;
    const constants =
      parameters.length === 0
        ? ''
        : `, where ${listed(parameters)} ${parameters.length > 1 ? 'are constants' : 'is a constant'}`;
    if (curve.kind === 'conic') {
      const subject = introduced(sayCurve(curve.name, figure));
      return `${capitalised(subject)} has the equation ${displayTerm(curve.equation)}${constants}.`;
    }
    const pieces = curve.pieces.map(
      ({ formula, where }) =>
        `${curve.name}(${curve.variable}) = ${sayExpression(formula, naming)}${where ? ` for ${displayTerm(where)}` : ''}`,
    );
    const radians = looksLikeDegrees(figure.ask, curve.name, terms) ? `, with ${curve.variable} in radians` : '';
    return `Let ${pieces.join(', and ')}${constants}${radians}.`;
  });
  const { axisTitles } = figure.spec;
  return axisTitles?.x && axisTitles.y
    ? [`The graph shows ${lowered(axisTitles.y)} against ${lowered(axisTitles.x)}.`, ...sentences]
    : sentences;
}

/** sin(30), with no π in sight, is what a student would take for 1/2. */
function looksLikeDegrees(ask: Term, name: string, formulas: Term[]): boolean {
  const inputs = callsIn(ask).filter((use) => use.name === name);
  return (
    formulas.flatMap(callsIn).some((part) => isCall(part, 'sin', 'cos', 'tan')) &&
    inputs.some((use) => Math.abs(compute(argument(use, 0))) > 0) &&
    ![...formulas, ...inputs].flatMap(subterms).some((part) => nameOf(part) === 'pi')
  );
}

const lowered = (title: string): string => title.replace(/^[A-Z](?=[a-z]{2})/, (first) => first.toLowerCase());

/** The domain is asked of a curve that is defined on stated intervals. */
export function statesItsDomain({ ask, objects }: Figure): boolean {
  if (!isCall(ask, 'domain')) return false;
  const name = nameOf(argument(ask, 0));
  return objects.some(
    (object) => isCall(object, 'curve') && nameOf(argument(object, 0)) === name && argumentsOf(object).length >= 3,
  );
}
