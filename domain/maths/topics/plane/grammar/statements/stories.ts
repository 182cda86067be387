// The stock stories, each of which is a right triangle: a ladder, a shadow, a sighting, a walk round a corner, a ramp.

import type { Point } from '../../../../picture/vector.js';
import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import {
  after,
  either,
  listOf,
  maybe,
  nothingMore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  saidBefore,
  words,
} from '../phrase.js';
import { value } from '../phrases/arithmetic.js';
import { equate } from '../quantity.js';
import { call, hiddenPoint, makeOnce, type Scene, state, theOnly } from '../scene.js';
import { ask, FIND } from './questions.js';
import { someone } from './shapes.js';

type Piece = 'slant' | 'rise' | 'run' | 'ground angle' | 'top angle';

/** A measure of the triangle that `thing` makes with the ground. */
function piece(scene: Scene, thing: string, name: Piece): Quantity {
  const [far = '', top = '', foot = ''] = makeOnce(scene, `story ${thing}`, () => {
    const corners = [hiddenPoint(scene), hiddenPoint(scene), hiddenPoint(scene)] as const;
    scene.objects.add(call('polygon', ...corners));
    state(scene, `${call('angle', corners[0], corners[2], corners[1])} = 90`);
    const left = scene.sketch.size;
    scene.sketch
      .set(corners[0], [left, 0])
      .set(corners[1], [left + 1, 1])
      .set(corners[2], [left + 1, 0]);
    return [...corners];
  });
  if (name === 'ground angle') return { text: call('angle', top, far, foot), dimension: 'angle' };
  if (name === 'top angle') return { text: call('angle', far, top, foot), dimension: 'angle' };
  return {
    text: call('length', ...{ slant: [far, top], rise: [top, foot], run: [far, foot] }[name]),
    dimension: 'length',
  };
}

const things = (scene: Scene): string[] => [...scene.made.keys()].flatMap((key) => /^story (.*)/.exec(key)?.[1] ?? []);
const known = (scene: Scene, thing: string): string =>
  things(scene).includes(thing) ? thing : decline(`there is no ${thing} yet`);

function give(scene: Scene, thing: string, name: Piece, amount: Quantity | undefined): void {
  const measure = piece(scene, thing, name);
  if (amount) equate(scene, measure, amount);
}

const WALL = '(a|the) [vertical] (wall|building|house|side of a (building|house))';
const FROM_WALL = `[away] from [the (base|foot|bottom) of] ${WALL}`;
const FOOT = '(its|the) (foot|base|bottom) [of the ladder]';
const TOP = '((its|the) top [of the ladder]|it|the ladder)';
const UP = '(up [the (wall|building)]|above the ground|high [on the wall]|off the ground)';
const REACH = '(reach|reaches|reaching|(touches|touch) the wall) [a (height of|point|window)|at a height of]';
const WITH_GROUND = 'with the [level] (ground|floor|horizontal)';

