// What a teacher calls the graph of an equation of second degree.

import { compute } from '../../../expression/arithmetic.js';
import { namesIn, type Term } from '../../../expression/terms.js';
import { attempt } from '../../../solver/decline.js';
import { conicParts, type Quadratic, quadraticOf } from '../conic.js';

const MOST_PARAMETERS = 6;

/** "Conic" where the kind depends on the equation's parameters, which are tried with each choice of signs. */
export function conicNoun(equation: Term): string {
  const parameters = [...new Set(namesIn(equation))].filter((name) => !['x', 'y', 'pi', 'e'].includes(name));
  if (parameters.length > MOST_PARAMETERS) return 'conic';
  const nouns = Array.from({ length: 2 ** parameters.length }, (_, signs) => signs).flatMap((signs) =>
    // Both small and large, since 9 − k changes its sign between them.
    [0.013, 1.37, 1013].flatMap((size) => {
      const trial = (name: string): number | undefined => {
        const index = parameters.indexOf(name);
        return index < 0 ? undefined : ((signs >> index) & 1 ? -size : size) * (index + 1);
      };
      return nounOf(quadraticOf(equation, (part) => compute(part, trial))) ?? [];
    }),
  );
  const [noun, other] = new Set(nouns);
  return noun && !other ? noun : 'conic';
}

function nounOf(quadratic: Quadratic): string | undefined {
  if (quadratic.xx === 0 && quadratic.xy === 0 && quadratic.yy === 0) return 'line';
  const parts = attempt(() => conicParts(quadratic));
  if (!parts) return undefined;
  if (parts.centers.length === 0) return 'parabola';
  if (parts.radii.length > 0) return 'circle';
  return parts.asymptotes.length > 0 ? 'hyperbola' : 'ellipse';
}
