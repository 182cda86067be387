// One spelling for each piece of maths, so that whatever reads a problem or an answer has only that to know.
import { remembering } from '../../remembering.js';

const COMMANDS = new Map(
  Object.entries({
    ...{ angle: '∠', measuredangle: '∠', triangle: '△', bigtriangleup: '△', odot: '⊙', square: '□' },
    ...{ parallel: '∥', perp: '⊥', bot: '⊥', cong: '≅', sim: '∼', approx: '≈', degree: '°', circ: '°', prime: "'" },
    ...{ le: '≤', leq: '≤', leqslant: '≤', ge: '≥', geq: '≥', geqslant: '≥', ne: '≠', neq: '≠', lt: '<', gt: '>' },
    ...{ times: '*', cdot: '*', div: ' / ', pm: '±', infty: '∞', cup: '∪', in: '∈', emptyset: '∅', varnothing: '∅' },
    ...{ pi: 'π', theta: 'θ', alpha: 'α', beta: 'β', gamma: 'γ', mid: '|', vert: '|', lvert: '|', rvert: '|' },
    ...{ left: '', right: '', big: '', Big: '', displaystyle: '', hline: '', quad: ' ', qquad: ' ' },
    ...{ sin: ' sin', cos: ' cos', tan: ' tan', ln: ' ln', log: ' log', exp: ' exp' },
  }),
);
/** Commands that only dress their argument, with the word that stands for the dressing. */
const WRAPPERS = new Map(
  Object.entries({
    ...{ text: '', textrm: '', textbf: '', mathrm: '', mathbf: '', mathit: '', mathbb: '', mbox: '', boxed: '' },
    ...{ operatorname: '', overline: '', overrightarrow: 'ray ', overleftrightarrow: 'line ' },
    ...{ widehat: 'arc ', overarc: 'arc ', overparen: 'arc ', arc: 'arc ' },
  }),
);
const CHARACTERS: [RegExp, string][] = [
  [/[−–﹣]/g, '-'],
  [/[×·⋅∙]/g, '*'],
  // The spaces tell x/2 ÷ 3/4 from x/2/3/4.
  [/÷/g, ' / '],
  [/[⁄∕]/g, '/'],
  [/[≤⩽≦]/g, '<='],
  [/[≥⩾≧]/g, '>='],
  [/≠/g, '!='],
  [/∣/g, '|'],
  [/′/g, "'"],
  [/\s*(?:\*\s*)?(?:\^\s*[°∘]|\^\s*\(\s*[°∘]\s*\)|[°º˚])/g, '°'],
];
const MIXED_NUMBER = /(?<![\w.,^/])(\d+)[^\S\n]+(\d+)\/(\d+)(?![.,]?\d|[/^])/g;
const SEXAGESIMAL = /(?<![\d.])(\d+)° ?([0-5]?\d(?:\.\d+)?) ?['’](?!')(?: ?([0-5]?\d(?:\.\d+)?) ?(?:''|′′|["″”]))?/g;
const MAX_NESTING = 50;

/**
 * LaTeX and Unicode maths as plain notation: `$\frac{1}{2}x² ≤ 3\sqrt{5}$` becomes `(1/2)x^2 <= 3sqrt(5)`.
 * Geometry keeps its signs (∠ △ ⊙ ∥ ⊥ ≅ ∼ °), prices keep their dollar signs, and unknown commands stay as they are.
 */
export const plainNotation = remembering((text: string): string => {
  let plain = expand(respellUnicode(listSystems(dropDelimiters(text))), 0);
  for (const [pattern, replacement] of CHARACTERS) plain = plain.replace(pattern, replacement);
  return sexagesimalAsDegrees(plain)
    .replace(MIXED_NUMBER, (all, whole, top, bottom) =>
      Number(top) < Number(bottom) ? `(${whole} + ${top}/${bottom})` : all,
    )
    .replace(/(?<=\p{L})π/gu, ' π')
    .replace(/π(?=[\p{L}\d])/gu, 'π ')
    .replaceAll('π', 'pi')
    .replace(/([∠△⊙]) +/g, '$1')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
});

/** 40°30′ is 40.5°. Where no decimal is exact, as for 40°20′, it is a sum. */
function sexagesimalAsDegrees(text: string): string {
  return text.replace(SEXAGESIMAL, (_, degrees, minutes, seconds) => {
    const [part, whole] = seconds ? [minutes * 60 + Number(seconds), 3600] : [Number(minutes), 60];
    const decimal = (Number(degrees) + part / whole).toFixed(4);
    return Math.abs(Number(decimal) - degrees - part / whole) < 1e-12
      ? `${Number(decimal)}°`
      : `(${degrees} + ${part}/${whole})°`;
  });
}

function dropDelimiters(text: string): string {
  return text.replace(/\$\$|\\[()[\]]/g, '').replace(/(?<!\\)\$((?:\\.|[^$\\\n])+)\$(?!\d)/g, (whole, inner: string) =>
    // In "$5 and then $x$" the first sign is a price.
    /^\d[\d.,]* [a-z]{2,}\b.* $/.test(inner) ? whole : inner,
  );
}

const SYSTEM =
  /(\\left\s*)?(\\\{\s*)?\\begin\{(cases|aligned|align\*?|gathered|array)\}(?:(?<=array\})\s*\{([^{}]*)\})?([\s\S]*?)\\end\{\3\}(?:\s*\\right\s*\.)?/g;

/** Equations that LaTeX stacks, one after another. An array of several columns with no brace is a table. */
function listSystems(text: string): string {
  return text.replace(SYSTEM, (whole, _, brace, __, columns = '', body: string) => {
    if (!brace && columns.length > 1) return whole;
    const rows = body.split('\\\\').map((row) =>
      row
        .replace(/&|\\hfill/g, ' ')
        .replace(/[,;]?\s*$/, '')
        .trim(),
    );
    return ` ${rows.filter(Boolean).join('; ')} `;
  });
}

function respellUnicode(text: string): string {
  const compatible = (run: string): string => run.normalize('NFKC');
  return text
    .replace(/(?<![\\a-z])sqrt ?\{/g, '√{')
    .replace(/(?<![\p{L}\p{N})}\]])([⁰¹²³⁴-⁹ⁿ]+)√/gu, (_, index) => `√[${compatible(index)}]`)
    .replaceAll('∛', '√[3]')
    .replaceAll('∜', '√[4]')
    .replace(/[⁰¹²³⁴-⁹⁺⁻ˣⁿᵗ]+/g, (run) => `^{${compatible(run)}}`)
    .replace(/ ?\\(overline|bar|dot) ?(?:\{(\d+)\}|(\d))/g, (_, command, digits, digit) =>
      // The digits that recur.
      (digits ?? digit).replace(/\d/g, command === 'dot' ? '$&\u0307' : '$&\u0305'),
    )
    .replace(/[₀-₉ₙ]+/g, (run) => `_{${compatible(run)}}`)
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => compatible(fraction).replace(/(\d+)⁄(\d+)/, '\\frac{$1}{$2}'))
    .replace(/[！-～\u{1d400}-\u{1d7ff}]/gu, compatible);
}

