// Hands a problem's words, or a spec, to the topic that has them.
import { InputError } from '../input-error.js';
import { OPERATIONS } from './expression/arithmetic.js';
import { printTerm } from './expression/print-term.js';
import { nameOf, subterms } from './expression/terms.js';
import { parseSpec } from './parse-spec.js';
import { type FigureSpec, figureSpecSchema } from './spec.js';
import { plainNotation } from './text/plain-notation.js';
import { unclearNotation } from './text/unclear.js';
import type { Fingerprint, Parsed, Topic, Unsolved } from './topic.js';
import { TOPICS } from './topics/index.js';
import { Worked } from './worked.js';

export type Solving = { outcome: 'determined'; worked: Worked } | Unsolved;

/** The spec of a problem that a topic reads whole with no model, or else why none does. */
export function readProblem(text: string): FigureSpec | { doubt: string } {
  const unclear = unclearNotation(text);
  if (unclear) return { doubt: unclear };
  const plain = plainNotation(text);
  const doubts: string[] = [];
  for (const topic of TOPICS) {
    const reading = topic.concerns(plain) ? topic.read?.(plain) : undefined;
    if (reading && 'doubt' in reading) doubts.push(reading.doubt);
    else if (reading) return reading;
  }
  return { doubt: doubts[0] ?? 'no topic has words for it' };
}

function claimed(spec: FigureSpec): { topic: Topic; parsed: Parsed } {
  const parsed = parseSpec(spec);
  const topic = TOPICS.find(({ claims }) => claims(parsed));
  if (!topic) throw new InputError('No topic has the words of this spec.');
  return { topic, parsed };
}

/** Throws an InputError for a spec that is not in the language, without solving it. */
export function checkLanguage(spec: FigureSpec): { topic: Topic; parsed: Parsed } {
  const found = claimed(spec);
  found.topic.check?.(found.parsed);
  return found;
}

function ifInLanguage(spec: FigureSpec): { topic: Topic; parsed: Parsed } | undefined {
  try {
    return checkLanguage(spec);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const topicOf = (spec: FigureSpec): Topic | undefined => ifInLanguage(spec)?.topic;

/** The spec as an item keeps it. */
export const settled = (spec: FigureSpec): FigureSpec => topicOf(spec)?.settle?.(spec) ?? spec;

/** The same spec and seed give the same result. A spec that cannot be read is `unsupported`, not an error. */
export function solveSpec(spec: FigureSpec, seed: number | string): Solving {
  try {
    const { topic, parsed } = claimed(spec);
    const result = topic.solve(parsed, seed);
    if (result.outcome !== 'determined') return result;
    const { outcome, ...found } = result;
    return { outcome, worked: new Worked(topic, { parsed, ...found }) };
  } catch (error) {
    if (error instanceof InputError) return { outcome: 'unsupported', reason: error.message };
    throw error;
  }
}

export function measure(spec: FigureSpec, seed: number | string = 0): Worked | undefined {
  const solving = solveSpec(spec, seed);
  return solving.outcome === 'determined' ? solving.worked : undefined;
}

/** Why the reading of a problem is to blame, and not the problem, when its spec fixes no key. */
export function misreading(spec: FigureSpec, solving: Solving): string | undefined {
  return solving.outcome === 'determined' ? undefined : topicOf(spec)?.misreading?.(spec, solving);
}

/** Undefined for anything but a spec in the language. */
export function fingerprintOf(stored: unknown): Fingerprint | undefined {
  const spec = figureSpecSchema.safeParse(stored).data;
  const { topic, parsed } = (spec && ifInLanguage(spec)) ?? {};
  if (!topic || !parsed) return undefined;
  if (topic.fingerprint) return topic.fingerprint(parsed);
  const stated = [...parsed.objects, ...parsed.facts];
  const words = [...stated, parsed.ask]
    .flatMap(subterms)
    .filter((term) => term.kind === 'call' && !OPERATIONS.has(term.name));
  return {
    family: [topic.id, ...[...new Set(words.map(nameOf))].sort()].join(),
    givens: [...parsed.objects.map(printTerm), ...parsed.facts.map(printTerm).sort(), printTerm(parsed.ask)].join('; '),
  };
}
