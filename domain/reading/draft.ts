import type { Finding } from '../items/item.js';
import type { Failure } from '../runs/run.js';
import type { Idea } from './plan.js';

export interface DraftOption {
  text: string;
  why: string;
}

/** A question before the Formatter. The key is held apart, so no letter or position can be misread. */
export interface Draft {
  stem: string;
  key: DraftOption;
  distractors: DraftOption[];
  /** Sentence numbers. */
  evidence: number[];
}

/** A fault in the key or the evidence rejects a draft. A point of style ends as a warning. */
export interface Verdict {
  faults: Finding[];
  warnings: Finding[];
  /** The ids of the checks that ran. */
  checks?: string[];
}

/** An option to shorten, by its index in `optionTexts`. */
export interface LengthTarget {
  option: number;
  minWords: number;
  maxWords: number;
  maxCharacters: number;
}

/** Where the writing of a question ended. It goes into histories. */
export interface Written {
  step: number;
  lastStep: number;
  revisions: number;
  /** Spare ideas used up. */
  replacements: number;
  /** Whether the draft at `step` has a sound key. */
  sound: boolean;
  /** Set when an agent failed for good. */
  failure?: Failure;
}

/** What a reading item's agents hand to one another. */
export interface ReadingWork {
  /** Names the stored section and its plan. */
  section: string;
  idea: Idea;
  /** Dealt by the Controller: where the key is shown, and how many options are longer than it. */
  keyPosition: number;
  lengthRank: number;
  draft?: Draft;
  verdict?: Verdict;
  /** A reviewer's words. They hold through every revision that they cause. */
  request?: { text: string };
  /** Set when the draft is one that a person has edited, which may have changed the number of options. */
  edited?: { optionCount: number };
  shortening?: { targets: LengthTarget[]; pattern?: string; candidates?: string[][] };
  /** Why the work last came back. */
  setback?: Failure;
  /** Whether a model that had not seen the passage chose the key. */
  guessed?: boolean;
  /** What led that model to the key, unless it was luck. */
  clue?: string;
  /** The question has gone back once for such a clue. */
  returnedForClue?: boolean;
  /** The sentences that the Evaluator's answers rested on. Set once it has read the whole section for this idea. */
  read?: number[];
  /** The section's questions that a model found to reveal this one's key, with their ideas at the time. */
  givenAwayBy?: { slotId: string; idea: string }[];
  /** The ids of the items that this one is paired with in that way. */
  givesAway?: string[];
  /** On the first step, once the section's workflow has done with the question. */
  written?: Written;
}

/** The key first. */
export function optionTexts({ key, distractors }: Draft): string[] {
  return [key, ...distractors].map(({ text }) => text);
}

export function withOptionText(draft: Draft, option: number, text: string): Draft {
  if (option === 0) return { ...draft, key: { ...draft.key, text } };
  return {
    ...draft,
    distractors: draft.distractors.map((old, index) => (index + 1 === option ? { ...old, text } : old)),
  };
}

/** Removes what models add out of habit: labels before options, and sentence numbers that students never see. */
export function tidyDraft(draft: Draft): Draft {
  const tidy = (text: string): string =>
    text
      .replace(/\s*\[\d+(?:[,–-]\s*\d+)*\]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  // "C. elegans" alone is an answer; a label is something that every option has.
  const label = /^\s*\(?[A-Ea-eＡ-Ｅ][.):]\s+/;
  const labelled = optionTexts(draft).every((text) => label.test(text));
  const stopped = optionTexts(draft).every((text) => text.trim().endsWith('.'));
  const option = ({ text, why }: DraftOption): DraftOption => ({
    // A full stop on the key alone would mark it.
    text: tidy(labelled ? text.replace(label, '') : text).replace(stopped ? /,$/ : /,$|(?<=\p{Ll}{3}|\d)\.$/u, ''),
    why: tidy(why),
  });
  return {
    stem: tidy(draft.stem),
    key: option(draft.key),
    distractors: draft.distractors.map(option),
    evidence: [...new Set(draft.evidence)].sort((a, b) => a - b),
  };
}

/** Keeps the findings for the generator, and the first as the reason should no later draft pass. */
export function sentBack(verdict: Verdict): Pick<ReadingWork, 'verdict' | 'setback'> {
  const [first] = [...verdict.faults, ...verdict.warnings];
  return {
    verdict,
    setback: { kind: 'rejected', reason: `no draft passed the checks (${first?.rule}): ${first?.message}` },
  };
}
