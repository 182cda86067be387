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
/** What equal information is worth rises slowly, so that content is given up for it only as far as it must be. */
const PRESSING = [60, 150, 400, 1000, 3000, 3000];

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
  const rows = [
    ...held.required.map((row) => ({ ...row, weight: undefined })),
    ...held.families.map((row) => ({ ...row, weight: FAMILY_WEIGHT })),
    ...held.aims,
    ...rules.parallel(),
    ...passages,
  ];
  const exchange = exchanger(choices, unions, seededRandom(seed, 'exchange'), isLate);
  const round = (taken: number[], heat: number, weight: number): number[] =>
    exchange([...rows, ...rules.equalInformation(taken, weight)], taken, heat);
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
  for (const weight of PRESSING) {
    if (isEven(taken)) break;
    taken = round(taken, weight / 40, weight);
    tried.push(taken);
  }
  if (isEven(taken)) return taken;
  // Where equal information cannot be had, a percentage point of it counts as a small difference in content.
  const cost = (one: number[]): number => 100 * spreadOf(one) + (tolerance ? 0 : contentCost(one));
  return tried.sort((a, b) => cost(a) - cost(b))[0] ?? taken;
}
