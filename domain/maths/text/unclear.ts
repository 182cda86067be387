// Notation that has two meanings, of which plain notation would keep only one.

/** In TeX a raised point multiplies, as it does in a run of factors or before a power. */
const RAISED_POINT = /(?<![\d.·^])\d+·\d+(?![\d.·^⁰¹²³⁴-⁹ˣⁿᵗ])/;
const TEX = /\\\(.*?\\\)|\\\[.*?\\\]|\$[^$]*\$(?!\d)/gs;
const MEGA = /(?:\d ?|\b(?:to|in|into|many) )(M[gmlL])\b/;

/** Why a problem cannot be read with certainty, if its notation is the cause. */
export function unclearNotation(text: string): string | undefined {
  const [dotted] = RAISED_POINT.exec(text.replace(TEX, ' ')) ?? [];
  if (dotted)
    return `${dotted} may be a decimal or a product; write ${dotted.replace('·', '.')} or ${dotted.replace('·', ' × ')}`;
  const [, unit] = MEGA.exec(text) ?? [];
  return unit && `the M of ${unit} means mega, but may be meant as milli; write the unit in full`;
}
