import { plainNotation } from '../text/plain-notation.js';

const SPELLINGS: Record<string, string> = {
  mm: 'mm|millimet(?:er|re)s?|毫米',
  cm: 'cm|centimet(?:er|re)s?|厘米',
  dm: 'dm|分米',
  km: 'km|kilomet(?:er|re)s?|千米',
  m: 'm|met(?:er|re)s?|米',
  in: 'in|inch(?:es)?',
  ft: 'ft|foot|feet',
  yd: 'yd|yards?',
  mi: 'mi|miles?',
  s: 's|sec|seconds?',
  min: 'min|minutes?',
  h: 'h|hr|hours?',
  days: 'days?',
  weeks: 'weeks?',
  months: 'months?',
  years: 'years?',
  kg: 'kg|kilograms?',
  g: 'grams?|g',
  lb: 'lbs?',
  oz: 'oz|ounces?',
  mL: 'm[lL]|millilit(?:er|re)s?',
  L: 'lit(?:er|re)s?|L',
  gal: 'gal|gallons?',
  mph: 'mph',
  rad: 'rad|radians?',
  $: 'dollars?',
  '€': '€|euros?',
  '%': '%|per ?cent',
  '°': '°|deg|degrees?|度',
  '': 'units?',
};
const NAME = Object.values(SPELLINGS).join('|');
const UNIT = new RegExp(
  String.raw`(?:(?<![a-zA-Z])|(?<=pi))(square |sq\.? ?|平方|cubic |cu\.? |立方)?(${NAME})(?: ?\^ ?([23])| (squared|cubed))?(?: ?(?:/|per) ?(${NAME}))?$`,
);

export const isCurrency = (unit: string | undefined): boolean => /^[$£€]$/.test(unit ?? '');

/** `24 cm^2` as `24` and `cm²`. The unit is empty where none is named. */
export function splitUnit(text: string): { amount: string; unit: string } {
  const [, sign, currency, price, each] = /^(-?)([$£€]) ?(.*?)(?: ?(?:\/|per ) ?([a-zA-Z]+))?$/.exec(text) ?? [];
  if (currency) return { amount: `${sign}${price}`, unit: currency + (each ? `/${symbolOf(each)}` : '') };
  const match = UNIT.exec(text);
  const amount = text.slice(0, match?.index).trim();
  // The degrees in sin 30° belong to the angle.
  if (!match || /(?:sin|cos|tan) ?[\d.]+$/.test(amount)) return { amount: text, unit: '' };
  const [, before, name = '', power, after, per] = match;
  const dimension = before ?? power ?? after;
  const raised = dimension ? (/^(?:3|cu|立)/.test(dimension) ? '³' : '²') : '';
  const unit = symbolOf(name);
  return { amount, unit: unit && `${unit}${raised}${per ? `/${symbolOf(per)}` : ''}` };
}

/** After a number, these change its value or go on with the sentence. */
const NO_NOUN =
  /\b(?:(?:ten|hundred|thousand|[a-z]+illion|dozen|half|halve|third|quarter|(?:four|fif|six|seven|eigh|nin|ten|twelf|[a-z]+teen|[a-z]+tie|dred|sand)th)s?|[a-z]+(?:dredth|sandth|illionth)s?|squared?|cubed?|cubic|root|sqrt|sin|cos|tan|log|percent|times|plus|minus|over|and|not|more|less|fewer|than|above|below|under|negative|remainder|recurring|repeating|factorial|point)\b/;

/** As `splitUnit`, where what is counted is a unit too: `60 tickets`, `12 miles per gallon`, `-2°C`. */
export function splitCount(text: string): { amount: string; unit: string } {
  const known = splitUnit(text);
  if (!/[a-zA-Z]{3}|°[CF]/.test(known.amount.replace(/sqrt|cbrt|abs/g, ''))) return known;
  const [, amount, noun = ''] = /^(.*[\d)])( [a-z]{3,}(?:[ /-][a-z]{3,}){0,2}| ?°[CF])$/.exec(text) ?? [];
  return amount && !NO_NOUN.test(noun) ? { amount, unit: noun.trim() } : known;
}

/** Units count only where both have one. A noun is the same in the singular, and with a word before it. */
export function sameUnit(first: string | undefined, second: string | undefined): boolean {
  if (first === second || !first || !second) return true;
  const [a, b] = [first, second].map((unit) =>
    splitCount(isCurrency(unit[0]) ? unit.replace(/^./, '$&1') : `1 ${plainNotation(unit)}`)
      .unit.replace(/^[a-z]+ (?=[a-z]+$)/, '')
      .replace(/(?<=[a-z]{2})(?:ies|es|[sey])$/, ''),
  );
  return !a || !b || a === b;
}

const SPELLED = Object.entries(SPELLINGS).map(
  ([symbol, spellings]) => [symbol, new RegExp(`^(?:${spellings})$`)] as const,
);

const symbolOf = (name: string): string => SPELLED.find(([, pattern]) => pattern.test(name))?.[0] ?? name;
