// Spinners, two-way tables, trees and Venn diagrams.
import type Fraction from 'fraction.js';
import { displayTerm } from '../../expression/display-term.js';
import { argument, type Call, isCall } from '../../expression/terms.js';
import { auditPicture } from '../../picture/audit.js';
import { arc, arrow, line, polygon } from '../../picture/marks.js';
import type { Picture, Shape } from '../../picture/picture.js';
import { cropped, Sketch } from '../../picture/sketch.js';
import { FONT_PX, textSize } from '../../picture/style.js';
import { tablePicture } from '../../picture/table.js';
import { type Point, polar } from '../../picture/vector.js';
import { wheel } from '../../picture/wheel.js';
import { isLabel, labelOf, listed } from '../../text/prose.js';
import type { FigureUse } from '../../topic.js';
import { type Branch, treeOf } from './outcomes.js';
import { Derivation } from './set-rules.js';
import { eventMask, type Quantity, quantityOf, regionsIn, type Sets } from './sets.js';
import type { Model } from './solve.js';
import { branchTerm } from './trial-steps.js';
import { headsOf, stagesOf } from './trials.js';

export interface Diagram {
  kind: 'spinner' | 'table' | 'tree' | 'venn';
  use: FigureUse;
  picture: Picture;
}

const MOST_SECTORS = 12;
const MOST_LEAVES = 9;
const TREE_PX = 540;
const MOST_LEAF_PX = 84;
const BRANCH_PX = 170;

function spinner(term: Call): Diagram | undefined {
  if (term.args.length > MOST_SECTORS || term.args.length < 2) return undefined;
  const names = term.args.map((sector) => (isLabel(sector) ? labelOf(sector) : displayTerm(sector)));
  const kinds = [...new Set(names)];
  const sectors = names.map((inside) => ({
    size: 1,
    inside,
    shade: kinds.length <= 4 ? kinds.indexOf(inside) : undefined,
  }));
  const pointer = arrow('curve', [0, 0], polar(62, 90 - 180 / names.length));
  const alt = `A spinner with ${names.length} equal sectors, marked ${listed(names)}.`;
  return {
    kind: 'spinner',
    use: 'read',
    picture: wheel(sectors)
      .add(pointer, { kind: 'dot', at: [0, 0] })
      .picture(alt),
  };
}

export function tableRows(table: Call): string[][] {
  const columns = headsOf(table, 1);
  const countAt = (row: string, column: string): string =>
    table.args
      .flatMap((cell) =>
        labelOf(argument(cell, 0)) === row && labelOf(argument(cell, 1)) === column
          ? displayTerm(argument(cell, 2))
          : [],
      )
      .join();
  return [['', ...columns], ...headsOf(table, 0).map((row) => [row, ...columns.map((column) => countAt(row, column))])];
}

interface Fork {
  name: string;
  chance: string;
  forks: Fork[];
}

function tree(forks: Fork[]): Picture {
  const sketch = new Sketch();
  const leavesOf = (fork: Fork): number => fork.forks.reduce((sum, each) => sum + leavesOf(each), 0) || 1;
  const leafPx = Math.min(MOST_LEAF_PX, TREE_PX / leavesOf({ name: '', chance: '', forks }));
  const grow = (from: Point, level: Fork[], siblings: Fork[]): void => {
    const widest = Math.max(...siblings.map(({ name }) => textSize(name, FONT_PX.title)[0]));
    let top = from[1] + (leafPx * leavesOf({ name: '', chance: '', forks: level })) / 2;
    for (const fork of level) {
      const end: Point = [from[0] + BRANCH_PX, top - (leafPx * leavesOf(fork)) / 2];
      top -= leafPx * leavesOf(fork);
      const isLevel = Math.abs(end[1] - from[1]) < 1;
      const along = level.length > 2 ? 0.7 : 0.55;
      const rise = end[1] - from[1];
      const clear = 15 + (Math.abs(rise) / BRANCH_PX) * (textSize(fork.chance, FONT_PX.title)[0] / 2);
      sketch.add(
        line('axis', from, end),
        { kind: 'text', role: 'title', text: fork.name, at: [end[0] + 8, end[1]], align: 'start' },
        {
          kind: 'text',
          role: 'title',
          text: fork.chance,
          at: [from[0] + along * BRANCH_PX, from[1] + along * rise + (isLevel || rise > 0 ? clear : -clear)],
        },
      );
      if (fork.forks.length > 0)
        grow(
          [end[0] + widest + 18, end[1]],
          fork.forks,
          siblings.flatMap((each) => each.forks),
        );
    }
  };
  grow([0, 0], forks, forks);
  const told = (level: Fork[]): string => listed(level.map(({ name, chance }) => `${name} (${chance})`));
  const later = forks.map(({ name, forks: next }) => `After ${name}, they lead to ${told(next)}.`);
  return sketch.picture(`A tree diagram. The first branches lead to ${told(forks)}. ${later.join(' ')}`);
}

