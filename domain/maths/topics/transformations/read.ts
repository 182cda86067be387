// Plain problems that move points or a shape on a grid.
import { ASKING, FILLERS, need, type Phrase, reader, specOf, type Wording } from '../../formulas/scan.js';
import type { FigureSpec } from '../../spec.js';

/** What a problem says of one transformation, a phrase at a time. */
interface Move {
  kind?: string;
  across?: string;
  up?: string;
  line?: string;
  size?: string;
  sense?: string;
  center?: string;
}
type Token =
  | ({ is: 'move' } & Move)
  | { is: 'point'; name: string | undefined; at: string }
  | { is: 'name' | 'figure'; name: string }
  | { is: 'ask' | 'single' | 'image' | 'original' | 'then' | 'after' | 'onto' | 'stop' };

const NUMBER = String.raw`[-+]? ?(?:\d+/\d+|\(-?\d+/\d+\)|\d+(?:\.\d+)?)`;
const PAIR = String.raw`\( ?(${NUMBER}), ?(${NUMBER}) ?\)`;
const NAME = `[A-Z]['″"]*`;
const ORIGIN = String.raw`(?:the )?origin(?:,? (?:O|\(0, ?0\)))?|O`;
const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
const COUNT = String.raw`(\d+(?:\.\d+)?|${COUNTS.join('|')})(?: (?:units?|squares?|spaces?))?`;
const WAY = '(?:to the )?(left|right|up|down)(?:wards?)?';

