// HTML from templates in which every value is text, unless a template made it.
import { type Content, serialize } from './formats/parts/xml.js';

class Markup {
  constructor(readonly source: string) {}
}
export type Html = Markup;
type Value = Markup | string | number | false | undefined | Value[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join('');
  return value === false || value === undefined
    ? ''
    : String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

export function fromXml(content: Content): Html {
  return new Markup(serialize(content));
}

export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(''));
}
