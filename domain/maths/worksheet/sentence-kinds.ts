// What a sentence of a worksheet is for. Only English is told apart; text in another language counts as a problem's.

export type SentenceKind =
  /** How to give the answer: "Round to the nearest tenth." */
  | 'form'
  /** What to do: "Find the area of each circle." */
  | 'task'
  /** What may be a fact of the problems: "In triangle ABC, AB = AC." */
  | 'given'
  | 'aside';

const VERBS = [
  'find|calculate|compute|determine|evaluate|work out|solve|simplify|expand|factor(?:i[sz]e)?|state|write|give|identify',
  'estimate|show that|prove|convert|express|graph|sketch|draw|name|classify|complete|what|which|how',
  'multiply|add|subtract|divide|rationali[sz]e|reduce|share|increase|decrease',
].join('|');
const ASKS = new RegExp(
  `\\?|_{2,}|\\(\\s*\\)|(?:^|[.,:;)] *|\\n|\\b(?:then|hence|and|to|please) )\\s*(?:${VERBS})\\b`,
  'i',
);
const FORM =
  /\bnearest\b|\bdecimal places?\b|\b\d ?(?:d\.? ?p|s\.? ?f)\b|\bsig(?:nificant|\.)? ?fig|\bin terms of \$?(?:π|\\?pi)|\b(?:simplest|simplified|radical|surd|exact|slope-intercept) form\b|\bexact (?:answers?|values?)\b|\b(?:use|take|using)\b.*(?:π|\bpi\b)|^(?:give|leave|express|write|state) (?:\w+ ){0,2}answers?\b/i;
/** A form sentence that also sets a task, as "Find x to the nearest tenth" does, is a task. */
const OWN_TASK = /(?:^|, )(?:find|calculate|compute|determine|evaluate|work out|solve|what|how)\b/i;
const ADVICE =
  /^(?:(?:please )?(?:answer|attempt|complete|do|solve|try|work(?: out| through)?|read) (?:all |each |every |any )?(?:\w+ )?(?:of )?(?:these|(?:the )?following|(?:the )?(?:questions?|problems?|exercises?)|ones?)(?: (?:questions|problems|exercises))?(?: below| carefully)?(?: and show .*)?[.:!]?$|write (?:your name|in pen|neatly|your (?:answers? )?(?:in|on) the))|\b(?:calculators?|minutes|marks?|points each|show (?:all )?(?:of )?(?:your )?work(?:ing)?|due|good luck|(?:not|isn't) (?:drawn )?(?:to scale|accurately))\b/i;
const EXPOSITION =
  /\b(?:for example|example|e\.g\.|recall|remember|we|you (?:will|have|can|may|should)|this (?:lesson|section|chapter|unit|week|sheet|worksheet)|states that|says that|is called|copyright|page \d)\b|©/i;
const DATA = /[\d=°∠△∥⊥]|\b[A-Z]{2,}\b/;
const ALL_OF_THEM =
  /\b(?:each|every|all|these|following|below|both|throughout|answers|next (?:\w+ )?(?:questions|problems)|questions|problems|exercises)\b/i;
const ENGLISH = /\b(?:the|of|and|is|are|this|that|your?|with|for|to)\b/i;

export const asks = (text: string): boolean => ASKS.test(text);
export const holdsData = (text: string): boolean => DATA.test(text);
export const isEnglish = (text: string): boolean => ENGLISH.test(text);
export const isExposition = (text: string): boolean => EXPOSITION.test(text);
/** Whether it speaks of several problems. */
export const isForSeveral = (text: string): boolean => ALL_OF_THEM.test(text);

export function sentencesOf(text: string): string[] {
  const flat = text.replace(/\s+/g, ' ').trim();
  return flat ? flat.split(/(?<=[.?!])(?<!\be\.g\.|\bFig\.|\bNo\.) (?=[A-Z(∠△$\\])/) : [];
}

export function kindOf(sentence: string): SentenceKind {
  if (FORM.test(sentence) && !OWN_TASK.test(sentence)) {
    const isAboutPaper = /\b(?:space|box|line|sheet|paper)s?\b/i.test(sentence) && !/\d|nearest|exact/.test(sentence);
    return isAboutPaper ? 'aside' : 'form';
  }
  if (ADVICE.test(sentence) && !/\b(?:find|calculate)\b|=/i.test(sentence)) return 'aside';
  if (isExposition(sentence)) return 'aside';
  if (asks(sentence)) return 'task';
  return holdsData(sentence) ? 'given' : 'aside';
}
