import type { Answer } from '../../../answers/answer.js';
import { compute } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  replaced,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm, tidied } from '../../../expression/tidy.js';
import { linearOf } from '../../../steps/algebra.js';
import { eliminationSteps, rowTerm } from '../../../steps/elimination.js';
import type { Step } from '../../../steps/step.js';
import { deducing, equating, equation, formula } from '../../../steps/write.js';
import type { SolvedFigure } from '../../plane/types.js';
import { isClose, showPoint } from '../../plane/wording/terms.js';
import { quadraticOf } from '../conic.js';
import { NO_CURVES, numberOf, precisely } from '../curves.js';
import { fittedConic, fittedFunction } from '../fitted.js';
import { equationSteps } from './equation-steps.js';
import { valueSteps, zerosIn } from './value-steps.js';

const OF_CIRCLE: Record<string, string> = { diameter: '2*r', circumference: '2*pi*r', area: 'pi*r^2' };

/** Brings a conic with no xy term to standard form and reads its parts from that. */
export function conicSteps(conic: Term, ask: Term): Step[] | undefined {
  const number = (term: Term) => numberOf(term, precisely(NO_CURVES));
  const at = (x: number, y: number) =>
    number(replaced(call('-', ...argumentsOf(conic)), { x: exactTerm(x), y: exactTerm(y) }));
  const { xx, xy, yy, x: d, y: e } = quadraticOf(conic, number);
  if (xy !== 0) return undefined;
  if (isCall(ask, 'isFunction'))
    return [{ rule: 'Apply the vertical line test: a function’s graph meets no vertical line twice' }];
  const standard = (text: string, values: Record<string, number>): Step[] => {
    const claim = tidied(formula(text, values));
    return displayTerm(claim) === displayTerm(conic)
      ? []
      : [{ rule: `${d * xx === 0 && e * yy === 0 ? 'Rearrange' : 'Complete the square'} for standard form`, claim }];
  };
  const is = (name: string, value: number) => equation(formula(name), value);
  if (xx === 0 && yy === 0) {
    const [m, b] = [-d / e, -at(0, 0) / e];
    const line = tidied(formula('y = m*x + b', { m, b }));
    return [deducing('Solve for y', line, ...(isCall(ask, 'slope') ? [is('m', m)] : []))];
  }
  if (xx === 0 || yy === 0) {
    const [u, v, square, along, across] = yy === 0 ? (['x', 'y', xx, d, e] as const) : (['y', 'x', yy, e, d] as const);
    const h = -along / (2 * square);
    const [k, p] = [-(u === 'x' ? at(h, 0) : at(0, h)) / across, -across / (4 * square)];
    const rule = `This is a parabola with vertex ${showPoint(u === 'x' ? [h, k] : [k, h])}`;
    const steps = standard(`(${u} - h)^2 = q*(${v} - k)`, { h, k, q: 4 * p });
    if (!isCall(ask, 'focus', 'directrix')) return [...steps, { rule }];
    const [how, sign] = isCall(ask, 'focus')
      ? ['The focus is p beyond the vertex', '+']
      : ['The directrix is p behind the vertex', '-'];
    const place = formula(`k ${sign} p`, { k, p });
    return [
      ...steps,
      { rule, from: [is('4*p', 4 * p)], claim: is('p', p) },
      equating(how, nameTerm(v), place, compute(place)),
    ];
  }
  const [h, k] = [-d / (2 * xx), -e / (2 * yy)];
  const [p, q] = [-at(h, k) / xx, -at(h, k) / yy];
  const center = `with center ${showPoint([h, k])}`;
  if (isClose(p, q)) {
    const [r, text] = [Math.sqrt(p), OF_CIRCLE[nameOf(ask)]];
    const size = isCall(ask, 'center') ? {} : { from: [is('r^2', p)], claim: is('r', r) };
    const asked = text
      ? [equating('So', nameTerm(nameOf(ask)), formula(text), formula(text, { r }), compute(formula(text, { r })))]
      : [];
    return [
      ...standard('(x - h)^2 + (y - k)^2 = p', { h, k, p }),
      { rule: `This is a circle ${center}`, ...size },
      ...asked,
    ];
  }
  const [isEllipse, major, minor] = [p * q > 0, Math.max(p, q), Math.min(p, q)];
  const [partX, partY] = ['(x - h)^2/p', '(y - k)^2/q'];
  const left = isEllipse ? `${partX} + ${partY}` : p > 0 ? `${partX} - ${partY}` : `${partY} - ${partX}`;
  const steps: Step[] = [
    ...standard(`${left} = 1`, { h, k, p: Math.abs(p), q: Math.abs(q) }),
    {
      rule: `This is ${isEllipse ? 'an ellipse' : 'a hyperbola'} ${center}`,
      claim: call('both', is('a^2', major), is('b^2', Math.abs(minor))),
    },
  ];
  const [a, c, direction] = [
    Math.sqrt(major),
    Math.sqrt(major - minor),
    p > q ? 'left and right of' : 'above and below',
  ];
  const gap = `sqrt(a^2 ${isEllipse ? '-' : '+'} b^2)`;
  const focal = equating(
    `The foci lie at distance c ${direction} the center`,
    nameTerm('c'),
    formula(gap),
    formula('sqrt(s)', { s: major - minor }),
    c,
  );
  if (isCall(ask, 'focus')) return [...steps, focal];
  if (isCall(ask, 'eccentricity'))
    return [...steps, focal, equating('So', nameTerm('eccentricity'), formula('c/a'), formula('c/a', { a, c }), c / a)];
  if (isCall(ask, 'vertex'))
    return [...steps, equating(`The vertices lie at distance a ${direction} the center`, nameTerm('a'), a)];
  return isCall(ask, 'slantAsymptote', 'risingAsymptote')
    ? [
        ...steps,
        equating('The asymptotes pass through the center', nameTerm('slope'), call('pm', exactTerm(Math.sqrt(-q / p)))),
      ]
    : steps;
}