/** Rewrites every command, root and script, from left to right. */
function expand(text: string, depth: number): string {
  if (depth > MAX_NESTING) return text;
  let rest = text;
  let plain = '';
  const take = (pattern: RegExp): string | undefined => {
    const [match] = pattern.exec(rest) ?? [];
    rest = rest.slice(match?.length ?? 0);
    return match;
  };
  const group = (open: string, close: string): string | undefined => {
    const start = rest.trimStart();
    const end = start.startsWith(open) ? closingIndex(start, open, close) : -1;
    if (end < 0) return undefined;
    rest = start.slice(end + 1);
    return expand(start.slice(1, end), depth + 1);
  };
  const argument = (bare: RegExp): string => (group('{', '}') ?? expand(take(bare) ?? '', depth + 1)).trim();

  while (rest) {
    const token = take(/^(?:\\[a-zA-Z]+|\\?[\s\S])/) ?? '';
    const name = token.slice(1);
    if (/^\\[dt]?frac$/.test(token)) {
      const [top, bottom] = [argument(/^\s*\w/), argument(/^\s*\w/)];
      plain = appendFraction(plain, top, bottom, rest);
    } else if (['\\sqrt', '√'].includes(token)) {
      const index = group('[', ']') ?? '2';
      const radicand = group('(', ')') ?? argument(/^\s*(?:\d+(?:\.\d+)?|\\[a-z]+|\p{L})/u);
      const root = { 2: `sqrt(${radicand})`, 3: `cbrt(${radicand})` }[index] ?? `nthroot(${radicand}, ${index})`;
      plain += /\p{L}$/u.test(plain) ? ` ${root}` : root;
    } else if ((token === '^' || token === '_') && /^\s*\{/.test(rest)) {
      const script = argument(/^/);
      const isSimple = /^(\d+|\p{L}|[°'])$/u.test(script) && !(token === '^' && /^[\w.]/.test(rest));
      plain = plain.trimEnd() + (script === "'" ? script : `${token}${isSimple ? script : `(${script})`}`);
    } else if (token === '{' && /^\s*[\^_]/.test(rest.slice(closingIndex(token + rest, '{', '}')))) {
      // TeX's braces round a base.
      rest = token + rest;
      const base = (group('{', '}') ?? take(/^./) ?? '').trim();
      const isOneNumber = /^[\d.]+$/.test(base) && !/[\d.] ?$/.test(plain);
      const isOne =
        isOneNumber ||
        /^\p{L}+$/u.test(base) ||
        (closingIndex(base, '(', ')') === base.length - 1 && base.startsWith('('));
      plain += isOne ? base : `(${base})`;
    } else if (!token.startsWith('\\')) plain += token;
    else if (WRAPPERS.has(name)) plain += `${WRAPPERS.get(name)}${(group('{', '}') ?? '').replaceAll('~', ' ')}`;
    else if (/^[,;:! \\]$/.test(name)) plain += ' ';
    else plain += COMMANDS.get(name) ?? (/^[{}%$|]$/.test(name) ? name : token);
  }
  return plain;
}

function appendFraction(before: string, top: string, bottom: string, after: string): string {
  const grouped = (part: string, simple: RegExp): string => (simple.test(part) ? part : `(${part})`);
  const fraction = `${grouped(top, /^[-−]?(?:[\p{L}\d.^ ]|\([^()]*\))+$/u)}/${grouped(bottom, /^(?:[\d.]+|\p{L})$/u)}`;
  const whole = /(?<![\w.^])(\d+) ?$/.exec(before.slice(-40));
  if (whole && /^\d+\/\d+$/.test(fraction) && Number(top) < Number(bottom)) {
    return `${before.slice(0, -whole[0].length)}(${whole[1]} + ${fraction})`;
  }
  const touchesFactor =
    /(?:[\d)^/÷]|(?<!\p{L})\p{L}) ?$/u.test(before.slice(-3)) ||
    /^\p{L}|^ ?(?:[\d({[^√|]|\p{L}(?!\p{L}{2})|\\(?:pi|sqrt|left|d?frac|sin|cos|tan|ln|log)\b|sin|cos|tan|log)/u.test(
      after,
    );
  return before + (touchesFactor ? `(${fraction})` : fraction);
}

function closingIndex(text: string, open: string, close: string): number {
  for (let index = 0, depth = 0; index < text.length; index++) {
    if (text[index] === open) depth++;
    else if (text[index] === close && --depth === 0) return index;
  }
  return -1;
}
