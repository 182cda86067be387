// Fonts that keep their signs at the codes of letters: "m" in Symbol is drawn μ.
import { codePoint } from 'dingbat-to-unicode';

/** The sign at each code of a font. */
export type Signs = (code: number) => string | undefined;

/** Signs from a first code on; a space is a code without one. */
export function signsFrom(first: number, signs: string): Signs {
  const list = [...signs];
  return (code) => list[code - first]?.trim() || undefined;
}

const ZAPF_ELSEWHERE: Record<string, string> = {
  '%': '☎',
  '*': '☛',
  '+': '☞',
  H: '★',
  l: '●',
  n: '■',
  s: '▲',
  t: '▼',
  u: '◆',
  w: '◗',
};
const ZAPF_SUITS_AND_NUMBERS = signsFrom(0xa8, '♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩');
const ZAPF_ARROWS = signsFrom(0xd5, '→↔↕');

/** Unicode's Dingbats block is this font in order, but for the signs that it had already. */
const zapf: Signs = (code) =>
  ZAPF_ELSEWHERE[String.fromCharCode(code)] ??
  ZAPF_SUITS_AND_NUMBERS(code) ??
  ZAPF_ARROWS(code) ??
  String.fromCharCode(0x2700 + code - (code < 0x80 ? 0x20 : 0x40));

const MT_EXTRA: Record<string, string> = {
  l: 'ℓ',
  h: 'ℏ',
  K: '…',
  L: '⋯',
  M: '⋮',
  O: '⋱',
  m: '∓',
  o: '∘',
  I: '∩',
  U: '∪',
  Q: '∵',
};

/** The signs of a font by its name, as a style or a PDF spells it; undefined for a font of letters. */
export function signsOf(font: string): Signs | undefined {
  const name = font.toLowerCase().replace(/[^a-z\d]/g, '');
  if (/^(?:euclid|standard)?sym(?:bols?|l)(?:mt|ps|psmt|l|std)?(?:regular|bold|italic)*$/.test(name))
    return (code) => codePoint('Symbol', code)?.string;
  const [, family, number] = /^(wingdings|webdings)([23])?/.exec(name) ?? [];
  if (family) return (code) => codePoint(number ? `${family} ${number}` : family, code)?.string;
  if (/^(?:(?:itc)?(?:zapf)?dingbats|monotypesorts|d050000l)/.test(name)) return zapf;
  return name === 'mtextra' ? (code) => MT_EXTRA[String.fromCharCode(code)] : undefined;
}

/** Windows also keeps these fonts' codes from U+F000 on. A code without a sign becomes U+FFFD, which is reported. */
export function inSigns(text: string, signs: Signs): string {
  return text.replace(/[!-~¡-ÿ\uF020-\uF0FF]/g, (character) => {
    const code = character.charCodeAt(0) & 0xff;
    return code === 0x20 ? ' ' : (signs(code) ?? '\uFFFD');
  });
}
