// A browser prints text that CSS has shifted after all the rest, and most sites shift their exponents and indices so.
import { commonest, type Fragment, textLength } from './layout.js';

const MAX_SCRIPT_CHARACTERS = 12;
/** A page with more fragments is a table or a map, and each small one costs a search. */
const MAX_FRAGMENTS = 3000;

/** The width of a text in ems, or about that. */
export type Measure = (text: string, font: string) => number;

function isBeside(script: Fragment, host: Fragment): boolean {
  const shift = Math.abs(script.y - host.y) / host.size;
  return (
    !/^[∑∏∫]/.test(host.text) &&
    script.size < host.size * 0.9 &&
    shift > 0.08 &&
    shift < 0.55 &&
    script.left > host.left &&
    script.left < host.right + host.size * 0.45
  );
}

/** The small fragments that were drawn after the words that follow them, by the fragment that they belong to. */
export function findLateScripts(fragments: Fragment[]): Map<Fragment, Fragment[]> {
  const late = new Map<Fragment, Fragment[]>();
  const bodySize = commonest(fragments, ({ size }) => size, textLength) ?? 0;
  let lastWords: Fragment | undefined;
  for (const [index, script] of fragments.length > MAX_FRAGMENTS ? [] : fragments.entries()) {
    if (script.size >= bodySize * 0.9) lastWords = script;
    if (script === lastWords || script.text.length > MAX_SCRIPT_CHARACTERS) continue;
    const host = fragments.findLast(
      (other, place) => place < index && other.size >= bodySize * 0.9 && isBeside(script, other),
    );
    if (host && (host !== lastWords || script.right < host.right)) late.set(host, [...(late.get(host) ?? []), script]);
  }
  return late;
}

export function withLateScripts(fragments: Fragment[], late: Map<Fragment, Fragment[]>, measure: Measure): Fragment[] {
  const moved = new Set([...late.values()].flat());
  return fragments.flatMap((fragment) => {
    const scripts = late.get(fragment)?.toSorted((a, b) => a.left - b.left);
    if (scripts) return interleaved(fragment, scripts, measure);
    return moved.has(fragment) ? [] : fragment;
  });
}

/** pdf.js reads the room that was left for a script as a space: "H O". */
function interleaved(host: Fragment, scripts: Fragment[], measure: Measure): Fragment[] {
  const widthOf = (text: string): number => measure(text, host.font) * host.size;
  const inside = scripts.filter(({ right }) => right < host.right);
  const words = host.text.trimEnd().split(' ');
  const room = inside.reduce((sum, { left, right }) => sum + right - left, 0);
  const space =
    (host.right - host.left - widthOf(words.join('')) - room) / Math.max(1, words.length - 1 - inside.length);

  const pieces: Fragment[] = [];
  let left = host.left;
  for (const script of inside) {
    let right = left - space;
    const ends = words.slice(0, -1).map((word) => {
      right += space + widthOf(word);
      return Math.abs(right - script.left);
    });
    const nearest = Math.min(...ends);
    // A script that follows another, or stands where no room was left, cuts no words.
    if (nearest < host.size && script.left - left > 1) {
      pieces.push({ ...host, text: words.splice(0, ends.indexOf(nearest) + 1).join(' '), left, right: script.left });
    } else if (script.left - left > 1) continue;
    pieces.push(script);
    left = script.right;
  }
  const after = scripts.filter((script) => !pieces.includes(script));
  const isSpaced = host.text.endsWith(' ') && !after.some((script) => script.left - host.right < host.size * 0.15);
  const trimmed = (fragment: Fragment): Fragment => ({ ...fragment, text: fragment.text.trimEnd() });
  return [
    ...pieces.map(trimmed),
    { ...host, text: words.join(' ') + (isSpaced ? ' ' : ''), left },
    ...after.map(trimmed),
  ];
}
