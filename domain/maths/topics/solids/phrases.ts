// The phrases of a plain problem about solids.
import {
  AMOUNT,
  type Amount,
  ASKING,
  amountOf,
  FILLERS,
  NUMBER,
  type Phrase,
  UNIT,
  unitIn,
} from '../../formulas/scan.js';
import { POLYGON_ADJECTIVES } from './flat-kinds.js';

export interface Mention {
  is: 'solid';
  /** The word that declares it. `it` is a container that has been described, and `whole` the solid as a whole. */
  word: string;
  /** Its section, or its share of a cylinder. */
  detail?: string;
  /** A letter, or which of two it is. */
  name?: string;
  isPlural?: boolean;
  isContainer?: boolean;
}

export type Token =
  | Mention
  | { is: 'face'; section: string }
  /** `after` follows its amount, as "tall" does. */
  | { is: 'measure' | 'after'; word: string }
  | ({ is: 'amount' } & Amount)
  | ({ is: 'unit'; isOfAll: boolean } & Omit<Amount, 'number'>)
  | { is: 'times'; factor: string }
  | { is: 'proportion'; parts: [string, string] }
  | { is: 'vertices'; names: string }
  | { is: 'above'; upper: string; lower: string }
  | { is: Mark };

type Mark = 'ask' | 'stop' | 'by' | 'both' | 'same' | 'ratio' | 'to' | Relation;
export type Relation =
  'similar' | 'melted' | 'joined' | 'on' | 'under' | 'capped' | 'cutFrom' | 'cutThrough' | 'less' | 'closed' | 'open';

const POLYGONS = 'pentagon|hexagon|heptagon|octagon|nonagon|decagon';
const ADJECTIVE = `square|rectangular|(?:right-angled |isosceles |equilateral |regular )?(?:triangular|trapezoidal)|(?:regular )?(?:${POLYGONS})al`;
const SHAPE = `square|rectangle|(?:right(?:[- ]angled)? |isosceles |equilateral )?(?:triangle|trapezoid|trapezium)|regular (?:${POLYGONS})`;
const THING =
  '(?:water |storage |fish |metal |wooden |glass )?(?:tank|can|container|box|block|tin|ball|jar|drum|vase|candle|rod|solid)';
const FACE = '(?:base|cross[- ]section(?:al)?|end)';
const NAMED = '(?: ([A-Z])(?![A-Za-z]))?';
const NOUNS = 'cube|cuboid|prism|pyramid|cylinder|cone|sphere|hemisphere|frustum|solid';
const OF_FACE = `of (?:the|its|each) (?:(?:${NOUNS})'s )?(?:(?:circular |triangular |square |uniform )?(?:${FACE}|face)s?|triangle|trapezoid|trapezium)`;
const SHARES: Record<string, string> = { half: '1/2', semi: '1/2', quarter: '1/4', three: '3/4' };
const FACTORS: Record<string, string> = {
  twice: '2',
  double: '2',
  half: '1/2',
  two: '2',
  three: '3',
  four: '4',
  five: '5',
};

function sectionIn(words = ''): string | undefined {
  const sides = POLYGON_ADJECTIVES.findIndex((adjective, index) => index > 1 && words.includes(adjective.slice(0, -2)));
  if (sides > 0) return `${words.includes('regular') ? '' : 'some '}${sides + 3}`;
  if (/equilateral|regular tri/.test(words)) return '3';
  const shape = /square|rectang|triang|trapez/.exec(words)?.[0];
  const name = { square: 'square', rectang: 'rectangle', triang: 'triangle', trapez: 'trapezoid' }[shape ?? ''];
  const prefix = /right|isosceles/.exec(words)?.[0];
  return name && prefix ? `${prefix}T${name.slice(1)}` : name;
}

const solid = (word: string, more: Partial<Mention> = {}): Mention => ({ is: 'solid', word, ...more });
const mark = (is: Mark, pattern: string): Phrase<Token> => [pattern, () => ({ is })];
const measure = (word: string, pattern: string): Phrase<Token> => [pattern, () => ({ is: 'measure', word })];
const after = (word: string, pattern: string): Phrase<Token> => [pattern, () => ({ is: 'after', word })];
const ofFace = (word: string, noun: string): Phrase<Token> =>
  measure(word, `${FACE} (?:${noun})|(?:${noun}) ${OF_FACE}`);

