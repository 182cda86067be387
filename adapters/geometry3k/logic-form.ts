/** `Line(A, B)` has a head and arguments; an atom such as `2x + 5` is a head with none. */
export interface Form {
  head: string;
  args: Form[];
}

const SPELLINGS = new Map([
  ['Cirle', 'Circle'],
  ['Sectoe', 'Sector'],
]);
const DEEPEST = 20;

/** Forgiving of stray and missing brackets, which the annotations have. */
export function parseForm(text: string, depth = 0): Form {
  const trimmed = text.trim();
  const head = /^[A-Z][A-Za-z]{2,}(?=\s*\()/.exec(trimmed)?.[0];
  if (!head || depth > DEEPEST) {
    const numbered = /^\\?angle[\s_]*(\w+)$/.exec(trimmed)?.[1];
    return numbered ? form('Angle', form(numbered)) : form(trimmed);
  }
  const args = splitArguments(trimmed.slice(trimmed.indexOf('(') + 1)).map((part) => parseForm(part, depth + 1));
  return { head: SPELLINGS.get(head) ?? head, args: spelledOut(head, args) };
}

/** `Angle(ABC)` for `Angle(A, B, C)`, and `Parallel(l, m)` for `Parallel(Line(l), Line(m))`. */
function spelledOut(head: string, args: Form[]): Form[] {
  const [only, another] = args;
  if (only && !another && !head.endsWith('Of') && head !== 'Find' && /^[A-Z]{2,8}$/.test(only.head))
    return [...only.head].map((letter) => form(letter));
  const isOfLines = head === 'Parallel' || head === 'Perpendicular';
  return args.map((each) => (isOfLines && /^[a-z]$/.test(each.head) ? form('Line', each) : each));
}

/** Up to the bracket that closes the call. */
function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let [part, depth] = ['', 0];
  for (const character of text) {
    if ('({'.includes(character)) depth++;
    if (')}'.includes(character) && --depth < 0) break;
    if (character === ',' && depth === 0) {
      parts.push(part);
      part = '';
    } else part += character;
  }
  return [...parts, part].filter((each) => each.trim() !== '');
}

export function form(head: string, ...args: Form[]): Form {
  return { head, args };
}

export function printForm({ head, args }: Form): string {
  return args.length > 0 ? `${head}(${args.map(printForm).join(', ')})` : head;
}

export function partsOfForm(whole: Form): Form[] {
  return [whole, ...whole.args.flatMap(partsOfForm)];
}

/** A missing argument reads as the annotators' own mark for "not given". */
export function part(whole: Form, index: number): Form {
  return whole.args[index] ?? form('$');
}
