import { isCall } from '../../expression/terms.js';
import { byFormulas } from '../../formulas/parts.js';
import { mistakesOf } from '../../formulas/slips.js';
import type { Topic, Word } from '../../topic.js';
import { canDraw } from './arrange.js';
import { givensOf } from './givens.js';
import { MEASURES } from './measures.js';
import { pictureOf } from './picture.js';
import { asRatios, solveForAsk } from './ratio.js';
import { readSolids } from './read.js';
import { SOLID_WORDS } from './scene.js';
import type { SolidsModel } from './solve.js';
import { stemOf } from './stem.js';

const OBJECTS: Record<string, string> = {
  ...{ 'cube(S)': '', 'cuboid(S)': '', 'cylinder(S)': '', 'cone(S)': '', 'sphere(S)': '', 'hemisphere(S)': '' },
  'cylinder(S, FRACTION)': 'a half or quarter cylinder',
  'pipe(S)': 'a hollow cylinder',
  'frustum(S)': 'of a cone; its top is the smaller end',
  'prism(S, BASE)': '',
  'pyramid(S, BASE)': '',
  ...{ 'prism(S)': '', 'pyramid(S)': '' },
  'solid(S)': 'of no named shape',
  'joined(T, S1, S2, …)': 'T is these, from the bottom up',
  'removed(T, OUTER, INNER, …)': 'T is what is left',
  'vertices(S, A, B, C, D, E, …)': 'the base in order, then those above them, or the apex and the center of the base',
};
const TAUGHT: Partial<Record<keyof typeof MEASURES, string>> = {
  base: "of a prism's triangle or trapezoid",
  faceHeight: 'of that face',
  top: 'its shorter parallel side',
  slant: "slant height, or that face's sloping side",
  edge: "a pyramid's lateral edge",
  openArea: 'surface area with no top',
  capacity: 'in liters',
  slope: 'angle of a face to the base',
};
const WORDS: Word[] = [
  ...Object.entries(OBJECTS).map(([usage, teach]): Word => ({ usage, role: 'object', teach })),
  { usage: 'similar(S1, S2)', role: 'fact', teach: '' },
  ...Object.keys(MEASURES).map(
    (name): Word => ({ usage: `${name}(S)`, role: 'measure', teach: TAUGHT[name as keyof typeof MEASURES] ?? '' }),
  ),
  { usage: 'length(A, B)', role: 'measure', teach: '' },
  { usage: 'angle(A, B, C)', role: 'measure', teach: '' },
  { usage: 'baseAngle(A, B)', role: 'measure', teach: 'between AB and the base' },
  { usage: 'scale(S1, S2)', role: 'measure', teach: 'from S1 to S2' },
  { usage: 'ratio(EXPR, EXPR)', role: 'ask', teach: '' },
  { usage: 'amount(EXPR, "UNIT")', role: 'ask', teach: 'a mass, cost or time' },
];

const CLUES = new RegExp(
  [
    String.raw`\b(?:cub(?:e|oid|ic)|prism|pyramid|cylind|conical|(?:hemi)?spher|frustum|solid|tetrahedr|volume|surface|capacity)`,
    String.raw`\b(?:cone|pipe|tube|tank|tin|ball|globe|dome|tent|silo|drum|barrel|bucket|bowl|jar|vase|mug|crate|carton|brick|block|container|aquarium|pool|trough|wall)(?:s|es)?\b`,
    String.raw`\b(?:lit(?:er|re)s?|holds?|fill(?:s|ed)?|deep|thick|melted|box(?:es)?(?![- ](?:and|plot)))\b`,
    String.raw`\b(?:(?:an?|the|each|soup|soda|drink|paint) can|cans)\b|m(?:\^\(?3|³)`,
    String.raw`\b(?:radius|diameter|across|wide)\b[^]*\b(?:height|tall|high)\b|\b(?:height|tall|high)\b[^]*\b(?:radius|diameter|across)\b`,
  ].join('|'),
  'i',
);

export const solids: Topic<SolidsModel> = {
  ...byFormulas(WORDS, solveForAsk),
  id: 'solids',
  type: 'solids',
  validator: 'geometry',
  rules: [
    "BASE is square, rectangle, triangle, rightTriangle, isoscelesTriangle, trapezoid, rightTrapezoid, isoscelesTrapezoid, or a regular polygon's number of sides. A triangular or trapezoidal prism's length(S) runs between its ends.",
    'Facts are equations: radius(A) = radius(B) where parts fit, height(S) = 2*m in another unit, pi = 3.14 if the problem says so.',
  ],
  examples: [
    {
      problem: 'A silo is a cylinder 10 m tall and 6 m across, under a hemispherical roof. Find its volume.',
      spec: {
        objects: ['cylinder(A)', 'hemisphere(B)', 'joined(T, A, B)'],
        constraints: [
          { fact: 'height(A) = 10', quote: '10 m tall' },
          { fact: 'diameter(A) = 6', quote: '6 m across' },
          { fact: 'radius(B) = radius(A)', quote: 'under a hemispherical roof' },
        ],
        ask: 'volume(T)',
        unit: 'm',
      },
      key: '108π m³',
    },
  ],
  concerns: (text) => CLUES.test(text),
  read: readSolids,
  claims: ({ objects }) => objects.some((object) => isCall(object, ...SOLID_WORDS)),
  stem: stemOf,
  proviso: ({ model: { scene }, parsed }) =>
    scene.solids.length === 1 &&
    scene.solids[0]?.kind.form === 'hemisphere' &&
    !scene.composite &&
    isCall(parsed.ask, 'surfaceArea')
      ? 'Include the flat face.'
      : undefined,

  mistakes: ({ model, parsed, answer }) =>
    answer.type === 'ratio'
      ? asRatios(mistakesOf(model, { ...parsed.spec, significant: 9 }))
      : mistakesOf(model, parsed.spec),
  figureUse: (solved) =>
    canDraw(solved.model.scene) ? (givensOf(solved).stated.length > 0 ? 'helps' : 'idle') : undefined,
  picture: pictureOf,
};
