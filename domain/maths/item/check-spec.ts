// What code can tell of a model's spec before a second reader is paid.
import { placesAsked, roundingWords } from '../expression/rounding.js';
import { measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import { takeDirections } from '../text/directions.js';
import { plainNotation } from '../text/plain-notation.js';

function roundingFault(problem: string, spec: FigureSpec): string | undefined {
  const directed = takeDirections(plainNotation(problem));
  const asked = placesAsked(directed?.rounding ?? {});
  // "To the nearest centimetre" is 2 places of a key in metres.
  if (directed?.nearest && placesAsked(spec) !== undefined) return undefined;
  return asked === undefined || JSON.stringify(asked) === JSON.stringify(placesAsked(spec))
    ? undefined
    : `The problem asks for an answer ${roundingWords(asked)}. Set decimals or significant to that.`;
}

/** Its faults go back to the model. `unconfirmed` are facts that the key rests on, and that the words do not give. */
export function checkSpec(
  problem: string,
  spec: FigureSpec,
  hasImage: boolean,
): { faults: string[]; unconfirmed: string[] } {
  const pictured = hasImage ? [] : spec.constraints.filter(({ source }) => source === 'image');
  const faults = [
    roundingFault(problem, spec),
    ...pictured.map(({ fact }) => `"${fact}" is said to come from a picture, and there is none.`),
  ];
  const worded = spec.constraints.filter(({ source = 'text' }) => source === 'text');
  const others = spec.constraints.filter((constraint) => !worded.includes(constraint));
  const isIdle = others.length === 0 || measure({ ...spec, constraints: worded })?.text === measure(spec)?.text;
  return {
    faults: faults.filter((fault) => fault !== undefined),
    unconfirmed: isIdle ? [] : others.map(({ fact }) => fact),
  };
}
