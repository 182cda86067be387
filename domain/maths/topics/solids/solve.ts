// A spec of solids as a system of formulas, and its key.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  subterms,
  type Term,
} from '../../expression/terms.js';
import { type Derivation, knownValues } from '../../formulas/derive.js';
import { equationOf, type Formula, formula, restated, type System, symbolsIn } from '../../formulas/formula.js';
import { solveSystem } from '../../formulas/key.js';
import { state, withGivenPi } from '../../formulas/statement.js';
import type { Outcome, Parsed } from '../../topic.js';
import { misfit, surface, volumeAndHeight } from './composite.js';
import { isMeasure, MEASURES, type Measure, type MeasureName } from './measures.js';
import { measureOn, nounOf, type Scene, type Solid, sceneOf, solidNamed, symbolOn } from './scene.js';
import { Space } from './space.js';

export interface SolidsModel extends Derivation {
  scene: Scene;
  space: Space | undefined;
}

const LITRE_SLIP = 'Changes between liters and cubic units by the wrong power of ten.';
const CAPACITIES: Record<string, Formula> = {
  mm: formula('K = V/1000000', 'A liter is 1000000 mm³', { 'V/1000': LITRE_SLIP, 'V/100000': LITRE_SLIP }),
  cm: formula('K = V/1000', 'A liter is 1000 cm³', { 'V/100': LITRE_SLIP, 'V/10000': LITRE_SLIP }),
  m: formula('K = 1000*V', 'A cubic meter holds 1000 liters', { '100*V': LITRE_SLIP, '10000*V': LITRE_SLIP }),
};
const WRONG_POWER = ['', 'a length', 'an area', 'a volume'].map((what) => `Scales it as if it were ${what}.`);
const SCALINGS = ['k', 'k^2', 'k^3'].map((factor, index, all) =>
  formula(
    `b = ${factor}*a`,
    `${['Lengths', 'Areas', 'Volumes'][index]} of similar solids scale by ${['the scale factor', 'its square', 'its cube'][index]?.replace(/^its (.*)/, 'the $1 of the scale factor')}`,
    {
      ...Object.fromEntries(
        all.flatMap((other, place) => (place === index ? [] : [[`${other}*a`, WRONG_POWER[place + 1] ?? '']])),
      ),
      [`a/${factor}`]: 'Scales the wrong way round.',
      ...(index > 0 && { [`${index + 1}*k*a`]: 'Multiplies the scale factor by its exponent.' }),
    },
  ),
);

/** Measures that would only add steps and odd options unless the problem speaks of them. */
const ON_REQUEST: MeasureName[] = ['slope', 'capacity', 'openArea', 'diagonal', 'edge'];

function addSolid(system: System, solid: Solid, mentioned: Set<string>): void {
  const { kind, called, symbols } = solid;
  const byLetter: Record<string, string> = {};
  for (const [name, symbol] of symbols) {
    if (ON_REQUEST.includes(name) && !mentioned.has(name)) continue;
    const { letter, power, unit }: Measure = MEASURES[name];
    byLetter[letter] = symbol;
    system.quantities.set(symbol, {
      noun: `the ${nounOf(kind, name)} of ${called}`,
      power,
      unit,
      ...(name === 'slope' && { below: 90 }),
    });
  }
  const capacity = mentioned.has('capacity') ? CAPACITIES[system.unit ?? ''] : undefined;
  const usable = (term: Term): boolean => symbolsIn(term).every((letter) => byLetter[letter]);
  for (const each of [...kind.formulas, ...(capacity ? [capacity] : [])]) {
    if (usable(equationOf(each)))
      system.formulas.push(restated({ ...each, slips: each.slips.filter(({ right }) => usable(right)) }, byLetter));
  }
}

function addSimilarity(system: System, [first, second]: [Solid, Solid]): void {
  if (first.kind.title !== second.kind.title || first === second)
    throw new InputError('Similar solids are two of one kind.');
  system.quantities.set('k', {
    noun: `the scale factor from ${first.called} to ${second.called}`,
    power: 0,
    isFraction: true,
  });
  const formulas = [...first.symbols].flatMap(([name, a]) => {
    const scaling = system.quantities.has(a) ? SCALINGS[MEASURES[name].power - 1] : undefined;
    return scaling ? [restated(scaling, { a, b: symbolOn(second, name) ?? '' })] : [];
  });
  system.formulas.unshift(...formulas);
}

