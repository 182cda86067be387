// Everything that the grammar can say of a text: a whole spec if there is one, and the parts that are safe regardless.

import { InputError } from '../../../../input-error.js';
import type { Places } from '../../../expression/rounding.js';
import { nameOf, subterms } from '../../../expression/terms.js';
import type { Constraint, FigureSpec } from '../../../spec.js';
import { isLongNumber } from '../../../text/tokens.js';
import { unitsIn } from '../../../text/units.js';
import { NO_EXTENSION } from '../extension.js';
import { parseFigure } from '../language/parse-figure.js';
import { buildSpec, objectsOf, tidy } from './build-spec.js';
import { type Reading, readStatements, type Statement } from './read-statements.js';

export interface Understanding {
  statements: Statement[];
  /** The point names in the text. */
  names: Set<string>;
  units: string[];
  decimals?: Places;
  /** Present when every word is accounted for; otherwise `doubt` says why not. */
  spec?: FigureSpec;
  doubt?: string;
  /** What was read safely, in the text's own names, so that it means the same in anyone's spec. */
  objects: string[];
  facts: Constraint[];
  ask?: string;
}

/** Unread words like these can turn a plain statement into a supposition, an option or an earlier state. */
const UNSETTLING = new RegExp(
  `^(?:${[
    'not|no|never|neither|nor|or|unless|except|whether|false|true|wrong(?:ly)?|incorrect(?:ly)?|mistaken(?:ly)?',
    'claims?|says|thinks|instead|following|new|original(?:ly)?|after|before|becomes?|slips',
    '(?:chang|increas|decreas|doubl|halv|enlarg|reduc|scal|dilat|mov|slid)(?:e|es|ed)',
    'prism|pyramid|cube|cuboid|cone|cylinder|tetrahedron|sphere|radians?',
  ].join('|')})$`,
);

export function understand(text: string, extension = NO_EXTENSION): Understanding {
  const reading = readStatements(text, extension);
  const { scene, statements } = reading;
  const names = new Set([...scene.vocabulary].filter((word) => /^[A-Z]/.test(word)));
  const basics = { statements, names, units: [...scene.units], decimals: scene.decimals, objects: [], facts: [] };
  try {
    const doubt = doubtAbout(reading);
    if (doubt) return { ...basics, ...safeParts(reading), doubt };
    const built = buildSpec(scene, scene.asks[0]?.ask ?? '');
    const figure = parseFigure(built, extension);
    const spec = extension.grammar?.finish(figure) ?? built;
    if (typeof spec === 'string') return { ...basics, doubt: spec };
    const { objects, facts, ask } = spec === built ? figure : parseFigure(spec, extension);
    const kept = [...objects, ...facts, ask].flatMap(subterms).map(nameOf);
    const lost = statements
      .flatMap(({ tokens }) => tokens)
      .find(({ kind, text: digits }) => kind === 'number' && isLongNumber(digits) && !kept.includes(digits));
    if (lost) return { ...basics, doubt: `${lost.text} has too many digits` };
    const other = reading.isDivided && readStatements(text, extension, 'last');
    if (other && !doubtAbout(other) && gist(other) !== gist(reading))
      return { ...basics, doubt: 'its words can be grouped in two ways that mean different things' };
    return { ...basics, ...(spec === built && safeParts(reading)), spec };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...basics, doubt: `what it says is outside the figure language (${error.message.replace(/\.$/, '')})` };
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

function safeParts({ scene, statements }: Reading): Pick<Understanding, 'objects' | 'facts' | 'ask'> {
  const unread = statements.filter(({ doubt }) => doubt).flatMap(({ tokens }) => tokens);
  const units = new Set([...scene.units, ...unitsIn(unread)]);
  if (units.size > 1 || unread.some(({ text }) => UNSETTLING.test(text))) return { objects: [], facts: [] };

  const understood = new Set(statements.flatMap(({ text, doubt }) => (doubt ? [] : text)));
  const ownNames = [...scene.hidden, ...scene.defined.flatMap(({ name }) => (scene.vocabulary.has(name) ? [] : name))];
  const isShared = (text: string): boolean => !ownNames.some((name) => new RegExp(`\\b${name}\\b`).test(text));
  const facts = scene.facts.filter(({ fact, quote }) => understood.has(quote) && isShared(fact));
  const [asked, another] = scene.asks;
  return {
    objects: objectsOf(scene).filter(isShared),
    facts: facts.map(({ fact, quote }) => ({ fact: tidy(scene, fact), quote, source: 'text' })),
    ...(asked && !another && understood.has(asked.quote) && isShared(asked.ask) && { ask: tidy(scene, asked.ask) }),
  };
}
