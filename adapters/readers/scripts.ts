const PLAIN = '0123456789+-−–=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎';
/** Units and quantities, which are squared and cubed. */
const MEASURE =
  /(?:met(?:re|er|ro)s?|\b(?:miles?|yards?|feet|foot|inch(?:es)?|units?|seconds?|radius|diameter|side|edge|length|height|distance|speed|velocity|hypotenuse|cosh|sinh|tanh|cosec))\)?$/i;
/** Raised letters that end a word, after what they may follow: 2nd, nth, XIXe, 1er, Mme. */
const WORD_ENDINGS =
  /^(?:.*1\|(?:st|ST|er|re|ère|ro|ra)|.*2\|(?:nd|ND|nde|do|da)|.*3\|(?:rd|RD|er|ro|ra)|.*\d\|(?:TH|ème|eme)|.*(?:\d|\b[a-z]|\))-?\|th|.*\d\.\|(?:[ao]s?|er)|.*\b[IVX]{2,}\|(?:e|ème|th)|.*\b(?:M\|(?:me|lle|rs?|c)|[DS]\|r|S\|te?|[Nn]\.?\|os?))$/s;
/** These stand high by themselves. */
const HIGH_SIGNS = /^[′″‴'’"°ºª*∗†‡™®©℠\s.,;:]*$/;

const convert = (text: string, forms: string): string | undefined =>
  /^[\d+−–=()-]+$/.test(text) ? text.replace(/./g, (character) => forms.charAt(PLAIN.indexOf(character))) : undefined;

const marked = (mark: string, text: string): string => (/^\P{M}\p{M}*$/u.test(text) ? mark + text : `${mark}(${text})`);

/** An exponent on the line: ², ^n or ^(kt). */
export function superscript(text: string): string {
  return HIGH_SIGNS.test(text) ? text : (convert(text, RAISED) ?? (/^[∘◦]$/.test(text) ? '°' : marked('^', text)));
}

/** An index on the line: ₂, _n or _(max). */
export function subscript(text: string): string {
  return /^[\s.,;:]*$/.test(text) ? text : (convert(text, LOWERED) ?? marked('_', text));
}

/** A number raised after punctuation, a year or a whole word refers to a note, unless it is a power in a formula. */
export function isNoteMark(script: string, before: string, after = ''): boolean {
  const text = script.trim();
  if (!/^(?:\[?\d+(?:[,–-] ?\d+)*\]?|[*†‡]+)$/.test(text)) return false;
  if (/[.,;:!?"”’]$/.test(before)) return true;
  const isInFormula = /[=×·÷π][^.,;]{0,30}$/.test(before) || /^\s*[=×·÷+−]/.test(after);
  const isPower = /^\d+$/.test(text) && (isInFormula || (/^[23]$/.test(text) && MEASURE.test(before)));
  return !isPower && /\p{Ll}{4}\)?$|\b(?:1[5-9]|20)\d\d\)?$/u.test(before);
}

/** Text that is set high, written so that 10 to the 3 does not read 103. */
export function raise(script: string, before: string): string {
  return shifted(script, (text) => {
    if (WORD_ENDINGS.test(`${before.slice(-8)}|${text}`)) return text;
    if (text === 'TM') return '™';
    return text === 'o' && /\d ?$/.test(before) ? '°' : superscript(text);
  });
}

export function lower(script: string): string {
  return shifted(script, subscript);
}

/** A phrase is set high or low for its looks. */
function shifted(script: string, write: (text: string) => string): string {
  const text = script.trim();
  return /\p{L}{3}\s+\p{L}{2}|^\[.*\]$/u.test(text) ? script : script.replace(text, () => write(text));
}
