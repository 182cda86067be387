const LIGATURES = /[\uFB00-\uFB06]/g;
const NO_SIGN = /[\uE000-\uF8FF\uFFFD]/g;
/** The last three come from a file that was saved in two encodings. */
const UNREAD = new RegExp(`${NO_SIGN.source}|Ã[¡-¿—]|Â[°-·]|â€`);
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals colour text with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
// Joiners stay: Persian, Indic scripts and emoji need them.
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u2060\uFEFF\u{F0000}-\u{10FFFF}]|[^\P{Cc}\s]/gu;

/** One spelling for text that looks the same: composed accents, plain letters for ligatures, single spaces. */
export function cleanText(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .normalize('NFC');
}

/** A warning, if the texts hold signs that only their own font can draw, or that could not be decoded. */
export function unreadSigns(texts: string[]): string[] {
  const text = texts.find((candidate) => UNREAD.test(candidate));
  if (text === undefined) return [];
  const place = text.search(UNREAD);
  const example = text.slice(Math.max(0, place - 25), place + 25).replace(NO_SIGN, '\uFFFD');
  return [
    `Some signs could not be read, as in "${cleanText(example)}". Their font or encoding does not say what they are.`,
  ];
}
