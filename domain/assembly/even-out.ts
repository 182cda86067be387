// Rounds of exchanges that make the solver's forms as alike as the bank allows.
import { seededRandom } from '../random.js';
import type { TestBlueprint } from './blueprint.js';
import { INFORMATION_TOLERANCE } from './difficulty.js';
import { exchanger } from './exchange.js';
import { informationSpread } from './measures.js';
import type { Row } from './programme.js';
import type { Rules } from './rules.js';
import { byForm, type Choice } from './shortlist.js';
import { Tally } from './tally.js';

/** On the scale of the rules' weights. No gain in evenness is worth a second variant of one question on a form. */
const FAMILY_WEIGHT = 1e5;
const MILD = 20;
/** Less than any one difference in content costs. */
const SLIGHT = 1.9;
/** The first round keeps the deal. Later ones search more widely. */
const HEATS = [0.3, 1, 6];
/** A small bank has few good solutions, and its rounds are cheap. */
const FURTHER_HEATS = [60, 20];
const FEW_CHOICES = 600;
/**
 * Rounds for calibrated forms that are not yet even. At first content gains weight together with information, so that
 * only the matching of variants and passages gives way.
 */
const PRESSING = [
  ...[40, 120, 400, 400, 400, 400].map((information) => ({ information, content: information / MILD })),
  ...[400, 1000, 1000].map((information) => ({ information, content: 2 })),
];
/** A long form has small steps enough, and is evened out sooner when its content may move a little on the way. */
const PRESSING_LONG = [80, 300, 1000, 3000, 3000].map((information) => ({ information, content: 1.5 }));
const LONG_FORM = 30;
/** Of the tolerance, on each side of the mean: well inside it to keep a search going, and nearly all to hold its result. */
const MARGIN = { searching: 0.3, holding: 0.46 };

interface Search {
  choices: Choice[];
  rules: Rules;
  /** The rows that the solver had. */
  held: Record<'required' | 'families' | 'aims', Row[]>;
  isLate(): boolean;
}

/** `start` and the result are the numbers of the choices that are taken. */
export function evenedOut(
  blueprint: TestBlueprint,
  { choices, rules, held, isLate }: Search,
  start: number[],
): number[] {
  const { forms = 1, seed = 0, tolerance } = blueprint;
  const { unions, rows: passages } = rules.passages();
  const [content, lesser] = [
    [...held.aims, ...rules.parallel()],
    [...rules.sameVariants(), ...passages],
  ];
  const rowsWith = (factor: number): Row[] => [
    ...held.required.map((row) => ({ ...row, weight: undefined })),
    ...held.families.map((row) => ({ ...row, weight: FAMILY_WEIGHT })),
    ...content.map((row) => ({ ...row, weight: factor * (row.weight ?? 0) })),
    ...lesser,
  ];
  const rows = rowsWith(1);
  const exchange = exchanger(choices, unions, seededRandom(seed, 'exchange'), isLate);
  const round = (taken: number[], heat: number, weight: number, own = rows, margin = MARGIN.searching): number[] =>
    exchange([...own, ...rules.equalInformation(taken, weight, margin)], taken, heat);
  const contentCost = (taken: number[]): number => new Tally(rows, choices.length, unions, taken).cost;
  const spreadOf = (taken: number[]): number =>
    informationSpread(
      byForm(
        taken.map((index) => choices[index] as Choice),
        forms,
      ),
    ) ?? 0;
  const isEven = (taken: number[]): boolean => spreadOf(taken) <= 0.98 * (tolerance ?? INFORMATION_TOLERANCE);

  const isSmall = choices.length < FEW_CHOICES;
  let taken = start;
  for (const heat of isSmall ? [...HEATS, ...FURTHER_HEATS] : HEATS) {
    taken = round(taken, heat, MILD);
    if (contentCost(taken) < SLIGHT || (!isSmall && spreadOf(taken) > 0)) break;
  }
  const tried = [taken];
  const isLong = start.length / forms >= LONG_FORM;
  for (const { information, content: factor } of isLong ? PRESSING_LONG : PRESSING) {
    if (isEven(taken)) break;
    // The shorter the forms, the more one exchange moves their curves, and the more heat it takes to make it.
    taken = round(taken, (information * forms) / start.length, information, rowsWith(factor));
    tried.push(taken);
  }
  if (isEven(taken)) {
    // What was given up on the way is won back where it can be.
    const mended = tried.length > (isLong ? 2 : 1) ? round(taken, 1, 1000, rows, MARGIN.holding) : taken;
    return isEven(mended) && contentCost(mended) < contentCost(taken) ? mended : taken;
  }
  // Where equal information cannot be had, a percentage point of it counts as a small difference in content.
  const cost = (one: number[]): number => 100 * spreadOf(one) + (tolerance ? 0 : contentCost(one));
  return tried.sort((a, b) => cost(a) - cost(b))[0] ?? taken;
}
