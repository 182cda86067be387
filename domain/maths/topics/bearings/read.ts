// Plain problems about bearings: where places lie from one another, or a journey of one or two legs.
import {
  AMOUNT,
  type Amount,
  ASKING,
  amountOf,
  FILLERS,
  NUMBER,
  need,
  type Phrase,
  reader,
  specOf,
  unitIn,
  type Wording,
} from '../../formulas/scan.js';
import type { FigureSpec } from '../../spec.js';

interface Stated {
  from?: string;
  to?: string;
  /** A number of degrees, or as in `S, E) = 40`. */
  way?: string;
  distance?: Amount;
}
/** In an ask, `<` is where a journey starts and `>` where it ends. */
type Token = ({ is: 'part' } & Stated) | { is: 'ask'; word: string; places: string[] } | { is: 'move' | 'stop' };

const POINTS = ['north', 'north-?east', 'east', 'south-?east', 'south', 'south-?west', 'west', 'north-?west'];
const PLACE =
  '(?:(?:a |the )?(?:point|town|port|village|city|lighthouse|ship|boat|buoy|airport|harbou?r|island|tower|station) )?([A-Z])(?! ?\\d+(?:\\.\\d+)? ?°)';
const VEHICLE = '(?:ship|boat|yacht|plane|aeroplane|airplane|aircraft|helicopter|hiker|walker|cyclist|drone)';
const MOVER = `(?:(?:the )?${VEHICLE}|it|he|she)`;
const START = '(?:the|its|his|her) (?:start(?:ing (?:point|position))?|original position)';
const END = `(?:(?:the|its|his|her) (?:final position|finish(?:ing point)?)|${MOVER}(?: now)?)`;
const EITHER = `(?:${PLACE}|(${START})|${END})`;
const BEARING = '(?:three[- ]figure |true )?bearing';
const DEGREES = '(\\d+(?:\\.\\d+)?) ?(?:°|degrees)';

const placed = (name: string | undefined, start: string | undefined): string => name ?? (start ? '<' : '>');
const part = (stated: Stated): Token => ({ is: 'part', ...stated });
const ask = (word: string, ...places: string[]): Token => ({ is: 'ask', word, places });

const PHRASES: Phrase<Token>[] = [
  [
    `${ASKING} the (compass |quadrant )?${BEARING} (of|from) ${EITHER} (from|to) ${EITHER}`,
    (compass, first, a, aStart, second, b, bStart) => {
      const places = [placed(a, aStart), placed(b, bStart)];
      need(first + second === 'offrom' || first + second === 'fromto');
      return ask(compass ? 'compassBearing' : 'bearing', ...(first === 'of' ? places.toReversed() : places));
    },
  ],
  [
    `(?:on what bearing must ${MOVER} (?:sail|fly|walk|travel) to (?:return|get back)(?: directly)? to) ${EITHER}`,
    (name, start) => ask('bearing', '>', placed(name, start)),
  ],
  [`${ASKING} the back bearing (?:of|for) (?=\\d)`, () => [ask('bearing', '>', '<'), { is: 'move' }]],
  [`${ASKING} the back bearing`, () => ask('bearing', '>', '<')],
  [
    `(?:${ASKING} the (?:direct |straight-line )?distance (?:of|from|between)|how far (?:away )?is) ${EITHER} (?:from|to|and) ${EITHER}`,
    (a, aStart, b, bStart) => ask('distance', placed(a, aStart), placed(b, bStart)),
  ],
  [
    `${ASKING} (?:its|his|her) (distance|bearing) from ${EITHER}`,
    (word, name, start) => ask(word, placed(name, start), '>'),
  ],
  [`${ASKING} (?:the (?:distance|length of) )?([A-Z])([A-Z])`, (...ends) => ask('distance', ...ends)],
  [`${ASKING} (?:the size of )?(?:the )?(?:angle |∠)([A-Z])([A-Z])([A-Z])`, (...corner) => ask('angle', ...corner)],
  [
    `how far (north|east|south|west) (?:of|from) ${EITHER} is ${EITHER}`,
    (wind, a, aStart, b, bStart) => ask(wind, placed(a, aStart), placed(b, bStart)),
  ],
  [
    `how far (north|east|south|west) (?:has|did) ${MOVER} (?:travel(?:l?ed)?|sail(?:ed)?|flown|fly|walk(?:ed)?)`,
    (wind) => ask(wind, '<', '>'),
  ],
  [`(?:write|convert|express|change) (?:the (?:compass |true )?bearing )?(?=[NS\\d])`, () => ({ is: 'move' })],
  [
    `(?:as|to|into) an? (?:(compass|quadrant) bearing|${BEARING})`,
    (compass) => ask(compass ? 'compassBearing' : 'bearing', '<', '>'),
  ],
  [`${BEARING} of ${PLACE} from ${PLACE}`, (to, from) => part({ from, to })],
  [
    `(?:${BEARING}|distance) from ${PLACE} to ${PLACE}|([A-Z])([A-Z])(?= =| is)`,
    (from, to, a, b) => part({ from: from ?? a, to: to ?? b }),
  ],
  [`${PLACE} (?:is|lies)`, (to) => part({ to })],
  [`(?:away )?(?:from|of|leaves|starts (?:at|from)) ${PLACE}`, (from) => part({ from })],
  [`to (?:reach )?${PLACE}`, (to) => part({ to })],
  [`${DEGREES}(?: ?T)?`, (degrees) => part({ way: String(Number(degrees)) })],
  [
    `([NS]) ?${DEGREES} ?([EW])`,
    (start, degrees, toward) => part({ way: `${start}, ${toward}) = ${Number(degrees)}` }),
  ],
  [
    `(?:due )?(${POINTS.toSorted((a, b) => b.length - a.length).join('|')})`,
    (point) => part({ way: String(45 * POINTS.findIndex((each) => new RegExp(`^${each}$`).test(point))) }),
  ],
  [AMOUNT, (number, unit) => part({ distance: amountOf(number, unit) })],
  [`(${NUMBER}) (?:miles?|mi)`, (number) => part({ distance: { ...amountOf(number), unit: 'mi' } })],
  ['sails|flies|walks|goes|travels|cycles|moves|continues|then|turns and|changes course and', () => ({ is: 'move' })],
  ['[.?;]', () => ({ is: 'stop' })],
  [`on an? (?:compass )?(?:${BEARING}|course|heading)|in the direction|for|a distance|a further|another|${MOVER}`],
  FILLERS,
];

