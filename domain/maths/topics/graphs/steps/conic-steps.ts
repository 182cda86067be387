import { formatNumber } from '../../../answers/format.js';
import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm, replaced } from '../../../expression/terms.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { isClose, showPoint } from '../../plane/wording/terms.js';
import { quadraticOf } from '../conic.js';
import { NO_CURVES, numberOf, precisely } from '../plane.js';
import { exactTerm, tidied } from './fitted.js';

/** Brings a conic with no xy term to standard form and reads its parts from that. */
export function conicSteps(equation: Term, ask: Term): string[] | undefined {
  const number = (term: Term) => numberOf(term, precisely(NO_CURVES));
  const gap = call('-', argument(equation, 0), argument(equation, 1));
  const at = (x: number, y: number) => number(replaced(gap, { x: exactTerm(x), y: exactTerm(y) }));
  const { xx: a, xy, yy: c, x: d, y: e } = quadraticOf(equation, number);
  if (xy !== 0) return undefined;
  if (isCall(ask, 'isFunction'))
    return ['Apply the vertical line test: a function’s graph meets no vertical line twice.'];
  const shifted = (name: string, by: number) => call('-', nameTerm(name), exactTerm(by));
  const squared = (name: string, by: number) => call('^', shifted(name, by), numberTerm(2));
  const standard = (left: Term, right: Term) => {
    const text = displayTerm(tidied(call('=', left, right)));
    return text === displayTerm(equation)
      ? 'The equation is in standard form'
      : `In standard form the equation is ${text}`;
  };
  if (a === 0 || c === 0) {
    const [u, v, square, along, across] = c === 0 ? (['x', 'y', a, d, e] as const) : (['y', 'x', c, e, d] as const);
    const middle = -along / (2 * square);
    const [tip, p] = [-(u === 'x' ? at(middle, 0) : at(0, middle)) / across, -across / (4 * square)];
    const opening = `${standard(squared(u, middle), call('*', exactTerm(4 * p), shifted(v, tip)))}: a parabola with vertex ${showPoint(u === 'x' ? [middle, tip] : [tip, middle])} and p = ${formatNumber(p)}.`;
    return isCall(ask, 'focus', 'directrix')
      ? [opening, `Add p to the ${v}-coordinate of the vertex for the focus, and subtract it for the directrix.`]
      : [opening];
  }
  const [h, k] = [-d / (2 * a), -e / (2 * c)];
  const [overX, overY] = [-at(h, k) / a, -at(h, k) / c];
  const center = `with center ${showPoint([h, k])}`;
  if (isClose(overX, overY)) {
    const radius = Math.sqrt(overX);
    const then = {
      radius: '',
      diameter: `, and the diameter is 2r ${equalsValue(2 * radius)}`,
      circumference: `, and the circumference is 2πr ${equalsValue(2 * Math.PI * radius)}`,
      area: `, and the area is πr² ${equalsValue(Math.PI * overX)}`,
    }[nameOf(ask)];
    return [
      `${standard(call('+', squared('x', h), squared('y', k)), exactTerm(overX))}: a circle ${center} and r² = ${formatNumber(overX)}.`,
      ...(then === undefined ? [] : [`So r ${equalsValue(radius)}${then}.`]),
    ];
  }
  const [partX, partY] = [
    call('/', squared('x', h), exactTerm(Math.abs(overX))),
    call('/', squared('y', k), exactTerm(Math.abs(overY))),
  ];
  const isEllipse = overX * overY > 0;
  const left = isEllipse ? call('+', partX, partY) : overX > 0 ? call('-', partX, partY) : call('-', partY, partX);
  const [major, minor] = [Math.max(overX, overY), Math.min(overX, overY)];
  const steps = [
    `${standard(left, numberTerm(1))}: ${isEllipse ? 'an ellipse' : 'a hyperbola'} ${center}, a² = ${formatNumber(major)} and b² = ${formatNumber(Math.abs(minor))}.`,
  ];
  const direction = overX > overY ? 'left and right of' : 'above and below';
  const focal = `c² = a² ${isEllipse ? '−' : '+'} b² = ${formatNumber(major - minor)}, so c ${equalsValue(Math.sqrt(major - minor))}.`;
  if (isCall(ask, 'focus')) return [...steps, focal, `The foci lie at distance c ${direction} the center.`];
  if (isCall(ask, 'eccentricity'))
    return [...steps, focal, `The eccentricity is c/a, with a ${equalsValue(Math.sqrt(major))}.`];
  if (isCall(ask, 'vertex'))
    return [...steps, `The vertices lie a = ${formatNumber(Math.sqrt(major))} ${direction} the center.`];
  return isCall(ask, 'slantAsymptote', 'risingAsymptote')
    ? [...steps, `The asymptotes pass through the center with slopes ±${formatNumber(Math.sqrt(-overY / overX))}.`]
    : steps;
}