/** Unless the problem has one, a tree would do the student's thinking about what is left in the bag. */
function treeOfTrials({ trials, ask, write, diagram }: Model): Diagram | undefined {
  const stages = stagesOf(trials);
  if (stages.length !== 2 || trials.some(({ unknown }) => unknown) || ask.kind !== 'call') return undefined;
  const isSmall = stages.every(({ results }) => results.length <= 3);
  const paths = treeOf(trials, isSmall ? undefined : ask.args.slice(0, ask.name === 'P' ? 2 : 1));
  if (paths.length > MOST_LEAVES) return undefined;
  const forks: Fork[] = [];
  const forkFor = (level: Fork[], branch: Branch): Fork => {
    const name = branch.result.name;
    if (!level.some((fork) => fork.name === name))
      level.push({ name, chance: displayTerm(branchTerm(branch, write)), forks: [] });
    return level.find((fork) => fork.name === name) ?? { name, chance: '', forks: [] };
  };
  for (const { branches } of paths) branches.reduce((level, branch) => forkFor(level, branch).forks, forks);
  const isOnABranch = ask.name === 'P' && isCall(ask.args[0], 'nth');
  return {
    kind: 'tree',
    use: isOnABranch ? 'reveals' : diagram === 'tree' && isSmall ? 'read' : 'idle',
    picture: tree(forks),
  };
}

function treeOfSets(sets: Sets, { ask, write, diagram }: Model): Diagram | undefined {
  const { all, names, givens } = sets;
  if (names.length !== 2 || sets.isCounted || ask.kind !== 'call') return undefined;
  const first = givens.some(({ given }) => given === eventMask(all, 1) || given === (all ^ eventMask(all, 1))) ? 1 : 0;
  const sides = (index: number) => [
    { name: names[index] ?? '', mask: eventMask(all, index) },
    { name: `not ${names[index]}`, mask: all ^ eventMask(all, index) },
  ];
  const quantities: Quantity[] = sides(first).flatMap(({ mask: given }) => [
    { mask: given },
    ...sides(1 - first).map(({ mask }) => ({ mask: mask & given, given })),
  ]);
  const derivation = new Derivation(sets, ask, quantities);
  if (!quantities.every((quantity) => derivation.get(quantity))) return undefined;
  const chance = (quantity: Quantity): string =>
    [derivation.get(quantity)?.value ?? []]
      .flat()
      .map((value: Fraction) => displayTerm(write(value)))
      .join();
  const forks = sides(first).map(({ name, mask: given }) => ({
    name,
    chance: chance({ mask: given }),
    forks: sides(1 - first).map((side) => ({
      name: side.name,
      chance: chance({ mask: side.mask & given, given }),
      forks: [],
    })),
  }));
  const isShown = ({ mask, given }: Quantity): boolean =>
    quantities.some((each) => each.mask === mask && each.given === given);
  const asked = quantityOf(sets, isCall(ask, 'expected') ? { ...ask, args: ask.args.slice(0, 1) } : ask);
  const isIndependent = sets.independent.length > 0;
  const showsKey = isShown(asked) || (isIndependent && sides(1 - first).some(({ mask }) => mask === asked.mask));
  const use = showsKey ? 'reveals' : diagram === 'tree' && (isIndependent || givens.every(isShown)) ? 'read' : 'idle';
  return { kind: 'tree', use, picture: tree(forks) };
}

