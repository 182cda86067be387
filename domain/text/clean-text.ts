const LIGATURES = /[\uFB00-\uFB06]/g;
// Joiners stay: Persian, Indic scripts and emoji need them.
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u2060\uFEFF\u{F0000}-\u{10FFFF}]|[^\P{Cc}\s]/gu;

/** One spelling for text that looks the same: composed accents, plain letters for ligatures, single spaces. */
export function cleanText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .normalize('NFC');
}