/** Where a conic meets an axis or the graph of a function. */
export function conicCrossing(solved: SolvedFigure, ask: Term, answer: Answer): Step[] | undefined {
  const names = argumentsOf(ask).map(nameOf);
  const lines = names.flatMap((name) => fittedConic(solved, name) ?? []).flatMap((conic) => linearOf(conic) ?? []);
  if (lines.length === 2 && answer.type === 'point') {
    const rows = lines.map((line, index) => ({
      coefficients: [line.get('x') ?? 0, line.get('y') ?? 0],
      total: -(line.get('') ?? 0),
      label: index + 1,
    }));
    const stated = rows.map((row) => ({ rule: `Equation ${row.label}`, claim: rowTerm(row, ['x', 'y']) }));
    return [...stated, ...(eliminationSteps(rows, ['x', 'y'], { x: answer.value[0], y: answer.value[1] }) ?? [])];
  }
  const conic = names.map((name) => fittedConic(solved, name)).find(Boolean);
  const curve = names.map((name) => fittedFunction(solved, name)).find(Boolean);
  const [gone, left] = isCall(ask, 'yIntercept') ? ['x', 'y'] : ['y', 'x'];
  const value = isCall(ask, 'intersection') ? curve?.formula : numberTerm(0);
  if (!conic || !value || answer.type !== 'point') return undefined;
  const filled = replaced(conic, { [gone]: value });
  const roots = zerosIn(solved, call('-', ...argumentsOf(filled)), left);
  const rule = `Substitute ${gone} = ${displayTerm(value)}`;
  const height = curve ? valueSteps(solved, curve, exactTerm(answer.value[0])) : [];
  return roots && [...equationSteps(rule, argument(filled, 0), argument(filled, 1), left, roots), ...height];
}