const ladderDetail = either<[Piece, Quantity]>(
  phrase`${words(`[with] ${FOOT} [is] [placed]`)} ${value} ${words(FROM_WALL)}`((_, __, amount) => ['run', amount]),
  phrase`${words(`([${TOP}] ${REACH}|[with] (its|the) top [of the ladder] [is])`)} ${value} ${words(`[${UP}]`)}`(
    (_, __, amount) => ['rise', amount],
  ),
  phrase`[it|the ladder] makes|making|forms|forming|at (a|an) [angle of] ${value} [angle] ${words(WITH_GROUND)}`(
    (_, amount) => ['ground angle', amount],
  ),
  phrase`[it|the ladder] makes|making|forms|forming (a|an) [angle of] ${value} [angle] with the wall`((_, amount) => [
    'top angle',
    amount,
  ]),
  phrase`the ladder is ${value} long`((_, amount) => ['slant', amount]),
);
const ladderDetails = listOf(ladderDetail, 1, words('[,] [and]'));
const ladderLength = either(
  phrase`a|an ${optional(value)} [long|- long] ladder`((_, amount) => amount),
  phrase`a ladder [,] [that is|which is|of length] ${value} [long|in length] [,]`((_, amount) => amount),
);
const ladderQuestion = oneOf({
  rise: `(how (high|far up) [up] [[on] the (wall|building)] (does|will) ${TOP} reach [up the wall]|how (high|far)
    above the ground is the top [of the ladder]|${FIND} the height (reached by the ladder|(that|which) the ladder
    reaches|the ladder reaches [on the wall]))`,
  run: `(how far ${FROM_WALL} is ${FOOT}|how far is ${FOOT} ${FROM_WALL}|${FIND} the distance (from|between) ${FOOT}
    (to|and) the wall)`,
  slant: `(how long is the ladder|${FIND} the length of the ladder)`,
  'ground angle': `(what angle does (it|the ladder) make ${WITH_GROUND}|${FIND} the angle ([that] (it|the ladder)
    makes ${WITH_GROUND}|between the ladder and the ground))`,
});

const UPRIGHTS =
  'tree pole flagpole building tower post lamppost statue stick person man woman boy girl student cliff lighthouse monument mast'.split(
    ' ',
  );
const upright = after('[vertical|nearby|tall]', oneOf(Object.fromEntries(UPRIGHTS.map((name) => [name, name]))));
const sizedUpright = either(
  phrase`a|an|the ${optional(value)} [tall|high|- tall|- high] ${upright}`((_, height, thing) => ({ height, thing })),
  phrase`a|an ${upright} [that is|who is|which is|of height] ${value} [tall|high]`((_, thing, height) => ({
    height,
    thing,
  })),
);
const shadow = either(
  phrase`a|an ${optional(value)} [long] shadow`((_, length) => length),
  phrase`a shadow [that is|of length|of] ${value} [long]`((_, length) => length),
);

/** The sun stands at one angle for every shadow, but only if the text says that they are cast together. */
function castShadow(scene: Scene, { height, thing }: { height?: Quantity; thing: string }, length?: Quantity): void {
  const [other, another] = things(scene);
  if (other === thing || another) decline('the text does not say which shadow is which');
  if (other && !scene.vocabulary.has('same')) decline('the shadows may be cast at different times');
  give(scene, thing, 'rise', height);
  give(scene, thing, 'run', length);
  scene.notes.add(`shadow ${thing}`);
  if (other) equate(scene, piece(scene, other, 'ground angle'), piece(scene, thing, 'ground angle'));
}

const shadowed = (scene: Scene): string =>
  theOnly(
    things(scene).filter((thing) => scene.notes.has(`shadow ${thing}`)),
    'the shadow',
  );
const SUN = "(the angle of elevation of the sun|the sun 's angle of elevation)";
const AT_ONCE = '[at the same (time [of day]|moment) [,]]';
const TO_THE_TOP = 'the angle of elevation (to|of) (the|its) top';

function sight(
  scene: Scene,
  distance: Quantity,
  { height, thing }: { height?: Quantity; thing: string },
  degrees?: Quantity,
): void {
  if (things(scene).length > 0) decline('there is more than one sighting');
  give(scene, thing, 'run', distance);
  give(scene, thing, 'rise', height);
  give(scene, thing, 'ground angle', degrees);
}
const FROM_A_POINT = 'from a point [on the [level] ground|on level ground]';
const FROM_THE_FOOT = '[away] from the (base|foot|bottom) of';

const COMPASS = { east: [1, 0], west: [-1, 0], north: [0, 1], south: [0, -1] } satisfies Record<string, Point>;
type Heading = keyof typeof COMPASS;
const heading = after('[due]', oneOf<Heading>({ east: 'east', west: 'west', north: 'north', south: 'south' }));
const pieceAlong = (way: Heading): Piece => (COMPASS[way][0] === 0 ? 'rise' : 'run');

