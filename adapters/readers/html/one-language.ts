// Moodle's filters show each learner one of the languages that a text is written in. An item has only one.
import { type Element, hasClass, type Node } from './tree.js';

const BLOCK = /\{\s*mlang\s+([\w, -]{1,80})\}([^{]*(?:\{(?!\s*mlang)[^{]*)*)\{\s*mlang\s*\}/gi;
const SERIES = new RegExp(`(?:${BLOCK.source}\\s*)+`, 'gi');

function languageOf(node: Node): string | undefined {
  const isVersion = typeof node !== 'string' && (node.name === 'lang' || hasClass(node, /^multilang$/));
  return isVersion ? node.attributes.lang?.toLowerCase() : undefined;
}

/** Keeps the same language in all the texts of a question: the first that it meets. */
export class OneLanguage {
  private kept?: string;

  constructor(private readonly lose: (message: string) => void) {}

  /** `{mlang en}…{mlang}{mlang fr}…{mlang}` */
  inSource(html: string): string {
    return html.replace(SERIES, (series) => {
      const versions = [...series.matchAll(BLOCK)];
      const kept = this.choose(versions.map(([, language = '']) => language.trim().toLowerCase()));
      const texts = versions.filter((_, index) => kept[index]).map(([, , text]) => text);
      return texts.join(' ') + series.slice(series.trimEnd().length);
    });
  }

  /** `<span lang="en" class="multilang">…</span><span lang="fr" class="multilang">…</span>` */
  inTree(parent: Element): Element {
    const series: Node[][] = [[]];
    for (const node of parent.children) {
      if (typeof node !== 'string') this.inTree(node);
      if (languageOf(node)) series.at(-1)?.push(node);
      else if ((typeof node !== 'string' || node.trim()) && series.at(-1)?.length) series.push([]);
    }
    const dropped = new Set(
      series.flatMap((versions) => {
        const kept = this.choose(versions.map((node) => languageOf(node) ?? ''));
        return versions.filter((_, index) => !kept[index]);
      }),
    );
    parent.children = parent.children.filter((node) => !dropped.has(node));
    return parent;
  }

  private choose(languages: string[]): boolean[] {
    this.kept ??= languages[0];
    const chosen = languages.find((language) => language === this.kept) ?? languages[0];
    const others = new Set(languages.filter((language) => language !== chosen));
    if (others.size > 0)
      this.lose(
        `It is written in several languages: "${chosen}" was kept, and "${[...others].join('", "')}" left out.`,
      );
    return languages.map((language) => language === chosen);
  }
}
