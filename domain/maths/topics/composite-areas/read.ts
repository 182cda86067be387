// Plain problems about a shape with another added, cut out or laid round it.
import {
  AMOUNT,
  type Amount,
  ASKING,
  amountOf,
  commonUnit,
  FILLERS,
  inUnit,
  need,
  type Phrase,
  reader,
  specOf,
  unitIn,
  type Wording,
} from '../../formulas/scan.js';
import type { FigureSpec } from '../../spec.js';
import { SHAPES } from './shapes.js';

/** A shape's kind, `border`, `ring` or `whole`. */
interface Thing {
  is: 'thing';
  kind: string;
  /** As in "inner", or the name of a garden or a pond. */
  which?: string;
  /** Whether the problem points back to it. */
  isKnown?: boolean;
  count?: number;
}
type Token =
  | Thing
  | { is: 'measure' | 'after' | 'way'; word: string }
  | ({ is: 'amount' } & Amount)
  | { is: 'ask' | 'by' | 'stop' };

const NOUNS = 'rectangle|square|semi-?circle|quarter[- ]circle|circle|triangle|trapezoid|trapezium';
const PLOTS =
  'garden|lawn|pond|pool|swimming pool|field|park|picture|photograph|photo|flower ?bed|sheet|card|plate|hole';
const CUT = '(?:cut out|cut|removed|taken|punched)';
const COUNTS: Record<string, number> = { two: 2, three: 3, four: 4 };
const FIRST = /^(?:outer|large|larger|first)$/;

const kindOf = (noun: string): string =>
  noun
    .replace(/^semi.*/, 'semicircle')
    .replace(/^quarter.*/, 'quarterCircle')
    .replace('trapezium', 'trapezoid')
    .replace(/gular$/, 'gle')
    .replace(/^circular/, 'circle');
const way = (word: string, pattern: string): Phrase<Token> => [pattern, () => ({ is: 'way', word })];
const whole: Thing = { is: 'thing', kind: 'whole' };

const PHRASES: Phrase<Token>[] = [
  [
    `(the |each )?(?:(two|three|four) (?:equal |identical |congruent )?)?(?:(outer|inner|larger?|smaller|small|first|second) )?(${NOUNS})s?`,
    (the, count, which, noun) => ({ is: 'thing', kind: kindOf(noun), which, isKnown: !!the, count: COUNTS[count] }),
  ],
  [
    `(rectangular|square|circular|triangular) (${PLOTS})`,
    (adjective, which) => ({ is: 'thing', kind: kindOf(adjective), which }),
  ],
  [`the remaining (?:${PLOTS})`, () => whole],
  [`the (${PLOTS})`, (which) => ({ is: 'thing', kind: '', which, isKnown: true })],
  ['(?:uniform )?(?:border|path|pathway|walkway|frame|margin)', () => ({ is: 'thing', kind: 'border' })],
  [
    '(?:circular )?ring(?: between them)?|annulus|washer|(?:region )?(?:between )?two concentric circles',
    () => ({ is: 'thing', kind: 'ring' }),
  ],
  [
    '(?:remaining |shaded |composite |compound |resulting |whole |L-shaped )?(?:figure|shape|region|part)(?: that remains| that is left| left)?|L-shape|that remains|that is left|remaining|left(?: over)?|shaded',
    () => whole,
  ],
  [
    `between the (?:two shapes|(?:${NOUNS}) and the (?:${NOUNS}))|inside the (?:${NOUNS}) (?:but|and) outside the (?:${NOUNS})`,
    () => whole,
  ],
  [
    '(?:(outer|inner|external|internal) )?(radius|radii|diameter)',
    (which, word) => ({
      is: 'measure',
      word: `${which ? (/^(?:out|ext)/.test(which) ? 'outer ' : 'inner ') : ''}${word.replace('radii', 'radius')}`,
    }),
  ],
  ['(?:total )?(length|width|base|top|height|area|perimeter)', (word) => ({ is: 'measure', word })],
  ['sides?(?: of)?(?: length)?', () => ({ is: 'measure', word: 'side' })],
  ['(long|wide)', (word) => ({ is: 'after', word: word === 'long' ? 'length' : 'width' })],
  [AMOUNT, (number, unit) => ({ is: 'amount', ...amountOf(number, unit) })],
  ['by|x|\\*', () => ({ is: 'by' })],
  way(
    'from',
    `${CUT} (?:from|of|in)(?: the (?:cent(?:er|re)|middle) of)?|(?:made|formed) by (?:cutting|removing)|(?:drawn |lies )?inside`,
  ),
  way('less', CUT),
  way('corner', `(?:${CUT} )?from (?:one|a|the|its|each) corners?(?: of)?`),
  way('inscribed', 'inscribed in'),
  way(
    'attached',
    'attached(?: to)?|joined(?: to)?|(?:consists|made|made up|composed|formed) (?:of|from)|topped (?:by|with)|on top(?: of)?',
  ),
  [
    '(?:attached |joined )?(?:on|to|at|along) (one|each|both|a)(?: of (?:its|the))?(?: (short|long)(?:er)?)? (ends?|sides?)(?: of)?',
    (count, size, part) => ({
      is: 'way',
      word: `attached ${/each|both/.test(count) ? 'both' : 'one'} ${size ?? (part.startsWith('end') ? 'short' : '')}`,
    }),
  ],
  way('around', 'surrounds|surrounded by|(?:runs |goes |built |laid )?(?:all )?a?round(?: the outside of| it)?'),
  way('within', '(?:runs |goes )?(?:a?round the )?inside(?: edge)? of|inside the edge of'),
  [ASKING, () => ({ is: 'ask' })],
  ['[.?;]', () => ({ is: 'stop' })],
  ['from|uniform|dimensions'],
  FILLERS,
];