const move = (kind: string | undefined, more: Move = {}): Token => ({ is: 'move', ...(kind && { kind }), ...more });
const mark = (
  is: 'ask' | 'single' | 'image' | 'original' | 'then' | 'after' | 'onto' | 'stop',
  pattern: string,
): Phrase<Token> => [pattern, () => ({ is })];
const primes = (name: string): string => name.replace(/[″"]/g, "''");

function shift(count: string, way: string): Token {
  const size = `${/left|down/.test(way) ? '-' : ''}${COUNTS.indexOf(count) + 1 || count}`;
  return move('translate', /left|right/.test(way) ? { across: size } : { up: size });
}

const PHRASES: Phrase<Token>[] = [
  [
    `(?:(${NAME}) ?(?:= |is (?:at )?|at |has coordinates )?)?${PAIR}`,
    (name, x, y) => ({ is: 'point', name: name && primes(name), at: `${x}, ${y}` }),
  ],
  [`△?((?:${NAME}){2,6})`, (name) => ({ is: 'figure', name: primes(name) })],
  [`(${NAME})`, (name) => ({ is: 'name', name: primes(name) })],
  ['translat(?:ed?|ion|ing)|moved|shifted', () => move('translate')],
  ['reflect(?:ed|ion|ing)?', () => move('reflect')],
  ['rotat(?:ed?|ion|ing)', () => move('rotate')],
  ['enlarge(?:d|ment)?|dilat(?:ed?|ion|ing)', () => move('enlarge')],
  [`${COUNT} ${WAY}`, shift],
  [`${WAY} (?:by )?${COUNT}`, (way, count) => shift(count, way)],
  [
    `(?:(?:by|along|through) (?:the )?|(?:column |translation )?vector (?:of )?)+[(<⟨[] ?(${NUMBER}), ?(${NUMBER}) ?[)>⟩\\]]`,
    (across, up) => move('translate', { across, up }),
  ],
  [
    String.raw`(?:(?:by|along|through) (?:the )?|(?:column |translation )?vector (?:of )?)+\\begin\{[pb]matrix\} ?(${NUMBER}) (${NUMBER}) ?\\end\{[pb]matrix\}`,
    (across, up) => move('translate', { across, up }),
  ],
  [
    String.raw`(?:rule )?\(x, ?y\) ?(?:→|->|\\to|\\rightarrow|↦) ?\(x(?: ?(${NUMBER}))?, ?y(?: ?(${NUMBER}))?\)`,
    (across = '0', up = '0') => move('translate', { across, up }),
  ],
  [
    '(?:in|over|across|about) the ([xy])[- ]axis',
    (axis) => move('reflect', { line: axis === 'x' ? 'y = 0' : 'x = 0' }),
  ],
  [
    `(?:in|over|across|about) (?:the )?(?:mirror )?(?:line )?(?:with equation )?([xy]) ?= ?(-?x(?: ?[-+] ?\\d+)?|${NUMBER})`,
    (left, right) => move('reflect', { line: `${left} = ${right}` }),
  ],
  ['(?:by |through )?(90|180|270) ?(?:°|-?degrees?)', (size) => move('rotate', { size })],
  ['(quarter|half)[- ]turn', (part) => move('rotate', { size: part === 'half' ? '180' : '90' })],
  [
    '(?:in an? )?(counter-?|anti-?)?clockwise(?: direction)?',
    (against) => move('rotate', { sense: against ? '' : '-' }),
  ],
  [`(?:by )?(?:a )?(?:scale )?factor (?:of )?(?:k ?= ?)?(${NUMBER})`, (size) => move('enlarge', { size })],
  [
    `(?:about|around|from|with respect to|cent(?:er|re)(?:e?d)?(?: of (?:rotation|enlargement|dilation))?(?: at| on| is)?) (?:the )?(?:point |cent(?:er|re) )?(?:${PAIR}|${ORIGIN})`,
    (x = '0', y = '0') => move(undefined, { center: `${x}, ${y}` }),
  ],
  mark(
    'single',
    '(?:describe(?: fully)?|fully describe|find|which|what) (?:the |a )?single transformation(?: that| which)?(?: is equivalent(?: to this)?| has the same effect)?',
  ),
  mark('ask', `${ASKING}|give|where is`),
  mark('image', '(?:final )?images?|new|resulting'),
  mark('original', 'original|pre-?image'),
  mark('then', 'then|followed by'),
  mark('after', 'after|under'),
  mark('onto', '(?:maps|mapped|takes)|(?:on)?to|to (?:give|get|form)'),
  mark('stop', '[.?;]'),
  [
    'co-?ordinates|points?|vertex|vertices|endpoints|triangle|quadrilateral|rectangle|square|parallelogram|pentagon|hexagon|(?:line )?segment|undergoes|transformations?|first|at|by|using|being',
  ],
  FILLERS,
];

function factOf({ kind, across, up, line, size, sense, center }: Move): string {
  if (kind === 'translate') return need(!!(across ?? up) && !center) && `translate(${across ?? 0}, ${up ?? 0})`;
  if (kind === 'reflect') return need(!center) && `reflect(${need(line)})`;
  // Books differ on which way a bare "90°" turns, and on where a dilation with no center has it.
  return `${need(kind)}(${kind === 'rotate' && size !== '180' ? need(sense) : ''}${need(size)}, ${need(center)})`;
}

function movesIn(tokens: Token[]): string[] {
  const moves: Move[] = [{}];
  const isSaid = (each: Move): boolean => Object.keys(each).length > 1 || !!each.center;
  let lastAfter = Number.POSITIVE_INFINITY;
  for (const token of tokens) {
    const current = moves.at(-1) ?? {};
    if (token.is === 'after' && moves.some(isSaid)) lastAfter = Math.min(lastAfter, moves.push({}) - 1);
    if (token.is === 'then' && isSaid(current)) moves.push({});
    if (token.is !== 'move') continue;
    const { is, kind, ...more } = token;
    if ((kind && current.kind && kind !== current.kind) || Object.keys(more).some((slot) => slot in current))
      moves.push({});
    Object.assign(moves.at(-1) ?? {}, more, kind && { kind });
  }
  // "Reflected after a rotation" names them in the other order. A bare "the rotation" only points back.
  need(
    !moves.slice(lastAfter).some(isSaid) &&
      moves.every((each) => !each.kind || moves.some((other) => isSaid(other) && other.kind === each.kind)),
  );
  return moves.filter(isSaid).map(factOf);
}

function specFrom(tokens: Token[], wording: Wording): FigureSpec {
  need(!wording.pi && Object.keys(wording.rounding).length === 0);
  const moves = movesIn(tokens);
  const start = tokens.findIndex(({ is }) => is === 'ask' || is === 'single');
  const end = tokens.findIndex(({ is }, index) => index > start && is === 'stop');
  const question = start < 0 ? [] : tokens.slice(start, end < 0 ? undefined : end);
  const has = (is: Token['is']): boolean => question.some((token) => token.is === is);
  need(
    tokens.filter(({ is }) => is === 'ask' || is === 'single').length === 1 ||
      /^(?:reflect|rotate|translate|enlarge|dilate) [^.]*(?:\.\d[^.]*)*\.?$/.test(wording.text),
  );
  const points = tokens.filter((token) => token.is === 'point');
  const letters = [
    ...new Set(
      tokens.flatMap((token) =>
        token.is === 'figure' || token.is === 'name' || token.is === 'point' ? (token.name?.match(/[A-Z]/g) ?? []) : [],
      ),
    ),
  ];
  // A point with no name must be the one that is moved, and not its image.
  const isBare = points.some(({ name }) => !name);
  need(
    !isBare ||
      (points.length === 1 &&
        letters.length <= 1 &&
        !tokens
          .slice(0, tokens.indexOf(need(points[0])))
          .some(
            (token, index) =>
              token.is === 'onto' ||
              (token.is === 'image' && (start < 0 || index < start)) ||
              (token.is === 'move' && index > 0),
          )),
  );
  need(!/\bwhose image\b|\bimage\b[^.]*\bis (?:at |the point )?[A-Z]?\(/.test(wording.text));
  // A second transformation that names a point of its own may not be meant for the first.
  const moving = tokens.slice(
    tokens.findIndex(({ is }) => is === 'move'),
    tokens.findLastIndex(({ is }) => is === 'move'),
  );
  need(moves.length < 2 || letters.length < 2 || !moving.some(({ is }) => is === 'name' || is === 'point'));
  const names = letters.length > 0 ? letters : ['P'];
  const placed = points.map(({ name = need(names[0]), at }) => ({ name, at }));
  const depth = (name: string): number => name.length - name.replaceAll("'", '').length;
  // After two transformations, A′ is the point in between.
  need(placed.every(({ name }) => [0, Math.max(1, moves.length)].includes(depth(name))));
  const facts = [...placed.map(({ name, at }) => `at(${name.replace(/'+/, "'")}, ${at})`), ...moves];
  const objects = [`preimage(${names.join(', ')})`];
  if (has('single'))
    return specOf(
      wording,
      objects,
      facts,
      need(
        !question.some(
          (token, index) =>
            token.is === 'figure' &&
            depth(token.name) > 0 &&
            !question.slice(0, index).some(({ is }) => is === 'figure'),
        ),
      ) && 'single()',
    );
  const named = question.flatMap((token) =>
    token.is === 'name' || token.is === 'figure'
      ? (token.name.match(/[A-Z]'*/g) ?? [])
      : token.is === 'point' && token.name
        ? token.name
        : [],
  );
  const isBackward = placed.every(({ name }) => depth(name) > 0);
  const wanted = named.filter((name) => (isBackward ? depth(name) === 0 : depth(name) > 0));
  need(wanted.every((name) => isBackward || depth(name) === moves.length) && moves.length > 0);
  need(
    isBackward
      ? (wanted.length > 0 || has('original')) && !has('image')
      : !has('original') && (start < 0 || wanted.length > 0 || has('image') || has('after')),
  );
  const asked = [
    ...new Set((wanted.length > 0 ? wanted : named.length > 0 ? named : names).map((name) => name.charAt(0))),
  ];
  need(asked.every((name) => placed.some((point) => point.name.startsWith(name))));
  return specOf(wording, objects, facts, `${isBackward ? 'original' : 'image'}(${asked.join(', ')})`);
}

export const readTransformation = reader(PHRASES, specFrom);
