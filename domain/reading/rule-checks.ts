// What code can tell about a draft before any model is asked.
import { lintItem, RULE_IDS } from '../checks/index.js';
import type { Finding } from '../items/item.js';
import type { Gist } from '../items/near-duplicate.js';
import type { Sentence } from '../text/document.js';
import { detectLanguage } from '../text/language.js';
import { type Draft, optionTexts, type Verdict } from './draft.js';
import { visibleCue } from './option-length.js';
import type { QuestionType } from './question-types/question-type.js';

interface Expectations {
  type: QuestionType;
  sentences: Sentence[];
  optionCount: number;
  lengthRank: number;
  /** The language asked for, and the passage's own. */
  language: string | undefined;
  sourceLanguage: string | undefined;
}

const NAMES_A_LETTER = /\b(?:[Oo]ptions?|[Cc]hoices?|[Aa]nswers?|[Oo]pci[oó]n|[Dd]istractor) \(?[A-E]\b/;
const NAMES_A_SENTENCE = /\b(?:sentences?|oraci[oó]n(?:es)?) \d/i;

function faultsOf(draft: Draft, { sentences, optionCount }: Expectations): Finding[] {
  const options = optionTexts(draft);
  const unknown = draft.evidence.filter((cited) => !sentences.some(({ number }) => number === cited));
  return found([
    [[draft.stem, ...options].includes(''), 'complete', 'The stem or an option is empty.'],
    [options.length !== optionCount, 'option_count', `Write exactly ${optionCount - 1} distractors.`],
    [draft.evidence.length === 0, 'evidence', 'No sentence is cited as evidence.'],
    [unknown.length > 0, 'evidence', `The passage has no sentence numbered ${unknown.join(' or ')}.`],
  ]).concat(wordingFaults(draft));
}

export function wordingFaults(draft: Draft): Finding[] {
  return found([
    [
      [draft.key, ...draft.distractors].some(({ why }) => why === '' || NAMES_A_LETTER.test(why)),
      'explanation',
      'Explain every option, and never by its letter: the options will be shuffled.',
    ],
    [
      [draft.stem, ...optionTexts(draft)].some((text) => NAMES_A_SENTENCE.test(text)),
      'sentence_numbers',
      'Students see no sentence numbers, so the stem and options must not use them.',
    ],
  ]);
}

function warningsOf(draft: Draft, { type, lengthRank, language, sourceLanguage }: Expectations): Finding[] {
  const options = optionTexts(draft);
  const { min, max } = type.evidence;
  const cited = draft.evidence.length;
  const cue = visibleCue(options, lengthRank);
  // A key that was dealt the longest place is marked only by distractors that are all of a length.
  const remedy =
    cue === 'longest' && lengthRank === 0
      ? 'Let the distractors differ among themselves by two words or more.'
      : 'Give a distractor that place.';
  const explanations = [draft.key, ...draft.distractors].map(({ why }) => why).join(' ');
  const written = [[draft.stem, ...options].join(' '), explanations].map(detectLanguage);
  // A guess from a few lines is rough, so only the two languages that a model slips into count.
  const slips = ['English', sourceLanguage].filter(
    (name) => name && !language?.toLowerCase().includes(name.toLowerCase()),
  );
  return found([
    [
      cited < min || cited > max,
      'type',
      `A ${type.id} key rests on ${min === max ? min : `${min} to ${max}`} sentence(s), but this one cites ${cited}.`,
    ],
    [cue !== undefined, 'length_cue', `The key is the ${cue} option. ${remedy}`],
    [
      NAMES_A_SENTENCE.test(explanations),
      'explanation',
      'An explanation uses sentence numbers, which students do not see.',
    ],
    [
      language !== undefined && written.some((name) => slips.includes(name)),
      'language',
      `The question and its explanations should all be in ${language}.`,
    ],
  ]);
}

/** The findings whose condition holds. */
export function found(checks: [holds: boolean, rule: string, message: string][]): Finding[] {
  return checks.filter(([holds]) => holds).map(([, rule, message]) => ({ rule, message }));
}

export function checkDraft(draft: Draft, expectations: Expectations): Verdict {
  const faults = faultsOf(draft, expectations);
  if (faults.length > 0) return { faults, warnings: [] };
  const flaws = lintItem({ question: draft.stem, options: optionTexts(draft), key: 0 })
    // The Formatter puts numbers in order.
    .filter(({ rule }) => rule !== 'ordered_options')
    .map(({ rule, message }) => ({ rule, message }));
  // Options that are the same give two keys, or one choice fewer. The other rules are about style.
  const repeats = ({ rule }: Finding): boolean => rule === 'distinct_options';
  return {
    faults: flaws.filter(repeats),
    warnings: [...warningsOf(draft, expectations), ...flaws.filter((flaw) => !repeats(flaw))],
  };
}

/** The ids of the checks that a draft without faults has been through. */
export function rulesRun(language: string | undefined): string[] {
  const own = ['evidence', 'explanation', 'sentence_numbers', 'type', 'length_cue', ...(language ? ['language'] : [])];
  return [...own, ...RULE_IDS.filter((rule) => rule !== 'ordered_options')];
}

export function clueFinding(clue: string): Finding {
  return { rule: 'closed_book', message: `A reader who had not seen the passage found the key. ${clue}`.trim() };
}

export function duplicateFault({ stem }: Gist): Finding {
  return { rule: 'duplicate', message: `It repeats another question: "${stem}" Test a different point.` };
}
