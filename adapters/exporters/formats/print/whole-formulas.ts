// Finds the formulas in plain text, such as "2x + 5 = 11" and "12 cm", so that no line ends inside one.

/** About half a line. A longer chain, as in a worked solution, may break before one of its relations. */
const LONGEST = 48;
const RELATIONS = '=<>≤≥≠≈≅∼∥⊥';
const OPERATORS = `${RELATIONS}+−×÷±·*/^:∪∩∈→-`;
const UNITS = String.raw`(?:[kcm]?m|in|ft|yd|mi|[km]?g|lb|oz|m?[lL]|s|min|h|mph|°[CF])(?![\p{L}])`;
const BINDING_SPACE = new RegExp(
  [
    `(?<=\\S) (?=[${OPERATORS}] \\S)`,
    `(?<=\\S [${OPERATORS}]) (?=\\S)`,
    String.raw`(?<=[\dπ]) (?=${UNITS}|\d+/\d|\d{3}\b)`,
    String.raw`(?<=\b(?:sin|cos|tan|log|ln)[⁻¹²]*) (?=[\dA-Zα-ω∠(]|[a-z]\b)`,
    // Between the coordinates of a point, or the ends of an interval.
    String.raw`(?<=[(\[][^\s()[\]]{1,12},(?: [^\s()[\]]{1,12},)?) (?=[^\s()[\]]{1,12}(?:, [^\s()[\]]{1,12})?[)\]])`,
  ].join('|'),
  'gu',
);
const BOUND = '\uE000';
/** A browser or word processor also breaks here, with no space. */
const BREAKS_WITHIN = /[\d)\]|²³π°][-/(]|[a-z]\/|[+−×][−(]/;

export interface Stretch {
  text: string;
  isFormula: boolean;
}

function withinLength(formula: string): string[] {
  if (formula.length <= LONGEST) return [formula];
  const parts = formula.split(new RegExp(`${BOUND}(?=[${RELATIONS}]${BOUND})`));
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}${BOUND}${part}`;
    if (lines.length > 0 && joined.length <= LONGEST) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

/** The stretches, joined, are the text. */
export function wholeFormulas(text: string): Stretch[] {
  if (text.includes(BOUND)) return [{ text, isFormula: false }];
  const stretches: Stretch[] = [];
  const add = (words: string, isFormula = false): void => {
    const last = stretches.at(-1);
    if (last && !last.isFormula && !isFormula) last.text += words;
    else if (words) stretches.push({ text: words, isFormula });
  };
  for (const word of text.replace(BINDING_SPACE, BOUND).split(/(\s+)/)) {
    if (!word.includes(BOUND) && !BREAKS_WITHIN.test(word)) add(word);
    else
      for (const [index, part] of withinLength(word).entries()) {
        if (index > 0) add(' ');
        // One that no line could hold is left to break.
        add(part.replaceAll(BOUND, ' '), part.length <= 1.5 * LONGEST);
      }
  }
  return stretches;
}
