// The solids that a spec declares, and how they stand to one another.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, isCall, isPointName, nameOf, subterms, type Term } from '../../expression/terms.js';
import { evaluated } from '../../formulas/rearrange.js';
import type { Parsed } from '../../topic.js';
import {
  ANY_SOLID,
  CUBE,
  POLYGON_ADJECTIVES,
  prismOn,
  pyramidOn,
  regularSection,
  SECTIONS,
  type Section,
} from './flat-kinds.js';
import type { Kind } from './kind.js';
import { isMeasure, MEASURES, type Measure, type MeasureName } from './measures.js';
import { partCylinder, ROUND_KINDS } from './round-kinds.js';

export interface Solid {
  name: string;
  kind: Kind;
  /** As in "the cone" or "cone A". */
  called: string;
  symbols: Map<MeasureName, string>;
}

export interface Composite extends Solid {
  how: 'joined' | 'removed';
  /** From the bottom up, or the outer one first. */
  parts: Solid[];
}

export interface Scene {
  solids: Solid[];
  composite?: Composite;
  similar?: [Solid, Solid];
  /** The base's in order, then those above them. */
  vertices: string[];
}

export const SOLID_WORDS = ['cube', 'cuboid', 'prism', 'pyramid', 'solid', ...Object.keys(ROUND_KINDS)];
const MOST_SOLIDS = 4;
const WHOLE: Kind = { ...ANY_SOLID, measures: ['height', 'surfaceArea', 'volume'], nouns: { height: 'total height' } };

function sectionOf(term: Term | undefined): Section {
  const sides = term?.kind === 'number' ? term.value : 0;
  if (sides !== 4 && POLYGON_ADJECTIVES[sides - 3]) return regularSection(sides);
  const section = SECTIONS.get(sides === 4 ? 'square' : term ? nameOf(term) : 'any');
  if (section) return section;
  throw new InputError(`A base is one of ${[...SECTIONS.keys()].join(', ')}, or 3 to 10 equal sides.`);
}

export function kindOf(object: Term): Kind {
  const [word, detail] = [nameOf(object), argumentsOf(object)[1]];
  if (word === 'prism' || word === 'cuboid')
    return prismOn(sectionOf(word === 'prism' ? detail : { kind: 'name', name: 'rectangle' }));
  if (word === 'pyramid') return pyramidOn(sectionOf(detail));
  if (!detail) return word === 'cube' ? CUBE : (ROUND_KINDS[word] ?? ANY_SOLID);
  const share = evaluated(detail, new Map());
  if (share > 0 && share < 1) return partCylinder(share, printTerm(detail));
  throw new InputError(`In ${printTerm(object)}, the part of the cylinder must be between 0 and 1.`);
}

/** The kind's own name for a measure: a cylinder's length is its height. */
export function measureOn(kind: Kind, name: string): MeasureName | undefined {
  const others: Record<string, MeasureName[]> = {
    length: ['height', 'side'],
    height: kind === CUBE ? ['side'] : kind.isLying ? ['length'] : [],
    width: ['side'],
    edge: kind === CUBE ? ['side'] : [],
  };
  if (!isMeasure(name)) return undefined;
  // What a pipe holds is not its own volume.
  if (name === 'capacity') return kind.form === 'pipe' ? undefined : name;
  // A square pyramid's length is that of its base.
  const choices = name === 'length' && kind.form === 'pyramid' ? (['side'] as const) : (others[name] ?? []);
  return [name, ...choices].find((choice) => kind.measures.includes(choice));
}

export const nounOf = (kind: Kind, measure: MeasureName): string => kind.nouns?.[measure] ?? MEASURES[measure].noun;

function solidOf(name: string, kind: Kind, called: string, subscript: string): Solid {
  if (!isPointName(name)) throw new InputError(`Name a solid with a capital letter, not "${name}".`);
  const symbolOf = (measure: MeasureName): string => {
    const { symbol, letter }: Measure = MEASURES[measure];
    return `${kind.symbols?.[measure] ?? symbol ?? letter}${subscript}`;
  };
  return {
    name,
    kind,
    called,
    symbols: new Map([...kind.measures, 'capacity' as const].map((each) => [each, symbolOf(each)])),
  };
}

export function solidNamed({ solids, composite }: Pick<Scene, 'solids' | 'composite'>, term: Term): Solid {
  const solid = [...solids, composite].find((each) => each?.name === printTerm(term));
  if (!solid) throw new InputError(`${printTerm(term)} is not a solid that the objects declare.`);
  return solid;
}

/** The scale factor runs from the first to the second, so it is taken the way round that the problem's ratios are. */
function scaledPair(solids: Solid[], alike: Term, terms: Term[]): [Solid, Solid] {
  const [first, second] = [solidNamed({ solids }, argument(alike, 0)), solidNamed({ solids }, argument(alike, 1))];
  const quotient = terms
    .flatMap(subterms)
    .find((term) => isCall(term, '/') && term.args.every((part) => isMeasure(nameOf(part))));
  return quotient && printTerm(argument(quotient, 0)).endsWith(`(${first.name})`) ? [second, first] : [first, second];
}

export function sceneOf({ objects, facts, ask }: Parsed): Scene {
  const declared = objects.filter((object) => isCall(object, ...SOLID_WORDS));
  if (declared.length > MOST_SOLIDS)
    throw new InputError(`The spec has ${declared.length} solids; the limit is ${MOST_SOLIDS}.`);
  const kinds = declared.map(kindOf);
  const solids = declared.map((object, index) => {
    const [name, kind = ANY_SOLID] = [printTerm(argument(object, 0)), kinds[index]];
    const hasTwin = kinds.filter(({ noun }) => noun === kind.noun).length > 1;
    return solidOf(
      name,
      kind,
      hasTwin ? `${kind.noun} ${name}` : `the ${kind.noun}`,
      declared.length > 1 || objects.some((other) => isCall(other, 'joined')) ? '₁₂₃₄'.charAt(index) : '',
    );
  });
  const only = (...words: string[]): Term | undefined => {
    const [first, second] = [...objects, ...facts].filter((term) => isCall(term, ...words));
    if (second) throw new InputError(`A spec may have only one ${words.join(' or ')}.`);
    return first;
  };
  const [made, alike, named] = [only('joined', 'removed'), only('similar'), only('vertices')];
  const composite: Composite | undefined = made && {
    ...solidOf(printTerm(argument(made, 0)), WHOLE, 'the solid', ''),
    how: isCall(made, 'joined') ? 'joined' : 'removed',
    parts: argumentsOf(made)
      .slice(1)
      .map((part) => solidNamed({ solids }, part)),
  };
  const names = [...solids, ...(composite ? [composite] : [])].map(({ name }) => name);
  if (new Set(names).size < names.length) throw new InputError('Give each solid a name of its own.');
  if (named && names.length > 1) throw new InputError('Only a solid that stands alone may have vertices.');
  return {
    solids,
    composite,
    similar: alike && scaledPair(solids, alike, [...facts, ask]),
    vertices: named ? argumentsOf(named).slice(1).map(printTerm) : [],
  };
}

export const symbolOn = ({ kind, symbols }: Solid, name: string): string | undefined =>
  symbols.get(measureOn(kind, name) as MeasureName);
