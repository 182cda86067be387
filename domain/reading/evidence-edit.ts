// Evidence that a person has named, as whole sentences of the item's passage.
import type { Evidence, ItemContent } from '../items/item.js';
import { buildDocument } from '../text/build-document.js';
import type { Sentence } from '../text/document.js';

export function sentencesOf(passage = ''): Sentence[] {
  const { segments } = buildDocument(passage.split('\n\n').map((text) => ({ text })));
  return segments.flatMap(({ sentences }) => sentences);
}

const plain = (text: string): string =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim().toLowerCase();

/** The sentences that the words touch, or why they name none. */
function sentencesWith(words: string, sentences: Sentence[]): Sentence[] | string {
  const wanted = plain(words);
  const texts = sentences.map(({ text }) => plain(text));
  const exact = sentences[texts.indexOf(wanted)];
  if (exact) return [exact];
  const whole = texts.join(' ');
  const start = whole.indexOf(wanted);
  if (start < 0) return `The passage does not say "${words}".`;
  if (whole.includes(wanted, start + 1))
    return `The passage says "${words}" more than once. Give more of the sentence.`;
  let end = -1;
  return sentences.filter((_, index) => {
    const from = end + 1;
    end = from + (texts[index]?.length ?? 0);
    return from < start + wanted.length && end > start;
  });
}

/** A sentence is placed as its `source` has it, where that is known, and otherwise by the passage alone. */
export function evidenceFrom(
  quotes: string[],
  item: Pick<ItemContent, 'passage' | 'evidence'>,
  source: Sentence[] = [],
): Evidence[] | string {
  if (!item.passage) return quotes.length > 0 ? 'The item has no passage.' : [];
  const sentences = sentencesOf(item.passage);
  const found = new Map<string, Evidence>();
  for (const words of quotes) {
    const cited = item.evidence.find(({ quote }) => quote === words);
    const touched = cited ? [] : sentencesWith(words, sentences);
    if (typeof touched === 'string') return touched;
    if (cited) found.set(words, cited);
    for (const sentence of touched) {
      const { text, number, page, heading } = source.find(({ text }) => text === sentence.text) ?? sentence;
      const known = item.evidence.find(({ quote }) => quote === text);
      found.set(text, known ?? { quote: text, sentence: number, page, heading });
    }
  }
  const placeOf = ({ quote }: Evidence): number => item.passage?.indexOf(quote) ?? 0;
  return [...found.values()].sort((a, b) => placeOf(a) - placeOf(b));
}
