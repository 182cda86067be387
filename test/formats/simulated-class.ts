// Learners who answer by a three-parameter logistic model, for tests and for bench/learner-flags.ts.
import { seededRandom } from '../../domain/random.js';

export const OPTIONS = 4;

/** For each learner, the index of the option chosen on each item. Item `i` is rightly answered by option `i % 4`. */
export function simulatedChoices(learners: number, items: number, seed: number): number[][] {
  const random = seededRandom('class', seed);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const curves = Array.from({ length: items }, () => ({ slope: 0.7 + 1.3 * random(), hardness: normal() - 0.3 }));
  return Array.from({ length: learners }, () => {
    const ability = normal();
    return curves.map(({ slope, hardness }, item) => {
      const knows = random() < 1 / (1 + Math.exp(-slope * (ability - hardness)));
      return knows ? item % OPTIONS : Math.floor(random() * OPTIONS);
    });
  });
}
