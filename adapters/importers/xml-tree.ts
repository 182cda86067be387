import { SaxesParser } from 'saxes';
import { InputError } from '../../domain/input-error.js';

const DEEPEST = 200;

export interface XmlNode {
  /** Without its prefix. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlNode | string)[];
  line: number;
}

/** Strict, so that a file cut short is refused and not half read. Nothing that a DOCTYPE declares is used. */
export function parseXml(name: string, text: string): XmlNode {
  const parser = new SaxesParser();
  const document: XmlNode = { name: '', attributes: {}, children: [], line: 1 };
  const open = [document];
  const fail = (cause: string): never => {
    throw new InputError(`${name}, line ${parser.line}: ${cause}`);
  };
  const addText = (value: string): void => void open.at(-1)?.children.push(value);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) fail('it declares XML entities, which are not expanded. Remove its DOCTYPE.');
  });
  parser.on('opentag', (tag) => {
    const node = { name: tag.name.replace(/^.*:/, ''), attributes: tag.attributes, children: [], line: parser.line };
    open.at(-1)?.children.push(node);
    if (open.push(node) > DEEPEST) fail(`its elements are nested over ${DEEPEST} deep. Export it again.`);
  });
  parser.on('closetag', () => void open.pop());
  parser.on('error', ({ message }) =>
    fail(`the XML is broken or cut short (${message.replace(/^[\d:]+ |\.$/g, '')}). Mend it, or export it again.`),
  );
  // Editors leave blank lines above the declaration, where XML allows none.
  parser.write(text.replace(/^(\s*)<\?xml\s[^>]*>/, '$1')).close();
  return childElements(document)[0] ?? document;
}

export function childElements(node: XmlNode | undefined, name?: string): XmlNode[] {
  return (node?.children ?? []).filter(
    (child): child is XmlNode => typeof child !== 'string' && (name === undefined || child.name === name),
  );
}

export function child(node: XmlNode | undefined, ...path: string[]): XmlNode | undefined {
  return path.reduce((parent, name) => childElements(parent, name)[0], node);
}

/** The outermost elements of this name below the node, in the file's order. */
export function descendants(node: XmlNode | undefined, name: string): XmlNode[] {
  return childElements(node).flatMap((below) => (below.name === name ? below : descendants(below, name)));
}

export function textOf(node: XmlNode | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children ?? []).map(textOf).join('');
}
