// Wrong answers reached by working this problem's own solution with a theorem misapplied, or by stopping early.

import type { Answer } from '../../../answers/answer.js';
import { formatNumber } from '../../../answers/format.js';
import { sameAnswer } from '../../../answers/same.js';
import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  numeral,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import { both, type Candidate, WEAKNESS } from '../../../options/candidate.js';
import type { Finding } from '../../../steps/search.js';
import type { Figure, SolvedFigure } from '../types.js';
import { type Chain, deriveChain } from '../wording/chain/derive.js';
import type { Quantity } from '../wording/chain/quantities.js';
import { replay } from '../wording/chain/replay.js';
import { isRight } from '../wording/chain/rule.js';
import { mentionsHidden, quantitiesByRole } from '../wording/hidden-names.js';
import { pairs } from '../wording/terms.js';

const MAX_COMPOUNDS = 30;

export function chainMistakes(solved: SolvedFigure, key: Answer): Candidate[] {
  const chain = deriveChain(solved);
  if (!chain) return [];
  const asAnswer = ([x = 0, y = 0]: number[]): Answer =>
    key.type === 'point' ? { type: 'point', value: [x, y] } : { ...key, type: 'number', value: x };
  const mistakes = chain.steps.flatMap((step) =>
    (step.value ? (step.rule?.mistakes?.() ?? []) : []).map((mistake) => ({ step, ...mistake })),
  );
  mistakes.push(...misreadGivens(chain));
  const outcome = (made: Mistake[], weakness: number): Candidate[] => {
    const values = replay(chain, (step, written) => made.find((mistake) => mistake.step === step)?.equation ?? written);
    const rationale = [...new Set(made.map((mistake) => readable(mistake.rationale, solved.figure)))].reduce(both);
    return values ? [{ answer: asAnswer(values), rationale, weakness }] : [];
  };
  const effective = mistakes.filter((mistake) => outcome([mistake], 0).some(({ answer }) => !sameAnswer(answer, key)));
  // A misread formula is misread each time that it is used, as for both coordinates of a midpoint.
  const repeated = (mistake: Mistake) => effective.filter(({ rationale }) => rationale === mistake.rationale);
  const compounds = pairs(effective)
    .filter(([a, b]) => a.step !== b.step && a.rationale !== b.rationale)
    .slice(0, MAX_COMPOUNDS);
  return [
    ...effective.flatMap((mistake) =>
      outcome(key.type === 'point' ? repeated(mistake) : [mistake], WEAKNESS.misappliedStep),
    ),
    ...swappedGivens(chain).flatMap((made) => outcome(made, WEAKNESS.compound)),
    ...compounds.flatMap((made) => outcome(made, WEAKNESS.compound)),
    ...(key.type === 'number'
      ? [...stoppedEarly(solved, chain), ...otherUnknowns(solved, chain)].map(({ value, ...rest }) => ({
          answer: asAnswer([value]),
          ...rest,
        }))
      : []),
  ];
}

function stoppedEarly(solved: SolvedFigure, chain: Chain): { value: number; rationale: string; weakness: number }[] {
  const goal = chain.quantities.get(chain.goals[0]?.id ?? '');
  const names = quantitiesByRole(solved, chain);
  return chain.steps.flatMap(({ id, value, inputs, rule }) => {
    const quantity = names.get(id);
    if (!goal || !quantity || value?.kind !== 'number' || id === goal.id) return [];
    const isLetter = ({ name }: Quantity) => name in solved.unknowns;
    const isAlike = quantity.kind === goal.kind || isLetter(quantity);
    if (inputs.length === 0 && !rule?.reason) return [];
    if (!isAlike && !isLetter(goal) && !(goal.kind === 'area' && quantity.kind === 'length')) return [];
    const name =
      /^[a-z]{3}/.test(quantity.name) && !quantity.name.startsWith('arc') ? `the ${quantity.name}` : quantity.name;
    const rationale = `Stops at ${name}, which is only a step on the way.`;
    return [
      {
        value: value.value,
        rationale: mentionsHidden(rationale, solved.figure)
          ? 'Stops at a value that is only a step on the way.'
          : rationale,
        weakness: isAlike ? WEAKNESS.stoppedEarly : WEAKNESS.noMethod,
      },
    ];
  });
}

interface Mistake {
  step: Finding;
  equation: Term;
  rationale: string;
}

/** A sign lost while solving with a given such as 2x + 5. */
function misreadGivens({ steps }: Chain): Mistake[] {
  return steps.flatMap((step) => {
    const equation = step.rule?.reason === '' && step.value ? step.rule.equation : undefined;
    const constants = equation
      ? callsIn(equation).filter((part) => isCall(part, '+', '-') && part.args[1]?.kind === 'number')
      : [];
    return constants.map((part) => ({
      step,
      equation: rewrite(equation ?? part, (other) =>
        other === part ? call(part.name === '+' ? '-' : '+', ...part.args) : undefined,
      ),
      rationale: `Gets the sign of the ${nameOf(argument(part, 1))} wrong in the algebra.`,
    }));
  });
}

function swappedGivens({ steps, quantities }: Chain): Mistake[][] {
  const givens = steps.flatMap((step) => {
    const quantity = quantities.get(step.id);
    const isGiven = step.rule?.reason === '' && step.inputs.length === 0 && step.value?.kind === 'number';
    return isGiven && quantity && quantity.kind !== 'number' ? [{ step, quantity }] : [];
  });
  return pairs(givens)
    .filter(([a, b]) => a.quantity.kind === b.quantity.kind && !isRight(a.quantity) && !isRight(b.quantity))
    .map(([a, b]) => {
      const rationale = `Swaps the given values ${formatNumber(a.quantity.value)} and ${formatNumber(b.quantity.value)}.`;
      return (
        [
          [a, b],
          [b, a],
        ] as const
      ).map(([{ step }, { quantity }]) => ({
        step,
        rationale,
        equation: call('=', nameTerm(step.id), numeral(quantity.value)),
      }));
    });
}

/** In a problem with letters: another letter's value, or that of a measure written with one. */
function otherUnknowns(
  { figure }: SolvedFigure,
  { quantities }: Chain,
): { value: number; rationale: string; weakness: number }[] {
  const withLetters = figure.facts.filter(
    (fact) => isCall(fact, '=') && namesIn(fact).some((name) => figure.unknowns.includes(name)),
  );
  const written = new Set(withLetters.flatMap(argumentsOf).map(printTerm));
  return [...quantities.values()]
    .filter(({ name, term }) => figure.unknowns.includes(name) || (term && written.has(printTerm(term))))
    .map(({ name, value }) => ({
      value,
      rationale: `Gives ${name}, which is not what is asked.`,
      weakness: WEAKNESS.commonSlip,
    }))
    .filter(({ rationale }) => !mentionsHidden(rationale, figure));
}

function readable(rationale: string, figure: Figure): string {
  if (!mentionsHidden(rationale, figure)) return rationale;
  return rationale
    .replace(/△\w+/g, 'the triangle')
    .replace(/∠\w+ and ∠\w+/g, 'two angles')
    .replace(/∠\w+/g, 'an angle')
    .replace(/(?:the chord )?\b[A-Z]{2}\b/g, 'a segment');
}
