import { exactForm } from '../../../../answers/exact-form.js';
import { compute } from '../../../../expression/arithmetic.js';
import { displayTerm } from '../../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numeral,
  pointsIn,
  RELATIONS,
  type Term,
} from '../../../../expression/terms.js';
import { withArticle } from '../../../../text/prose.js';
import { hasDefinitions } from '../../language/words.js';
import type { SolvedFigure } from '../../types.js';
import { polygonWord } from '../statements/naming.js';
import { dimensionOf, isSumOfCorners, withDegreeSigns } from '../statements/phrases.js';
import { isClose } from '../terms.js';
import { inQuantities } from '../theorems/givens.js';
import { THEOREMS } from '../theorems/index.js';
import { constructionsOf } from './constructions.js';
import { type Layout, readLayout } from './layout.js';
import { createQuantities, inNames, type Quantities, type Quantity } from './quantities.js';
import { type Rule, rule, usesTrigonometry } from './rule.js';

export { usesTrigonometry };

import { type Finding, findChain } from '../../../../steps/search.js';

export interface Chain {
  /** One for a number, two for a point. */
  goals: Finding[];
  /** Only those that the goals need, each after its grounds. */
  steps: Finding[];
  quantities: Map<string, Quantity>;
  /** The step that adds auxiliary points, where the chain uses any. */
  construction?: string | undefined;
  /** With those points. */
  layout: Layout;
}

/** A chain without trigonometry may cost this much more and still be the one shown. */
const ELEMENTARY_ALLOWANCE = 2.5;
/** The cost of the law of sines, and of anything harder. */
const HEAVY_STEP = 2.5;
/** Past this, a solution is no longer something that a student would read. */
const MAX_STEPS = 30;

/** The solution and the distractors of an item both rest on its chain. */
const chains = new WeakMap<SolvedFigure, Chain | undefined>();

/** A chain of school theorems from the givens to what is asked, where one is found. */
export function deriveChain(solved: SolvedFigure): Chain | undefined {
  if (!chains.has(solved)) chains.set(solved, hasDefinitions(solved.figure) ? undefined : bestChain(solved));
  return chains.get(solved);
}

/** Auxiliary points are tried where the figure alone gives no chain, or only a heavy one to a key that is exact. */
function bestChain(solved: SolvedFigure): Chain | undefined {
  const plain = search(solved);
  const isHeavy =
    plain?.steps.some(({ rule }) => (rule?.cost ?? 0) >= HEAVY_STEP) &&
    exactForm(compute(plain.goals[0]?.value ?? numeral(0)));
  if (plain && !isHeavy) return plain;
  const constructed = constructionsOf(solved).flatMap(({ sentence, solved: extended }) => {
    const chain = search(extended);
    return chain ? [{ ...chain, construction: sentence }] : [];
  });
  const [best] = constructed.sort((a, b) => costOf(a) - costOf(b));
  const isBetter =
    best &&
    (!plain ||
      (costOf(best) <= costOf(plain) + ELEMENTARY_ALLOWANCE &&
        best.steps.every(({ rule }) => (rule?.cost ?? 0) < HEAVY_STEP)));
  return isBetter ? best : plain;
}

function search(solved: SolvedFigure): Chain | undefined {
  const { ask } = solved.figure;
  const layout = readLayout(solved);
  const quantities = createQuantities(layout);
  const asked = goalsOf(layout, quantities, ask);
  if (!asked) return undefined;
  const valueFor = (id: string) => quantities.all.get(id)?.value;
  const rules = [...asked.rules, ...THEOREMS.flatMap((theorem) => [...theorem(layout, quantities)])].filter(
    ({ equation }) => {
      const [left = 0, right = 0] = argumentsOf(equation).map((side) => compute(side, valueFor));
      return isClose(left, right, 1e-5);
    },
  );
  const ids = asked.goals.map(({ id }) => id);
  const promise = (id: string) => (id.startsWith('radius') ? 1 : quantities.all.get(id)?.kind === 'length' ? 2 : 3);
  const chainFrom = (usable: Rule[]): Chain | undefined => {
    const goals = findChain(usable, quantities.all, ids, promise);
    const steps = [...new Set(goals?.flatMap((goal) => goal.steps))];
    return goals && steps.filter(({ rule }) => rule?.reason).length <= MAX_STEPS
      ? { goals, steps, quantities: quantities.all, layout }
      : undefined;
  };
  const chain = chainFrom(rules);
  if (!chain?.steps.some(({ rule }) => usesTrigonometry(rule))) return chain;
  const elementary = chainFrom(rules.filter((rule) => !usesTrigonometry(rule)));
  return elementary && costOf(elementary) <= costOf(chain) + ELEMENTARY_ALLOWANCE ? elementary : chain;
}

const costOf = ({ steps }: Chain): number => steps.reduce((sum, { rule }) => sum + (rule?.cost ?? 0), 0);

function goalsOf(layout: Layout, quantities: Quantities, ask: Term): { goals: Quantity[]; rules: Rule[] } | undefined {
  if (isCall(ask, 'point')) {
    return {
      goals: (['x', 'y'] as const).map((axis) => quantities.coordinate(nameOf(argument(ask, 0)), axis)),
      rules: [],
    };
  }
  const polygon = layout.solved.figure.objects.find(
    (object) => isCall(object, 'polygon') && isSumOfCorners(ask, pointsIn(object)),
  );
  if (polygon) {
    const sides = argumentsOf(polygon).length;
    const s = quantities.other('the sum', 'angle', ask);
    const mistakes = {
      [`s = ${sides}*180`]: 'Counts one triangle for each side.',
      [`s = (${sides} - 1)*180`]: 'Counts one triangle too many.',
      [`s = (${sides} - 3)*180`]: 'Counts the diagonals from a vertex in place of the triangles.',
      [`s = (${sides} - 2)*360`]: 'Gives each triangle a full turn.',
      [`s = ${sides}*90`]: 'Takes every angle to be a right angle.',
    };
    return {
      goals: [s],
      rules: [
        rule(`${withArticle(polygonWord(sides))} has ${sides} sides`, `s = (${sides} - 2)*180`, { s }, { mistakes }),
      ],
    };
  }
  const direct = quantities.of(ask);
  if (direct) return { goals: [direct], rules: [] };
  const isAngle = isCall(ask, '+', '-', 'max', 'min') && dimensionOf(ask) === 'angle';
  const expression = inQuantities(withDegreeSigns(ask), quantities);
  const value = compute(expression, (id) => quantities.all.get(id)?.value);
  if (!Number.isFinite(value) || isCall(ask, ...RELATIONS)) return undefined;
  const extreme = { max: 'largest', min: 'smallest' }[nameOf(ask)];
  const name = extreme ? `${extreme} ${isAngle ? 'angle' : 'value'}` : displayTerm(inNames(expression, quantities.all));
  const goal = quantities.other(name, isAngle ? 'angle' : 'number', value);
  const definition: Rule = { reason: '', needs: [], cost: 0.6, equation: call('=', nameTerm(goal.id), expression) };
  return { goals: [goal], rules: [definition] };
}
