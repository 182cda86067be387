// Units that convert exactly. Textbooks round the factors between metric and customary units differently, so those do not.
import type Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { parseFraction } from '../../expression/precise.js';

/** Each is its symbol, its size, and its other spellings. */
const SYSTEMS = [
  'mm 1 millimet(?:er|re)s?, cm 10 centimet(?:er|re)s?, m 1000 met(?:er|re)s?, km 1000000 kilomet(?:er|re)s?',
  'mm² 1 mm\\^2|square.millimet(?:er|re)s?, cm² 100 cm\\^2|square.centimet(?:er|re)s?, m² 1000000 m\\^2|square.met(?:er|re)s?, ha 10000000000 hectares?, km² 1000000000000 km\\^2|square.kilomet(?:er|re)s?',
  'in² 1 in\\^2|square.inch(?:es)?, ft² 144 ft\\^2|square.f(?:oo|ee)t, yd² 1296 yd\\^2|square.yards?',
  'km/h 5 kph, m/s 18 m/s',
  'in 1 inch(?:es)?, ft 12 f(?:oo|ee)t, yd 36 yards?, mi 63360 miles?',
  'mg 1 milligrams?, g 1000 grams?, kg 1000000 kilograms?, tonnes 1000000000 tonne',
  'oz 1 ounces?, lb 16 lbs|pounds?',
  'mL 1 millilit(?:er|re)s?, cL 10 centilit(?:er|re)s?, L 1000 lit(?:er|re)s?, mm³ 0.001 mm\\^3|cubic.millimet(?:er|re)s?, cm³ 1 cm\\^3|cubic.centimet(?:er|re)s?, m³ 1000000 m\\^3|cubic.met(?:er|re)s?',
  'tsp 1 teaspoons?, tbsp 3 tablespoons?, cups 48 cup, pints 96 pint|pt, quarts 192 quart|qt, gal 768 gallons?',
  's 1 secs?|seconds?, min 60 mins|minutes?, h 3600 hrs?|hours?, days 86400 day, weeks 604800 week',
  'months 1 month, years 12 year',
  'p 1 pence, £ 100 £',
  '¢ 1 cents?, $ 100 dollars?',
  '€ 1 euros?',
];

const UNITS = SYSTEMS.flatMap((line, system) =>
  line.split(', ').map((entry) => {
    const [symbol = '', size = '', spellings] = entry.split(' ');
    const names = `${spellings}|${symbol.toLowerCase().replace('$', '\\$')}`;
    return { symbol, system, size: parseFraction(size), pattern: new RegExp(`^(?:${names})$`, 'i') };
  }),
);

const unitNamed = (name: string) => UNITS.find(({ pattern }) => pattern.test(name));

export const isUnit = (name: string): boolean => unitNamed(name) !== undefined;

export const symbolOf = (name: string): string => unitNamed(name)?.symbol ?? name;

/** How many of the second unit make one of the first. */
export function factorBetween(from: string, to: string): Fraction {
  const [first, second] = [unitNamed(from), unitNamed(to)];
  if (first && first.system === second?.system) return first.size.div(second.size);
  throw new InputError(`No exact factor turns ${from} into ${to}. Multiply by the one that the problem gives.`);
}
