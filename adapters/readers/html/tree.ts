import { Parser } from 'htmlparser2';
import { InputError } from '../../../domain/input-error.js';

/** Each tag costs the parser as much as the tags that are open, and browsers stop nesting at 512. */
const MAX_DEPTH = 1000;

export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Node[];
}

export type Node = Element | string;

export function element(name: string, children: Node[] = [], attributes: Record<string, string> = {}): Element {
  return { name, attributes, children };
}

/** HTML or XML under a root without a name. Throws an `InputError`, which names no file, past the limit of depth. */
export function parseTree(source: string, { xmlMode = false } = {}): Element {
  const root = element('');
  const open = [root];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > MAX_DEPTH)
          throw new InputError(
            'its elements are nested over the limit of 1,000 deep. Look for tags that are never closed.',
          );
        const child = element(name, [], attributes);
        open.at(-1)?.children.push(child);
        open.push(child);
      },
      ontext(text) {
        const { children } = open.at(-1) ?? root;
        // An entity arrives as a piece of its own.
        children.push(typeof children.at(-1) === 'string' ? children.pop() + text : text);
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode, recognizeSelfClosing: true, recognizeCDATA: xmlMode },
  );
  parser.end(source);
  return root;
}

export function elementsOf(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (node): node is Element => typeof node !== 'string' && (name === undefined || node.name === name),
  );
}

/** The outermost elements under `parent` that pass the test. */
export function findAll(parent: Element, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const node of parent.children) {
    if (typeof node === 'string') continue;
    if (test(node)) found.push(node);
    else findAll(node, test, found);
  }
  return found;
}

export function textOf(node: Node): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

export function hasClass({ attributes }: Element, name: RegExp): boolean {
  return attributes.class?.split(/\s+/).some((word) => name.test(word)) ?? false;
}

export const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));