const SOLIDS: Phrase<Token>[] = [
  [
    `(?:solid )?(?:right )?(?:regular )??(?:(${ADJECTIVE})(?:[- ]based)? )?(prism|pyramid)(s)?${NAMED}`,
    (adjective, word, plural, name) =>
      adjective === 'rectangular' && word === 'prism'
        ? solid('cuboid', { name, isPlural: !!plural })
        : solid(word, { detail: sectionIn(adjective), name, isPlural: !!plural }),
  ],
  [
    `(?:solid )?(?:metal |wooden )?(?:right )?(?:circular )?(cube|cuboid|cylinder|cone|sphere|hemisphere)(s)?${NAMED}`,
    (word, plural, name) => solid(word, { name, isPlural: !!plural }),
  ],
  [
    `(${NOUNS})s ([A-Z]) and ([A-Z])`,
    (word, first, second) => [solid(word, { name: first }), solid(word, { name: second }), { is: 'both' }],
  ],
  ['(?:solid |shape |of )([A-Z])(?![A-Z])', (name) => solid('solid', { name })],
  ['solids', () => solid('solid', { isPlural: true })],
  [
    `(smaller|small|larger|large|bigger|first|second)(?: one| (${NOUNS}))?`,
    (which, word = 'solid') =>
      solid(word, { name: which.replace(/^(?:large|bigg).*/, 'larger').replace(/^small$/, 'smaller') }),
  ],
  ['rectangular solid', () => solid('cuboid')],
  ['hollow cylinder|(?:hollow )?(?:cylindrical |metal |concrete |steel )?pipe', () => solid('pipe')],
  ['frustum(?: of a cone)?|conical frustum', () => solid('frustum')],
  [
    '(half|semi|quarter|three)(?:[- ]quarters?)?(?:[- ]| of a )cylinder',
    (share) => solid('cylinder', { detail: SHARES[share] }),
  ],
  [
    `(cylindrical|conical|spherical|hemispherical|rectangular|cubical|cubic|cube-shaped) (${THING}|hole)`,
    (adjective, thing) => {
      const word = { cyl: 'cylinder', con: 'cone', sph: 'sphere', hem: 'hemisphere', rec: 'cuboid' }[
        adjective.slice(0, 3)
      ];
      return solid(word ?? 'cube', { isContainer: /tank|container|jar|vase|drum/.test(thing) });
    },
  ],
  ['hole', () => solid('cylinder')],
  [
    '(?:composite |whole |remaining |resulting |compound )?(?:solid|shape|figure|object)(?: that remains| formed| left)?',
    () => solid('whole'),
  ],
  [THING, () => solid('it')],
  ['an? (?:closed )?box', () => solid('cuboid')],
  [
    `(?:${FACE}s? (?:(?:that |which )?(?:is|are)|in the shape of) (?:an? )?)?(${SHAPE})s?(?: (?:as its |for its )?${FACE})?`,
    (shape) => ({ is: 'face', section: sectionIn(shape) ?? '' }),
  ],
  [`(${ADJECTIVE}|right triangular) ${FACE}s?`, (shape) => ({ is: 'face', section: sectionIn(shape) ?? '' })],
];