function legsIn(tokens: Token[]): { legs: Stated[]; isJourney: boolean } {
  const legs: Stated[] = [{}];
  for (const token of tokens) {
    const leg = legs.at(-1) ?? {};
    const { is, ...stated } = token;
    const isRepeat = is === 'part' && Object.keys(stated).some((slot) => slot in leg);
    if (isRepeat || (is === 'move' && leg.way) || (is === 'stop' && (leg.way || leg.distance))) legs.push({});
    if (is === 'part') Object.assign(legs.at(-1) ?? {}, stated);
  }
  return { legs: legs.filter((leg) => Object.keys(leg).length > 0), isJourney: tokens.some(({ is }) => is === 'move') };
}

function specFrom(tokens: Token[], wording: Wording): FigureSpec {
  const { legs, isJourney } = legsIn(tokens);
  const movers = wording.text.match(new RegExp(`\\b(?:another )?${VEHICLE}\\b`, 'g'));
  const introduced = wording.text.match(new RegExp(`\\ban? ${VEHICLE}\\b`, 'g')) ?? [];
  need(!isJourney || (new Set(movers).size <= 1 && introduced.length <= 1));
  const [asked, another] = tokens.filter((token) => token.is === 'ask');
  const spare = [...'ABCPQRXYZ'].filter((name) => !new RegExp(`\\b[A-Z]*${name}[A-Z]*\\b`).test(wording.text));
  for (const [index, leg] of legs.entries()) {
    leg.from ??= need(isJourney && !!leg.way) && (legs[index - 1]?.to ?? spare.shift());
    leg.to ??= need(isJourney && !!leg.way) && (legs[index + 1]?.from ?? spare.shift());
  }
  const names = [...new Set(legs.flatMap(({ from = '', to = '' }) => [from, to]))];
  const units = new Set(
    legs.flatMap(({ distance }) => (distance ? [need((distance.power ?? 1) === 1) && distance.unit] : [])),
  );
  const [unit] = units;
  need(!another && names.length <= 3 && units.size <= 1 && !wording.pi);
  const { word, places } = need(asked);
  need(
    !wording.nearest ||
      (/earing|angle/.test(word)
        ? /^deg/.test(wording.nearest)
        : (unitIn(wording.nearest).unit ?? wording.nearest.slice(0, 2)) === unit),
  );
  const ends: Record<string, string | undefined> =
    isJourney || legs.length === 1 ? { '<': legs[0]?.from, '>': legs.at(-1)?.to } : {};
  const facts = legs.flatMap(({ from, to, way, distance }) => [
    ...(way ? [way.includes('=') ? `compassBearing(${from}, ${to}, ${way}` : `bearing(${from}, ${to}) = ${way}`] : []),
    ...(distance ? [`distance(${from}, ${to}) = ${distance.number}`] : []),
  ]);
  const named = places.map((place) => need(names.find((name) => name === (ends[place] ?? place))));
  return specOf(wording, [`places(${names.toSorted().join(', ')})`], facts, `${word}(${named.join(', ')})`, unit);
}

export const readBearings = reader(PHRASES, specFrom);
