// What a model is told of plane geometry besides its words, and when.
import type { Example } from '../../../topic.js';

export const RULES = [
  "Points are capital letters (A, P1, B'); using one declares it, and different names are different points. Unknowns are lower-case; declare each.",
  "A LINE is a segment, ray or line. An OUTLINE is a polygon, circle or sector, and a REGION may be sums and differences of them. A TRIANGLE is a polygon. An arc's points are on its circle.",
  'A fact may compare two expressions with =, <, <=, >, >= or !=. The ask may be any expression of measures and unknowns.',
];

const quoted = (fact: string, quote: string) => ({ fact, source: 'text' as const, quote });

export const EXAMPLES: Example[] = [
  {
    problem: 'PA touches circle O at A, and PO meets the circle at B. If PA = 12 cm and PB = 8 cm, find the radius.',
    spec: {
      objects: ['circle(O)', 'segment(P, A)', 'segment(P, O)', 'segment(O, A)'],
      constraints: [
        quoted('tangent(line(P, A), circle(O), A)', 'PA touches circle O at A'),
        quoted('intersection(B, segment(P, O), circle(O))', 'PO meets the circle at B'),
        quoted('length(P, A) = 12', 'PA = 12 cm'),
        quoted('length(P, B) = 8', 'PB = 8 cm'),
      ],
      ask: 'radius(circle(O))',
      unit: 'cm',
    },
    key: '5 cm',
  },
  {
    problem: 'A 10 m ladder leans on a vertical wall with its foot 6 m from the wall. How high does it reach?',
    spec: {
      objects: ['polygon(A, B, C)'],
      constraints: [
        quoted('angle(A, C, B) = 90', 'vertical wall'),
        quoted('length(A, B) = 10', '10 m ladder'),
        quoted('length(B, C) = 6', 'foot 6 m from the wall'),
      ],
      ask: 'length(A, C)',
      unit: 'm',
    },
    key: '8 m',
  },
];

const WORDS = new RegExp(
  [
    'angle|angular|gon\\b|gonal|lateral|circ|square|rhomb|trapez|parallel|perpendic|kite|sector|\\barc|chord|tangent|secant',
    'radi(us|i)|diameter|area|perimeter|hypotenuse|\\b(leg|side|line|ray)s?\\b|vert(ex|ic)|point|segment|degree|bisect',
    'similar|congruent|supplement|complement|length|\\b(long|high|tall|far\\b|sin|cos|tan)|wid[te]|height|distance',
    'slope|gradient|co-?ordinate|shadow|ladder|north|south|\\beast|west|figure|diagram',
    // Unknowns alone: "If 2x + 3 = 11, find 3x".
    '\\b(if|given|when)\\b[^=]{0,80}=|=.{0,80}\\b(find|what)\\b',
  ].join('|'),
  'i',
);
/** Its signs, a name such as AB, or a point with its coordinates. */
const SYMBOLS = /[∠∡△Δ∆⊙∥⊥°≅∼]|[A-Z] ?[A-Z(]/;

export const concerns = (text: string): boolean => SYMBOLS.test(text) || WORDS.test(text);