const MEASURES: Phrase<Token>[] = [
  measure(
    'radius',
    `(?:base |outer |external |outside |bottom )?(?:radius|radii)(?: ${OF_FACE})?(?: \\(?r\\)?(?= ?=| is| of))?`,
  ),
  measure('diameter', `(?:length of the )?(?:base |outer |external |outside |bottom )?diameters?(?: ${OF_FACE})?`),
  measure('circumference', `(?:base )?circumference(?: ${OF_FACE})?`),
  measure('innerRadius', '(?:inner|internal|inside) radius'),
  measure('innerDiameter', '(?:inner|internal|inside) diameter'),
  measure('topRadius', 'top radius'),
  measure('topDiameter', 'top diameter'),
  measure('thickness', '(?:wall )?thickness'),
  measure('height', '(?:perpendicular |vertical )?(?:heights?|altitude)(?: \\(?h\\)?(?: [mc]?m)?(?= ?=| is| of))?'),
  measure('totalHeight', '(?:total|overall) (?:height|length)'),
  measure('length', 'lengths?'),
  measure('width', '(?:base )?(?:widths?|breadth)'),
  measure('depth', 'depth'),
  measure(
    'side',
    `(?:${FACE} )?(?:sides?|edges?(?= length))(?: of)?(?: lengths?)?(?: ${OF_FACE})?|length of (?:each|one|an?|its|the) (?:base's )?(?:side|edge)s?(?: ${OF_FACE})?|base edges?(?: of)?(?: length)?|edges? ${OF_FACE}|length of sides?|dimensions`,
  ),
  measure('anyEdge', 'edges?(?: of length)?'),
  measure('edge', '(?:length of (?:each|a|the) )?(?:lateral|slant|sloping) edges?(?: of length)?'),
  measure('slant', 'slant (?:height|length)|hypotenuse(?: of length)?|(?:sloping|slant|equal) sides?(?: of length)?'),
  measure('otherSlant', 'second sloping side'),
  measure('legs', 'legs?(?: of)?(?: lengths?)?'),
  measure('bases', '(?:parallel sides|bases)(?: of)?(?: lengths?)?'),
  measure('base', '(?:cross-section )?base'),
  measure('top', '(?:cross-section )?top(?= of \\d)|cross-section top'),
  ofFace('baseLength', 'length'),
  ofFace('faceHeight', 'height'),
  measure('apothem', '(?:base )?apothem'),
  ofFace('baseArea', 'area'),
  measure('baseArea', 'face area|area of one face'),
  measure('baseArea', `${FACE} (?:with|of|has) (?:an )?area`),
  measure('area', 'area'),
  measure('perimeter', 'perimeter'),
  ofFace('basePerimeter', 'perimeter'),
  ofFace('baseDiagonal', 'diagonal'),
  measure('baseDiagonal', 'face diagonal'),
  measure('diagonal', '(?:length of (?:the|a|its) )?diagonal'),
  measure('spaceDiagonal', '(?:length of (?:the|a|its) )?(?:space|main|body|longest|internal) diagonal'),
  measure('lateralArea', '(?:lateral|curved)(?: surface)? area|area of (?:the|its) curved surface'),
  measure('surfaceArea', 'surface areas?'),
  measure('totalArea', 'total (?:surface )?area'),
  measure('openArea', 'surface area without the top'),
  measure('volume', '(?:total )?volumes?'),
  measure('capacity', 'capacity'),
  measure(
    'slope',
    '(?:size of the )?angle between (?:the|a|its) (?:sloping|slant|triangular) (?:surface|face|side|height) and (?:the|its) base',
  ),
  measure('scale', '(?:linear )?scale factor'),
  [
    'scale factor from (?:[a-z]+ )?([A-Z]) to (?:[a-z]+ )?([A-Z])',
    (from, to) => ({ is: 'measure', word: `scale(${from}, ${to})` }),
  ],
  [
    '(?:length (?:of )?)?(?:the )?(?:diagonal |edge |line )?([A-Z])([A-Z])',
    (...ends) => ({ is: 'measure', word: `length(${ends.join(', ')})` }),
  ],
  [
    '(?:(?:size|measure) of )?(?:the )?(?:angle |m?∠)([A-Z])([A-Z])([A-Z])',
    (...corner) => ({ is: 'measure', word: `angle(${corner.join(', ')})` }),
  ],
  [
    '(?:size of the )?angle (?:between|that) (?:the )?(?:line |edge |diagonal )?([A-Z])([A-Z]) (?:and|makes with) the (?:base|plane|base plane) ([A-Z]{4})',
    (a, b, base) => [
      { is: 'measure', word: `baseAngle(${a}, ${b})` },
      { is: 'vertices', names: base },
    ],
  ],
  [
    '([rdhw])(?= ?=)',
    (letter) => ({ is: 'measure', word: { r: 'radius', d: 'diameter', h: 'height' }[letter] ?? 'width' }),
  ],
  after('height', 'tall|high|in height'),
  after('length', 'long|in length'),
  after('width', 'wide|in width'),
  after('depth', 'deep'),
  after('thickness', 'thick'),
  after('diameter', 'in diameter|across'),
  after('side', '(?:on|along) (?:each|a|every) (?:side|edge)'),
];

const CUT = '(?:removed|cut|carved|hollowed|scooped|drilled|bored)(?: out)?';

/** Formulas that an exam paper prints beside its question. */
const REMINDERS = {
  cylinder: String.raw`pi r\^2 ?h`,
  cone: String.raw`\(1/3\) ?pi r\^2 ?h`,
  sphere: String.raw`\(4/3\) ?pi r\^3`,
};

