// Two shapes joined, one cut from another, or a border round one.

import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, isCall, nameOf, nameTerm, subterms, type Term } from '../../expression/terms.js';
import { formula, restated, type System } from '../../formulas/formula.js';
import { solveSystem } from '../../formulas/key.js';
import { state, withGivenPi } from '../../formulas/statement.js';
import type { Outcome, Parsed } from '../../topic.js';
import { type CompositeModel, type Figure, type Part, WAYS } from './figure.js';
import { layoutOf } from './layout.js';
import { LETTERS, type Measure, SHAPES, type Shape } from './shapes.js';

const isBorder = (way: string): boolean => /order$/.test(way);
const isBox = ({ shape }: Part): boolean => shape.measures.includes('length') || shape.measures.includes('side');

function figureOf({ objects }: Parsed): Figure {
  const [whole, another] = objects.filter((object) => isCall(object, ...WAYS));
  const way = WAYS.find((each) => isCall(whole, each));
  if (!whole || !way || another) throw new InputError(`State one of ${WAYS.join(', ')}.`);
  const [name = '', first = '', second = '', ...more] = argumentsOf(whole).map(printTerm);
  const shapeOf = (part: string): Shape => {
    const declared = objects.find((object) => isCall(object, 'flat') && printTerm(argument(object, 0)) === part);
    const kind = declared ? nameOf(argument(declared, 1)) : '';
    const shape = Object.hasOwn(SHAPES, kind) ? SHAPES[kind] : undefined;
    if (!shape)
      throw new InputError(`Declare flat(${part}, SHAPE), where SHAPE is one of ${Object.keys(SHAPES).join(', ')}.`);
    return shape;
  };
  if (
    new Set([name, first, second]).size < 3 ||
    more.length > 3 ||
    more.some((each) => each !== second) ||
    objects.length !== (isBorder(way) ? 2 : 3)
  ) {
    throw new InputError('A figure has two shapes, each with its own name. Repeat the second for up to four of it.');
  }
  const names = isBorder(way) ? (way === 'border' ? ['', first] : [first, '']) : [first, second];
  const shapes = names.map((each) => shapeOf(each || first));
  const part = (index: 0 | 1, shape = shapes[index] ?? shapeOf(first)): Part => {
    const which =
      shapes[0] === shapes[1]
        ? `${(way === 'attached' ? ['first', 'second'] : way === 'notched' ? ['large', 'small'] : ['outer', 'inner'])[index]} `
        : '';
    return {
      name: names[index] ?? '',
      shape,
      called: `the ${which}${shape.noun}`,
      symbol: (measure) => LETTERS[measure] + '₁₂'.charAt(index),
    };
  };
  return { way, name, parts: [part(0), part(1)], count: 1 + more.length };
}

