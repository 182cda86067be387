// Each question and fact has a usage, such as `averageRate(f, 1, 3)`, which shows what its arguments must be.
import { parseTerm } from '../../expression/parse-term.js';
import { argumentsOf, isCall, nameOf, RELATIONS, type Term } from '../../expression/terms.js';

type ArgumentKind = 'curve' | 'number' | 'comparison' | 'line' | 'set' | 'point';

export interface Signature {
  usage: string;
  teach: string;
  name: string;
  kinds: ArgumentKind[];
  /** How a stem says it. `$f` is the function's name, `$g` its graph, and `$1`, `$2` are the later arguments. */
  wording: string | undefined;
}

/** From `usage: what it means`. */
export function signatureOf(entry: string, wording: string): Signature {
  const [usage = '', teach = ''] = entry.split(': ');
  const term = parseTerm(usage);
  return { usage, teach, name: nameOf(term), kinds: argumentsOf(term).map(kindOf), wording: wording || undefined };
}

function kindOf(example: Term): ArgumentKind {
  if (isCall(example, ...RELATIONS)) return example.args[0]?.kind === 'name' ? 'line' : 'comparison';
  if (example.kind !== 'name') return 'number';
  return example.name === 'SET' ? 'set' : example.name === 'POINT' ? 'point' : 'curve';
}
