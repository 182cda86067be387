// The equations in prose. Half of a side reads as a false equation ("half of 10 = 5"), so a doubtful side is left out.
import { plainNotation } from '../text/plain-notation.js';

export interface Side {
  /** In plain notation. Empty where words are part of it. */
  text: string;
  /** The sign before it. */
  sign: string;
  /** The word after it, which may be its unit. */
  nextWord?: string | undefined;
}

export interface Equation {
  sides: Side[];
  /** Its sentence tries a case, so its letters need not have their final values. */
  isTrial: boolean;
}

const SIGN = /\s*(<=|>=|!=|[=≈<>])\s*/;
const FUNCTIONS = 'sqrt|cbrt|abs|pi|ln|log|exp|(?:arc)?(?:sin|cos|tan)';
export const UNITS = '[mck]m|ft|yd|mi|[mk]g|ml|mL|lb|oz';
/** Two small letters are a product, as in `xy`, unless they are English. */
const WORD = new RegExp(
  `(?<![A-Za-z\\\\])(?!(?:${FUNCTIONS}|${UNITS})(?![a-z]))(?:[A-Za-z][a-z]{2,}|[A-Z][a-z]|a[mnst]|b[ey]|[dgnst]o|i[fnst]|o[fnr]|[hmw]e|u[ps])(?![A-Za-z])(?:'[st])?`,
  'g',
);
/** What follows one of these begins afresh. */
const OPENER =
  /^(?:so|then|and|thus|hence|therefore|gives?|giving|gets?|have|has|is|are|was|be|since|because|as|that|becomes|yields|leaves|makes|finds?|obtain|compute|calculate|check|use|using|with|but|where|when|now|also|here|means|first|next|finally)$/i;
/** What comes before one of these is not the whole side. */
const CONTINUER =
  /^(?:times|plus|minus|over|squared|cubed|divided|multiplied|more|less|fewer|greater|longer|shorter|of|out|rem|remainder|with|mod|modulo|root|factorial|choose|per|percent|rad|radians?|dozen|point|recurring|repeating|(?:ten|hundred|thousand|[mb]illion)(?:th)?s?|half|halves|thirds?|quarters?|\w+ths?)$/i;
const DENIAL =
  /\b(?:false|untrue|not true|never|contradict\w*|impossible|absurd|no (?:real )?solutions?|extraneous|reject\w*|fails?|wrong|incorrect|mistake|does(?: not|n't) (?:hold|work|satisfy|check))\b|[✗✘❌]/i;
const DOUBT = /\b(?:not|cannot|whether|would|mod|modulo|base \w+|binary)\b|n't|\?/i;
const TRIAL = /\b(?:if|or|suppose|assume|try|test\w*|case|either|when|at|where|for|let|set\w*|put\w*|substitut\w*)\b/i;

/** Plain notation would lose a recurring decimal's bar, and the difference between `÷` and a fraction's stroke. */
function plainLines(text: string): string[] {
  return text
    .replace(/\\(?:begin|end)\{\w+\*?\}|\*\*(?![\d(])|(?<![\w)])\*\*|[&`]/g, '')
    .replace(/(?<=\d\.\d*)\\(?:overline|bar|dot)\{?\d+\}?|(?<=\d)[\u0304\u0305\u0307]/g, '0#')
    .replace(/\\[lc]?dots|\.{3}/g, '…')
    .replace(/\\(?:Rightarrow|Longrightarrow|implies|iff|to|rightarrow|therefore|q?quad)\b|<?=>|->|[⇒⇔⟹→∴]/g, ';')
    .replace(/÷|\\div\b/g, ' / ')
    .replaceAll('{,}', ',')
    .split(/\n|\\\\/)
    .map((line) => plainNotation(line).replace(/^(?:[-*•]|\d+[.)]) (?=.*[=≈<>])/, (mark) => (mark === '- ' ? '¬' : '')))
    .join('\n')
    .replace(/\n+(?=[=≈])/g, ' ')
    .split('\n');
}

/** A comma inside brackets belongs to a point or a call, and a colon between numbers to a ratio or a time. */
function clausesOf(sentence: string): string[] {
  let depth = 0;
  return sentence
    .replace(/(?<![\d.]|[([]-?)\d{1,3}(?:,\d{3})+(?!\d)/g, (number) => number.replaceAll(',', ''))
    .replace(/(?<=[\d°)] )\(([a-z]{3,} [^()]*)\)|\(((?:since|because|as|so) [^()]*)\)/g, '; $1$2;')
    .replace(/[()[\]]|, /g, (mark) => {
      if (mark !== ', ') depth = Math.max(0, depth + ('(['.includes(mark) ? 1 : -1));
      return mark === ', ' && depth === 0 ? ';' : mark;
    })
    .split(/;|(?<! ):(?= )(?<!\b[\dA-Z]+:(?= [\dA-Z]+ ?[=:]))/);
}

/** The maths before a stretch's first word, and after its last. */
function endsOf(stretch: string): { head: string; nextWord?: string | undefined; tail?: string } {
  const words = [...stretch.matchAll(WORD)];
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return { head: stretch.trim() };
  const after = stretch.slice(first.index + first[0].length);
  const goesOn =
    CONTINUER.test(first[0]) || (/^ ?(?:[-+*/^]|\d)/.test(after) && !/^(?:so|since|because)$/.test(first[0]));
  const isListed = last[0] === 'and' && /\b(?:of|between)\b/.test(stretch);
  return {
    head: goesOn && !(first[0] === 'and' && !/^ \d+\/\d/.test(after)) ? '' : stretch.slice(0, first.index).trim(),
    nextWord: OPENER.test(first[0]) ? undefined : first[0],
    tail: OPENER.test(last[0]) && !isListed ? stretch.slice(last.index + last[0].length).trim() : '',
  };
}

function chainsIn(clause: string): Side[][] {
  const parts = clause.replace(/\b[Aa]ngle (?=[A-Z]{1,3}\b|\d\b)/g, '∠').split(SIGN);
  const chains: Side[][] = [[]];
  for (let index = 0; index < parts.length; index += 2) {
    const { head, nextWord, tail } = endsOf(parts[index] ?? '');
    if (index > 0 || tail === undefined) chains.at(-1)?.push({ text: head, sign: parts[index - 1] ?? '', nextWord });
    if (tail !== undefined) chains.push([{ text: tail, sign: '' }]);
  }
  return chains.filter((sides) => sides.length > 1);
}

/** Less those that the text itself calls false, as it does `0 = 5` where an equation has no solution. */
export function findEquations(text: string): Equation[] {
  const sentences = plainLines(text)
    .flatMap((line) => line.split(/\.(?!\d)/))
    .filter((sentence) => sentence.trim());
  return sentences.flatMap((sentence, index) => {
    const next = sentences[index + 1] ?? '';
    if (DENIAL.test(sentence) || DOUBT.test(sentence) || (DENIAL.test(next) && !/[=≈].*[=≈]/.test(next))) return [];
    return clausesOf(sentence)
      .flatMap(chainsIn)
      .map((sides) => ({ sides, isTrial: TRIAL.test(sentence) }));
  });
}