type Reference = { word: string; of: Thing };

function clausesOf(tokens: Token[]) {
  const things: Thing[] = [];
  const givens: (Reference & { value: Amount | Reference })[] = [];
  const ways: string[] = [];
  let subject: Thing | undefined;
  let ask: Reference | undefined;
  let namedByAsk: Thing | undefined;
  const take = <Is extends Token['is']>(is: Is) =>
    tokens[0]?.is === is ? (tokens.shift() as Token & { is: Is }) : undefined;
  const mention = (thing: Thing | undefined): Thing | undefined => {
    if (!thing) return undefined;
    const alike = things.filter(({ kind, which }) =>
      thing.kind ? kind === thing.kind : which?.endsWith(thing.which ?? ''),
    );
    const byOrder =
      thing.which && /^(?:first|second)$/.test(thing.which) ? alike[thing.which === 'first' ? 0 : 1] : undefined;
    const known = byOrder ?? alike.filter(({ which }) => !thing.which || !thing.kind || which === thing.which);
    const [only, another] = [known].flat();
    const isNew = thing.kind in SHAPES ? !thing.isKnown || !only : !only;
    if (isNew && thing !== whole) things.push(need(!!thing.kind && thing));
    subject = isNew ? thing : need(!another && only);
    return subject;
  };
  const reference = (): Reference => {
    const before = take('thing');
    const { word } = need(take('measure'));
    const of = mention(before === whole ? whole : take('thing'));
    return { word, of: of ?? subject ?? whole };
  };
  while (tokens.length > 0) {
    const [first, second] = tokens;
    if (first?.is === 'way') ways.push(need(take('way')).word);
    else if (take('stop')) subject = things.length === 1 ? things[0] : undefined;
    else if (take('ask')) {
      subject = undefined;
      const isFirst = things.length === 0;
      const { word, of } = need(!ask) && reference();
      const isOfShape = /area|perimeter/.test(word) && of.kind in SHAPES;
      ask = { word, of: isOfShape ? need(isFirst && whole) : of };
      if (isOfShape) namedByAsk = of;
    } else if (first?.is === 'thing') mention(take('thing'));
    else if (first?.is === 'measure') {
      const left = reference();
      const value = take('amount') ?? reference();
      const other = /^(?:radius|diameter)$/.test(left.word) && left.of.kind === 'ring' ? take('amount') : undefined;
      givens.push({ ...left, value }, ...(other ? [{ ...left, value: other }] : []));
    } else if (second?.is === 'by') {
      const [a, , b] = [need(take('amount')), take('by'), need(take('amount'))];
      const of = need(
        subject?.kind === 'rectangle' && !givens.some((given) => given.of === subject)
          ? subject
          : mention(take('thing')),
      );
      givens.push({ word: 'length', of, value: { ...b, ...a } }, { word: 'width', of, value: b });
    } else {
      const [value, { word }] = [need(take('amount')), need(take('after'))];
      const isAhead = tokens[0]?.is === 'thing' && tokens[0].kind === 'border';
      givens.push({ word, value, of: need(isAhead ? mention(take('thing')) : subject) });
    }
  }
  return { things, givens, ways, ask: need(ask), namedByAsk };
}

