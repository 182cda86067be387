// What a stem leaves to its figure, and what it cannot help giving away.
import { displayTerm } from '../../../expression/display-term.js';
import { argument, isCall, pointsIn } from '../../../expression/terms.js';
import type { Figure } from '../types.js';

/** "∠4" means nothing to a reader who has only the stem. */
export function numberedAngles({ objects }: Figure): string[] {
  return objects
    .filter((object) => isCall(object, 'label') && isCall(argument(object, 0), 'angle'))
    .map((label) => `In the figure, ∠${displayTerm(argument(label, 1))} is ∠${pointsIn(argument(label, 0)).join('')}.`);
}
