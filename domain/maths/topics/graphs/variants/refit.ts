// Curves that are fitted to facts. Random facts seldom give tidy parameters, so choose the parameters and read the facts off.

import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, call, cyclic, isCall, nameOf, numberTerm, type Term } from '../../../expression/terms.js';
import type { Figure, Refit } from '../../plane/types.js';
import { isAsTidy, numbersIn } from '../../plane/variants/likeness.js';
import { isClose } from '../../plane/wording/terms.js';
import { curveDefinitions } from '../definitions.js';
import { otherAnswers } from '../fitted.js';

const LARGEST_COORDINATE = 60;
const POINT_FACTS = ['through', 'root', 'vertex', 'extremum'];

export function canRefit({ objects, facts, unknowns }: Figure): boolean {
  const [curve, other] = curveDefinitions({ objects });
  const isPlain = (fact: Term) =>
    isCall(fact, ...POINT_FACTS) && fact.args.slice(1).every((part) => variablesIn(part).length === 0);
  return curve?.kind === 'function' && !other && unknowns.length > 0 && facts.every(isPlain);
}

/** The facts as they would be for other parameters, with the key that they lead to; undefined where they come out untidy. */
export const refit: Refit = (solved, reach, random, used) => {
  const { figure } = solved;
  const near = (value: number) =>
    Math.round(value + (2 * random() - 1) * Math.max(Math.abs(value) / 2, 2.5 + 5 * reach));
  const unknowns = Object.fromEntries(figure.unknowns.map((name) => [name, near(solved.unknowns[name] ?? 0)]));
  if (figure.unknowns.some((name) => unknowns[name] === 0 && !isClose(solved.unknowns[name] ?? 0, 0))) return undefined;
  const choice = Object.values(unknowns).join();
  if (used.has(choice) || figure.unknowns.every((name) => isClose(unknowns[name] ?? 0, solved.unknowns[name] ?? 0)))
    return undefined;
  const trial = { ...solved, unknowns };
  const facts: Term[] = [];
  for (const [index, fact] of figure.facts.entries()) {
    const [curve, name] = [argument(fact, 0), nameOf(fact)];
    const input = near(compute(argument(fact, 1)));
    const asked =
      name === 'through' ? call(nameOf(curve), numberTerm(input)) : call(name === 'root' ? name : 'vertex', curve);
    const answers = otherAnswers(trial, asked);
    const read = answers.length > 0 ? numbersIn(cyclic(answers, index)) : [Number.NaN];
    if (!read.every((value) => isAsTidy(value, 0) && Math.abs(value) <= LARGEST_COORDINATE)) return undefined;
    facts.push(
      call(
        name,
        curve,
        ...(name === 'through' ? [input, ...read] : read).map((value) => numberTerm(Math.round(value))),
      ),
    );
  }
  const [key] = otherAnswers(trial, figure.ask);
  const hasRepeats = new Set(facts.map((fact) => printTerm(argument(fact, 1)))).size < facts.length;
  if (!key || hasRepeats) return undefined;
  used.add(choice);
  return { facts, key: numbersIn(key) };
};
