// pdf.js gives a glyph's code as a letter when the PDF does not say what the glyph is: TeX's ⩽ then reads "6".
import { inSigns, type Signs, signsFrom, signsOf } from '../symbol-fonts.js';
import type { Fragment } from './layout.js';
import { sameBaseline } from './layout.js';

/** TeX's stroke through the sign that follows it. */
const NOT = '\u0338';

const either =
  (...tables: Signs[]): Signs =>
  (code) =>
    tables.map((signs) => signs(code)).find(Boolean);
const NO_LETTERS = ' '.repeat(26);

/** TeX's fonts of symbols, italics, large signs and the AMS's two, each under the names of its kin. */
const TEX_FONTS: [name: RegExp, signs: Signs][] = [
  [
    /^(?:cmb?sy|lmmathsymbols|[tp]xb?sys?$)/i,
    either(
      signsFrom(0, '−·×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻'),
      signsFrom(0x21, '→↑↓↔↗↘≃⇐⇒'),
      signsFrom(0x2f, `∝′∞∈∋△▽${NOT}↦∀∃¬∅ℜℑ⊤⊥ℵ${NO_LETTERS}∪ ⊎∧∨⊢⊣⌊⌋⌈⌉{}⟨⟩|∥↕⇕∖≀√⨿∇∫⊔⊓⊑⊒§†‡`),
    ),
  ],
  [
    /^(?:cmmi|lmmathitalic)/i,
    either(
      signsFrom(0x0f, 'ε'),
      signsFrom(0x22, 'εϑϖϱςφ'),
      signsFrom(0x3f, `⋆∂${NO_LETTERS}♭♮♯⌣⌢ℓ${NO_LETTERS}ıȷ℘\u20D7`),
    ),
  ],
  [
    /^(?:msam|[tp]xb?sya)/i,
    signsFrom(
      0,
      '⊡⊞⊠□■▪◊⧫↻↺⇌⇋⊟⊩⊪⊨↠↞⇇⇉⇈⇊↾⇂↿⇃↣↢⇆⇄↰↱⇝↭↫↬≗≿≳⪆⊸∴∵≑≜≾≲⪅⪕⪖⋞⋟≼≦≤≶‵−≓≒≽≧≥≷⊏⊐⊳⊲⊵⊴★≬▼▶◀→←△▲▽≖⋚⋛⪋⪌¥⇛⇚✓⊻⊼⩞∠∡∢∝⌣⌢⋐⋑⋓⋒⋏⋎⋋⋌⫅⫆≏≎⋘⋙⌜⌝®Ⓢ⋔∔∽⋍⌞⌟✠∁⊺⊚⊛⊝',
    ),
  ],
  [
    /^(?:msbm|[tp]xb?syb)/i,
    either(
      signsFrom(0, '≨≩≰≱≮≯⊀⊁≨≩≰≱⪇⪈⋠⋡⋨⋩⋦⋧≰≱⪵⪶⪹⪺⪉⪊≁≇╱╲⊊⊋⊈⊉⫋⫌⫋⫌⊊⊋⊈⊉∦∤∤∦⊬⊮⊭⊯⋭⋬⋪⋫↚↛⇍⇏⇎↮⋇∅∄𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤˆˆ˜˜'),
      signsFrom(0x66, '℧ð≂ℶℷℸ⋖⋗⋉⋊∣∥∖∼≈≊⪸⪷↶↷ϝϰ𝕜ℏℏ϶'),
    ),
  ],
];

const LARGE_SIGNS = /^(?:cmex|lmmathextension|[tp]xexs?$|katex_size|mathjax_size)/i;
const MATHS = /^(?:cm(?:mi|b?sy|ex)|ms[ab]m|[tp]xsy|katex|mathjax|mjx|opensymbol|symbol|mtextra)|math/i;
/** What Symbol cannot draw, and so is a code: letters, Latin-1 but for the signs that it has, and Windows's range. */
const NOT_IN_SYMBOL = /[A-Za-z"$'@\\^\uF020-\uF0FF]|(?![°±×÷¬µ©®·])[¡-ÿ]/g;

/** Signs that TeX builds from two, in the order that it draws them. */
const BUILT: [RegExp, string][] = [
  [/(?<![=<>∈≡≤≥⊂⊆⊃⊇∼≈|∥∃≅]) ?(?:\u0338|\uE020) ?([=<>∈∋≡≤≥⊂⊆⊃⊇∼≈≃≅|∣∥∃→⇒⇔])/gu, ` $1${NOT}`],
  [/\/ ?∈|∈ ?\/(?= )/g, '∉'],
  [/∼ ?=/g, '≅'],
  [/↦ ?−?→/g, '↦'],
  [/⇐⇒/g, '⟺'],
  [/=⇒/g, '⟹'],
  [/⇐=/g, '⟸'],
  [/←→/g, '⟷'],
  [/−+→/g, '⟶'],
  [/←−+/g, '⟵'],
  [/([=≠<>≤≥+−])([²³⁴-⁹]) √/g, '$1 $2√'],
  [/⩽/g, '≤'],
  [/⩾/g, '≥'],
];

export function withBuiltSigns(line: string): string {
  return BUILT.reduce((text, [parts, sign]) => text.replace(parts, sign), line);
}

export const isMathsFont = (name: string): boolean => MATHS.test(name);

/** Their glyphs hang from their top, and not from the line. */
export const isLargeSignFont = (name: string): boolean => LARGE_SIGNS.test(name);

export function withFontSigns(fragments: Fragment[], nameOf: (font: string) => string): Fragment[] {
  return fragments.map((fragment, index) => {
    const name = nameOf(fragment.font);
    const tex = TEX_FONTS.find(([pattern]) => pattern.test(name))?.[1];
    if (tex)
      return {
        ...fragment,
        text: fragment.text.replace(/[^\s\u0080-\u{10FFFF}]/gu, (code) => tex(code.charCodeAt(0)) ?? code),
      };
    const previous = fragments[index - 1];
    const opensLine = !previous || !sameBaseline(previous, fragment) || previous.left > fragment.left;
    if (/^opensymbol/i.test(name)) return { ...fragment, text: fromOpenSymbol(fragment.text, opensLine) };
    const signs = signsOf(name);
    if (!signs) return fragment;
    if (signs(0x6d) === 'μ')
      return {
        ...fragment,
        text: fragment.text.replace(NOT_IN_SYMBOL, (code) => inSigns(code, signs)).replaceAll('µ', 'μ'),
      };

    const text = inSigns(fragment.text, signs);
    // A number, a tick or a cross says more than a bullet does.
    const isBullet = opensLine && /^[^\p{L}\p{N}✓✔✕✖✗✘🗴🗶🗸☑☒🗹🗷] ?$/u.test(text);
    return { ...fragment, text: isBullet ? '• ' : text };
  });
}

/** LibreOffice draws both Symbol and Wingdings in this font, under their own codes, beside its formulas' real signs. */
function fromOpenSymbol(text: string, opensLine: boolean): string {
  return text.replace(NOT_IN_SYMBOL, (character) => {
    const code = String.fromCharCode(character.charCodeAt(0) & 0xff);
    if ("^'¯".includes(character)) return character;
    if (opensLine && text.trim() === character && '§¨Øv'.includes(code)) return '•';
    // At these codes Symbol has only pieces of tall brackets, and Wingdings its arrows and ticks.
    const signs = signsOf(/[ßàçèïðóû-þ]/.test(code) ? 'Wingdings' : 'Symbol');
    return signs ? inSigns(character, signs) : character;
  });
}
