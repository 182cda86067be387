import { franc } from 'franc';

const MIN_LETTERS = 40;
const SAMPLE_CHARACTERS = 600;
const SAMPLES = 5;

// Trigrams often take a large language for a small neighbour (English for Scots), so only widely taught ones compete.
const LANGUAGES = `afr amh arb azj ben bul cat ces cmn dan deu ekk ell eng fin fra guj hat hau heb hin hrv hun hye ibo
  ind ita jpn kan kat kaz khm kor lao lit lvs mal mar mya nld nob npi pan pes pol por ron rus sin slk slv som spa srp swe
  swh tam tel tgl tha tur ukr urd uzn vie yor zul als`.split(/\s+/);

const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The English name of the text's language, or undefined when the text is too short or too mixed to tell. */
export function detectLanguage(text: string): string | undefined {
  const votes = samples(text)
    .filter((sample) => (sample.match(/\p{L}/gu)?.length ?? 0) >= MIN_LETTERS)
    .map((sample) => franc(sample, { only: LANGUAGES }));
  const winner = votes.find((code) => votes.filter((vote) => vote === code).length > votes.length / 2);
  return winner === undefined || winner === 'und' ? undefined : names.of(winner);
}

/** Pieces from the whole text, so that an abstract or a reference list in another language does not decide. */
function samples(text: string): string[] {
  const count = Math.min(SAMPLES, Math.floor(text.length / SAMPLE_CHARACTERS));
  if (count < 3) return [text];
  const step = Math.floor(text.length / count);
  return Array.from({ length: count }, (_, index) => text.slice(index * step, index * step + SAMPLE_CHARACTERS));
}
