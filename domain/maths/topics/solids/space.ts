// Lengths and angles between the named corners of a cuboid or a pyramid, through the right triangles that they make.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { argumentsOf, isCall, isPointName, nameTerm, type Term } from '../../expression/terms.js';
import { formula, oneWay, pythagoras, restated, type System } from '../../formulas/formula.js';
import { CUBE } from './flat-kinds.js';
import type { MeasureName } from './measures.js';
import type { Solid } from './scene.js';
import { dot, minus, type Vector } from './vector.js';

export type Corner = [from: string, vertex: string, to: string];

const RATIOS = [
  ['tand', 'tangent', 'o', 'a'],
  ['sind', 'sine', 'o', 'c'],
  ['cosd', 'cosine', 'a', 'c'],
] as const;
const ANGLE_SYMBOLS = 'θαβγ';
const HALF_DIAGONAL = formula('a = d/2', 'The diagonals of the base bisect each other', {
  d: 'Uses the whole diagonal of the base.',
});
const COSINE_RULE = oneWay(
  formula('cosd(z) = (a^2 + b^2 - c^2)/(2*a*b)', '', {
    '(a^2 + c^2 - b^2)/(2*a*c)': 'Finds another angle of the triangle.',
    '(c^2 - a^2 - b^2)/(2*a*b)': 'Makes an error of sign in the cosine rule.',
    '(a^2 + b^2 - c^2)/(a*b)': 'Leaves out the 2 in the cosine rule.',
  }),
);

/** The corners' places, and after a pyramid's apex the center of its base. */
function cornerPlaces(isPyramid: boolean, [length, width, height]: Vector): Vector[] {
  const level = (z: number): Vector[] => [
    [-length / 2, -width / 2, z],
    [length / 2, -width / 2, z],
    [length / 2, width / 2, z],
    [-length / 2, width / 2, z],
  ];
  return [
    ...level(0),
    ...(isPyramid
      ? ([
          [0, 0, height],
          [0, 0, 0],
        ] satisfies Vector[])
      : level(height)),
  ];
}

export class Space {
  readonly points: string[];
  /** The ends of each segment's symbol. */
  readonly segments = new Map<string, [string, string]>();
  readonly angles = new Map<string, Corner>();
  private readonly places: Vector[];
  private readonly isPyramid: boolean;

  /** The solid's own symbols become the names of its segments. */
  constructor(
    solid: Solid,
    vertices: string[],
    private readonly system: System,
  ) {
    const { form, section } = solid.kind;
    this.isPyramid = form === 'pyramid';
    const counts = this.isPyramid ? [5, 6] : [8];
    if (
      !['square', 'rectangle'].includes(section) ||
      !counts.includes(new Set(vertices.filter(isPointName)).size) ||
      !counts.includes(vertices.length)
    ) {
      throw new InputError('Name the 8 vertices of a cube or cuboid, or the 5 of a square or rectangular pyramid.');
    }
    this.points =
      vertices.length === 5 ? [...vertices, [...'MONXYZ'].find((name) => !vertices.includes(name)) ?? 'M'] : vertices;
    // Sizes that make nothing equal or square by chance.
    const width = section === 'square' ? 1 : 1.3713;
    this.places = cornerPlaces(this.isPyramid, [1, width, solid.kind === CUBE ? 1 : 2.1179]);
    const ends: Partial<Record<MeasureName, number[]>> = {
      ...{ side: [0, 1], length: [0, 1], width: [1, 2], baseDiagonal: [0, 2] },
      ...(this.isPyramid ? { height: [4, 5], edge: [4, 0] } : { height: [0, 4], diagonal: [0, 6] }),
    };
    for (const measure of solid.kind.measures) {
      const [from, to] = ends[measure]?.map((index) => this.points[index]) ?? [];
      if (from && to) solid.symbols.set(measure, this.segment(from, to));
    }
  }

  /** The term for `length(A, G)`, `angle(A, G, H)` or `baseAngle(A, G)`. */
  symbolOf(measure: Term): Term | undefined {
    const names = argumentsOf(measure).map(printTerm);
    if (!isCall(measure, 'length', 'angle', 'baseAngle') || names.length < 2) return undefined;
    if (new Set(names.filter((name) => this.points.includes(name))).size < names.length) {
      throw new InputError(`${printTerm(measure)} must name different vertices of the solid.`);
    }
    const [a = '', b = '', c = ''] = names;
    return nameTerm(isCall(measure, 'length') ? this.segment(a, b) : this.angle(c ? [a, b, c] : this.withBase(a, b)));
  }

