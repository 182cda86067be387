// Holds a reading item against its document as it now is, without a model.
import type { Evidence, ItemContent } from '../items/item.js';
import { QUESTION_TYPES } from '../reading/question-types/index.js';
import { passageText } from '../reading/sections.js';
import type { Sentence } from '../text/document.js';
import { splitSentences } from '../text/sentences.js';
import { contentStems } from '../text/words.js';
import { lightEditOf, type Wording, wordingOf } from './light-edit.js';

/** A question on the whole text is in doubt once this share of its passage's sentences is new or gone. */
const REWRITTEN_SHARE = 0.2;

/** Equal for sentences that differ only as word processors and export formats make them differ. */
export function sentenceKey(text: string): string {
  return text
    .replace(/[‘’‚“”„"«»]/g, "'")
    .replace(/\s*(?:[‐‑‒–—―−]|-+)\s*/g, '-')
    .replaceAll('…', '...')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The sentences and headings of a stored passage. */
export function passageKeys(passage: string): string[] {
  return passage.split('\n\n').flatMap(splitSentences).map(sentenceKey);
}

interface Place {
  sentence: Sentence;
  section: number;
}

/** A document, cut into the sections that a run would cut it into. */
export interface Text {
  sections: Sentence[][];
  places: Map<string, Place[]>;
  /** Of its sentences and headings. */
  keys: Set<string>;
  /** Each sentence, and each two in a row, which one may have been split into. Made when first needed. */
  wordings?: (Wording & { places: Place[]; keys: string[] })[];
}

export function indexText(sections: Sentence[][]): Text {
  const places: Text['places'] = new Map();
  for (const [section, sentences] of sections.entries()) {
    for (const sentence of sentences) {
      const key = sentenceKey(sentence.text);
      if (!places.get(key)?.push({ sentence, section })) places.set(key, [{ sentence, section }]);
    }
  }
  const headings = [...new Set(sections.flat().flatMap(({ heading }) => heading ?? []))];
  return { sections, places, keys: new Set([...places.keys(), ...headings.flatMap(passageKeys)]) };
}

export type Question = Pick<ItemContent, 'type' | 'stem' | 'options' | 'evidence' | 'passage'>;

export type Judgement =
  | { lost: string }
  | {
      evidence: Evidence[];
      /** Set when the item's passage is out of date. */
      passage?: Sentence[];
      doubtful: boolean;
      reworded?: boolean;
    };

/** The first quote that the text no longer has. */
export function lostQuote({ evidence }: Pick<Question, 'evidence'>, text: Text): string | undefined {
  return evidence.find(({ quote }) => !text.places.has(sentenceKey(quote)))?.quote;
}

function wordingsOf({ sections }: Text): NonNullable<Text['wordings']> {
  return sections.flatMap((sentences, section) => {
    const singles = sentences.map((sentence) => ({
      ...wordingOf(sentence.text),
      places: [{ sentence, section }],
      keys: [sentenceKey(sentence.text)],
    }));
    const pairs = singles.flatMap((first, at) =>
      singles.slice(at + 1, at + 2).map((second) => ({
        text: `${first.text} ${second.text}`,
        words: [...first.words, ...second.words],
        places: [...first.places, ...second.places],
        keys: [...first.keys, ...second.keys],
      })),
    );
    return [...singles, ...pairs];
  });
}

/** Where a quote that the text no longer has stands in a lightly edited form. `had` are its old passage's keys. */
export function rewordingOf(quote: string, text: Text, had: Set<string>): Place[] {
  text.wordings ??= wordingsOf(text);
  const fresh = text.wordings.filter(({ keys }) => !keys.some((key) => had.has(key)));
  return lightEditOf(quote, fresh)?.places ?? [];
}

/** `before` has the keys of the document that the item was last held against, where that is known. */
export function judge(item: Question, text: Text, before?: Set<string>): Judgement {
  const old = passageKeys(item.passage ?? '');
  const had = new Set(old);
  const familiar = (section: number): number =>
    text.sections[section]?.filter((sentence) => had.has(sentenceKey(sentence.text))).length ?? 0;
  const found: (Place & { quote: string })[] = [];
  for (const { quote, sentence: number } of item.evidence) {
    const distance = ({ sentence }: Place): number => Math.abs(sentence.number - number);
    const same = text.places.get(sentenceKey(quote)) ?? [];
    const [best] = same.toSorted((a, b) => familiar(b.section) - familiar(a.section) || distance(a) - distance(b));
    const places = best ? [best] : rewordingOf(quote, text, had);
    if (places.length === 0) return { lost: quote };
    // Two quoted sentences may have been joined.
    const unseen = places.filter(({ sentence }) => best || !found.some((place) => place.sentence === sentence));
    found.push(...unseen.map((place) => ({ ...place, quote })));
  }
  const passage = [...new Set(found.map(({ section }) => section))]
    .sort((a, b) => a - b)
    .flatMap((section) => text.sections[section] ?? []);
  const placed = (quoteOf: (place: (typeof found)[number]) => string): Evidence[] =>
    found.map((place) => {
      const { number, page, heading } = place.sentence;
      return { quote: quoteOf(place), sentence: number, page, heading };
    });

  if (lostQuote(item, text) !== undefined)
    return { evidence: placed(({ sentence }) => sentence.text), passage, doubtful: true, reworded: true };

  const now = passageKeys(passageText(passage));
  const has = new Set(now);
  const added = now.filter((key) => !had.has(key));
  const changed = [...added, ...old.filter((key) => !has.has(key))];
  // An edit elsewhere shifts the cuts between sections, and that alone is no reason to touch a passage.
  const shiftedOnly =
    changed.length > 0 && before && old.every((key) => text.keys.has(key)) && added.every((key) => before.has(key));
  if (found.length === 0 || shiftedOnly || now.join('\n') === old.join('\n'))
    return { evidence: placed(({ quote }) => quote), doubtful: false };

  const doubtful =
    bearsOn(item, changed) || bordersEvidence(item, changed, [old, now]) || rewritten(item, changed, old);
  return { evidence: placed(({ sentence }) => sentence.text), passage, doubtful };
}

/** One word in common with an option is enough: a check costs one call, and a second right answer costs marks. */
function bearsOn({ stem, options }: Question, changed: string[]): boolean {
  const asked = [...contentStems(stem).keys()];
  const offered = options.flatMap(({ text }) => [...contentStems(text).keys()]);
  return changed.some((sentence) => {
    const words = contentStems(sentence);
    return offered.some((word) => words.has(word)) || asked.filter((word) => words.has(word)).length >= 2;
  });
}

/** "This was later disproved" shares no word with the claim before it. */
function bordersEvidence({ evidence }: Question, changed: string[], passages: string[][]): boolean {
  const [quotes, differing] = [new Set(evidence.map(({ quote }) => sentenceKey(quote))), new Set(changed)];
  return passages.some((keys) =>
    keys.some((key, at) => quotes.has(key) && [keys[at - 1], keys[at + 1]].some((next) => next && differing.has(next))),
  );
}

function rewritten({ type }: Question, changed: string[], old: string[]): boolean {
  const wholeText = QUESTION_TYPES.find(({ id }) => id === type)?.wholeText ?? false;
  return wholeText && changed.length >= REWRITTEN_SHARE * old.length;
}
