// XML and XHTML in which every string is text, unless this file made it.

class Markup {
  constructor(readonly source: string) {}
}
export type Xml = Markup;
export type Content = Markup | string | number | false | undefined | Content[];
export type Attributes = Record<string, string | number | boolean | undefined>;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
/** XML 1.0 has no way to write these, even escaped. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
export const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Cs}]/gu;
/** A quick test that most text fails. */
const MAY_NEED_CARE = /[^ -\ud7ff]|[&<>"]/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;' };
const VOID_IN_HTML = new Set(['br', 'img', 'meta']);

function escaped(text: string, special: RegExp): string {
  if (!MAY_NEED_CARE.test(text)) return text;
  return text.replace(NOT_IN_XML, '').replace(special, (character) => ENTITIES[character] ?? '');
}

export function serialize(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.reduce<string>((source, part) => source + serialize(part), '');
  return content === false || content === undefined ? '' : escaped(String(content), /[&<>]/g);
}

/** For an element whose content is streamed. */
export function startTag(name: string, attributes: Attributes = {}): string {
  let tag = `<${name}`;
  for (const attribute in attributes) {
    const value = attributes[attribute];
    if (value !== undefined) tag += ` ${attribute}="${escaped(String(value), /[&<>"\n]/g)}"`;
  }
  return `${tag}>`;
}

export function element(name: string, attributes: Attributes = {}, ...content: Content[]): Xml {
  const start = startTag(name, attributes);
  return new Markup(VOID_IN_HTML.has(name) ? `${start.slice(0, -1)}/>` : `${start}${serialize(content)}</${name}>`);
}

export function xmlDocument(root: Xml): string {
  return `${XML_DECLARATION}${root.source}\n`;
}
