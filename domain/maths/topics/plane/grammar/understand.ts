// The spec of a text whose every word the grammar accounts for, or else why there is none.

import { InputError } from '../../../../input-error.js';
import { nameOf, subterms } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { isLongNumber } from '../../../text/tokens.js';
import { parseFigure } from '../language/parse-figure.js';
import { NO_EXTENSION } from '../types.js';
import { buildSpec } from './build-spec.js';
import { type Reading, readStatements } from './read-statements.js';

type Understanding = { spec: FigureSpec; doubt?: undefined } | { spec?: undefined; doubt: string };

export function understand(text: string, extension = NO_EXTENSION): Understanding {
  const reading = readStatements(text, extension);
  const { scene, statements } = reading;
  try {
    const doubt = doubtAbout(reading);
    if (doubt) return { doubt };
    const built = buildSpec(scene, scene.asks[0]?.ask ?? '');
    const figure = parseFigure(built, extension);
    const spec = extension.grammar?.finish(figure) ?? built;
    if (typeof spec === 'string') return { doubt: spec };
    const { objects, facts, ask } = spec === built ? figure : parseFigure(spec, extension);
    const kept = [...objects, ...facts, ask].flatMap(subterms).map(nameOf);
    const lost = statements
      .flatMap(({ tokens }) => tokens)
      .find(({ kind, text: digits }) => kind === 'number' && isLongNumber(digits) && !kept.includes(digits));
    if (lost) return { doubt: `${lost.text} has too many digits` };
    const other = reading.isDivided && readStatements(text, extension, 'last');
    if (other && !doubtAbout(other) && gist(other) !== gist(reading))
      return { doubt: 'its words can be grouped in two ways that mean different things' };
    return { spec };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { doubt: `what it says is outside the figure language (${error.message.replace(/\.$/, '')})` };
  }
}

/** What a reading says and asks, whatever the order and the quotes. */
function gist({ scene }: Reading): string {
  const said = [...scene.objects, ...scene.facts.map(({ fact }) => fact)].sort();
  return [...said, ...scene.asks.map(({ ask }) => ask)].join('\n');
}

function doubtAbout({ scene, statements }: Reading): string | undefined {
  const unread = statements.find(({ doubt }) => doubt);
  if (unread) return unread.doubt;
  if (scene.asks.length === 0) return 'it asks no question';
  if (scene.asks.length > 1) return 'it asks more than one question';
  if (scene.units.size > 1) return `it mixes units (${[...scene.units].join(', ')})`;
  if (scene.units.has('m') && scene.letters.has('m')) return '"m" is both a unit and an unknown';
  if (scene.defined.length > 0) return undefined;
  const texts = [...scene.facts.map(({ fact }) => fact), scene.asks[0]?.ask].join();
  if (/\b(?:sin|cos|tan)\(/.test(texts)) return 'a sine, cosine or tangent is not clearly of degrees or radians';
  if (scene.facts.length === 0) return 'it gives no facts; they may be in the picture';
  return undefined;
}