const VENN_RADIUS_PX = 105;
/** For two sets and for three: the circles' centres, where their names go, and the middle of each region. */
const VENNS: { centers: Point[]; names: Point[]; regions: Point[]; corner: Point }[] = [
  {
    centers: [
      [-65, 0],
      [65, 0],
    ],
    names: [
      [-30, 124],
      [30, 124],
    ],
    regions: [
      [195, -110],
      [-105, 0],
      [105, 0],
      [0, 0],
    ],
    corner: [235, 150],
  },
  {
    centers: [
      [-62, 50],
      [62, 50],
      [0, -55],
    ],
    names: [
      [-30, 174],
      [30, 174],
      [0, -180],
    ],
    regions: [
      [185, -165],
      [-105, 72],
      [105, 72],
      [0, 88],
      [0, -108],
      [-62, -20],
      [62, -20],
      [0, 15],
    ],
    corner: [230, 202],
  },
];

function venn(sets: Sets, { write, diagram }: Model): Diagram | undefined {
  const layout = VENNS[sets.names.length - 2];
  if (!layout) return undefined;
  const shown = sets.givens.filter(({ mask, given }) => given === undefined && regionsIn(mask).length === 1);
  if (shown.length === 0 && diagram !== 'venn') return undefined;
  const [right, top] = [
    Math.max(layout.corner[0], ...sets.names.map((name) => textSize(name, FONT_PX.value)[0] + 45)),
    layout.corner[1],
  ];
  const nameShape = (text: string, index: number): Shape => {
    const [, y = 0] = layout.names[index] ?? [];
    const x = index === 2 ? 0 : (index === 0 ? -1 : 1) * Math.max(90, 18 + textSize(text, FONT_PX.value)[0] / 2);
    return { kind: 'text', role: 'value', text, at: [x, y] };
  };
  const numbers = shown.map(({ mask, value }) => ({
    region: regionsIn(mask)[0] ?? 0,
    text: displayTerm(write(value)),
  }));
  const place = (region: number): string => {
    const inside = sets.names.filter((_, index) => region & (1 << index));
    return inside.length === 0
      ? 'outside the circles'
      : `in ${listed(inside)}${inside.length < sets.names.length ? ' only' : ''}`;
  };
  const shapes: Shape[] = [
    polygon('axis', [
      [-right, -top],
      [right, -top],
      [right, top],
      [-right, top],
    ]),
    ...layout.centers.map((center) => arc('outline', center, VENN_RADIUS_PX)),
    ...sets.names.map(nameShape),
    ...numbers.map(
      ({ region, text }): Shape => ({ kind: 'text', role: 'value', text, at: layout.regions[region] ?? [0, 0] }),
    ),
  ];
  const told =
    numbers.length > 0 ? ` It shows ${numbers.map(({ region, text }) => `${text} ${place(region)}`).join('; ')}.` : '';
  const isWhole = sets.givens.every((given) => shown.includes(given) || given.mask === sets.all);
  const picture = cropped(shapes, `A Venn diagram with overlapping circles for ${listed(sets.names)}.${told}`);
  return { kind: 'venn', use: diagram === 'venn' && isWhole ? 'read' : 'idle', picture };
}

function chosen(model: Model): Diagram | undefined {
  const { trials, sets, diagram } = model;
  if (sets)
    return diagram === 'tree' || (!diagram && sets.givens.some(({ given }) => given !== undefined))
      ? treeOfSets(sets, model)
      : venn(sets, model);
  const [table] = trials.filter(({ term }) => term.name === 'table');
  if (table) return { kind: 'table', use: 'read', picture: tablePicture(tableRows(table.term)) };
  const [only, another] = trials.filter(({ term }) => term.name === 'spinner');
  return only && !another && diagram !== 'tree' ? spinner(only.term) : treeOfTrials(model);
}

/** None where labels are too long to be drawn clearly. */
export function diagramFor(model: Model): Diagram | undefined {
  const diagram = chosen(model);
  return diagram && auditPicture(diagram.picture).length === 0 ? diagram : undefined;
}
