import { findIn, quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

const FREQUENCY = `often|usually|frequently|sometimes|occasionally|rarely|seldom|generally|typically|commonly|normally|
  regularly|mostly|tends? to|a menudo|a veces|generalmente|normalmente|rara vez`;
const HEDGE = 'somewhat|probably|possibly|perhaps';
// "Some" is vague as the subject of a claim ("Some bands trade"), but harmless inside one ("add some salt").
const AMOUNT = '^(?:many|most(?! likely)|some|several|(?:a )?few)|(?<!how |as |too |so )many|very (?:few|little)';
const VAGUE = wholeWords(`${FREQUENCY}|${HEDGE}|${AMOUNT}`);

/** Readers disagree on how often "often" is, so an option that rests on it is neither right nor wrong. */
export const noVagueTerms: Rule = {
  id: 'no_vague_terms',
  check({ options }) {
    const found = findIn(options, VAGUE);
    if (!found) return undefined;
    return {
      level: 'warning',
      message: `${quote(found.text)} has the vague ${quote(found.words)}, which readers take differently. Say how much or how often, or leave it out.`,
    };
  },
};
