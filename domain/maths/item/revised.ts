// What code can do of a reviewer's request, from the item alone.
import type { ItemContent } from '../../items/item.js';
import type { Wishes } from '../../items/maths-request.js';
import { withIds } from '../../items/options.js';
import { roundingWords } from '../expression/rounding.js';
import type { Option } from '../options/candidate.js';
import { measure } from '../solving.js';
import { takeDirections } from '../text/directions.js';
import type { VariantRequest } from '../topic.js';
import { NUMBER_IN_WORDS } from './numerals.js';
import { restate, type Stated, solveStem } from './restated.js';
import { asStem, leansOnFigure, plainStem } from './stems.js';
import { variantsOf } from './variants.js';
import type { MathWork } from './work.js';

/** Why code could not do it, for the reviewer. */
type Refusal = string;
type Resampling = Omit<VariantRequest, 'count'>;

const undirected = (stem: string): string | undefined =>
  takeDirections(stem.replace(/in terms of (?:π|\$\\pi\$)/i, 'in terms of pi'))?.text;

const QUESTION = /\b(?:find|calculate|determine|work out|compute|write down|what|how)\b/gi;
const MEASURE =
  /\b(?:(?:total |curved |lateral )?surface area|arc length|area|perimeter|circumference|volume|radius|diameter|(?:slant )?height|length|width|mean|median|mode|(?:interquartile )?range|slope|gradient|midpoint|cent(?:er|re)|vertex|domain)\b/i;
const THING =
  /(?:triangle |△ ?)[A-Z]{3}\b|\b(?:triangle|rectangle|square|circle|sector|parallelogram|rhombus|trapez\w+|cylinder|cone|sphere|cube|prism|pyramid)\b/gi;

/** The stem with its question in another form, in each way that a teacher might write it. */
function* reasked(stem: string, wanted: string): Generator<string> {
  const words = undirected(stem) ?? '';
  const start = [...words.matchAll(QUESTION)].at(-1)?.index;
  if (start === undefined) return;
  const [facts, question] = [words.slice(0, start), words.slice(start)];
  const bare = wanted.replace(/^(?:the|its) /i, '');
  if (bare.replace(MEASURE, '') === '' && MEASURE.test(question))
    yield facts + question.replace(MEASURE, bare.toLowerCase());
  const things = new Set(
    words.match(THING)?.map((thing) => (/[A-Z]{3}/.test(thing) ? thing : `the ${thing.toLowerCase()}`)),
  );
  const phrase = MEASURE.test(bare) ? `the ${bare}` : wanted;
  // With two shapes, "the area" could be that of either.
  const whose = things.size === 1 && MEASURE.test(bare) && !/ of /.test(phrase) ? [`${phrase} of ${[...things]}`] : [];
  for (const asked of [...whose, phrase]) yield `${facts}${/, $/.test(facts) ? 'find' : 'Find'} ${asked}.`;
}

function withAsk(known: Stated, wanted: string): Stated | Refusal {
  for (const stem of reasked(known.stem, wanted)) {
    const worked = solveStem(stem);
    if (worked && 'solved' in worked && worked.spec.ask !== known.worked.spec.ask) return { worked, stem };
  }
  return `Code could not work out ${wanted} from this question's words.`;
}

function withNumbers(known: Stated, changes: [string, string][]): Stated | Refusal {
  const written: string[] = known.stem.match(NUMBER_IN_WORDS) ?? [];
  const [unclear] = changes.find(([old]) => written.filter((number) => number === old).length !== 1) ?? [];
  if (unclear) return `The question ${written.includes(unclear) ? 'has more than one' : 'has no'} ${unclear}.`;
  const fresh = new Map(changes);
  const stated = restate(
    known.stem.replace(NUMBER_IN_WORDS, (old) => fresh.get(old) ?? old),
    known,
  );
  return stated && 'worked' in stated ? stated : (stated?.message ?? 'Code could not solve it with those numbers.');
}

function withOtherNumbers(known: Stated, request: Resampling): Stated | Refusal {
  const [variant] = variantsOf(known.worked, { ...request, count: 1 }, known.stem);
  const worked = variant && measure(variant.spec, request.seed);
  return worked
    ? { ...known, worked, stem: variant.text ?? plainStem(worked, worked.showsFigure()) }
    : 'Code found no other tidy numbers for this question that the bank lacks.';
}

