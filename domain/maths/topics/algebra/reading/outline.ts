// A directive as its words, with a mark for each formula: "solve R for L" is a relation and then a letter.

export interface Outline {
  /** In lower case, with a space after each word. L is a letter, R a relation, P a pair and E any other expression. */
  words: string;
  /** One for each mark. */
  texts: string[];
}

const SHORT_WORDS = new Set(
  'add all an and are as at by does down each find for form from gcd gcf give has have hcf how if in is it its lcd lcm let lie line list make many of or out over real root set such sum term that the then this to true two use what when will with work'.split(
    ' ',
  ),
);
/** They say nothing that the formulas do not. */
const IDLE = new Set(
  'the an each following given this these below that it its then real algebraic algebraically linear quadratic cubic rational radical compound simultaneous simultaneously literal equation equations inequality inequalities expression expressions polynomial polynomials monomial monomials binomial binomials formula proportion fraction fractions indicated variable completely fully possible'.split(
    ' ',
  ),
);
const NOT_ALGEBRA = /(?<![a-z])(?:sin|cos|tan|sec|csc|cot|log|ln|exp|mod|lim)|(?<![\w)])[fgh]'*\(-?\w+\)/;

function isWord(run: string, before: string, after: string): boolean {
  if (run === 'nthroot') return false;
  // "by" is a product in ax + by = c.
  return (
    run.length > 4 ||
    (SHORT_WORDS.has(run.toLowerCase()) && !/[-+*/=(<>^] ?$|[\d)]$/.test(before) && !/^ ?[=^/+*]/.test(after))
  );
}

/** At commas, colons and full stops that are outside brackets. */
function pieces(text: string): string[] {
  let depth = 0;
  const marked = text.replace(/[([]|[)\]]|[,;:?\n]|\.(?!\d)/g, (sign) => {
    depth += '(['.includes(sign) ? 1 : ')]'.includes(sign) ? -1 : 0;
    return depth === 0 && !')]'.includes(sign) ? '\0' : sign;
  });
  return marked.split('\0').flatMap((piece) => piece.trim() || []);
}

/** Undefined where something is neither a word nor a formula. */
export function outlineOf(text: string): Outline | undefined {
  const words: string[] = [];
  const texts: string[] = [];
  let from = 0;
  const takeFormulas = (to: number): void => {
    for (const piece of pieces(text.slice(from, to))) {
      texts.push(piece);
      words.push(
        /^[A-Za-z](?:_\d)?$/.test(piece)
          ? 'L'
          : /[=<>]/.test(piece)
            ? 'R'
            : /^\([^()]+,[^()]+\)$/.test(piece)
              ? 'P'
              : 'E',
      );
    }
  };
  for (const { 0: run, index } of text.matchAll(/[A-Za-z]{2,}/g)) {
    if (!isWord(run, text.slice(Math.max(0, index - 2), index), text.slice(index + run.length))) continue;
    takeFormulas(index);
    from = index + run.length;
    if (!IDLE.has(run.toLowerCase())) words.push(run.toLowerCase());
  }
  takeFormulas(text.length);
  const hasStrayWord = (piece: string): boolean =>
    /[\w)] (?!sqrt|cbrt|nthroot|abs|pi)[A-Za-z]{2}/.test(piece.replaceAll('pi ', 'pi*'));
  return texts.some((piece) => NOT_ALGEBRA.test(piece) || hasStrayWord(piece))
    ? undefined
    : { words: words.map((word) => `${word} `).join(''), texts };
}
