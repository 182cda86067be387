import { isCall } from '../../../../expression/terms.js';
import { ARCS } from '../../language/vocabulary.js';
import type { Layout } from '../chain/layout.js';
import { arcEnds, arcUnder, circleUnder, type Quantities, type Quantity } from '../chain/quantities.js';
import { type Rule, rule } from '../chain/rule.js';
import { loneShape } from '../statements/lone-shape.js';

const DIAMETER = 'Confuses the diameter with the radius.';
const WHOLE_CIRCLE = 'Uses the whole circle instead of half of it.';
const AREA = 'Mixes up the formulas for area and circumference.';

/** By measure and what is measured; `m` is the measure, `r` the radius and `a` the arc in degrees. */
const FORMULAS: Record<string, [reason: string, formula: string, mistakes: Record<string, string>]> = {
  'diameter circle': [
    'a diameter is twice the radius',
    'm = 2*r',
    { 'm = r': DIAMETER, 'r = 2*m': 'Mixes up halving and doubling.' },
  ],
  'circumference circle': [
    'by the formula for circumference',
    'm = 2*pi*r',
    { 'm = pi*r': DIAMETER, 'm = 4*pi*r': DIAMETER, 'm = pi*r^2': AREA },
  ],
  'area circle': [
    'by the formula for the area of a circle',
    'm = pi*r^2',
    {
      'm = pi*(2*r)^2': DIAMETER,
      'm = pi*(r/2)^2': DIAMETER,
      'm = 2*pi*r': AREA,
      'm = pi*r': 'Leaves the radius unsquared.',
      'm = 2*pi*r^2': 'Keeps the 2 of the circumference formula.',
    },
  ],
  'arcLength arc': [
    'an arc takes its share of the circumference',
    'm = a/360*(2*pi*r)',
    {
      'm = a/360*pi*r': DIAMETER,
      'm = a/360*pi*r^2': AREA,
      'm = a/180*2*pi*r': 'Uses 180° for the whole circle.',
      'm = (360 - a)/360*2*pi*r': 'Uses the other arc.',
    },
  ],
  'area arc': [
    'a sector takes its share of the circle',
    'm = a/360*(pi*r^2)',
    {
      'm = a/360*2*pi*r': AREA,
      'm = a/180*pi*r^2': 'Uses 180° for the whole circle.',
      'm = a/360*pi*(r/2)^2': DIAMETER,
      'm = (360 - a)/360*pi*r^2': 'Uses the other sector.',
    },
  ],
  'area semicircle': [
    'a semicircle is half of a circle',
    'm = pi*r^2/2',
    {
      'm = pi*r^2': WHOLE_CIRCLE,
      'm = pi*(2*r)^2/2': DIAMETER,
      'm = pi*(r/2)^2/2': DIAMETER,
      'm = pi*r': AREA,
      'm = pi*r/2': 'Leaves the radius unsquared.',
      'm = pi*(2*r)^2': 'Uses the diameter as the radius, and the whole circle.',
    },
  ],
  'perimeter semicircle': [
    'a semicircle is bounded by half of the circumference and a diameter',
    'm = pi*r + 2*r',
    {
      'm = pi*r': 'Leaves out the diameter.',
      'm = pi*r + r': 'Adds the radius instead of the diameter.',
      'm = 2*pi*r + 2*r': WHOLE_CIRCLE,
      'm = pi*r/2 + 2*r': 'Halves the circumference twice.',
      'm = pi*r^2/2 + 2*r': AREA,
    },
  ],
  'perimeter arc': [
    'a sector is bounded by its arc and two radii',
    'm = a/360*(2*pi*r) + 2*r',
    {
      'm = a/360*2*pi*r': 'Leaves out the two radii.',
      'm = a/360*2*pi*r + r': 'Counts only one radius.',
      'm = a/360*pi*r^2 + 2*r': AREA,
    },
  ],
};

/** The formula for each measure of a circle, arc or sector that the problem mentions. */
export function* circleMeasures(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const isSemicircle = loneShape(layout.solved.figure)?.noun === 'semicircle';
  for (const term of quantities.mentioned) {
    const [region] = term.args;
    const circle = isCall(region, 'circle', 'sector', ...ARCS) ? circleUnder(layout, region) : undefined;
    const arc = arcUnder(region);
    const name = term.name === 'perimeter' && !arc ? 'circumference' : term.name;
    const ofSemicircle = isSemicircle && arc ? FORMULAS[`${name} semicircle`] : undefined;
    const [entry, m] = [ofSemicircle ?? FORMULAS[`${name} ${arc ? 'arc' : 'circle'}`], quantities.of(term)];
    if (!circle || !entry || !m) continue;
    const [reason, formula, mistakes] = entry;
    const degrees: Record<string, Quantity> = arc ? { a: quantities.arc(circle, ...arcEnds(layout, arc)) } : {};
    yield rule(reason, formula, { m, r: quantities.radius(circle), ...degrees }, { mistakes });
  }
}
