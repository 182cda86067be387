// How a problem wants its answer, taken off its words so that no topic's reader need know of it.
import type { FigureSpec } from '../spec.js';

export interface Directed {
  /** The problem without them. */
  text: string;
  rounding: Pick<FigureSpec, 'decimals' | 'significant'>;
  /** The unit in "to the nearest metre" or "to the nearest percent", which the reader must find to be the key's. */
  nearest?: string;
  /** As in "in terms of pi" or "as a mixed number". The reader must honour each, or decline. */
  forms: string[];
}

const COUNTS = 'zero one two three four five six'.split(' ');
const COUNT = `(\\d|${COUNTS.join('|')})`;
const PLACES: Record<string, number> = {
  'whole number': 0,
  integer: 0,
  tenth: 1,
  hundredth: 2,
  thousandth: 3,
  cent: 2,
  penny: 2,
};
const ANSWER = '(?:(?:all|your|the|each|final) )*(?:answers?|results?|solutions?)';
const IF_NEEDED = '(?:if|where|when|as) (?:necessary|needed|appropriate|possible)';
const LEAD = `(?:${IF_NEEDED},? )?(?:(?:round(?:ing)?(?: off)?|approximate)(?: ${ANSWER})? |(?:giv(?:e|ing)|leav(?:e|ing)|express(?:ing)?|write|state) ${ANSWER} |${ANSWER} (?:should|must) be (?:given )?)?(?:rounded |correct )?`;
const ROUNDING = `to (?:the nearest )?${COUNT} ?(?:(decimal places?|d\\.? ?p\\b)|significant (?:figures?|digits?)|sig\\.? figs?|s\\.? ?f\\b)|to the nearest (${Object.keys(PLACES).join('|')})(?: of an? (?:square |cubic )?\\w+)?|to the nearest (?:whole )?((?:square |cubic )?[a-z]+(?:\\^[23])?)`;
const FORM =
  '(in terms of pi|in (?:its |their )?(?:simplest|simplified|exact|lowest) (?:radical |surd )?(?:form|terms)|in (?:radical|surd) form|in interval notation|as an? (?:simplified |improper )?(?:fraction|mixed number|decimal|percent(?:age)?)|as an exact value|exactly(?=\\.|$))';
const around = (pattern: string): RegExp =>
  new RegExp(`(?:,| and)?(?:^| )\\(?${pattern}(?:,? ${IF_NEEDED})?(?:\\.?\\))?(?![\\w^])`, 'gi');
const ROUNDINGS = around(`${LEAD}(?:${ROUNDING})`);
const FORMS = around(`${LEAD}${FORM}`);
const ASIDES =
  /\s*[([](?:total:? )?\d+ (?:marks?|points?|pts?\.?)[)\]]|(?<![-+*/^=<>:,(]\s*) +\[\d{1,2}\](?=\.?(?:$| (?:Round|Give|Leave)\b))|\s*\b(?:show (?:all )?(?:of )?your (?:work|working|steps)|give (?:an |the )?exact (?:answers?|values?))\b/gi;
const POWERS_OF_TEN = /^(?:tens?|hundreds?|thousands?|millions?|billions?|half|quarter)$/;

/** For text in plain notation. Undefined when it asks for two roundings, or for one that a spec cannot hold. */
export function takeDirections(problem: string): Directed | undefined {
  const roundings: Directed['rounding'][] = [];
  const forms: string[] = [];
  let nearest: string | undefined;
  const text = problem
    .replace(ASIDES, '')
    .replace(ROUNDINGS, (_, count?: string, isPlaces?: string, place?: string, unit?: string) => {
      const figures = COUNTS.includes(count?.toLowerCase() ?? '')
        ? COUNTS.indexOf(count?.toLowerCase() ?? '')
        : Number(count);
      if (count) roundings.push(isPlaces ? { decimals: figures } : { significant: figures });
      else roundings.push({ decimals: PLACES[place?.toLowerCase() ?? ''] ?? 0 });
      nearest ??= unit?.toLowerCase();
      return '';
    })
    .replace(FORMS, (_, form: string) => {
      forms.push(form.toLowerCase());
      return '';
    })
    .replace(/([.?])(?: *\.)+/g, '$1')
    .replace(/^[ .,]+(?!\d)/, '')
    .trim();
  const [rounding = {}] = roundings;
  const isClear =
    roundings.every((other) => JSON.stringify(other) === JSON.stringify(rounding)) && rounding.significant !== 0;
  return isClear && !POWERS_OF_TEN.test(nearest ?? '') ? { text, rounding, nearest, forms } : undefined;
}