  addFormulas(): void {
    const { points, system } = this;
    const pairs = points.flatMap((a, index) => points.slice(index + 1).map((b): [string, string] => [a, b]));
    const size = ([a, b]: [string, string]): number => this.product([b, a, b]);
    for (const [index, pair] of pairs.entries()) {
      const left = nameTerm(this.segment(...pair));
      system.quantities.set(this.segment(...pair), { noun: this.segment(...pair), power: 1 });
      for (const other of pairs.slice(0, index).filter((each) => Math.abs(size(each) - size(pair)) < 1e-9)) {
        system.formulas.push({
          left,
          right: nameTerm(this.segment(...other)),
          rule: 'By the symmetry of the solid',
          slips: [],
        });
      }
    }
    const triangles = points.flatMap((vertex) =>
      pairs
        .filter(([a, b]) => a !== vertex && b !== vertex && this.isRight([a, vertex, b]))
        .map(([a, b]) =>
          pythagoras(
            this.segment(a, b),
            this.segment(a, vertex),
            this.segment(vertex, b),
            ` in triangle ${a}${vertex}${b}`,
          ),
        ),
    );
    system.formulas.unshift(...triangles);
    if (!this.isPyramid) return;
    for (const [index, corner] of points.slice(0, 4).entries()) {
      const [a, d] = [this.segment(corner, points[5] ?? ''), this.segment(corner, points[(index + 2) % 4] ?? '')];
      system.formulas.push(restated(HALF_DIAGONAL, { a, d }));
    }
  }

  isRight(corner: Corner): boolean {
    return Math.abs(this.product(corner)) < 1e-9;
  }

  private place(name: string): Vector {
    return this.places[this.points.indexOf(name)] ?? [0, 0, 0];
  }

  private product([a, vertex, b]: Corner): number {
    return dot(minus(this.place(a), this.place(vertex)), minus(this.place(b), this.place(vertex)));
  }

  private segment(a: string, b: string): string {
    const order = (name: string): number =>
      this.isPyramid && name === this.points[4] ? -1 : this.points.indexOf(name);
    const ends: [string, string] = order(a) < order(b) ? [a, b] : [b, a];
    this.segments.set(ends.join(''), ends);
    return ends.join('');
  }

  private withBase(a: string, b: string): Corner {
    const [low, high] = this.place(a)[2] < this.place(b)[2] ? [a, b] : [b, a];
    const foot = this.points[this.isPyramid ? 5 : this.points.indexOf(high) - 4];
    if (this.place(low)[2] === this.place(high)[2] || !foot || foot === low)
      throw new InputError(`${a}${b} is level or upright, so it has no angle to find.`);
    return [high, low, foot];
  }

  private angle(corner: Corner): string {
    const [a, vertex, b] = corner;
    const known = [...this.angles].find(([, other]) => other[1] === vertex && other.includes(a) && other.includes(b));
    const z = known?.[0] ?? ANGLE_SYMBOLS[this.angles.size];
    if (!z) throw new InputError(`A spec may name ${ANGLE_SYMBOLS.length} angles at most.`);
    if (known) return z;
    if (this.isRight(corner)) throw new InputError(`Angle ${corner.join('')} is a right angle whatever the sizes.`);
    const [square, far] = this.isRight([vertex, a, b]) ? [a, b] : [b, a];
    const isRight = this.isRight([vertex, square, far]);
    const [adjacent, opposite, hypotenuse] = [
      this.segment(vertex, square),
      this.segment(a, b),
      this.segment(vertex, far),
    ];
    const where = `Let ${z} be angle ${corner.join('')}`;
    this.angles.set(z, corner);
    this.system.quantities.set(z, { noun: `angle ${corner.join('')}`, power: 0, unit: '°', below: isRight ? 90 : 180 });
    if (!isRight) {
      this.system.formulas.push(
        restated(
          { ...COSINE_RULE, rule: `${where}. Use the cosine rule` },
          { z, a: adjacent, b: hypotenuse, c: opposite },
        ),
      );
      return z;
    }
    for (const [name, ratio, top, bottom] of RATIOS) {
      const slips = {
        ...(name === 'tand'
          ? { 'a/o': 'Finds the other acute angle of the triangle.' }
          : { [name === 'sind' ? 'a/c' : 'o/c']: 'Exchanges the opposite and adjacent sides.' }),
        ...Object.fromEntries(
          (name === 'tand' ? ['o/c', 'a/c', 'c/a'] : ['o/a', 'a/o']).map((wrong) => [
            wrong,
            `Uses the wrong pair of sides for the ${ratio}.`,
          ]),
        ),
      };
      const trig = formula(
        `${name}(z) = ${top}/${bottom}`,
        `${where}. The triangle has a right angle at ${square}, so use the ${ratio}`,
        slips,
      );
      this.system.formulas.push(restated(trig, { z, o: opposite, a: adjacent, c: hypotenuse }));
    }
    return z;
  }
}