function addWhole(system: System, { way, parts, count }: Figure, hasPerimeter: boolean): void {
  const [main, other] = parts;
  const add = (
    equation: string,
    rule: string,
    slips: Record<string, string>,
    symbols: Record<string, string>,
  ): void => {
    const counted = (text: string): string => text.replaceAll('n*', count > 1 ? `${count}*` : '');
    const wrong = Object.entries(slips).map(([right, rationale]) => [counted(right), rationale]);
    system.formulas.push(restated(formula(counted(equation), rule, Object.fromEntries(wrong)), symbols));
  };
  const areas = { a: main.symbol('area'), b: other.symbol('area') };
  const miscounted = `Counts ${other.called} the wrong number of times.`;
  system.quantities.set('A', { noun: `the area of the ${isBorder(way) ? 'border' : 'figure'}`, power: 2 });
  if (way === 'attached')
    add(
      'A = a + n*b',
      'Add the areas of the parts',
      { 'a - n*b': 'Takes one part away from the other.', 'a + b': miscounted, 'a + 2*n*b': miscounted },
      areas,
    );
  else
    add(
      'A = a - n*b',
      `Take ${other.called} away from ${main.called}`,
      { 'a + n*b': 'Adds the part that is taken away.', 'a - b': miscounted, 'a - 2*n*b': miscounted },
      areas,
    );
  if (isBorder(way)) {
    const spans = main.shape.measures.filter((measure) => /^(?:length|width|side|radius)$/.test(measure));
    if (!isBox(main) && main.shape !== SHAPES.circle)
      throw new InputError('A border goes round a rectangle, a square or a circle.');
    system.quantities.set('t', { noun: 'the width of the border', power: 1 });
    for (const span of spans) {
      const symbols = { a: main.symbol(span), b: other.symbol(span) };
      if (span === 'radius')
        add(
          'a = b + t',
          'The border lies between the two circles',
          {
            'b + 2*t': 'Adds the width of the border to the radius twice.',
            'b + t/2': 'Adds the width of the border to the diameter only once.',
          },
          symbols,
        );
      else
        add(
          'a = b + 2*t',
          `The border adds to the ${span} at both ends`,
          { 'b + t': 'Allows for the border on one side only.' },
          symbols,
        );
    }
  }
  if (!hasPerimeter) return;
  system.quantities.set('P', { noun: 'the perimeter of the figure', power: 1 });
  const edges = { a: main.symbol('perimeter'), b: other.symbol('perimeter'), c: other.symbol(other.shape.join) };
  const both = { 'a + n*b': 'Adds the whole perimeters of the two shapes.' };
  if (way === 'notched' && (isBox(other) || other.shape === SHAPES.quarterCircle)) {
    const slips = {
      ...both,
      'a - n*b': 'Subtracts the perimeters, as for areas.',
      'a - n*b/2': 'Leaves out the edges of the cut.',
      'a + n*b/2': 'Counts the edges that were cut away.',
    };
    if (isBox(other))
      add('P = a', 'The two edges of a cut corner are as long as the two that they replace', slips, edges);
    else add('P = a + n*(b - 4*c)', 'Each arc takes the place of two radii', slips, edges);
  } else if (
    other.shape.measures.includes('perimeter') &&
    isBox(main) &&
    (way === 'attached' || (way === 'cutOut' && other.shape === SHAPES.semicircle))
  ) {
    const slips = {
      ...both,
      'a + n*(b - c)': 'Counts the side where the shapes meet.',
      'a + n*(b - 3*c)': 'Leaves out one side too many.',
    };
    add('P = a + n*(b - 2*c)', 'Add the perimeters, and take off from each the side where they meet', slips, edges);
  } else throw new InputError('The perimeter of this figure is not fixed by its shapes. Ask for a sum of lengths.');
}

export function measuredBy(
  { name, parts }: Figure,
  term: Term,
): { part: Part | undefined; measure: Measure } | undefined {
  const [owner, word] = [argumentsOf(term)[0], nameOf(term)];
  if (!owner || !Object.hasOwn(LETTERS, word)) return undefined;
  const part = parts.find((each) => each.name === printTerm(owner));
  const measures = part?.shape.measures ?? (printTerm(owner) === name ? ['area', 'perimeter', 'width'] : []);
  if (!measures.includes(word as Measure))
    throw new InputError(`Cannot use ${printTerm(term)}. It has ${measures.join(', ') || 'not been declared'}.`);
  return { part, measure: word as Measure };
}

export function solveComposite(parsed: Parsed): Outcome<CompositeModel> {
  const figure = figureOf(parsed);
  const system: System = { quantities: new Map(), givens: new Map(), formulas: [], unit: parsed.spec.unit };
  for (const { shape, called, symbol } of figure.parts) {
    for (const measure of shape.measures)
      system.quantities.set(symbol(measure), {
        noun: `the ${measure} of ${called}`,
        power: measure === 'area' ? 2 : 1,
      });
    const symbols = Object.fromEntries(shape.measures.map((measure) => [LETTERS[measure], symbol(measure)]));
    system.formulas.push(
      ...shape.formulas.map((each) => ({
        ...restated(each, symbols),
        rule: each.rule.replace(new RegExp(`(?:the|a) ${shape.noun}$`), called),
      })),
    );
  }
  const terms = [...parsed.facts, parsed.ask].flatMap(subterms).map(printTerm);
  if (terms.includes(`width(${figure.name})`) && !isBorder(figure.way))
    throw new InputError('Only a border has a width of its own.');
  addWhole(system, figure, terms.includes(`perimeter(${figure.name})`));
  const goal = state(system, parsed, (term) => {
    const { part, measure } = measuredBy(figure, term) ?? {};
    return measure && nameTerm(part?.symbol(measure) ?? (measure === 'width' ? 't' : LETTERS[measure]));
  });
  const outcome = solveSystem(withGivenPi(system), goal, parsed.spec, { figure });
  const fits = outcome.outcome !== 'determined' || layoutOf(outcome.model)?.fits !== false;
  return fits
    ? outcome
    : { outcome: 'contradictory', reason: `There is no room for ${figure.parts[1].called} where the problem puts it.` };
}