export const PHRASES: Phrase<Token>[] = [
  ...SOLIDS,
  ...MEASURES,
  [
    `${AMOUNT}|(${NUMBER})(?:°| degrees)`,
    (number, unit, degrees) => ({
      is: 'amount',
      ...(degrees ? { number: degrees, unit: '°', power: 0 } : amountOf(number, unit)),
    }),
  ],
  [
    `(?:(?:give|giving|express) (?:your|the) answer )?in (${UNIT})`,
    (unit) => ({ is: 'unit', isOfAll: false, ...unitIn(unit) }),
  ],
  [
    `all (?:measurements|lengths|dimensions)(?: in the diagram)? are (?:given )?in (${UNIT})`,
    (unit) => ({ is: 'unit', isOfAll: true, ...unitIn(unit) }),
  ],
  [
    `(twice|double|half)(?: as long as)?|(two|three|four|five|\\d+(?:\\.\\d+)?) times`,
    (word, count) => ({ is: 'times', factor: FACTORS[word ?? count] ?? count }),
  ],
  ['(?:in the ratio (?:of )?)?(\\d+) ?(?::|to) ?(\\d+)', (a, b) => ({ is: 'proportion', parts: [a, b] })],
  ['([A-Z]{4})[-.]?([A-Z]{4}|[A-Z])', (base, rest) => ({ is: 'vertices', names: base + rest })],
  [
    '(?:(square|rectangular) )?base ([A-Z]{4})',
    (shape, names) => [
      { is: 'vertices', names },
      ...(shape ? [{ is: 'face' as const, section: sectionIn(shape) ?? '' }] : []),
    ],
  ],
  [
    '([A-Z]) (?:is )?(?:directly |vertically )?above (?:([A-Z])(?:, the cent(?:er|re) of the base)?|the cent(?:er|re) of the base)',
    (upper, lower = '') => ({ is: 'above', upper, lower }),
  ],
  [
    'how (tall|high|long|wide|deep) is',
    (word) => [
      { is: 'ask' },
      { is: 'measure', word: { long: 'length', wide: 'width', deep: 'depth' }[word] ?? 'height' },
    ],
  ],
  [
    'how many lit(?:er|re)s(?: of water)? (?:does|can|will) (?:it|the (?:tank|container)) hold(?: when full)?',
    () => [{ is: 'ask' }, { is: 'measure', word: 'capacity' }, { is: 'unit', isOfAll: false, unit: 'L', power: 3 }],
  ],
  ...Object.entries(REMINDERS).map(
    ([word, formula]): Phrase<Token> => [
      `the volume of a ${word} is (?:given by )?V ?= ?${formula}`,
      () => solid(word),
    ],
  ),
  ['include the flat face'],
  mark('ask', ASKING),
  mark('stop', '[.?;]'),
  mark('by', 'by|x|\\*'),
  mark('both', 'both|each(?! side| edge)'),
  mark('same', 'same|common|equal(?= (?:radi|volume|height|diameter|surface))'),
  mark('ratio', 'ratio'),
  mark('to', 'to(?: that)?'),
  mark('similar', '(?:two )?(?:mathematically |geometrically )?similar(?: to)?'),
  mark('melted', 'melted (?:down )?and (?:recast|cast|made|formed|reshaped) (?:into|as)'),
  mark(
    'joined',
    '(?:consists|consisting|made|made up|composed|formed) (?:of|from)|(?:made|formed) by (?:joining|placing)|(?:joined|attached)(?: to)?',
  ),
  mark('on', '(?:sits |sitting |stands |standing |placed |mounted )?on(?: top of)?'),
  mark('under', '(?:topped|surmounted|capped) (?:by|with)|on top'),
  [
    '(?:a |two )?hemispheres? (?:on|at|attached to) (?:each end|both ends)|hemispherical ends',
    () => [solid('hemisphere'), { is: 'capped' }],
  ],
  mark('cutFrom', `${CUT} (?:from|of|out of)(?: the top of)?|(?:made|formed|constructed) by removing`),
  mark('cutThrough', `${CUT} (?:right |completely )?through(?: the (?:cent(?:er|re)|middle) of)?`),
  mark('less', CUT),
  mark('closed', 'closed'),
  mark('open', 'open[- ]top(?:ped)?|open at (?:the top|one end)|no (?:lid|top)|without a (?:lid|top)'),
  [
    '(?:is |are )?in the (?:shape|form) of|shaped like|from|as|two(?= (?:cubes|spheres|cones|cylinders|solids))|each(?= side| edge)|all(?= edges| sides)|right(?= square| rect)',
  ],
  [`${FACE} of(?= (?:an?|the|this) (?:[a-z-]+ ){0,2}(?:prism|pyramid) is an? )`],
  FILLERS,
];