function measureIn(scene: Scene, term: Term): Term | undefined {
  if (!isMeasure(nameOf(term)) || argumentsOf(term).length !== 1) return undefined;
  const solid = solidNamed(scene, argument(term, 0));
  const symbol = symbolOn(solid, nameOf(term));
  if (symbol) return nameTerm(symbol);
  throw new InputError(`Cannot use ${printTerm(term)}. This ${solid.kind.noun} has ${solid.kind.measures.join(', ')}.`);
}

/** The ratio of like measures of similar solids is known though neither measure is, so it is a quantity of its own. */
function ratioIn(scene: Scene, term: Term, system: System): Term | undefined {
  const [top, bottom] = argumentsOf(term);
  if (
    !scene.similar ||
    !isCall(term, '/') ||
    !top ||
    !bottom ||
    nameOf(top) !== nameOf(bottom) ||
    !measureIn(scene, top)
  )
    return undefined;
  const [over, under] = [solidNamed(scene, argument(top, 0)), solidNamed(scene, argument(bottom, 0))];
  const name = measureOn(over.kind, nameOf(top));
  const scaling = name && SCALINGS[MEASURES[name].power - 1];
  if (!scaling || over === under || !scene.similar.includes(over) || !scene.similar.includes(under)) return undefined;
  const symbol = `${symbolOn(over, name)}/${symbolOn(under, name)}`;
  const isGrowth = over === scene.similar[1];
  const factor = (right: Term): Term => {
    const [a, b] = [argument(right, 0), argument(right, 1)];
    const [power, isDivided] = isCall(right, '/') ? [b, true] : [a, false];
    return isDivided === isGrowth ? call('/', numberTerm(1), power) : power;
  };
  if (!system.quantities.has(symbol)) {
    system.quantities.set(symbol, { noun: `the ratio of the ${nounOf(over.kind, name)}s`, power: 0, isFraction: true });
    const slips = scaling.slips.map((slip) => ({ ...slip, right: factor(slip.right) }));
    system.formulas.push({ ...scaling, left: nameTerm(symbol), right: factor(scaling.right), slips });
  }
  return nameTerm(symbol);
}

function scaleIn(scene: Scene, term: Term): Term | undefined {
  if (!isCall(term, 'scale')) return undefined;
  const [from, to] = term.args.map((part) => scene.similar?.indexOf(solidNamed(scene, part)) ?? -1);
  if (from === 0 && to === 1) return nameTerm('k');
  if (from === 1 && to === 0) return call('/', numberTerm(1), nameTerm('k'));
  throw new InputError(`${printTerm(term)} needs two similar solids.`);
}

export function solveSolids(parsed: Parsed): Outcome<SolidsModel> {
  const scene = sceneOf(parsed);
  const { solids, composite, similar, vertices } = scene;
  const system: System = { quantities: new Map(), givens: new Map(), formulas: [], unit: parsed.spec.unit };
  const terms = [...parsed.facts, parsed.ask].flatMap(subterms);
  const mentioned = new Set(terms.map(nameOf));
  if (mentioned.has('capacity') && !CAPACITIES[system.unit ?? ''])
    throw new InputError('A capacity needs the unit mm, cm or m.');
  const space = solids[0] && vertices.length > 0 ? new Space(solids[0], vertices, system) : undefined;
  for (const solid of [...solids, ...(composite ? [composite] : [])]) addSolid(system, solid, mentioned);
  space?.addFormulas();
  if (similar) addSimilarity(system, similar);
  if (composite) system.formulas.push(...volumeAndHeight(composite));
  const goal = state(
    system,
    parsed,
    (term) => space?.symbolOf(term) ?? measureIn(scene, term) ?? ratioIn(scene, term, system) ?? scaleIn(scene, term),
  );
  if (composite && terms.some((term) => printTerm(term) === `surfaceArea(${composite.name})`)) {
    system.formulas.push(surface(composite, knownValues(withGivenPi(system)), parsed.facts));
  }
  const outcome = solveSystem(withGivenPi(system), goal, parsed.spec, { scene, space });
  const reason = outcome.outcome === 'determined' && composite && misfit(composite, outcome.model.values);
  return reason ? { outcome: 'contradictory', reason } : outcome;
}
