// A field is an instruction and then, mostly, the text that Word last made of it. It may span paragraphs and hold others.
import { type Element, element, type Node, textOf } from '../html/tree.js';
import { eqField } from './eq-field.js';
import { child, isOn } from './formats.js';
import { symbolText } from './office-math.js';

interface Field {
  instruction: string;
  /** Undefined while the instruction lasts. */
  result?: string;
  start?: Element;
}

/** Their results are a note's number, or a stale copy of what the instruction draws. */
const OWN_RESULT = /^\s*(?:EQ|SYMBOL|NOTEREF)\b/i;
const LINK = /^\s*HYPERLINK\s+"?([^"\s\\][^"\s]*)/i;
const MAX_OPEN_FIELDS = 50;

export class Fields {
  private readonly open: Field[] = [];

  get inLink(): boolean {
    return this.open.some(({ instruction }) => /^\s*HYPERLINK/i.test(instruction));
  }

  begin(start?: Element): void {
    if (this.open.length < MAX_OPEN_FIELDS) this.open.push({ instruction: '', start });
  }

  separate(): void {
    const field = this.open.at(-1);
    if (field) field.result = '';
  }

  /** What the field adds to the page. */
  end(): Node[] {
    const field = this.open.pop();
    return field ? this.shown(drawn(field)) : [];
  }

  /** The nodes, unless they are part of an instruction or of a result that is not wanted. */
  shown(nodes: Node[]): Node[] {
    if (this.open.length === 0) return nodes;
    const text = nodes.map(textOf).join('');
    const unfinished = this.open.findLast(({ result }) => result === undefined);
    if (unfinished) {
      unfinished.instruction += text;
      return [];
    }
    const field = this.open.at(-1);
    if (field && (field.result ?? '').length < 500) field.result += text;
    return this.open.some(({ instruction }) => OWN_RESULT.test(instruction)) ? [] : nodes;
  }

  /** A paragraph's end closes an instruction that a damaged file left open, or it would swallow the rest. */
  endParagraph(): void {
    for (const field of this.open) field.result ??= '';
    while (this.open.some(({ instruction }) => OWN_RESULT.test(instruction))) this.open.pop();
  }
}

function drawn({ instruction, result = '', start }: Field): Node[] {
  if (/^\s*EQ\b/i.test(instruction)) return [eqField(instruction)];
  const code = /^\s*SYMBOL\s+(\w+)/i.exec(instruction)?.[1];
  if (code) return [symbolText(/\\f\s*(?:"([^"]*)|(\S+))/i.exec(instruction)?.slice(1).join('') ?? '', Number(code))];
  const box = child(child(start, 'w:ffData'), 'w:checkBox');
  if (box) return [isOn(child(box, 'w:checked') ?? child(box, 'w:default')) ? '☑' : '☐'];
  const href = LINK.exec(instruction)?.[1];
  return href && !href.includes(result.trim()) ? [element('a', [], { href })] : [];
}
