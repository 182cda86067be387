// The only door to the maths, for activities and commands.
import { InputError } from '../input-error.js';
import { parseSpec } from './parse-spec.js';
import type { FigureSpec } from './spec.js';
import { plainNotation } from './text/plain-notation.js';
import type { Unsolved } from './topic.js';
import { TOPICS } from './topics/index.js';
import { Worked } from './worked.js';

/** The spec of a problem that a topic reads whole with no model, or else why none does. */
export function readProblem(text: string): FigureSpec | { doubt: string } {
  const plain = plainNotation(text);
  const doubts: string[] = [];
  for (const topic of TOPICS) {
    const reading = topic.concerns(plain) ? topic.read?.(plain) : undefined;
    if (reading && 'doubt' in reading) doubts.push(reading.doubt);
    else if (reading) return reading;
  }
  return { doubt: doubts[0] ?? 'no topic has words for it' };
}

/** The same spec and seed give the same result. A spec that cannot be read is `unsupported`, not an error. */
export function solveSpec(
  spec: FigureSpec,
  seed: number | string,
): { outcome: 'determined'; worked: Worked } | Unsolved {
  try {
    const parsed = parseSpec(spec);
    const topic = TOPICS.find(({ claims }) => claims(parsed));
    if (!topic) throw new InputError('No topic has the words of this spec.');
    const result = topic.solve(parsed, seed);
    if (result.outcome !== 'determined') return result;
    const { outcome, ...found } = result;
    return { outcome, worked: new Worked(topic, { parsed, ...found }) };
  } catch (error) {
    if (error instanceof InputError) return { outcome: 'unsupported', reason: error.message };
    throw error;
  }
}
