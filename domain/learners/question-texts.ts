// Finds the item behind a column that is headed by a question's text, or that shows only its answers.
import { InputError } from '../input-error.js';
import type { Item } from '../items/item.js';
import { expectedAnswer } from './expected-answer.js';
import { bareText, fold, optionByText } from './option-text.js';

/** Stems are filed by their ends, since a passage may stand before them. */
const END_LENGTH = 20;
const NUMBER_BEFORE = /^(?:q(?:uestion)?\.? ?)?\d+\s*(?:[.):-]\s+|[.):](?=\D))/i;
/** Points, the star of a required question, or a figure's alt text as Moodle writes it. */
const NOTE_AFTER = /\s*(?:\(\d+ (?:points?|marks?|pts?)\)|\[[^[]*\])\s*\*?$/i;
const FITS_ANY_QUESTION = /^(?:true|false|yes|no|[a-z])$/i;
const STATUS_RANK = { approved: 2, draft: 1, rejected: 0, retired: 0 };

interface Asked {
  item: Item;
  stem: string;
}

/** The share of these answers that are options of the item. */
export function fitOf(item: Item, answers: string[]): number {
  return answers.filter((answer) => optionByText(answer, item.options)).length / Math.max(1, answers.length);
}

function compare(a: number[], b: number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
}

/** The best item, or two that are as good. An item's later version is the likelier. */
function leaders(ranked: { item: Item; rank: number[] }[]): Item[] {
  const sorted = ranked
    .map(({ item, rank }) => ({ item, rank: [...rank, STATUS_RANK[item.status]] }))
    .sort((a, b) => compare(b.rank, a.rank) || b.item.version - a.item.version);
  const [best] = sorted;
  const rival = best && sorted.find(({ item, rank }) => item.id !== best.item.id && compare(rank, best.rank) === 0);
  return [best, rival].flatMap((each) => each?.item ?? []);
}

export class QuestionTexts {
  private readonly byEnd = new Map<string, Asked[]>();

  /** With earlier versions, since a test may have been given before a stem was revised. */
  constructor(private readonly items: Item[]) {
    for (const item of items) {
      for (const text of new Set([item.stem, item.stem + (expectedAnswer(item).instruction ?? '')])) {
        const stem = bareText(text);
        const same = this.byEnd.get(stem.slice(-END_LENGTH)) ?? [];
        same.push({ item, stem });
        this.byEnd.set(stem.slice(-END_LENGTH), same);
      }
    }
  }

  /** The items whose stem ends the text, and whether only their own passage comes before it. */
  private endingIn(text: string): (Asked & { isWhole: boolean })[] {
    const plain = text.replace(NUMBER_BEFORE, '');
    return [...new Set([text, plain, plain.replace(NOTE_AFTER, '')])].map(bareText).flatMap((bare) =>
      Array.from(
        { length: Math.min(END_LENGTH, bare.length) },
        (_, index) => this.byEnd.get(bare.slice(-index - 1)) ?? [],
      )
        .flat()
        .filter(({ stem }) => bare.endsWith(stem))
        .map(({ item, stem }) => ({
          item,
          stem,
          isWhole: bare === stem || bare === bareText(item.passage ?? '') + stem,
        })),
    );
  }

  isQuestion(heading: string): boolean {
    return this.endingIn(heading).some(({ isWhole }) => isWhole);
  }

  /** `answers` are the different ones that learners gave, and tell apart items that share a stem. */
  byText(text: string, answers: string[]): Item | undefined {
    // Moodle lists the options after the stem, behind a colon.
    const cuts = [text.length, ...[...text.matchAll(/: /g)].map(({ index }) => index)];
    const ranked = cuts.flatMap((cut) =>
      this.endingIn(text.slice(0, cut)).flatMap(({ item, stem, isWhole }) => {
        const [fit, rest] = [fitOf(item, answers), bareText(text.slice(cut))];
        const listed = item.options.filter((option) => rest.includes(bareText(option.text))).length;
        if (!(isWhole && (!rest || listed > 0)) && fit < 1) return [];
        return { item, rank: [Number(isWhole), listed, fit, stem.length] };
      }),
    );
    const [item, rival] = leaders(ranked);
    if (item && rival) {
      throw new InputError(
        `the question "${text.slice(0, 60)}" could be ${item.id} or ${rival.id}, which read alike. Head its column with the right one's id.`,
      );
    }
    return item;
  }

  /** The one item that has all these answers as options. Given a heading, it must share most of the stem's words. */
  byAnswers(answers: string[], heading?: string): Item | undefined {
    if (answers.every((answer) => FITS_ANY_QUESTION.test(answer))) return undefined;
    const words = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
    const given = new Set(words(heading ?? ''));
    const isLike = (stem: string[]): boolean =>
      stem.filter((word) => given.has(word)).length * 2 > Math.max(stem.length, given.size);
    const found = this.items.filter(
      (item) =>
        item.options.length >= answers.length &&
        (heading === undefined || isLike(words(item.stem))) &&
        answers.every((answer) => optionByText(answer, item.options)),
    );
    const [item, rival] = leaders(found.map((each) => ({ item: each, rank: [] })));
    return rival ? undefined : item;
  }
}
