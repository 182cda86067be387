// Steps in words.
import { displayTerm } from '../expression/display-term.js';
import { argument, isCall, type Term } from '../expression/terms.js';
import type { Step } from './step.js';

type Say = (term: Term) => string | undefined;

function told({ rule, claim, working = [], unit }: Step, say: Say): string {
  if (!claim) return `${rule}.`;
  const sides = isCall(claim, '=') ? [argument(claim, 0), ...working, argument(claim, 1)] : [claim];
  const shown = sides.map((side) => displayTerm(side, say)).filter((text, index, all) => text !== all[index - 1]);
  return `${rule}: ${shown.join(' = ')}${unit ? `${/^[°%]/.test(unit) ? '' : ' '}${unit}` : ''}.`;
}

export function tellSteps(steps: Step[], say: Say): string {
  return steps.map((step) => told(step, say)).join('\n');
}
