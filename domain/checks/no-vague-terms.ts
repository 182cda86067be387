import { findIn, quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

const FREQUENCY = `often|usually|frequent(?:ly)?|sometimes|occasionally|rarely|seldom|generally|typically|commonly|normally|
  regularly|mostly|tends? to|a menudo|a veces|generalmente|normalmente|rara vez`;
const AMOUNT = `(?<!how |as |too |so )many|some|several|(?:a )?few|(?<!the |['’]s |at )most(?! likely| important)|a lot of|somewhat|
  probably|possibly|perhaps`;
const VAGUE = wholeWords(`${FREQUENCY}|${AMOUNT}`);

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