function withRounding(known: Stated, rounding: NonNullable<Wishes['rounding']>): Stated | Refusal {
  const words = undirected(known.stem);
  const worked = measure({ ...known.worked.spec, decimals: undefined, significant: undefined, ...rounding });
  if (!words || /\b(?:round|nearest|exact)/i.test(words)) return 'Code could not tell which words say how to round.';
  const isRounded = worked && (worked.answer.type === 'number' || worked.text !== known.worked.text);
  if (!isRounded || /[π√]|\d\/\d/.test(worked.text)) return `An answer such as ${known.worked.text} cannot be rounded.`;
  const how =
    'decimals' in rounding && rounding.decimals > 0
      ? `to ${rounding.decimals} decimal place${rounding.decimals > 1 ? 's' : ''}`
      : roundingWords('decimals' in rounding ? 0 : rounding);
  return { ...known, worked, stem: `${words}${/[.?]$/.test(words) ? '' : '.'} Round your answer ${how}.` };
}

/** The problem and the words that the request leads to. They are `known` itself where it leaves both alone. */
export function wishedProblem(known: Stated, wishes: Wishes, request: Resampling): Stated | Refusal {
  const { ask, numbers, otherNumbers, rounding } = wishes;
  const changes: ((stated: Stated) => Stated | Refusal | undefined)[] = [
    (stated) => numbers && withNumbers(stated, numbers),
    (stated) => ask && withAsk(stated, ask),
    (stated) => otherNumbers && withOtherNumbers(stated, request),
    (stated) => rounding && withRounding(stated, rounding),
  ];
  let stated = known;
  for (const change of changes) {
    const changed = change(stated) ?? stated;
    if (typeof changed === 'string') return changed;
    stated = changed;
  }
  return stated;
}

const SEEDS_TRIED = 8;

/** Of several draws, the one with most mistakes that are new, and if possible with the key in its old place. */
function otherOptions(old: string[], keyRank: number, draw: (keyRank: number, more: number) => Option[]): Option[] {
  const worth = (options: Option[]): number =>
    options.reduce((sum, { text, isKey, rationale }, rank) => {
      if (isKey) return sum + Number(rank === keyRank);
      return old.includes(text) ? sum : sum + (/\bestimate\b/.test(rationale) ? 1.1 : 3);
    }, 0);
  const draws = old.flatMap((_, rank) => Array.from({ length: SEEDS_TRIED }, (_, more) => draw(rank, more + 1)));
  return draws.reduce((best, options) => (worth(options) > worth(best) ? options : best));
}

/** The question for that problem. `item` is what it replaces, whose options stay unless they must change. */
export function wishedQuestion(
  item: ItemContent,
  { worked, stem: words, crossChecked }: Stated,
  wishes: Wishes,
  { seed, isNew, withFigure }: { seed: number; isNew: boolean; withFigure: boolean },
): Omit<NonNullable<MathWork['question']>, 'by'> | Refusal {
  const isPlain = words === worked.stem(true) || words === worked.stem(false);
  const isLost = !withFigure && item.figure && !isPlain && !crossChecked && leansOnFigure(words, worked);
  const stem = isPlain ? plainStem(worked, withFigure) : asStem(words, worked, withFigure);
  if (!stem || isLost) return 'Its words rely on the figure, so it cannot go without one.';
  const question = { stem, crossChecked, warnings: worked.warnings() };
  const had = item.options.length;
  const count = wishes.optionCount ?? (had || (wishes.withOptions || wishes.otherDistractors ? 4 : 0));
  if (count === 0) return { ...question, options: [] };
  if (!isNew && count === had && !wishes.otherDistractors)
    return { ...question, options: item.options, keyId: String(item.key) };

  const wanted = Math.min(Math.max(count, 3), 5);
  const place = item.options.findIndex(({ id }) => id === item.key);
  const keyRank = (place < 0 ? stem.length + seed : place) % wanted;
  const draw = (rank: number, more: number): Option[] =>
    worked.options({ count: wanted, keyRank: rank % wanted, seed: seed + more, isStory: crossChecked });
  const old = item.options.map(({ text }) => text);
  const chosen = wishes.otherDistractors && had > 0 ? otherOptions(old, keyRank, draw) : draw(keyRank, 0);
  if (wishes.otherDistractors && chosen.every(({ text }) => old.includes(text)))
    return 'Code knows of no other likely mistakes on this question.';
  return { ...question, ...keyed(chosen) };
}

export function keyed(chosen: Option[]): Pick<NonNullable<MathWork['question']>, 'options' | 'keyId'> {
  const options = withIds(chosen.map(({ text, rationale }) => ({ text, feedback: rationale })));
  return { options, keyId: options[chosen.findIndex(({ isKey }) => isKey)]?.id };
}
