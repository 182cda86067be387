// The end of working that was done in floating point.
import type { Answer } from '../answers/answer.js';
import { exactOf } from '../answers/format.js';
import { compute } from '../expression/arithmetic.js';
import { parseTerm } from '../expression/parse-term.js';
import { placesAsked } from '../expression/rounding.js';
import { argument, call, isCall, rewrite, subterms, type Term } from '../expression/terms.js';
import type { FigureSpec } from '../spec.js';
import type { Step } from './step.js';

/**
 * The step that reaches the key gets the key's own digits, rounding and unit. A step with more digits than floating
 * point can know is dropped.
 */
export function upToKey(steps: Step[], answer: Answer, spec: FigureSpec): Step[] {
  const stated = JSON.stringify(spec);
  const isSafe = (term: Term): boolean =>
    term.kind !== 'number' ||
    Math.abs(term.value) <= Number.MAX_SAFE_INTEGER ||
    !!term.isGiven ||
    stated.includes(term.text);
  const last = steps.findLastIndex(
    ({ claim }) =>
      answer.type === 'number' &&
      isCall(claim, '=') &&
      Math.abs(compute(argument(claim, 1)) - answer.value) <= 1e-7 * Math.abs(answer.value) + 1e-12,
  );
  return steps
    .map((step, index) => (index === last ? withKey(step, answer, spec) : step))
    .filter(({ from = [], working = [], claim }) =>
      [...from, ...working, ...(claim ? [claim] : [])].flatMap(subterms).every(isSafe),
    );
}

/** A number that has more digits than floating point, with all of them. */
export function digitsOf(answer: Answer): Term | undefined {
  const exact = exactOf(answer);
  const given = (part: Term): Term | undefined => (part.kind === 'number' ? { ...part, isGiven: true } : undefined);
  return exact === undefined ? undefined : rewrite(parseTerm(exact), given);
}

function withKey(step: Step, answer: Answer, spec: FigureSpec): Step {
  if (!step.claim || answer.type !== 'number') return step;
  const [left, right] = [argument(step.claim, 0), argument(step.claim, 1)];
  const [key, places] = [digitsOf(answer), placesAsked(spec)];
  if (key) return { ...step, claim: call('=', left, key) };
  if (!isCall(right, 'deg')) return { ...step, places, unit: answer.unit === '°' ? undefined : answer.unit };
  return places === undefined ? step : { ...step, claim: call('=', left, argument(right, 0)), places, unit: '°' };
}
