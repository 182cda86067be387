// A spec's facts as its stem and its picture show them.
import { argument, argumentsOf, isCall, nameOf, type Term } from '../../expression/terms.js';
import { quantityOf } from '../../formulas/derive.js';
import { amountText } from '../../formulas/telling.js';
import type { Solved } from '../../topic.js';
import type { MeasureName } from './measures.js';
import { measureOn, type Solid, solidNamed } from './scene.js';
import type { SolidsModel } from './solve.js';

export interface Measured {
  solid: Solid;
  measure: MeasureName;
}

export function measuredBy({ scene }: SolidsModel, term: Term): Measured | undefined {
  const [only, another] = argumentsOf(term);
  const solid =
    only?.kind === 'name' &&
    !another &&
    [...scene.solids, scene.composite].some((each) => each?.name === only.name) &&
    solidNamed(scene, only);
  const measure = solid && measureOn(solid.kind, nameOf(term));
  return solid && measure ? { solid, measure } : undefined;
}

/** Each fact that gives a measure its amount, and the other equations. */
export function givensOf({ parsed, model }: Solved<SolidsModel>) {
  const stated: { term: Term; text: string; of: Measured | undefined }[] = [];
  const others: Term[] = [];
  for (const fact of parsed.facts.filter((each) => isCall(each, '=') && nameOf(argument(each, 0)) !== 'pi')) {
    const term = argument(fact, 0);
    const of = measuredBy(model, term);
    const symbol = of ? of.solid.symbols.get(of.measure) : model.space?.symbolOf(term);
    const quantity = symbol && quantityOf(model.system, typeof symbol === 'string' ? symbol : nameOf(symbol));
    const text = quantity && amountText(argument(fact, 1), quantity, parsed.spec.unit);
    if (text) stated.push({ term, text, of });
    else others.push(fact);
  }
  return { stated, others };
}
