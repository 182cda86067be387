import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readProblem } from '../../../domain/maths/index.js';
import { solids } from '../../../domain/maths/topics/solids/topic.js';
import { expectSound, keyOf, outcomeOf, workedOf } from './by-spec.js';

const size = fc.integer({ min: 2, max: 60 }).map((halves) => halves / 2);
const SLICES = 2000;

/** The volume and whole surface of a solid of revolution, by adding up thin slices. */
function sliced(height: number, radiusAt: (z: number) => number): [number, number] {
  let [volume, area] = [0, Math.PI * (radiusAt(0) ** 2 + radiusAt(height) ** 2)];
  for (let slice = 0; slice < SLICES; slice++) {
    const [low, high] = [radiusAt((height * slice) / SLICES), radiusAt((height * (slice + 1)) / SLICES)];
    volume += (Math.PI * ((low + high) / 2) ** 2 * height) / SLICES;
    area += Math.PI * (low + high) * Math.hypot(high - low, height / SLICES);
  }
  return [volume, area];
}

describe('solids', () => {
  it('measures round solids as thin slices do, and works back to the radius', () => {
    const property = fc.property(size, size, (r, h) => {
      const dome = (z: number): number => Math.sqrt(Math.max(0, r * r - z * z));
      const cases: [string[], string[], [number, number]][] = [
        [['cylinder(S)'], [`height(S) = ${h}`], sliced(h, () => r)],
        [['cone(S)'], [`height(S) = ${h}`], sliced(h, (z) => r * (1 - z / h))],
        [['sphere(S)'], [], sliced(2 * r, (z) => dome(z - r))],
        [['hemisphere(S)'], [], sliced(r, dome)],
        [['frustum(S)'], [`height(S) = ${h}`, 'topRadius(S) = 0.5'], sliced(h, (z) => r + ((0.5 - r) * z) / h)],
        [
          ['cylinder(S)', 'hemisphere(B)', 'joined(T, S, B)'],
          [`height(S) = ${h}`, 'radius(B) = radius(S)'],
          sliced(h + r, (z) => dome(Math.max(0, z - h))),
        ],
      ];
      for (const [objects, facts, expected] of cases) {
        for (const [index, word] of ['volume', 'surfaceArea'].entries()) {
          const measure = `${word}(${objects.length > 1 ? 'T' : 'S'})`;
          const key = keyOf(objects, [...facts, `radius(S) = ${r}`], measure);
          expect(key / (expected[index] ?? 0), `${objects} ${measure}`).toBeCloseTo(1, 2);
          expect(keyOf(objects, [...facts, `${measure} = ${key}`], 'radius(S)'), `${objects} ${measure}`).toBeCloseTo(
            r,
            6,
          );
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('finds every length and angle in a cuboid as coordinates do', () => {
    const names = [...'ABCDEFGH'];
    const property = fc.property(
      size,
      size,
      size,
      fc.shuffledSubarray(names, { minLength: 3, maxLength: 3 }),
      (l, w, h, [a = '', b = '', c = '']) => {
        const at = (name: string): number[] => [
          'BCFG'.includes(name) ? l : 0,
          'CDGH'.includes(name) ? w : 0,
          name > 'D' ? h : 0,
        ];
        const gap = (from: string, to: string): number =>
          Math.hypot(...at(from).map((value, axis) => value - (at(to)[axis] ?? 0)));
        const degrees =
          (Math.acos((gap(a, b) ** 2 + gap(b, c) ** 2 - gap(a, c) ** 2) / (2 * gap(a, b) * gap(b, c))) * 180) / Math.PI;
        fc.pre(Math.abs(degrees - 90) > 1e-6);
        const box = [
          ['cuboid(S)', `vertices(S, ${names})`],
          [`length(D, C) = ${l}`, `length(F, G) = ${w}`, `length(D, H) = ${h}`],
        ] as const;
        const worked = workedOf(...box, `angle(${a}, ${b}, ${c})`, { decimals: 1 });
        expect(worked.answer.value).toBeCloseTo(degrees, 6);
        expectSound(worked);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 12 });
  });

  it('gives any prism or pyramid true steps, options and a clean picture', () => {
    const property = fc.property(size, size, size, (a, b, c) => {
      const cases: [string, string[]][] = [
        ['cuboid(S)', [`length(S) = ${a}`, `width(S) = ${b}`, `height(S) = ${c}`]],
        ['pyramid(S, rectangle)', [`length(S) = ${a}`, `width(S) = ${b}`, `height(S) = ${c}`]],
        ['pyramid(S, 5)', [`side(S) = ${a}`, `height(S) = ${c}`]],
        ['prism(S, 3)', [`side(S) = ${a}`, `length(S) = ${c}`]],
        [
          'prism(S, isoscelesTrapezoid)',
          [`top(S) = ${a}`, `base(S) = ${a + b}`, `faceHeight(S) = ${b}`, `length(S) = ${c}`],
        ],
      ];
      for (const [object, facts] of cases)
        expectSound(workedOf([object], facts, 'surfaceArea(S)', { unit: 'cm', decimals: 1 }));
    });
    fc.assert(property, { seed: 3, numRuns: 4 });
  });

  it.each([
    ['A cone has a radius of 8 cm and a slant height of 5 cm. Find its volume.', 'contradictory'],
    ['A cone has radius 3 cm, height 4 cm and slant height 6 cm. Find its volume.', 'contradictory'],
    ['A pipe has outer radius 3 cm, inner radius 5 cm and length 9 cm. Find its volume.', 'contradictory'],
    ['A sphere of radius 6 cm is removed from a cube of side 11 cm. Find the volume of the solid.', 'contradictory'],
    ['Find the volume of a cube with side 0 cm.', 'contradictory'],
    ['Find the volume of a cylinder with radius 3 cm.', 'underdetermined'],
    ['A triangular prism has base 6 cm, height 4 cm and length 9 cm. Find its surface area.', 'underdetermined'],
    ['A cylinder has a volume of 72π cm³ and a total surface area of 66π cm². Find its radius.', 'ambiguous'],
    ['Find the volume of a cube with side 900000 km.', 'unsupported'],
  ])('%s is %s', (problem, outcome) => expect(outcomeOf(problem)).toBe(outcome));

  it.each([
    'A cube of side 5 cm has a hole of radius 1 cm. Find the volume of the cube.',
    'The radius of a sphere of radius 3 cm is doubled. Find its volume.',
    'A cylindrical tank of radius 2 m and height 3 m is half full. Find the volume of water.',
    'Find the surface area of a cylindrical tank with radius 2 m and height 3 m.',
    'A cone has radius 5 cm and height 12 cm. Find its slant height. Find its volume.',
    'Find the volume of a sphere of radius 3 cm cut from a cube of side 6 cm.',
    'A hollow cylinder has diameter 10 cm, thickness 1 cm and height 5 cm. Find its capacity.',
    'A cube has a volume of 64 cm². Find its side length.',
    'ABCDEFGH is a cuboid. AB = 7 cm, AF = 5 cm and FC = 15 cm. Find its volume.',
  ])('declines: %s', (problem) => expect(solids.read?.(problem)).toBeUndefined());

  it('names what a spec misuses', () => {
    expect(() => keyOf(['sphere(S)'], ['height(S) = 2'], 'volume(S)')).toThrow(/This sphere has radius/);
    expect(() => keyOf(['prism(S, 40)'], [], 'volume(S)')).toThrow(/3 to 10 equal sides/);
    expect(() => keyOf(['cube(S)'], ['side(S) = 2'], 'volume(Q)')).toThrow(/Q is not a solid/);
  });

  it('gives a mass its own unit', () => {
    expect(workedOf(['cube(S)'], ['side(S) = 2'], 'amount(7.8*volume(S), "g")', { unit: 'cm' }).text).toBe('62.4 g');
  });

  it('declines a value for π beside an answer in terms of π', () => {
    expect(readProblem('Find the volume of a sphere of radius 3 cm in terms of π. Use 3.14 for π.')).toHaveProperty(
      'doubt',
    );
  });
});

describe('an item about a solid', () => {
  it('shows a mixed number as it was written', () => {
    expect(workedOf(['cube(S)'], ['side(S) = 2 + 1/2'], 'volume(S)', { unit: 'in' }).stem(false)).toContain(
      'of 2 1/2 in',
    );
  });

  it('marks the asked length with no letter of its own', () => {
    expect(workedOf(['cube(S)'], ['volume(S) = 27'], 'side(S)').picture()?.alt).toContain('is labeled ?');
  });

  it('works a key of 13 digits to the last', () => {
    const solution = workedOf(['sphere(S)'], ['radius(S) = 6371'], 'volume(S)', { decimals: 0 }).solution();
    expect(solution).toContain('6371³ ≈ 1083206916846');
  });
});
