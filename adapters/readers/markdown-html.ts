// Markdown as HTML, with TeX and arithmetic as typed, at a cost in proportion to its size.
import { Lexer, Marked, type Token, Tokenizer } from 'marked';
import { InputError } from '../../domain/input-error.js';
import { findLiterals } from '../../domain/text/marks.js';

/** Each level of quotations and lists reads all the text within it again. */
const MAX_DEPTH = 50;
/** A closing mark is looked for this far, or every mark that has none would search its whole paragraph. */
const REACH = /^(?:[^*_~[\]<`]{0,1000}.?){0,40}/s;
/** A longer quotation is read as several, since each line without its > costs as much as all the lines after it. */
const QUOTATION = /^(?:.+\n?){1,1000}/;

const BARE_TAG = /^<(?!(?:br|hr|wbr|p|li)>)([a-z][\w-]*)(?: [^<>=/]*)?>/i;
const ENVIRONMENT = /^\\begin\{((?:equation|align|gather|multline|eqnarray)\*?)\}.{1,1900}?\\end\{\1\}/gms;
const PLACE = /\uFDD0(\d+)\uFDD1/g;

const near = (source: string): string => REACH.exec(source)?.[0] ?? '';

// A tokenizer returns false to read the source as Markdown does, and undefined to leave it as text.
const marked = new Marked({
  tokenizer: {
    // A single tilde means "about" far more often than it strikes text out.
    del(source, masked, before) {
      if (!source.startsWith('~~')) return undefined;
      const window = near(source);
      return Tokenizer.prototype.del.call(this, window, masked.slice(-source.length).slice(0, window.length), before);
    },
    emStrong(source, masked, before = '') {
      // 5*10*2 and 2**10 are arithmetic.
      if (!/^[*_]/.test(source) || (/[a-z\d)*]/i.test(before) && /^\*(?:[a-z(]|\*?\d)/i.test(source))) return undefined;
      const window = near(source);
      return Tokenizer.prototype.emStrong.call(
        this,
        window,
        masked.slice(-source.length).slice(0, window.length),
        before,
      );
    },
    blockquote(source) {
      return /^ {0,3}>/.test(source)
        ? Tokenizer.prototype.blockquote.call(this, QUOTATION.exec(source)?.[0] ?? '')
        : undefined;
    },
    // A tag that is never closed is a placeholder, a type's parameter or two comparisons.
    tag(source) {
      const name = BARE_TAG.exec(source)?.[1];
      return name && !source.slice(0, 5000).includes(`</${name}>`) ? undefined : false;
    },
  },
});

class ShallowLexer extends Lexer {
  private depth = 0;

  override blockTokens<Tokens extends Token[]>(source: string, tokens?: Tokens, isClipped?: boolean): Tokens {
    if (this.depth++ > MAX_DEPTH)
      throw new InputError(`its quotations (>) or lists are nested over the limit of ${MAX_DEPTH} deep.`);
    const read = super.blockTokens(source, tokens, isClipped);
    this.depth--;
    return read as Tokens;
  }
}

/** Throws an `InputError`, which names no file, past the limit of depth. */
export function markdownHtml(markdown: string): string {
  const formulas: string[] = [];
  const keep = (formula: string): string => `\uFDD0${formulas.push(formula.replace(/\n[ >]*> /g, '\n')) - 1}\uFDD1`;
  const text = withoutFormulas(markdown, keep).replace(ENVIRONMENT, (formula) => keep(`$$${formula}$$`));
  // Each comment that never ends would search all the text after it.
  const lastEnd = text.lastIndexOf('-->');
  const source = text.replace(/<!--/g, (opening, place) => (place > lastEnd ? keep(opening) : opening));
  const html = marked.parser(new ShallowLexer({ ...marked.defaults }).lex(source));
  return html.replace(PLACE, (_, index) =>
    (formulas[Number(index)] ?? '').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;'),
  );
}

/** Markdown would take a formula's backslashes, stars, bars and line starts for its own. */
function withoutFormulas(markdown: string, keep: (formula: string) => string): string {
  const pieces: string[] = [];
  let from = 0;
  for (const { start, end, piece } of findLiterals(markdown)) {
    const typed = markdown.slice(start, end);
    if ('code' in piece || markdown[start - 1] === '\\' || !isTex(typed)) continue;
    pieces.push(markdown.slice(from, start), keep(typed));
    from = end;
  }
  return pieces.join('') + markdown.slice(from);
}

/** Markdown also escapes plain brackets, as in \[1\] and \(see below\), and may put a price in bold. */
function isTex(typed: string): boolean {
  if (/\n\s*\n|[\uFDD0\uFDD1]/.test(typed)) return false;
  if (typed.startsWith('$')) return !/[^^]\*\$$|_\$$/.test(typed);
  const inside = typed.slice(2, -2);
  if (/[\\^_={}<>+]/.test(inside)) return true;
  return (
    !/\p{L}{3}/u.test(inside.replace(/sin|cos|tan|log|[A-Z]{3,4}/g, '')) &&
    (typed[1] === '(' || !/^[\w,– -]{1,3}$|^[\d,–-]+$/.test(inside))
  );
}