/** North is up, and the journey turns its corner at the origin. */
function sketchJourney(scene: Scene, first: Heading, second: Heading): void {
  const [far = '', top = '', corner = ''] = scene.made.get('story journey') ?? [];
  const [start, end] = pieceAlong(first) === 'run' ? [far, top] : [top, far];
  const [x, y] = COMPASS[first];
  scene.sketch
    .set(start, [0 - x, 0 - y])
    .set(corner, [0, 0])
    .set(end, COMPASS[second]);
}

const GOES = '(walks|walked|travels|drives|drove|sails|flies|runs|rides|cycles|hikes|swims)';
const traveller = either(words('he|she|it'), phrase`${someone} ${saidBefore}`(nothingMore));
const START = '(the|his|her|its|their) (starting point|start|starting position)';

export const STORY_STATEMENTS: Phrase<void>[] = [
  phrase`${ladderLength} ${words(`(leans|rests|is (leaning|resting|placed|propped)) against ${WALL}`)} ${maybe('[,] [and|so that]', ladderDetails)}`(
    (scene, length, _, details = []) => {
      if (things(scene).length > 0) decline('there is more than one ladder');
      give(scene, 'ladder', 'slant', length);
      for (const [name, amount] of details) give(scene, 'ladder', name, amount);
    },
  ),
  phrase`${ladderDetail}`((scene, [name, amount]) => give(scene, known(scene, 'ladder'), name, amount)),
  phrase`${ladderQuestion}`((scene, name) => ask(scene, piece(scene, known(scene, 'ladder'), name))),

  phrase`${after(AT_ONCE, sizedUpright)} casts ${shadow} [on [the] [level] ground] ${words(AT_ONCE)}`(
    (scene, thing, length) => castShadow(scene, thing, length),
  ),
  phrase`${after(`${SUN} is`, value)}`((scene, degrees) => give(scene, shadowed(scene), 'ground angle', degrees)),
  phrase`${words(`${FIND} ${SUN}`)}`((scene) => ask(scene, piece(scene, shadowed(scene), 'ground angle'))),
  phrase`${words(`(how long is|${FIND} the length of) (the|its) shadow`)}`((scene) =>
    ask(scene, piece(scene, shadowed(scene), 'run')),
  ),

  phrase`${after(FROM_A_POINT, value)} ${after(FROM_THE_FOOT, sizedUpright)} [,] ${after(`${TO_THE_TOP} [of the (${UPRIGHTS.join('|')})] is`, value)}`(
    sight,
  ),
  phrase`${after(`(how (tall|high) is|${FIND} the height of) the`, upright)}`((scene, thing) =>
    ask(scene, piece(scene, known(scene, thing), 'rise')),
  ),

  phrase`${someone} ${after(GOES, value)} ${heading} [,] [and] [then] ${after(`[${GOES}]`, value)} ${heading}`(
    (scene, _, first, firstWay, second, secondWay) => {
      if (pieceAlong(firstWay) === pieceAlong(secondWay) || things(scene).length > 0)
        decline('the journey does not turn one corner');
      give(scene, 'journey', pieceAlong(firstWay), first);
      give(scene, 'journey', pieceAlong(secondWay), second);
      sketchJourney(scene, firstWay, secondWay);
    },
  ),
  phrase`how far is ${traveller} [now] ${words(`from ${START}`)}`((scene) =>
    ask(scene, piece(scene, known(scene, 'journey'), 'slant')),
  ),

  phrase`a ramp rises ${value} over a horizontal (distance|run) of ${value}`((scene, rise, run) => {
    give(scene, 'ramp', 'rise', rise);
    give(scene, 'ramp', 'run', run);
  }),
  phrase`${words(`(how long is|${FIND} the length of) the ramp`)}`((scene) =>
    ask(scene, piece(scene, known(scene, 'ramp'), 'slant')),
  ),
];
