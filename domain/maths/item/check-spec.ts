// What code can tell of a model's spec before a second reader is paid.
import { placesAsked, roundingWords } from '../expression/rounding.js';
import { topicOf } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import { takeDirections } from '../text/directions.js';
import { plainNotation } from '../text/plain-notation.js';
import type { SpecFindings } from '../topic.js';

function roundingFault(problem: string, spec: FigureSpec): string | undefined {
  const directed = takeDirections(plainNotation(problem));
  const asked = placesAsked(directed?.rounding ?? {});
  // "To the nearest centimetre" is 2 places of a key in metres.
  if (directed?.nearest && placesAsked(spec) !== undefined) return undefined;
  return asked === undefined || JSON.stringify(asked) === JSON.stringify(placesAsked(spec))
    ? undefined
    : `The problem asks for an answer ${roundingWords(asked)}. Set decimals or significant to that.`;
}

/** A spec that is not in the language has no faults here: solving it says what is wrong. */
export function checkSpec(problem: string, spec: FigureSpec, hasImage: boolean): SpecFindings {
  const grounding = topicOf(spec)?.grounding;
  if (grounding) return grounding.checkSpec(problem, spec, hasImage);
  const factsFrom = (...sources: unknown[]): string[] =>
    spec.constraints.filter(({ source }) => sources.includes(source)).map(({ fact }) => fact);
  const faults = [
    roundingFault(problem, spec),
    ...(hasImage
      ? []
      : factsFrom('image').map((fact) => `"${fact}" is said to come from a picture, and there is none.`)),
  ];
  return {
    faults: faults.filter((fault) => fault !== undefined),
    unconfirmed: factsFrom('assumed', 'image'),
    unread: hasImage ? [...spec.objects, ...factsFrom('text')] : [],
  };
}