function specFrom(tokens: Token[], wording: Wording): FigureSpec {
  const { things, givens, ways, ask, namedByAsk } = clausesOf(tokens);
  const has = (word: string): boolean => ways.some((each) => each.startsWith(word));
  const shapes = things.filter(({ kind }) => kind in SHAPES);
  const [ring, border] = ['ring', 'border'].map((kind) => things.find((thing) => thing.kind === kind));
  need(ring ? things.length === 1 && ways.length === 0 : shapes.length === (border ? 1 : 2) && ways.length > 0);
  const isCut = has('from') || has('less') || has('corner') || has('inscribed');
  need(border ? ways.length === 1 && (has('around') || has('within')) : !has('around') && !has('within'));
  const isBox = ({ kind }: Thing): boolean => /^(?:rectangle|square)$/.test(kind);
  const cornerFollows = has('corner') && !has('from') && /corners?(?! of)\b/.test(wording.text);
  const isMainFirst =
    FIRST.test(shapes[0]?.which ?? '') ||
    (isCut ? has('less') || cornerFollows : !shapes[1] || isBox(need(shapes[0])) || !isBox(shapes[1]));
  const [main, other] = ring
    ? [
        { ...ring, kind: 'circle' },
        { ...ring, kind: 'circle' },
      ]
    : isMainFirst
      ? shapes
      : shapes.toReversed();
  const radii = givens.flatMap(({ word, value }) =>
    /^(?:radius|diameter)$/.test(word) && 'number' in value ? Number(value.number) : [],
  );
  const termOf = ({ word, of }: Reference, value?: Amount | Reference): string => {
    const [measure = '', side] = word.split(' ').toReversed();
    if (ring && /radius|diameter/.test(measure)) {
      const isOuter = side
        ? side === 'outer'
        : need(radii.length === 2 && !!value && 'number' in value && value).number === String(Math.max(...radii));
      return `${measure}(${isOuter ? 'A' : 'B'})`;
    }
    const name = of === main ? 'A' : of === other ? 'B' : 'T';
    const own =
      of.kind === 'rectangle' && measure === 'height'
        ? 'width'
        : of.kind === 'square' && /length|width/.test(measure)
          ? 'side'
          : measure;
    need(
      !side &&
        (name === 'T'
          ? /area|perimeter/.test(own) || (own === 'width' && !!border)
          : !!SHAPES[of.kind]?.measures.some((each) => each === own)),
    );
    return `${own}(${name})`;
  };
  const unit = commonUnit(
    givens.flatMap(({ value }) => ('number' in value ? value : [])),
    undefined,
  );
  need(!wording.nearest || unitIn(wording.nearest).unit === unit);
  const facts = givens.map((given) => {
    const { value, word } = given;
    return `${termOf(given, value)} = ${'number' in value ? need((value.power ?? (word === 'area' ? 2 : 1)) === (word === 'area' ? 2 : 1) && inUnit(value, unit)) : termOf(value)}`;
  });
  const { kind } = need(main);
  const join = SHAPES[other?.kind ?? '']?.join;
  if (has('inscribed')) facts.push(need(kind === 'square' && other?.kind === 'circle') && 'diameter(B) = side(A)');
  const [, count, size] = ways.find((each) => each.startsWith('attached '))?.split(' ') ?? [];
  if (!isCut && !ring && !border && !facts.some((fact) => /(?:radius|diameter|base|length|side)\(B\)/.test(fact))) {
    const sides = givens
      .filter(({ of }) => of === main)
      .toSorted((a, b) =>
        'number' in a.value && 'number' in b.value ? +a.value.number - +b.value.number : Number.NaN,
      );
    const isPlain = new Set(sides.map(({ value }) => 'number' in value && +value.number > 0 && value.unit)).size === 1;
    facts.push(
      `${join}(B) = ${kind === 'square' ? 'side(A)' : termOf(need(isPlain && sides.length === 2 && !!size && sides[size === 'short' ? 0 : 1]))}`,
    );
  }
  const copies =
    other?.count ??
    (count === 'both'
      ? kind === 'square' && !size
        ? 4
        : need(!!size) && 2
      : /each corner/.test(wording.text)
        ? 4
        : 1);
  const made = border
    ? `${has('within') ? 'innerBorder' : 'border'}(T, A)`
    : `${has('corner') ? 'notched' : isCut || ring ? 'cutOut' : 'attached'}(T, A${', B'.repeat(copies)})`;
  // Beside a border, "the total area" takes in what it surrounds. Two rectangles could meet along any length.
  need(!border || [ask, ...givens].every(({ of }) => of !== whole));
  need(ask.word !== 'perimeter' || isCut || other?.kind !== 'rectangle');
  // "The area of a rectangle with a hole cut out" is that of the figure; that of "a circle inscribed in a square" is not.
  need(!namedByAsk || (namedByAsk === main && /\b(?:with|topped)\b/.test(wording.text)));
  need(!/inscribed|inside/.test(wording.text) || !!border || /between|outside|remain|left/.test(wording.text));
  const asked = termOf(ask);
  return specOf(wording, [`flat(A, ${kind})`, ...(other ? [`flat(B, ${other.kind})`] : []), made], facts, asked, unit);
}

export const readComposite = reader(PHRASES, specFrom);
