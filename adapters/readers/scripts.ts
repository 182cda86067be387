const PLAIN = '0123456789+-−=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';
const UNIT = /(?:met(?:re|er)s?|\b(?:miles?|yards?|feet|foot|inch(?:es)?|units?|seconds?))$/;

const convert = (text: string, forms: string): string | undefined =>
  /^[\d+−=()-]+$/.test(text) ? text.replace(/./g, (character) => forms.charAt(PLAIN.indexOf(character))) : undefined;

/**
 * Writes a superscript so that 10 to the 3 does not read 103. A number raised after punctuation or a whole word
 * refers to a note, and is dropped, unless it squares or cubes a unit.
 */
export function raise(script: string, before: string): string {
  const text = script.trim();
  const end = before.trimEnd().slice(-8);
  const isAttached = !/\s$/.test(before);
  const followsProse = /[.,;:!?"”’]$|\p{Ll}{4}\)?$|\b(?:1[5-9]|20)\d\d\)?$/u.test(end);
  const isPowerOfUnit = /^[23]$/.test(text) && UNIT.test(end);
  if (isAttached && followsProse && !isPowerOfUnit && /^(?:\[?\d+(?:[,–-] ?\d+)*\]?|[*†‡]+)$/.test(text))
    return script.endsWith(' ') ? ' ' : '';
  const raised =
    convert(text, RAISED) ??
    (/^[a-z]$|\d/.test(text) && /^\S+$/.test(text) && isAttached && !followsProse ? power(text) : text);
  return script.replace(text, () => raised);
}

export function lower(script: string): string {
  const text = script.trim();
  return script.replace(text, () => convert(text, LOWERED) ?? text);
}

function power(exponent: string): string {
  return exponent.length === 1 ? `^${exponent}` : `^(${exponent})`;
}
