// What the statements of a problem have said so far.

import type { Places } from '../../../expression/rounding.js';
import type { Point } from '../../../picture/vector.js';
import { decline } from '../../../text/phrases.js';
import type { Dimension, Quantity } from './dimension.js';
import type { ShapeKind } from './shapes/shape-kind.js';

export type Pair = [string, string];
export type Triple = [string, string, string];

export interface Shape {
  kind: ShapeKind;
  /** In the order that its kind expects; a circle has only its centre. */
  points: string[];
  isNamed: boolean;
  /** Introduced as the setting, as in "In triangle ABC". */
  isSetting?: boolean;
  /** A circle that only its chords or tangents have spoken of so far. */
  isImplied?: boolean;
  /** How many of a part's members the text has picked ("one leg"), by the part's first member. */
  picked: Map<string, number>;
  /** The parts whose first member the text has called the larger. */
  ranked: Set<string>;
  /** Numbers in the order of the members' sizes, for the parts that the text gives as a ratio. */
  shares: Map<string, number[]>;
  /** The family of parts in which the grammar chose a member freely. A second such choice could be wrong. */
  freeChoice?: string;
}

export interface Scene {
  /** Another topic's: it takes an equation that states no measure, and says whether it did. */
  takesEquation: ((scene: Scene, left: Quantity, right: Quantity) => boolean) | undefined;
  /** The previous pass over the same text, through which a statement sees the ones after it. */
  earlier?: Scene;
  /** The words of the whole problem, and the point names and letters that are in use. */
  vocabulary: Set<string>;
  /** The statement being read. */
  quote: string;
  objects: Set<string>;
  facts: { fact: string; quote: string }[];
  asks: { ask: string; quote: string; dimension?: Dimension }[];
  hidden: string[];
  shapes: Shape[];
  segments: Pair[];
  /** A point, and the two that it lies between. */
  betweens: Triple[];
  /** The points, segments and angles that the text names, apart from whole shapes. */
  mentions: Set<string>;
  letters: Set<string>;
  /** Things that one statement tells the others, such as `base B C`. */
  notes: Set<string>;
  /** Hidden points and objects that were made for one purpose, by that purpose. */
  made: Map<string, string[]>;
  /** The extension's objects. */
  defined: { name: string; kind: string }[];
  units: Set<string>;
  /** Rough places, where the words say which way is up. */
  sketch: Map<string, Point>;
  /** The shape that "with radius 5" describes. */
  subject?: Shape;
  /** What "the other" refers to. */
  lastPart?: { shape: Shape; part: string };
  isAsking: boolean;
  /** A reason to decline the statement being read, which still lets the rest of it be declared. */
  doubt?: string;
  decimals?: Places;
}

export function emptyScene(takesEquation: Scene['takesEquation'], vocabulary: Set<string>, earlier?: Scene): Scene {
  return {
    takesEquation,
    earlier,
    vocabulary,
    quote: '',
    objects: new Set(),
    facts: [],
    asks: [],
    hidden: [],
    shapes: [],
    segments: [],
    betweens: [],
    mentions: new Set(),
    letters: new Set(),
    notes: new Set(),
    made: new Map(),
    defined: [],
    units: new Set(),
    sketch: new Map(),
    isAsking: false,
  };
}

/** The whole problem, as far as it is known yet. */
export function overview(scene: Scene): Scene {
  return scene.earlier ?? scene;
}

export function call(name: string, ...args: (string | number)[]): string {
  return `${name}(${args.join(', ')})`;
}

/** A fact that is stated twice keeps the later quote, which is the explicit one after a shape's name. */
export function state(scene: Scene, ...facts: string[]): void {
  for (const fact of facts) {
    const same = canonical(fact);
    scene.facts = scene.facts.filter((stated) => canonical(stated.fact) !== same);
    scene.facts.push({ fact, quote: scene.quote });
  }
}

/** Whether the problem says this anywhere, in so many words. */
export function isStated(scene: Scene, fact: string): boolean {
  return overview(scene).facts.some((stated) => canonical(stated.fact) === canonical(fact));
}

function canonical(fact: string): string {
  const sorted = (...parts: string[]): string[] => parts.sort();
  const ordered = fact
    .replace(/(length|segment)\(([\w']+), ([\w']+)\)/g, (_, name, from, to) => call(name, ...sorted(from, to)))
    .replace(/angle\(([\w']+), ([\w']+), ([\w']+)\)/g, (_, from, at, to) => call('angle', at, ...sorted(from, to)))
    .replace(/^(parallel|perpendicular)\((.*\)), (.*)\)$/, (_, name, one, other) => call(name, ...sorted(one, other)));
  return sorted(...ordered.split(' = ')).join(' = ');
}

export function drawSegment(scene: Scene, from: string, to: string): void {
  if (from === to) decline(`${from}${to} joins a point to itself`);
  scene.segments.push([from, to]);
}

export function stateBetween(scene: Scene, point: string, [from, to]: Pair): void {
  if (point === from || point === to) decline(`${point} is an end of ${from}${to}`);
  scene.betweens.push([point, from, to]);
  drawSegment(scene, from, to);
  state(scene, call('between', point, from, to));
}

/** A name for a point that the problem leaves unnamed. */
export function hiddenPoint(scene: Scene, preferred = ''): string {
  const letters = [...preferred, ...'ABCDEFGHJKLMNPQRSTUVW'];
  const name = [...letters, ...letters.map((letter) => `${letter}1`)].find(
    (letter) => !scene.vocabulary.has(letter) && !scene.hidden.includes(letter),
  );
  scene.hidden.push(name ?? decline('the figure has too many points'));
  return name ?? '';
}

/** Builds something the first time that it is wanted. */
export function makeOnce(scene: Scene, purpose: string, make: () => string[]): string[] {
  const made = scene.made.get(purpose) ?? make();
  scene.made.set(purpose, made);
  return made;
}

/** The one candidate that words such as "the circle" can mean. */
export function theOnly<T>(candidates: T[], description: string): T {
  const [only, another] = candidates;
  if (only === undefined) decline(`the text does not say what "${description}" is; it may need the picture`);
  if (another !== undefined) decline(`"${description}" could mean more than one thing`);
  return only;
}
